"""Turns the boxes of a layout into the marks on one side of a card."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from playproof.authoring.printing.cards import markup
from playproof.authoring.printing.cards.card import Place
from playproof.authoring.printing.cards.filling import Filling
from playproof.authoring.printing.cards.marks import Face, Figure, Illustration, Lettering, Mark, Setting
from playproof.authoring.printing.cards.markup import Run
from playproof.authoring.printing.cards.pictures import Picture, Room, check_sharpness, find_picture
from playproof.authoring.printing.cards.retouching import NoSuchElementError, Retouch, retouched
from playproof.authoring.printing.cards.stencil import SLACK, Frame, Stencil, check_room, find_colour
from playproof.authoring.printing.cards.typefaces import STYLES
from playproof.authoring.printing.icons import icon_curves
from playproof.authoring.printing.options import SHOPS
from playproof.authoring.printing.overlaps import TextBox
from playproof.authoring.printing.palette import INK, WHITE, ink_on, is_dark, tinted
from playproof.authoring.printing.press import Press
from playproof.schemas import limits
from playproof.schemas.language import Phrase, quoted
from playproof.schemas.layout import Box, fields_in
from playproof.schemas.measures import INCH, Size
from playproof.validators.diagnostics import suggestion
from playproof.validators.rules import cards, files, values

# In ems. A word of so few letters that it would fit at this width is not measured.
_WIDEST_LETTER, _WIDEST_ICON = 1.4, 4
_WAYS = {"right": (1, 0), "left": (-1, 0), "down": (0, 1), "up": (0, -1)}
_MOST_DRAWN = Phrase("{n} boxes drawn on a side of a card", "{n} cadres tracés par face de carte")(n=limits.BOXES_DRAWN)
# The print shops' bleeds lie within a fifth of a millimetre of this.
_USUAL_BLEED = 3.1
_CUT_LINE = "#595959"


def _faint(colour: str, box: Box) -> str:
    return colour if box.opacity == 100 else f"{colour}{round(2.55 * box.opacity):02x}"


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
        cut: list[Mark] = []
        texts: dict[TextBox, Place] = {}
        characters, whole = 0, Frame(0, 0, *self.stencil.size)
        laid_out = self._laid_out(filling, self.stencil.outer_boxes(side), whole, 0)
        for count, (box, place, (x, y, width, height)) in enumerate(laid_out, 1):
            if box.text:
                template = self.press.say(box.text.phrase)
                characters += len(template) + sum(len(filling.written(name)) for name in fields_in(template))
            if characters > limits.TEXT_CHARACTERS or count > limits.BOXES_DRAWN:
                limit = Phrase("{n} characters on a side of a card", "{n} caractères par face de carte")
                limit = limit(n=limits.TEXT_CHARACTERS) if count <= limits.BOXES_DRAWN else _MOST_DRAWN
                filling.card.document.report(files.OVER_LIMIT, filling.card.at, limit=limit)
                return ()
            frame = Frame(x * self.across, y * self.down, width * self.across, height * self.down)
            draw = self._text if box.text else self._image if box.image else self._icon if box.icon else self._figure
            draw(filling, box, place, frame, marks)
            if box.text and marks and isinstance(set_as := marks[-1].detail, Lettering) and not place.document.stock:
                mark, words = marks[-1], tuple(run.text for run in set_as.runs if not run.icon)
                texts.setdefault(TextBox(mark.frame, mark.rotate, (set_as.align, set_as.valign), words, mark), place)
            if (box.fill or box.image) and not cut and self._is_the_cut(box, frame):
                cut = [Mark("figure", frame, 0, Figure(box.shape or "circle", None, _CUT_LINE, 0.1, 0))]
        if texts:
            self.press.overlaps.watch(texts, Place(filling.card.document, filling.card.at))
        # A shop cuts by its own die, and with no bleed the shape's edge shows where to cut.
        return (*marks, *(cut if self.press.options.bleed else ()))

    def _laid_out(
        self, filling: Filling, boxes: Iterable[tuple[Box, Place]], group: Frame, turn: float
    ) -> Iterator[tuple[Box, Place, Frame]]:
        """Each box that this card shows, as often as it does, with its frame on the layout's card."""
        for written, place in boxes:
            if not (filling.wants(written) and (box := filling.sized(written))):
                continue
            frame = Frame.of(box, Size(group.width, group.height))
            across, down = _WAYS[box.towards]
            box = box.model_copy(update={"rotate": box.rotate + turn}) if turn else box
            for index in range(box.repeat):
                laid = frame.moved(index * across * (frame.width + box.gap), index * down * (frame.height + box.gap))
                laid = laid.within(group, turn)
                if index or "group" in place.path or box is not written:
                    check_room(self.stencil, box, laid, filling.blamed_for_size(written, place))
                yield box, place, laid
                inner = ((one, place.under("group", at)) for at, one in enumerate(box.group))
                yield from self._laid_out(filling, inner, laid, box.rotate) if box.group else ()

    def _colour(self, filling: Filling, box: Box, place: Place, key: str) -> str | None:
        word, at = filling.word(getattr(box, key), place.under(key))
        colour = find_colour(word, self.stencil.palette, at) if word else None
        return self.press.look.in_place_of(colour) if at.document.stock else colour

    def _bleeding(self, frame: Frame, box: Box, bleed: float) -> Frame:
        """A box that reaches an edge of the card goes on to the end of that much bleed."""
        if box.rotate or box.radius or box.shape not in (None, "rectangle"):
            return frame
        near, far = list(frame[:2]), [frame.x + frame.width, frame.y + frame.height]
        for axis, side in enumerate(self.size):
            near[axis] = min(near[axis], -bleed) if near[axis] <= 0.01 else near[axis]
            far[axis] = max(far[axis], side + bleed) if far[axis] >= side - SLACK else far[axis]
        return Frame(near[0], near[1], far[0] - near[0], far[1] - near[1])

    def _figure(self, filling: Filling, box: Box, place: Place, frame: Frame, marks: list[Mark]) -> None:
        fill, fade_to, stroke = (self._colour(filling, box, place, key) for key in ("fill", "fade_to", "stroke"))
        fill, bleed = fill and tinted(fill, box.tint), self.press.options.bleed_width
        if fill and self.press.options.low_ink:
            is_ground = frame.margin(self.size, box.rotate) < SLACK
            fill, fade_to, stroke = WHITE, None, stroke or (None if is_ground or box.tint or fill == WHITE else fill)
        if not (fill or stroke):
            return
        fade = (_faint(fade_to, box), box.fade_angle) if fill and fade_to else None
        fill, stroke = (colour and _faint(colour, box) for colour in (fill, stroke))
        figure = Figure(box.shape or "rectangle", fill, stroke, box.stroke_width, box.radius * self.scale, fade)
        if bleed and fill and self._is_the_cut(box, frame):
            rim = figure._replace(fill=stroke, stroke=None, fade=None) if stroke else figure
            # A hexagon's points must go further than its sides.
            marks.append(Mark("figure", frame.grown(bleed, bleed * 1.16 if box.shape == "hexagon" else bleed), 0, rim))
        marks.append(Mark("figure", self._bleeding(frame, box, bleed) if fill else frame, box.rotate, figure))

    def _is_whole_card(self, frame: Frame) -> bool:
        return all(abs(ours - whole) < SLACK for ours, whole in zip(frame, (0, 0, *self.size), strict=True))

    def _is_the_cut(self, box: Box, frame: Frame) -> bool:
        """Whether a box gives the whole card its shape, as on a round token."""
        is_a_disc = box.shape == "circle" or 2 * box.radius * self.scale >= max(self.size) - SLACK
        is_shaped = box.shape in ("ellipse", "hexagon") or (is_a_disc and max(self.size) - min(self.size) < SLACK)
        return is_shaped and not box.rotate and self._is_whole_card(frame)

    def _ink(self, filling: Filling, box: Box, place: Place, frame: Frame, marks: list[Mark]) -> str:
        x, y = frame.x + frame.width / 2, frame.y + frame.height / 2
        ground: str | None = WHITE
        for _, (left, top, width, height), _, detail in marks:
            if left <= x <= left + width and top <= y <= top + height:
                if isinstance(detail, Illustration):
                    ground = None
                elif isinstance(detail, Figure) and detail.fill:
                    ground = detail.fill[:7] if detail.fill[7:] >= "80" or not detail.fill[7:] else ground
        chosen = self._colour(filling, box, place, "colour")
        if chosen and (is_dark(chosen) or not ground or not self.press.options.low_ink):
            return chosen
        return ink_on(ground) if ground else INK

    def _check_safety(self, filling: Filling, box: Box, place: Place, frame: Frame) -> None:
        shop = SHOPS.get(self.press.options.shop or "")
        if shop and frame.margin(self.size, box.rotate) < shop.safe_margin - 0.01:
            document, path = filling.card.place("deck") if place.document.stock else place
            document.report(cards.UNSAFE, path, margin=f"{shop.safe_margin:.1f}")

    def _icon_key(self, name: str, colour: str, room: Room) -> str:
        """`room` is the most that it is drawn in."""
        is_own = name in self.stencil.own_icons
        key = f"{name} {colour} {room[:2]} {self.stencil.document.path}" if is_own else f"{name} {colour}"
        if key not in self.icons:
            if is_own and (picture := self.stencil.own_icon(name, room)):
                picture = retouched(picture, Retouch(colour[:7], opacity=int(colour[7:] or "ff", 16) / 255))
                self.icons[key] = {"file": self.press.file(picture.content, picture.suffix)}
            else:
                self.icons[key] = {"curves": {} if is_own else icon_curves(name), "colour": colour}
        return key

    def _icon(self, filling: Filling, box: Box, place: Place, frame: Frame, marks: list[Mark]) -> None:
        word, at = filling.word(box.icon, place.under("icon"))
        if word and (name := self.stencil.find_icon(word, at)):
            self._check_safety(filling, box, place, frame)
            if picture := self.stencil.icons[name]:
                check_sharpness(picture, name, self.stencil.own_icons[name][1], Room(frame.width, frame.height))
            key = self._icon_key(name, _faint(self._ink(filling, box, place, frame, marks), box), Room(*frame[2:]))
            marks.append(Mark("icon", frame, box.rotate, key))

    def _image(self, filling: Filling, box: Box, place: Place, frame: Frame, marks: list[Mark]) -> None:
        names, (word, at) = fields_in(box.image), filling.word(box.image, place.under("image"))
        drawn = filling.card.fields.get(names[0]) if names else None
        # `art/$id.png` is a path that the layout wrote, and `$image` one that the card did.
        holder = None if str(box.image).startswith("$") else place.document
        art, bleed = frame.grown(box.bleed * self.scale, box.bleed * self.scale), self.press.options.bleed_width
        reach, radius = self._bleeding(frame, box, bleed) if box.fit == "cover" else frame, box.radius * self.scale
        if self._is_the_cut(box, frame):
            reach, radius = frame.grown(bleed, bleed), radius + bleed
        if isinstance(drawn, bytes):
            picture: Picture | None = Picture(drawn, ".svg")
        else:
            room = art.room(box.fit, is_printed=not self.press.measuring)
            picture = find_picture(word, at, self.stencil.pictures, holder, room) if word else None
        if picture:
            check_sharpness(picture, word, at, Room(art.width, art.height, box.fit))
            if not box.given("bleed") and not place.document.stock:
                self._check_own_bleed(picture, place, frame)
            picture = self._retouched(picture, filling, box, place, self._ink(filling, box, place, frame, marks))
            file = self.press.file(picture.content, picture.suffix)
            picture_mark = Illustration(file, box.fit, radius, art.moved(-reach.x, -reach.y))
            marks.append(Mark("image", reach, box.rotate, picture_mark))
            self._figure(filling, box, place, frame, marks)

    def _retouched(self, picture: Picture, filling: Filling, box: Box, place: Place, ink: str) -> Picture:
        element, at = filling.word(box.element, place.under("element"))
        try:
            return retouched(
                picture, Retouch(ink, self._colour(filling, box, place, "dye"), box.opacity / 100, element)
            )
        except NoSuchElementError as error:
            what = Phrase("the id of an element of this picture", "l’id d’un élément de cette image")
            fix = (
                suggestion(element, error.known)
                if error.known
                else Phrase("use an SVG whose elements have ids", "prenez un SVG dont les éléments ont un id")
            )
            at.document.report(values.UNKNOWN_NAME, at.path, name=quoted(element), what=what, fix=fix)
            return picture

    def _check_own_bleed(self, picture: Picture, place: Place, frame: Frame) -> None:
        """Warns if a picture of the whole card has the proportions of the card with its bleed."""
        if picture.pixels and self._is_whole_card(frame):
            shape, (width, height) = picture.pixels[0] / picture.pixels[1], self.size
            with_bleed = (width + 2 * _USUAL_BLEED) / (height + 2 * _USUAL_BLEED)
            if abs(shape / with_bleed - 1) < 0.003 and abs(shape * height / width - 1) > 0.01:
                place.document.report(cards.OWN_BLEED, place.under("image").path)

    def _text(self, filling: Filling, box: Box, place: Place, frame: Frame, marks: list[Mark]) -> None:
        characters = self.stencil.characters(box.font.casefold())
        template = self.press.card_text(*place.under("text"), box.text, characters)
        if not (runs := filling.runs(template, characters)):
            return
        self._figure(filling, box, place, frame, marks)
        inset = box.padding * self.scale
        frame = Frame(frame.x + inset, frame.y + inset, frame.width - 2 * inset, frame.height - 2 * inset)
        self._check_safety(filling, box, place, frame)
        colour = _faint(self._ink(filling, box, place, frame, marks), box)
        smallest = min(box.min_font_size, box.font_size)
        largest = max(smallest, round(2 * box.font_size * self.scale) / 2)
        runs = [self._styled(run, box, colour, largest) for run in runs]
        long_words = markup.long_words(runs, frame.width / INCH * 72 / largest / _WIDEST_LETTER)
        runs = markup.glued(runs)
        lettering = Lettering(
            tuple(runs),
            tuple(long_words),
            colour,
            largest,
            smallest,
            box.align,
            box.valign,
            self._setting(filling, box, place),
        )
        marks.append(Mark("text", frame, box.rotate, lettering))
        self._note_slot(filling, template, place, marks[-1])

    def _setting(self, filling: Filling, box: Box, place: Place) -> Setting:
        self.press.fonts += [face.content for face in self.stencil.fallbacks if face.content not in self.press.fonts]
        outline = self._colour(filling, box, place, "outline")
        return Setting(
            box.line_spacing,
            box.hanging_indent * self.scale,
            outline and _faint(outline, box),
            box.outline_width * self.scale,
            box.icon_size / 100,
            tuple(face.family for face in self.stencil.fallbacks),
        )

    def _note_slot(self, filling: Filling, template: str, place: Place, mark: Mark) -> None:
        """Text that overflows is blamed on its longest field."""
        card = filling.card
        if name := max(fields_in(template), key=lambda name: len(filling.value(name)), default=None):
            blamed, box = (
                card.place(name),
                Phrase("the card's `{name}` box", "le cadre `{name}` de la carte")(name=name),
            )
        else:
            blamed = Place(card.document, card.at) if place.document.stock else place.under("text")
            box = Phrase("its box", "son cadre")
        self.slots.setdefault(mark, []).append(self.press.slot(*blamed, box))

    def _styled(self, run: Run, box: Box, colour: str, points: float) -> Run:
        if run.icon:
            side = points / 72 * INCH * box.icon_size / 100
            return Run(self._icon_key(run.text, colour, Room(_WIDEST_ICON * side, side)), icon=True)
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
