"""The choices of one print job."""

from collections.abc import Sequence
from dataclasses import dataclass

from playproof.authoring.printing.shops import SHOPS
from playproof.schemas.language import LANGUAGES, Language

# Width and height in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
TARGETS = ("pack",)
BACKS = ("none", "duplex", "fold")
COMPONENTS = ("new", "all")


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
    only: Sequence[str] = ()
    shop: str | None = None

    def __post_init__(self) -> None:
        choices = {
            "target": TARGETS,
            "paper": tuple(PAPERS),
            "language": (None, *LANGUAGES),
            "components": COMPONENTS,
            "backs": (None, *BACKS),
            "shop": (None, *SHOPS),
        }
        for name, allowed in choices.items():
            if getattr(self, name) not in allowed:
                raise ValueError(f"{name} must be one of {allowed}")

    @property
    def bleed_width(self) -> float:
        return SHOPS[self.shop].bleed if self.shop else self.bleed
