"""A game told in sentences, a day or a turn at a time: for the log, the preview's slider and `replay --pdf`."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from playproof.authoring.playing.tabletop import Move, Picture, Tabletop
from playproof.authoring.printing.press import Section
from playproof.authoring.printing.svg import svg_overlaid
from playproof.engine.core import records
from playproof.engine.core.flow import Table
from playproof.schemas.language import Phrase


class Chapter(NamedTuple):
    title: Phrase
    picture: Picture
    sentences: list[Phrase]


def moves_of(start: Table, record: records.Record) -> list[Move[Any]]:
    moves: list[Move[Any]] = []
    for action, after in records.play(start, record):
        moves.append(Move(moves[-1].after if moves else start, action, after))
    return moves


def sentences(tabletop: Tabletop[Any], move: Move[Any], seat: str | None) -> list[Phrase]:
    ending = [move.after.summary()] if move.after.outcome else []
    return [words.capitalised() + "." for words in (*tabletop.told(move, seat), *ending)]


def chapters(tabletop: Tabletop[Any], start: Table, moves: Sequence[Move[Any]]) -> Iterator[Chapter]:
    """With every secret shown."""
    if not moves:
        yield Chapter(tabletop.chapter(start), tabletop.pictures(start, ())[0], [])
    for title, within in groupby(moves, lambda move: tabletop.chapter(move.before)):
        recent = list(within)
        told = [sentence for move in recent for sentence in sentences(tabletop, move, None)]
        yield Chapter(title, tabletop.pictures(tabletop.closing(recent[-1]), recent)[0], told)


def storyboard(tabletop: Tabletop[Any], start: Table, record: records.Record) -> list[Section]:
    document, press = tabletop.document, tabletop.press
    drawn = [
        {"title": title, "picture": press.picture(_flattened(picture)), "key": _key(picture), "sentences": told}
        for title, picture, told in chapters(tabletop, start, moves_of(start, record))
    ]
    title = press.text(document, ("title",), document.model.title)
    kicker = Phrase("A recorded game", "Une partie enregistrée")
    return [Section("storyboard", {"kicker": kicker, "title": title, "chapters": drawn}, title)]


def _flattened(picture: Picture) -> str:
    tints = (
        f'<path d="{picture.scene.cells[name].outline}" fill="{layer.colour}" fill-opacity=".3"/>'
        for layer in picture.layers
        for name in layer.cells
    )
    return svg_overlaid(picture.scene.svg, "".join(tints) + picture.overlay)


def _key(picture: Picture) -> list[tuple[str, Phrase]]:
    return [(layer.colour, layer.name) for layer in picture.layers if layer.cells]
