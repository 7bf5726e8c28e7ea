"""Turns the boxes of a layout into the marks on one side of a card."""

import re
from dataclasses import dataclass, field

from playproof.authoring.loading.cell_formats import Formatted
from playproof.authoring.printing.cards import markup
from playproof.authoring.printing.cards.card import Card, Place
from playproof.authoring.printing.cards.marks import Face, Figure, Illustration, Lettering, Mark
from playproof.authoring.printing.cards.markup import Run
from playproof.authoring.printing.cards.pictures import Picture, Room, check_sharpness, find_picture
from playproof.authoring.printing.cards.stencil import SLACK, Frame, Stencil, find_colour
from playproof.authoring.printing.cards.typefaces import STYLES
from playproof.authoring.printing.icons import icon_curves
from playproof.authoring.printing.options import SHOPS
from playproof.authoring.printing.palette import INK, WHITE, ink_on, is_dark, tinted
from playproof.authoring.printing.press import Press
from playproof.schemas import limits
from playproof.schemas.language import Phrase, quoted, say
from playproof.schemas.layout import PLACEHOLDER, Box, fields_in, is_unticked
from playproof.schemas.measures import INCH, Size
from playproof.schemas.values import TRUTHS, Text
from playproof.validators.rules import cards, files

# In ems. A word of so few letters that it would fit at this width is not measured.
_WIDEST_LETTER = 1.4


def _comparable(word: str) -> object:
    return TRUTHS.get(word.casefold(), word.casefold())


@dataclass
class Filling:
    """Puts a card's values in the place of a box's `$fields`."""

    card: Card
    stencil: Stencil
    press: Press

    def wants(self, box: Box) -> bool:
        return all(self._holds(*test) for test in box.when.items()) and not any(
            self._holds(*test) for test in box.unless.items()
        )

    def _holds(self, name: str, choices: tuple[str, ...]) -> bool:
        spellings = self.card.spellings(name)
        if not choices and name in self.stencil.switches:
            return not all(map(is_unticked, spellings))
        return bool({*map(_comparable, spellings)} & {*map(_comparable, choices)} if choices else spellings)

    def value(self, name: str) -> str:
        value = self.card.fields.get(name)
        return "" if value is None else say(value.phrase if isinstance(value, Text) else value, self.press.language)

    def shown(self, name: str) -> str:
        """A value as it is printed."""
        value = self.card.fields.get(name)
        return self.press.say(value.shown) if isinstance(value, Formatted) else self.value(name)

    def word(self, template: str | None, place: Place) -> tuple[str, Place]:
        """A colour, an icon or a file's name, and where it was written. It is empty if one of its fields is."""
        names = fields_in(template)
        if not template or not all(map(self.value, names)):
            return "", place
        filled = PLACEHOLDER.sub(lambda found: "".join(map(self.value, fields_in(found[0]))) or "$", template)
        return filled.strip(), self.card.place(names[0]) if names else place

    def runs(self, template: str, characters: frozenset[str]) -> list[Run]:
        """Each value's markup is read by itself, so that a stray star in one can't change another."""
        lines = [line for line in template.split("\n") if not (names := fields_in(line)) or any(map(self.value, names))]
        runs = []
        for run in markup.parse(re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip(), self.stencil.icons):
            start = 0
            for found in PLACEHOLDER.finditer(run.text):
                runs.append(run._replace(text=run.text[start : found.start()]))
                start, names = found.end(), fields_in(found[0])
                for inner in self._field_runs(names[0], characters) if names else [Run("$")]:
                    runs.append(inner._replace(bold=inner.bold or run.bold, italic=inner.italic != run.italic))
            runs.append(run._replace(text=run.text[start:]))
        return [run for run in runs if run.text]

    def _field_runs(self, name: str, characters: frozenset[str]) -> list[Run]:
        value, place = self.card.fields.get(name), self.card.place(name)
        if not self.value(name):
            return []
        if isinstance(value, Phrase):
            self.press.saw_translation |= value.en != value.fr and not place.document.stock
        text = self.press.card_text(*place, value if isinstance(value, Text) else self.shown(name), characters)
        self.stencil.check_tags(text, place)
        return markup.parse(text, self.stencil.icons)


def _under(place: Place, key: str) -> Place:
    return Place(place.document, (*place.path, key))


@dataclass
class Painter:
    """Turns a layout's boxes and one card's values into the marks of a face."""

    stencil: Stencil
    press: Press
    size: Size
    # What templates/card.typ needs to draw each icon, and where to report each text that does not fit.
    icons: dict[str, object] = field(default_factory=dict)
    slots: dict[Mark, list[int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.across, self.down = (ours / drawn for ours, drawn in zip(self.size, self.stencil.size, strict=True))
        self.scale = min(self.across, self.down)

    def face(self, filling: Filling, side: str) -> Face:
        marks: list[Mark] = []
        characters = 0
        for box, place in self.stencil.boxes(side):
            if not filling.wants(box):
                continue
            if box.text:
                template = self.press.say(box.text.phrase)
                characters += len(template) + sum(len(filling.value(name)) for name in fields_in(template))
            if characters > limits.TEXT_CHARACTERS:
                limit = Phrase("{n} characters on a side of a card", "{n} caractères par face de carte")
                filling.card.document.report(files.OVER_LIMIT, filling.card.at, limit=limit(n=limits.TEXT_CHARACTERS))
                return ()
            x, y, width, height = Frame.of(box, self.stencil.size)
            frame = Frame(x * self.across, y * self.down, width * self.across, height * self.down)
            draw = self._text if box.text else self._image if box.image else self._icon if box.icon else self._figure
            draw(filling, box, place, frame, marks)
        return tuple(marks)

    def _colour(self, filling: Filling, box: Box, place: Place, key: str) -> str | None:
        word, at = filling.word(getattr(box, key), _under(place, key))
        colour = find_colour(word, self.stencil.palette, at) if word else None
        return self.press.look.in_place_of(colour) if at.document.stock else colour

    def _bleeding(self, frame: Frame, box: Box) -> Frame:
        """A box that reaches an edge of the card goes on to the end of the bleed."""
        if box.rotate or box.radius or box.shape not in (None, "rectangle"):
            return frame
        bleed, near, far = (
            self.press.options.bleed_width,
            list(frame[:2]),
            [frame.x + frame.width, frame.y + frame.height],
        )
        for axis, side in enumerate(self.size):
            near[axis] = min(near[axis], -bleed) if near[axis] <= 0.01 else near[axis]
            far[axis] = max(far[axis], side + bleed) if far[axis] >= side - SLACK else far[axis]
        return Frame(near[0], near[1], far[0] - near[0], far[1] - near[1])

    def _figure(self, filling: Filling, box: Box, place: Place, frame: Frame, marks: list[Mark]) -> None:
        fill, stroke = (self._colour(filling, box, place, key) for key in ("fill", "stroke"))
        fill = fill and tinted(fill, box.tint)
        if fill and self.press.options.low_ink:
            is_ground = frame.margin(self.size, box.rotate) < SLACK
            fill, stroke = WHITE, stroke or (None if is_ground or box.tint or fill == WHITE else fill)
        if fill or stroke:
            figure = Figure(box.shape or "rectangle", fill, stroke, box.stroke_width, box.radius * self.scale)
            marks.append(Mark("figure", self._bleeding(frame, box) if fill else frame, box.rotate, figure))

    def _ink(self, filling: Filling, box: Box, place: Place, frame: Frame, marks: list[Mark]) -> str:
        x, y = frame.x + frame.width / 2, frame.y + frame.height / 2
        ground: str | None = WHITE
        for _, (left, top, width, height), _, detail in marks:
            if left <= x <= left + width and top <= y <= top + height:
                if isinstance(detail, Illustration):
                    ground = None
                elif isinstance(detail, Figure) and detail.fill:
                    ground = detail.fill
        chosen = self._colour(filling, box, place, "colour")
        if chosen and (is_dark(chosen) or not ground or not self.press.options.low_ink):
            return chosen
        return ink_on(ground) if ground else INK

    def _check_safety(self, filling: Filling, box: Box, place: Place, frame: Frame) -> None:
        shop = SHOPS.get(self.press.options.shop or "")
        if shop and frame.margin(self.size, box.rotate) < shop.safe_margin - 0.01:
            document, path = filling.card.place("deck") if place.document.stock else place
            document.report(cards.UNSAFE, path, margin=f"{shop.safe_margin:.1f}")

    def _icon_key(self, name: str, colour: str, side: float) -> str:
        """`side` is the most millimetres that it is drawn at."""
        is_own = name in self.stencil.own_icons
        key = f"{name} {side if is_own else colour}"
        if key not in self.icons:
            if is_own and (picture := self.stencil.own_icon(name, Room(side, side))):
                self.icons[key] = {"file": self.press.file(picture.content, picture.suffix)}
            else:
                self.icons[key] = {"curves": {} if is_own else icon_curves(name), "colour": colour}
        return key

    def _icon(self, filling: Filling, box: Box, place: Place, frame: Frame, marks: list[Mark]) -> None:
        word, at = filling.word(box.icon, _under(place, "icon"))
        if word and (name := self.stencil.find_icon(word, at)):
            self._check_safety(filling, box, place, frame)
            if picture := self.stencil.icons[name]:
                check_sharpness(
                    picture, name, Place(self.stencil.document, ("icons", name)), Room(frame.width, frame.height)
                )
            key = self._icon_key(name, self._ink(filling, box, place, frame, marks), min(frame.width, frame.height))
            marks.append(Mark("icon", frame, box.rotate, key))

    def _image(self, filling: Filling, box: Box, place: Place, frame: Frame, marks: list[Mark]) -> None:
        names, (word, at) = fields_in(box.image), filling.word(box.image, _under(place, "image"))
        drawn = filling.card.fields.get(names[0]) if names else None
        # `art/$id.png` is a path that the layout wrote, and `$image` one that the card did.
        holder = None if str(box.image).startswith("$") else self.stencil.document
        reach = self._bleeding(frame, box) if box.fit == "cover" else frame
        if isinstance(drawn, bytes):
            picture: Picture | None = Picture(drawn, ".svg")
        else:
            room = reach.room(box.fit, is_printed=not self.press.measuring)
            picture = find_picture(word, at, self.stencil.pictures, holder, room) if word else None
        if picture:
            check_sharpness(picture, word, at, Room(frame.width, frame.height, box.fit))
            file = self.press.file(picture.content, picture.suffix)
            marks.append(Mark("image", reach, box.rotate, Illustration(file, box.fit, box.radius * self.scale)))
            self._figure(filling, box, place, frame, marks)

    def _text(self, filling: Filling, box: Box, place: Place, frame: Frame, marks: list[Mark]) -> None:
        faces = self.stencil.fonts[box.font.casefold()]
        characters = frozenset.intersection(*(face.characters for face in faces.values())) if faces else frozenset()
        template = self.press.card_text(*_under(place, "text"), box.text, characters)
        if not (runs := filling.runs(template, characters)):
            return
        self._figure(filling, box, place, frame, marks)
        inset = box.padding * self.scale
        frame = Frame(frame.x + inset, frame.y + inset, frame.width - 2 * inset, frame.height - 2 * inset)
        self._check_safety(filling, box, place, frame)
        colour = self._ink(filling, box, place, frame, marks)
        smallest = min(box.min_font_size, box.font_size)
        largest = max(smallest, round(2 * box.font_size * self.scale) / 2)
        runs = [self._styled(run, box, colour, largest) for run in runs]
        long_words = markup.long_words(runs, frame.width / INCH * 72 / largest / _WIDEST_LETTER)
        lettering = Lettering(tuple(runs), tuple(long_words), colour, largest, smallest, box.align, box.valign)
        marks.append(Mark("text", frame, box.rotate, lettering))
        self._note_slot(filling, template, place, marks[-1])

    def _note_slot(self, filling: Filling, template: str, place: Place, mark: Mark) -> None:
        """Text that overflows is blamed on its longest field."""
        card = filling.card
        if name := max(fields_in(template), key=lambda name: len(filling.value(name)), default=None):
            blamed, box = (
                card.place(name),
                Phrase("the card's `{name}` box", "le cadre `{name}` de la carte")(name=name),
            )
        else:
            blamed = Place(card.document, card.at) if place.document.stock else _under(place, "text")
            box = Phrase("its box", "son cadre")
        self.slots.setdefault(mark, []).append(self.press.slot(*blamed, box))

    def _styled(self, run: Run, box: Box, colour: str, points: float) -> Run:
        if run.icon:
            return Run(self._icon_key(run.text, colour, points / 72 * INCH), icon=True)
        bold, italic, font = run.bold or box.bold, run.italic != box.italic, box.font.casefold()
        faces, style = self.stencil.fonts[font], STYLES[bold, italic]
        if faces:
            if style not in faces:
                self.stencil.document.report(cards.MISSING_STYLE, ("fonts", font), font=quoted(box.font), style=style)
            face = faces.get(style) or faces["regular"]
            font = face.family
            if face.content not in self.press.fonts:
                self.press.fonts.append(face.content)
        elif font == "display":
            bold, font = True, "" if italic else font
        else:
            font = ""
        return Run(run.text.upper() if box.capitals else run.text, bold, italic, False, font)
