"""Phrases in both of playproof's languages."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = ("en", "fr")


@dataclass(frozen=True, slots=True)
class Phrase:
    """One thing to say. It carries both languages, so that no message can exist in only one."""

    en: str
    fr: str

    def __call__(self, **values: object) -> "Phrase":
        """Fills the `{blanks}`. Call it on our own templates only, never on a phrase that holds a user's text.

        `{n}` is for a quantity, whose digits are grouped. Not in `code`; and a seed or a port has another name.
        """
        if "n" in values and "{n}`" not in self.en:
            values["n"] = _grouped(values["n"])
        return Phrase(
            self.en.format_map({name: say(value, "en") for name, value in values.items()}),
            self.fr.format_map({name: say(value, "fr") for name, value in values.items()}),
        )

    def __add__(self, other: "Phrase | str") -> "Phrase":
        return Phrase(self.en + say(other, "en"), self.fr + say(other, "fr"))

    def __bool__(self) -> bool:
        return bool(self.en or self.fr)

    def capitalised(self) -> "Phrase":
        return Phrase(self.en[:1].upper() + self.en[1:], self.fr[:1].upper() + self.fr[1:])


NOTHING = Phrase("", "")
AND = Phrase(" and ", " et ")
OR = Phrase(" or ", " ou ")
SEMICOLON = Phrase("; ", " ; ")
COLON = Phrase(": ", " : ")


def say(value: object, language: Language) -> str:
    if isinstance(value, Phrase):
        return value.fr if language == "fr" else value.en
    return str(value)


def _grouped(number: object) -> object:
    """Both languages may leave four digits together."""
    if not isinstance(number, int) or number < 10_000:
        return number
    return Phrase(f"{number:,}", f"{number:,}".replace(",", "\u00a0"))


def verbatim(text: str) -> Phrase:
    return Phrase(text, text)


def joined(items: Iterable[object], separator: Phrase | str) -> Phrase:
    parts = list(items)
    return Phrase(*(say(separator, language).join(say(part, language) for part in parts) for language in LANGUAGES))


def listed(items: Iterable[object], last: Phrase = AND, most: int | None = None) -> Phrase:
    """`a, b and c`, cut short after `most` items."""
    parts = list(items)
    if most is not None and len(parts) > most + 1:
        parts[most:] = [Phrase("{n} more", "{n} autres")(n=len(parts) - most)]
    if len(parts) < 2:
        return joined(parts, "")
    return joined([joined(parts[:-1], ", "), parts[-1]], last)


def inflected(number: int, noun: Phrase) -> Phrase:
    """Picks from `one|many`; without the bar the plural adds an s. French counts zero as singular."""

    def pick(forms: str, plural: bool) -> str:
        one, _, many = forms.partition("|")
        return (many or one + "s") if plural else one

    return Phrase(pick(noun.en, number != 1), pick(noun.fr, abs(number) > 1))


def counted(number: int, noun: Phrase) -> Phrase:
    return joined([_grouped(number), inflected(number, noun)], " ")


def quoted(text: object, longest: int = 60) -> str:
    """A user's value, short enough to stand in a message."""
    line = " ".join(str(text).split())
    return f"`{line if len(line) <= longest else line[: longest - 1] + '…'}`"
