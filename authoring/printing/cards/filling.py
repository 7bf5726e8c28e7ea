"""Puts a card's values in the place of a box's `$fields`."""

import re
from dataclasses import dataclass

from playproof.authoring.loading.cell_formats import Formatted
from playproof.authoring.printing.cards import markup
from playproof.authoring.printing.cards.card import Card, Place
from playproof.authoring.printing.cards.markup import Run
from playproof.authoring.printing.cards.stencil import Stencil
from playproof.authoring.printing.press import Press
from playproof.schemas.language import Phrase, say
from playproof.schemas.layout import PLACEHOLDER, Box, fields_in, is_unticked
from playproof.schemas.values import TRUTHS, Text


def _comparable(word: str) -> object:
    return TRUTHS.get(word.casefold(), word.casefold())


@dataclass
class Filling:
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
