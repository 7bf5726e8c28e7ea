"""Rules, and the diagnostics that they give."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from playproof.schemas.language import NOTHING, OR, Phrase, listed, quoted
from playproof.validators.edits import Fix, Respell, write
from playproof.validators.glossary import glossary
from playproof.validators.source import Span

Severity = Literal["error", "warning"]


class Label(NamedTuple):
    """A remark under one more place in the source."""

    span: Span
    text: Phrase


def first_given(span: Span) -> Label:
    """For the earlier of two values that repeat each other."""
    return Label(span, Phrase("first given here", "déjà donné ici"))


@dataclass(frozen=True)
class Guess(Phrase):
    """A "did you mean". Given to `Rule.at` as its help or as a value, it becomes a fix of the marked text."""

    typed: str
    meant: str

    def __add__(self, other: Phrase | str) -> "Guess":
        longer = Phrase.__add__(self, other)
        return replace(self, en=longer.en, fr=longer.fr)

    def fix(self, span: Span) -> Fix:
        return Fix(write(self.meant), span.source, (Respell(span, self.typed, self.meant),))


@dataclass(frozen=True)
class Finding:
    """A diagnostic before a language is chosen."""

    rule: "Rule"
    span: Span
    message: Phrase
    help: Phrase
    label: Phrase = NOTHING
    related: tuple[Label, ...] = ()
    # Ways to remove it, any one of which is enough.
    fixes: tuple[Fix, ...] = field(default=(), compare=False)

    @property
    def is_error(self) -> bool:
        return self.rule.severity == "error"


@dataclass(frozen=True)
class Example:
    """Keys that break a rule and keys that keep it. The rule's test completes each to a whole document of `kind`."""

    bad: str
    good: str
    kind: str = "secret-file"


@dataclass(frozen=True, eq=False)
class Rule:
    """The one source of a diagnostic's code and wording, of its `explain` page and of its test."""

    code: str
    severity: Severity
    message: Phrase
    help: Phrase
    why: Phrase
    # None where a few lines of YAML can't show the mistake.
    example: Example | None
    # An error that `export --draft` prints in spite of.
    allowed_in_a_draft: bool = False

    def at(
        self,
        span: Span,
        /,
        help: Phrase | None = None,
        label: Phrase = NOTHING,
        related: Iterable[Label] = (),
        fixes: Iterable[Fix] = (),
        **values: object,
    ) -> Finding:
        fixes = (*fixes, *(one.fix(span) for one in (help, *values.values()) if isinstance(one, Guess) and one.typed))
        return Finding(self, span, self.message(**values), help or self.help(**values), label, tuple(related), fixes)


class MistakeError(Exception):
    """A mistake past which nothing more can be read or done."""

    def __init__(self, finding: Finding) -> None:
        self.finding = finding


# For a rule whose sentence differs from case to case.
PROBLEM = Phrase("{problem}", "{problem}")
FIX = Phrase("{fix}", "{fix}")


def _bare(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word.casefold()) if not unicodedata.combining(c))


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_bare_form = {_bare(choice): choice for choice in choices}
    close = difflib.get_close_matches(_bare(word[:100]), by_bare_form, n=1, cutoff=cutoff)
    return by_bare_form[close[0]] if close else None


def meant_by(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that `word` misspells or translates. Pieces, given by name, are also known by their printed names."""
    pieces = choices if isinstance(choices, Mapping) else dict.fromkeys(choices)
    forms = {choice: choice for choice in pieces}
    for choice, piece in pieces.items():
        title = getattr(piece, "name", None)
        if isinstance(title := getattr(title, "phrase", title), Phrase):
            forms.setdefault(title.fr, choice)
            forms.setdefault(title.en, choice)
    rank = {english: index for index, english in enumerate(glossary())}
    # Of `E5 south`, the last word is translated.
    parts = {choice: choice.replace("_", "-").rpartition(" ") for choice in pieces}
    for choice, (start, space, last) in sorted(parts.items(), key=lambda item: rank.get(item[1][2], 0)):
        for french in glossary().get(last, ()):
            forms.setdefault(start + space + french, choice)
    dashed = {_dashed(form): choice for form, choice in reversed(forms.items())}
    return dashed[close] if (close := nearest(_dashed(word), dashed, 0.85)) else nearest(word, pieces, cutoff)


def _dashed(words: str) -> str:
    return re.sub(r"[\s_'’]+", "-", words)


def did_you_mean(word: str, typed: str = "") -> Guess:
    """With the word that was `typed` in its place, the finding also carries the edit."""
    question = Phrase("did you mean {word}?", "vouliez-vous dire {word} ?")(word=quoted(word))
    return Guess(question.en, question.fr, typed, word)


def suggestion(word: str, choices: Collection[str]) -> Phrase:
    """The near match or, if there is none, what can be written."""
    if close := meant_by(word, choices):
        return did_you_mean(close, word)
    if not choices:
        return Phrase("there is none to choose from here: remove it", "il n’y a aucun choix possible ici : retirez-le")
    return Phrase("write {choices}", "écrivez {choices}")(choices=listed(map(quoted, choices), OR, most=20))
