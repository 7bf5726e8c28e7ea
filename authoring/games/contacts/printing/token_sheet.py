"""The sheet of all that is cut out to be used on or beside the board. A whole pack shares one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from playproof.authoring.printing.icons import curves_of
from playproof.authoring.printing.own_rules import Track
from playproof.authoring.printing.palette import GREEN, ink_on
from playproof.authoring.printing.press import Press, Section, pooled
from playproof.schemas.language import Phrase, joined


class Disc(NamedTuple):
    icon: str
    colour: str
    name: Phrase | str
    # A token's face-down side is crossed out, and a track's marker is small.
    form: Literal["token", "face-down", "marker"] = "token"
    # The file of a designer's picture, which takes the icon's place.
    image: str | None = None

    @property
    def data(self) -> dict[str, object]:
        return {**self._asdict(), "ink": ink_on(self.colour)}


@dataclass
class TokenSheet:
    """What one document needs of it."""

    discs: list[Disc] = field(default_factory=list)
    # A picture for each marker of a terrain.
    markers: list[str] = field(default_factory=list)
    tracks: Sequence[Track] = ()
    # The boards' tracks and legends, where the boards' own sheets have no room for them.
    strips: Sequence[Mapping[str, object]] = ()

    @property
    def section(self) -> Section:
        return pooled(_token_sheet, self)


def _token_sheet(needs: list[TokenSheet], press: Press) -> list[Section]:
    """Scenarios are played one at a time, so the most that any of them needs is enough."""
    most_discs: Counter[Disc] = Counter()
    most_markers: Counter[str] = Counter()
    tracks: list[Track] = []
    for need in needs:
        most_discs |= Counter(need.discs)
        most_markers |= Counter(need.markers)
        tracks += [track for track in need.tracks if track not in tracks]
    strips = [strip for need in needs for strip in need.strips]
    title = Phrase("Tokens and tracks", "Pions et pistes") if tracks or strips else Phrase("Tokens", "Pions")
    discs = [*most_discs.elements(), *[Disc("diamond", GREEN, "", "marker")] * len(tracks)]
    markers = list(most_markers.elements())
    remarks = {
        Phrase(
            "Glue each grey token to the back of its coloured twin: it is the face-down side.",
            "Collez chaque pion gris au dos de son jumeau en couleur : c’est sa face cachée.",
        ): any(disc.form == "face-down" for disc in discs),
        Phrase(
            "Lay a hexagon on each cell whose terrain changes.",
            "Posez un hexagone sur chaque case qui change de terrain.",
        ): markers,
        Phrase(
            "Lay the tracks beside the board, with a small marker on each ringed number.",
            "Placez les pistes près du plateau, avec un petit marqueur sur chaque nombre cerclé.",
        ): tracks,
    }
    data = {
        "heading": title,
        "remarks": joined((remark for remark, is_needed in remarks.items() if is_needed), " "),
        "discs": [disc.data for disc in discs],
        "markers": markers,
        "tracks": tracks,
        "strips": strips,
        "icons": curves_of(disc.icon for disc in discs),
    }
    advice = Phrase(
        "Glue the sheet to card, then cut along the lines.", "Collez la feuille sur du carton, puis découpez."
    )
    token, track = Phrase("token “{name}”", "pion « {name} »"), Phrase("track “{name}”", "piste « {name} »")
    section = Section("contacts-tokens", data, title, advice).in_pieces(
        discs=lambda disc: token(name=disc["name"]) if disc["name"] else Phrase("marker", "marqueur"),
        markers=lambda _: Phrase("terrain marker", "marqueur de terrain"),
        tracks=lambda each: track(name=each["name"]),
        strips=lambda _: Phrase("day track and legend", "piste des journées et légende"),
    )
    return [section] if discs or markers or strips else []
