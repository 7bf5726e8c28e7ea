"""Puts one card's values in the place of a layout's `$fields`."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import TypeAdapter, ValidationError

from playproof.authoring.loading.cell_formats import Formatted
from playproof.authoring.printing.cards import markup
from playproof.authoring.printing.cards.card import Card, Place
from playproof.authoring.printing.cards.markup import Run
from playproof.authoring.printing.cards.stencil import Stencil
from playproof.authoring.printing.press import Press
from playproof.schemas import limits
from playproof.schemas.language import Phrase, quoted, say
from playproof.schemas.layout import BUILT_IN, PLACEHOLDER, Bounds, Box, FromField, fields_in, filtered, is_unticked
from playproof.schemas.measures import number_in
from playproof.schemas.values import TRUTHS, Text, canonical_name
from playproof.validators.diagnostics import suggestion
from playproof.validators.rules import values

_ICON_OF_A_FIELD = re.compile(rf"<(?:{PLACEHOLDER.pattern})>")


def _comparable(word: str) -> object:
    return TRUTHS.get(word.casefold(), word.casefold())


def _slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("æ", "ae"))
    return "-".join(re.findall(r"[^\W_]+", "".join(sign for sign in letters if not unicodedata.combining(sign))))


def _through(word: str, text: str) -> str:
    if word.startswith("pad"):
        return text.zfill(int(word[-1])) if text.isdecimal() else text
    return _slug(text) if word == "slug" else text.upper() if word == "upper" else text.lower()


@cache
def _reader(key: str) -> TypeAdapter[Any]:
    """Reads a card's value as the layout would have read it under that key."""
    field = Box.model_fields[key]
    annotated: Any = Annotated[field.annotation, *field.metadata]
    return TypeAdapter(annotated)


@dataclass
class Filling:
    """One card, read through one layout."""

    card: Card
    stencil: Stencil
    press: Press
    # The fields that any card of its set has. Such a name is never read as a filter.
    columns: Collection[str] = ()

    def wants(self, box: Box) -> bool:
        return all(self._holds(*test) for test in box.when.items()) and not any(
            self._holds(*test) for test in box.unless.items()
        )

    def _holds(self, name: str, choices: tuple[str, ...] | Bounds) -> bool:
        spellings = self.card.spellings(name)
        if isinstance(choices, Bounds):
            number = number_in(spellings[0]) if spellings else None
            return number is not None and choices.at_least <= number <= choices.at_most
        if not choices and name in self.stencil.switches:
            return not all(map(is_unticked, spellings))
        return bool({*map(_comparable, spellings)} & {*map(_comparable, choices)} if choices else spellings)

    def sized(self, box: Box) -> Box | None:
        """The box with this card's numbers in it. None if one of them is empty or wrong."""
        numbers = {}
        for key, name in (named := box.from_fields()).items():
            if not (typed := self.value(name)):
                return None
            try:
                numbers[key] = _reader(key).validate_python(typed)
            except ValidationError:
                numbers[key] = FromField()
            if isinstance(numbers[key], FromField):
                expected = Phrase("a number that suits `{key}`", "un nombre qui convient à `{key}`")(key=key)
                document, path = self.place(name)
                document.report(values.INVALID_VALUE, path, expected=expected, found=quoted(typed), example="5")
                return None
        return box.model_copy(update=numbers) if named else box

    def blamed_for_size(self, box: Box, place: Place) -> Place:
        return next(map(self.place, box.from_fields().values()), place)

    def _filtered(self, name: str) -> tuple[str, list[str]]:
        return filtered(name) if "|" in name and name not in self.columns else (name, [])

    def place(self, name: str) -> Place:
        return self.card.place(self._filtered(name)[0])

    def value(self, name: str) -> str:
        name, filters = self._filtered(name)
        value = self.card.fields.get(name)
        # A file's name must be the same in both languages.
        language = "en" if "slug" in filters else self.press.language
        text = "" if value is None else say(value.phrase if isinstance(value, Text) else value, language)
        for word in filters:
            text = _through(word, text)
        return text

    def _shown(self, name: str) -> str:
        value = self.card.fields.get(name)
        return self.press.say(value.shown) if isinstance(value, Formatted) else self.value(name)

    def written(self, name: str) -> str:
        """A value as it is printed, with the fields that it names and the layout's replacements."""
        text, room = self._shown(name), limits.TEXT_CHARACTERS

        def inner(found: re.Match[str]) -> str:
            nonlocal room
            # Past the limit the card is refused, so there is no need to spell out the rest.
            filled = self._inner_field(found[0], name) if room >= 0 else ""
            room -= len(filled)
            return filled

        return self.stencil.replaced(PLACEHOLDER.sub(inner, text) if name in self.stencil.expanded else text)

    def _inner_field(self, typed: str, holder: str) -> str:
        for name in fields_in(typed):
            if self._filtered(name)[0] not in (known := (*sorted(self.columns), *BUILT_IN, *self.stencil.defaults)):
                document, path = self.place(holder)
                what = Phrase("a field of this deck", "un champ de ce paquet")
                document.report(values.UNKNOWN_NAME, path, name=quoted(typed), what=what, fix=suggestion(name, known))
            return self._shown(name)
        return "$"

    def word(self, template: str | None, place: Place) -> tuple[str, Place]:
        """A colour, an icon or a file's name, and where it was written. It is empty if one of its fields is."""
        names = fields_in(template)
        if not template or not all(map(self.value, names)):
            return "", place
        filled = PLACEHOLDER.sub(lambda found: "".join(map(self.value, fields_in(found[0]))) or "$", template)
        return filled.strip(), self.place(names[0]) if names else place

    def runs(self, template: str, characters: frozenset[str]) -> list[Run]:
        """Each value's markup is read by itself, so that a stray star in one can't change another."""
        lines = [line for line in template.split("\n") if not (names := fields_in(line)) or any(map(self.value, names))]
        template = _ICON_OF_A_FIELD.sub(self._icon_of_a_field, re.sub(r"\n{3,}", "\n\n", "\n".join(lines)))
        runs = []
        for run in markup.parse(template.strip(), self.stencil.icons):
            start = 0
            for found in PLACEHOLDER.finditer(run.text):
                runs.append(run._replace(text=run.text[start : found.start()]))
                start, names = found.end(), fields_in(found[0])
                for inner in self._field_runs(names[0], characters) if names else [Run("$")]:
                    runs.append(inner._replace(bold=inner.bold or run.bold, italic=inner.italic != run.italic))
            runs.append(run._replace(text=run.text[start:]))
        return [run for run in runs if run.text]

    def _icon_of_a_field(self, tag: re.Match[str]) -> str:
        """`<$suit>` is the icon that the field names. With any other word in it, it stays text between its marks."""
        for name in fields_in(tag[0]):
            if not (word := self.stencil.replaced(self.value(name)).strip("<>")):
                return ""
            if canonical_name(word) in self.stencil.icons:
                return f"<{canonical_name(word)}>"
            self.stencil.check_tags(f"<{word}>", self.place(name))
        return tag[0]

    def _field_runs(self, name: str, characters: frozenset[str]) -> list[Run]:
        value, place = self.card.fields.get(self._filtered(name)[0]), self.place(name)
        if not self.value(name):
            return []
        if isinstance(value, Phrase | Text):
            self.press.saw_translation |= value.en != value.fr and not place.document.stock
        written: Text | str = self.written(name)
        if isinstance(value, Text):
            # The press still sees which language is missing.
            spelt_in = [language for language in ("en", "fr") if getattr(value, language) is not None]
            written = value.model_copy(update=dict.fromkeys(spelt_in, written))
        text = self.press.card_text(*place, written, characters)
        self.stencil.check_tags(text, place)
        return markup.parse(text, self.stencil.icons)
