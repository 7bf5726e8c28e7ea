"""Moving and resizing the boxes of a layout, over a card of the deck that uses it."""

import base64
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from playproof.authoring.decks.reading import read_deck
from playproof.authoring.editing import Editor
from playproof.authoring.preview.boards import Scene, Spot
from playproof.authoring.printing.cards.card import Place
from playproof.authoring.printing.cards.filling import Filling
from playproof.authoring.printing.cards.sets import compose
from playproof.authoring.printing.cards.sheets import Page, Placed, page_data
from playproof.authoring.printing.cards.stencil import Frame
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.printing.press import Press, Section
from playproof.authoring.printing.svg import svg_document
from playproof.authoring.printing.typesetter import typesetting
from playproof.authoring.studio.canvas import Canvas, Gesture, Tool
from playproof.schemas.deck import Deck
from playproof.schemas.language import Language, Phrase, joined, say
from playproof.schemas.layout import Box
from playproof.schemas.measures import Size
from playproof.validators.document import Document
from playproof.validators.rules import cards

# The picture's units in a millimetre, the finest step of a box, and its least side.
_SCALE, _STEP, _LEAST = 10, 0.5, 1
_MOST_CARDS = 60
_SIDES = {"front": Phrase("front", "recto"), "back": Phrase("back", "verso")}


def canvas_of(document: Document[Any], others: Sequence[Document[Any]], view: int, language: Language) -> Canvas | None:
    """For a layout, it is shown on the first deck among the `others` that uses it."""
    decks = (one for one in (document, *others) if isinstance(one.model, Deck) and document in one.family())
    if not (holder := next(decks, None)) or not (deck := holder.once(read_deck)):
        return None
    stencils = [(card, deck.by_type.get(card.type_among(deck.by_type), deck.stencil)) for card in deck.cards]
    used = [(card, stencil) for card, stencil in stencils if card.copies and document in (holder, *stencil.layers)]
    views = [(*pair, side) for pair in used[:_MOST_CARDS] for side in _SIDES if any(pair[1].outer_boxes(side))]
    if not views:
        return None
    card, stencil, side = views[min(view, len(views) - 1)]
    press = Press(PrintOptions(), holder.model.language or language)
    card_set = compose(press, stencil, holder.model.name.phrase, [card])
    (width, height), face = stencil.size, getattr(card_set.cards[0], side)
    with typesetting(press) as typesetter:
        page = Page(stencil.size, [Placed(face, width / 2, height / 2)])
        (png,) = typesetter.pngs([Section("cards", page_data(card_set, [page]))], 200)
    size = f'width="{_SCALE * width:.1f}" height="{_SCALE * height:.1f}"'
    picture = f'<image {size} href="data:image/png;base64,{base64.b64encode(png).decode()}"/>'
    picture += f'<rect {size} fill="none" stroke="#8a929b"/>'
    filling = Filling(
        replace(card, fields={name: pair[0] for name, pair in stencil.defaults.items()} | {**card.fields}),
        stencil,
        press,
    )
    # A box that each card sizes for itself has no one place, and the boxes of a group move with it.
    shown = [(box, place) for box, place in stencil.outer_boxes(side) if filling.wants(box) and not box.from_fields()]
    boxes = {f"{place.document.path.name}:{place.span.line}:{place.path[1]}": (box, place) for box, place in shown}
    spots = {name: _spot(box, stencil.size, language) for name, (box, _) in boxes.items()}
    tools = [
        Tool(Phrase("Boxes", "Cadres"), name, "box", partial(_reframe, box, place, stencil.size), place.document)
        for name, (box, place) in boxes.items()
    ]
    titles = [
        joined([number, *one.spellings("title")[:1], _SIDES[on]], " · ")
        for one, _, on in views
        for number in [deck.cards.index(one) + 1]
    ]
    scene = Scene(svg_document((-30, -30, _SCALE * width + 60, _SCALE * height + 60), picture), spots)
    named_at = next((at for at, linked in holder.linked.items() if linked is stencil.document), ("layout",))
    places = {place.span: [name] for name, (_, place) in boxes.items()}
    return Canvas(scene, tools, "", named_at, titles, places, [cards.OFF_CARD])


def _spot(box: Box, card: Size, language: Language) -> Spot:
    x, y, width, height = (_SCALE * length for length in Frame.of(box, card))
    about = say(box.text.phrase, language) if box.text else box.image or box.icon or box.shape or "group"
    return Spot(f"M{x:.1f} {y:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}z", (x, y), about[:60])


def _reframe(box: Box, place: Place, card: Size, editor: Editor, gesture: Gesture) -> Editor:
    """Only the keys that must change are written: a box with no `width` keeps its two margins equal."""
    x, y, width, height = Frame.of(box, card)
    left, top, right, bottom = (_STEP * round(shift / _SCALE / _STEP) for shift in gesture.shift)
    wanted = Frame(x + left, y + top, max(_LEAST, width + right - left), max(_LEAST, height + bottom - top))
    implied = Frame.of(box.model_copy(update={"x": wanted.x, "y": wanted.y}), card)._replace(x=x, y=y)
    changed = {key: value for key, value in wanted._asdict().items() if abs(value - getattr(implied, key)) > 0.001}
    return editor.updated({(*place.path, key): f"{round(value, 2):g}" for key, value in changed.items()})
