"""The choices of one print job."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from playproof.authoring.usage import OptionError
from playproof.engine.core.bots import STRENGTHS
from playproof.schemas.language import LANGUAGES, OR, Language, Phrase, listed
from playproof.schemas.measures import CARD_SIZES, CELL_SIZES, INCH, Size

DPI = 300


class Shop(NamedTuple):
    """What a print shop asks for, in pixels at 300 dpi."""

    bleed_pixels: float
    # From the edge of the picture, bleed included.
    safe_pixels: float
    nicknames: tuple[str, ...]
    # If it takes only its own cards: each one's upright size in millimetres, with its canvas.
    canvases: Mapping[Size, tuple[int, int]] = {}

    @property
    def bleed(self) -> float:
        return self.bleed_pixels * INCH / DPI

    @property
    def safe_margin(self) -> float:
        return (self.safe_pixels - self.bleed_pixels) * INCH / DPI


_CRAFTED = {
    size: (round(size.width / INCH * DPI) + 75, round(size.height / INCH * DPI) + 75) for size in CARD_SIZES.values()
}
_CRAFTED |= {Size(63, 88): (825, 1125), Size(70, 70): (900, 900)}
# Cards are drawn with this much more bleed than a shop asks for, since its canvas may be a little larger.
_SPARE_BLEED = 0.5
SHOPS = {
    "the-game-crafter": Shop(37.5, 75, ("thegamecrafter", "gamecrafter", "tgc"), _CRAFTED),
    "makeplayingcards": Shop(36, 72, ("makeplayingcards", "mpc")),
}


def shop_named(typed: str) -> str:
    letters = "".join(filter(str.isalpha, typed.lower()))
    return next((name for name, shop in SHOPS.items() if letters in shop.nicknames), typed)


# Width and height in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
TARGETS = ("pack", "cards", "shop", "tts")
BACKS = ("none", "duplex", "fold")
COMPONENTS = ("new", "all")
MOST_GAMES = 10_000_000
_AT_HOME = ("cards", "pack")
_MOST_MILLIMETRES = 10


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    target: str = "pack"
    paper: str = "a4"
    language: Language | None = None
    # For a document that names no language: the one that its designer reads messages in.
    fallback_language: Language = "en"
    notes: bool = False
    draft: bool = False
    # Whether a scenario prints only its new components, or all that it uses.
    components: str = "new"
    # None for duplex if the cards have backs.
    backs: str | None = None
    # In millimetres: how far the backs move right and down, and the bleed of home sheets.
    offset: tuple[float, float] = (0, 0)
    bleed: float = 0
    low_ink: bool = False
    # The width of a cell of a room tile, in millimetres. None for what the components say.
    cell_size: float | None = None
    only: Sequence[str] = ()
    calibration: bool = False
    shop: str | None = None
    # Where the sheets for Tabletop Simulator will be; by default, where they are written.
    base_url: str | None = None
    # How many games bots play for the figure in the post, and their strength; None for the usual one.
    balance: int | None = None
    bots: str | None = None
    # The source.zip of an earlier version, or its folder: only what has changed since is printed.
    since: Path | None = None
    playtest: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "shop", self.shop and shop_named(self.shop))
        choices = {
            "target": TARGETS,
            "paper": tuple(PAPERS),
            "language": (None, *LANGUAGES),
            "components": COMPONENTS,
            "backs": (None, *BACKS),
            "shop": (None, *SHOPS),
            "bots": (None, *STRENGTHS),
        }
        for name, allowed in choices.items():
            if getattr(self, name) not in allowed:
                raise ValueError(f"{name} must be one of {allowed}")
        if self.since and (since := Path(self.since)):
            object.__setattr__(self, "since", since / "source.zip" if since.is_dir() else since)
        if isinstance(self.only, str):
            object.__setattr__(self, "only", (self.only,))
        if refusal := next(self._refusals(), None):
            raise OptionError(refusal)

    def _refusals(self) -> Iterator[Phrase]:
        if self.target == "shop" and not self.shop:
            needed = Phrase("--target shop needs --shop {names}", "--target shop demande --shop {names}")
            yield needed(names=listed(SHOPS, OR))
        for option, is_given, targets in [
            ("--shop", self.shop, ("shop",)),
            ("--base-url", self.base_url, ("tts",)),
            ("--balance", self.balance, ("pack",)),
            ("--cell-size", self.cell_size, ("pack",)),
            ("--playtest", self.playtest, ("pack",)),
            ("--since", self.since, _AT_HOME),
            ("--bleed", self.bleed, _AT_HOME),
            ("--offset", any(self.offset), _AT_HOME),
            ("--calibration", self.calibration, _AT_HOME),
            ("--backs fold", self.backs == "fold", _AT_HOME),
        ]:
            if is_given and self.target not in targets:
                misplaced = Phrase(
                    "{option} goes with --target {targets}", "{option} s’emploie avec --target {targets}"
                )
                yield misplaced(option=option, targets=listed(targets, OR))
        if not (0 <= self.bleed <= _MOST_MILLIMETRES and all(abs(way) <= _MOST_MILLIMETRES for way in self.offset)):
            too_far = Phrase("--bleed and --offset go up to {n} mm", "--bleed et --offset vont jusqu’à {n} mm")
            yield too_far(n=_MOST_MILLIMETRES)
        if self.cell_size is not None and not CELL_SIZES[0] <= self.cell_size <= CELL_SIZES[1]:
            span = Phrase("--cell-size goes from {least} to {most} mm", "--cell-size va de {least} à {most} mm")
            yield span(least=CELL_SIZES[0], most=CELL_SIZES[1])
        if self.bots and self.balance is None:
            yield Phrase("--bots goes with --balance", "--bots s’emploie avec --balance")
        if self.balance is not None and not 1 <= self.balance <= MOST_GAMES:
            yield Phrase("--balance goes from 1 to {n} games", "--balance va de 1 à {n} parties")(n=MOST_GAMES)
        if self.base_url and not self.base_url.lower().startswith(("https://", "http://", "file://")):
            yield Phrase("--base-url is an address that starts with https://", "--base-url commence par https://")

    @property
    def bleed_width(self) -> float:
        return SHOPS[self.shop].bleed + _SPARE_BLEED if self.shop else self.bleed
