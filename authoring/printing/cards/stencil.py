"""A layout that has been checked, with its colours, fonts and pictures at hand."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from playproof.authoring.loading.stock import open_stock
from playproof.authoring.printing.cards.card import Place
from playproof.authoring.printing.cards.pictures import KnownPictures, Picture, Room, find_picture
from playproof.authoring.printing.cards.typefaces import STYLES, find_typeface
from playproof.authoring.printing.glyphs import Typeface
from playproof.authoring.printing.icons import TAG, named_in_french, stock_icons
from playproof.schemas import limits
from playproof.schemas.colours import STOCK_COLOURS, shade_of
from playproof.schemas.language import Phrase, quoted
from playproof.schemas.layout import COLOUR_KEYS, Box, Layout, field_name, fields_in
from playproof.schemas.measures import CARD_SIZES, Size
from playproof.schemas.values import Text, canonical_name
from playproof.validators.diagnostics import did_you_mean, nearest
from playproof.validators.document import Document
from playproof.validators.rules import cards, files, values

# So that a box of 64 × 89 mm counts as a whole poker card, and one of 63 × 88 reaches its edges.
SLACK = 1.0
# An icon is first tried at the size of a letter, and then at that of each box that shows it.
_LETTER = Room(5, 5)


class Frame(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def of(cls, box: Box, card: Size) -> "Frame":
        return cls(box.x, box.y, box.width or card.width - 2 * box.x, box.height or card.height - 2 * box.y)

    def moved(self, across: float, down: float) -> "Frame":
        return self._replace(x=self.x + across, y=self.y + down)

    def grown(self, across: float, down: float) -> "Frame":
        return Frame(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)

    def within(self, group: "Frame", degrees: float) -> "Frame":
        """Its place on the card, given that in a group which is turned about its centre."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        x, y = self.x + (self.width - group.width) / 2, self.y + (self.height - group.height) / 2
        return self.moved(group.x + x * cos - y * sin - x, group.y + x * sin + y * cos - y)

    def room(self, fit: str, is_printed: bool) -> Room:
        return Room(max(self.width, 1), max(self.height, 1), fit, is_printed)

    def margin(self, card: Size, degrees: float) -> float:
        """How far it stays from the card's nearest edge, once turned."""
        cos, sin = abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))
        across, down = (self.width * cos + self.height * sin) / 2, (self.width * sin + self.height * cos) / 2
        x, y = self.x + self.width / 2, self.y + self.height / 2
        return min(x - across, y - down, card.width - x - across, card.height - y - down)


@dataclass
class Stencil:
    """A card layout that has been read, with its colours, fonts and pictures found."""

    document: Document[Layout]
    size: Size
    palette: dict[str, str] = field(default_factory=lambda: dict(STOCK_COLOURS))
    # None for a stock icon.
    icons: dict[str, Picture | None] = field(default_factory=lambda: dict.fromkeys(stock_icons()))
    # For each font its styles; none for a stock font.
    fonts: dict[str, dict[str, Typeface]] = field(default_factory=lambda: {"body": {}, "display": {}})
    fallbacks: list[Typeface] = field(default_factory=list)
    pictures: KnownPictures = field(default_factory=dict)
    # The file of each icon that the layout names, and where it does.
    own_icons: dict[str, tuple[str, Place]] = field(default_factory=dict)
    defaults: dict[str, tuple[Text, Place]] = field(default_factory=dict)
    replacements: dict[str, str] = field(default_factory=dict)
    # The fields whose text names other fields.
    expanded: set[str] = field(default_factory=set)
    _characters: dict[str, frozenset[str]] = field(default_factory=dict)

    def own_icon(self, name: str, room: Room) -> Picture | None:
        return find_picture(*self.own_icons[name], self.pictures, room=room)

    @cached_property
    def layers(self) -> list[Document[Layout]]:
        """The layouts that it extends, the first of them first, and then its own."""
        return list(self.document.family())[::-1]

    def outer_boxes(self, side: str) -> Iterator[tuple[Box, Place]]:
        for layer in self.layers:
            for index, box in enumerate(getattr(layer.model, side)):
                yield box, Place(layer, (side, index))

    def boxes(self, *sides: str) -> Iterator[tuple[Box, Place]]:
        """Those in groups too."""
        for outer, (layer, at) in (pair for side in sides for pair in self.outer_boxes(side)):
            yield from ((box, Place(layer, path)) for box, path in outer.walk(at))

    @cached_property
    def fields(self) -> set[str]:
        return {name for box, _ in self.boxes("front", "back") for name in box.fields()}

    @cached_property
    def switches(self) -> set[str]:
        """The fields that are tested and never shown. In these alone “no” is an unticked box, and not a text."""
        return self.fields - {name for box, _ in self.boxes("front", "back") for name in box.shown_fields()}

    def characters(self, font: str) -> frozenset[str]:
        """Those that a box in this font can print, besides the stock font's."""
        if font not in self._characters:
            styles = [face.characters for face in self.fonts[font].values()]
            own = frozenset.intersection(*styles) if styles else frozenset()
            self._characters[font] = own.union(*(face.characters for face in self.fallbacks))
        return self._characters[font]

    def replaced(self, text: str) -> str:
        """In one pass, the longest mark first, so that what replaces one is never replaced in turn."""
        return self._marks.sub(lambda mark: self.replacements[mark[0]], text) if self.replacements else text

    @cached_property
    def _marks(self) -> re.Pattern[str]:
        return re.compile("|".join(map(re.escape, sorted(self.replacements, key=len, reverse=True))))

    def find_icon(self, name: str, place: Place) -> str | None:
        if (name := canonical_name(name.strip("<>") or name)) in self.icons:
            return name
        fix = Phrase(
            "`playproof list layout` names the stock icons; your own go in the layout's `icons`",
            "`playproof list layout` nomme les icônes fournies ; les vôtres vont dans les `icons` de la maquette",
        )
        fix = did_you_mean(close, name) if (close := self._icon_meant(name, 0.7)) else fix
        what = Phrase("an icon", "une icône")
        place.document.report(values.UNKNOWN_NAME, place.path, name=quoted(name), what=what, fix=fix)
        return None

    def _icon_meant(self, name: str, cutoff: float) -> str | None:
        own = [icon for icon, picture in self.icons.items() if picture]
        return nearest(name, own, 0.85) or named_in_french(name) or nearest(name, self.icons, cutoff)

    def check_tags(self, text: str, place: Place) -> None:
        for tag in TAG.finditer(text):
            if (name := canonical_name(tag[1])) not in self.icons and (close := self._icon_meant(name, 0.74)):
                place.document.report(
                    cards.MISSPELT_ICON, place.path, name=quoted(tag[0]), fix=did_you_mean(f"<{close}>", tag[0])
                )


def read_layout(document: Document[Layout]) -> Stencil:
    stencil = Stencil(document, CARD_SIZES["poker"])
    for layer in stencil.layers:
        _add_layer(stencil, layer)
    for side in ("front", "back"):
        for box, place in (boxes := list(stencil.boxes(side))):
            _check_box(stencil, box, place)
        for _, (layer, at) in boxes[limits.LAYOUT_BOXES :][:1]:
            limit = Phrase("{n} boxes on a side of a card", "{n} cadres par face de carte")(n=limits.LAYOUT_BOXES)
            layer.report(files.OVER_LIMIT, at, limit=limit)
    return stencil


def _add_layer(stencil: Stencil, document: Document[Layout]) -> None:
    layout, base_size = document.model, stencil.size
    stencil.size = (layout.size or base_size).turned(layout.orientation)
    if document.linked and stencil.size != base_size:
        problem = Phrase("the layout that this extends has another size", "la maquette étendue a un autre format")
        fix = Phrase(
            "remove this: the deck's `size` stretches both", "retirez ceci : le `size` du paquet étire les deux"
        )
        document.report(values.CONFLICT, (*layout.given("size", "orientation")[:1],), problem=problem, fix=fix)
    for name, word in layout.colours.items():
        colour = word and find_colour(word, stencil.palette, Place(document, ("colours", name)))
        stencil.palette[canonical_name(name.strip() or "?")] = colour or STOCK_COLOURS["grey"]
    for key, file in layout.icons.items():
        stencil.own_icons[name := canonical_name(key.strip() or "?")] = file, Place(document, ("icons", key))
        stencil.icons[name] = stencil.own_icon(name, _LETTER)
    for name, font in layout.fonts.items():
        styles = stencil.fonts[name.casefold()] = {}
        for style in font.given(*STYLES.values()):
            if typeface := find_typeface(getattr(font, style), Place(document, ("fonts", name, style))):
                styles[style] = typeface
    for index, file in enumerate(layout.fallback_fonts):
        stencil.fallbacks += filter(None, [find_typeface(file, Place(document, ("fallback_fonts", index)))])
    for key, value in layout.defaults.items():
        stencil.defaults[field_name(key)] = value, Place(document, ("defaults", key))
    stencil.replacements |= {mark: text for mark, text in layout.replace.items() if mark}
    stencil.expanded |= {field_name(name.removeprefix("$")) for name in layout.expand}


def _check_box(stencil: Stencil, box: Box, place: Place) -> None:
    document, frame = place.document, Frame.of(box, stencil.size)
    for key in (*COLOUR_KEYS, "icon", "image"):
        at, word = Place(document, (*place.path, key)), getattr(box, key)
        if not word or fields_in(word):
            continue
        if key == "icon":
            stencil.find_icon(word, at)
        elif key == "image":
            find_picture(word, at, stencil.pictures, room=frame.room(box.fit, is_printed=False))
        else:
            find_colour(word, stencil.palette, at)
    if box.text:
        stencil.check_tags(f"{box.text.en} {box.text.fr}", Place(document, (*place.path, "text")))
    if document.intact("fonts") and document.intact("extends"):
        document.knows((*place.path, "font"), box.font, stencil.fonts, Phrase("one of the fonts", "une des polices"))
    # The place of any other box is known only on a card.
    if "group" not in place.path and not box.from_fields():
        check_room(stencil, box, frame, place)


def check_room(stencil: Stencil, box: Box, frame: Frame, place: Place) -> None:
    document = stencil.document
    if min(frame.width, frame.height) <= 2 * box.padding:
        problem = Phrase("this box has no room in it", "il n’y a aucune place dans ce cadre")
    elif (box.text or box.icon) and frame.margin(stencil.size, box.rotate) < -SLACK:
        problem = Phrase("this box runs off the card", "ce cadre dépasse de la carte")
    else:
        return
    if document.intact("size") and document.intact("orientation"):
        width, height = (f"{side:.4g}" for side in stencil.size)
        place.document.report(cards.OFF_CARD, place.path, problem=problem, width=width, height=height)


def stock_stencil(name: str) -> Stencil:
    document = open_stock(Layout, "layouts", name)
    if base := document.model.extends:
        document.linked[("extends",)] = stock_stencil(base).document
    stencil = document.once(read_layout)
    assert not document.has_errors, [(found.span.line, found.message.en) for found in document.findings]
    return stencil


def find_colour(word: str, palette: Mapping[str, str], place: Place) -> str | None:
    """A colour that a card or a layout names, as `#rrggbb`. An unknown one is reported at `place`."""
    if shade := shade_of(word, palette):
        return shade
    fix = Phrase(
        'write a name such as `red`, or `"#b8382b"`, or add it to the layout\'s `colours`',
        'écrivez un nom comme `rouge`, ou `"#b8382b"`, ou ajoutez-le aux `colours` de la maquette',
    )
    fix = did_you_mean(close, word) if (close := nearest(word, palette, 0.75)) else fix
    what = Phrase("a colour", "une couleur")
    place.document.report(values.UNKNOWN_NAME, place.path, name=quoted(word), what=what, fix=fix)
    return None
