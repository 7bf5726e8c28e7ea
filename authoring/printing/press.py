"""What a kind's printer works with, and what it gives back."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, cast

from playproof.authoring.printing import glyphs
from playproof.authoring.printing.icons import TAG, icon_meant, stock_icons
from playproof.authoring.printing.options import PAPERS, PrintOptions
from playproof.authoring.printing.overlaps import Overlaps
from playproof.authoring.printing.palette import CREAM, INK
from playproof.schemas import limits
from playproof.schemas.language import NOTHING, Language, Phrase, quoted, say
from playproof.schemas.model import KeyPath
from playproof.schemas.values import Text, canonical_name
from playproof.validators.diagnostics import did_you_mean
from playproof.validators.document import Document
from playproof.validators.rules import cards, files, printing
from playproof.validators.source import Span

# Labels with their values, for the cover and the post.
Facts = list[tuple[Phrase, Phrase | str]]


def bytes_of(content: bytes | Path) -> bytes:
    """A large picture or font is left on the disk until it is needed."""
    return content if isinstance(content, bytes) else content.read_bytes()


class Piece(NamedTuple):
    """Something that is cut out of a section's pages, and can be printed again without the rest."""

    name: Phrase | str
    data: Any
    # The list of the section's data that holds it.
    key: str = ""


@dataclass(frozen=True)
class Section:
    """Pages made by one template. `data` goes to it as JSON, with each Phrase in the printed language."""

    template: str
    data: Mapping[str, object]
    # For the contents and the bookmarks.
    title: Phrase | str = ""
    advice: Phrase = NOTHING
    # For an update, which otherwise prints the section whole: its pieces, and the data that prints only some of them.
    pieces: Sequence[Piece] = field(default=(), kw_only=True, compare=False)
    lay_out: Callable[[Sequence[Piece]], Mapping[str, object]] = field(
        default=lambda _: {}, kw_only=True, compare=False
    )

    def in_pieces(self, **names: Callable[[Any], Phrase | str]) -> "Section":
        """Makes a piece of each item in those lists of its data. Each list comes with what names an item."""
        return replace(
            self,
            pieces=[
                Piece(name(item), item, key) for key, name in names.items() for item in cast(list[Any], self.data[key])
            ],
            lay_out=lambda kept: {key: [piece.data for piece in kept if piece.key == key] for key in names},
        )


@dataclass(frozen=True)
class Pooled(Section):
    """Stands for pages that a whole pack shares, until all its documents have said what they need of them.

    `make` is then called once, with the `need` of every section that names it.
    """

    make: "Callable[[list[Any], Press], list[Section]]" = field(kw_only=True)
    need: object = field(kw_only=True)


def pooled(make: "Callable[[list[Any], Press], list[Section]]", need: object) -> Section:
    return Pooled("", {}, make=make, need=need)


@dataclass
class Printout:
    """All that a document adds to a pack. Nothing but `sections` and `notes` may give away a secret."""

    title: str
    # What sort of thing it is, such as "A Secret File for 1ers Contacts".
    sort: Phrase
    sections: list[Section]
    facts: Facts = field(default_factory=list)
    # The cover's illustration: a template's name and its data.
    art: Section | None = None
    notes: list[Section] = field(default_factory=list)
    # The published games that it is made for.
    games: Sequence[str] = ()
    # For the contents page and the post.
    description: str = ""
    credits: list[Phrase] = field(default_factory=list)
    # The names of the pieces that are not printed, because the players own them.
    from_box: list[Phrase | str] = field(default_factory=list)
    # Whether its pages hold its house rules, which otherwise get a page of their own.
    has_house_rules: bool = False
    # For the post: each episode's title, its Agents and length, and its teaser.
    episodes: list[tuple[Phrase, Phrase, str]] = field(default_factory=list)


class Slot(NamedTuple):
    """Where to report text that does not fit its box."""

    document: Document[Any]
    span: Span
    box: Phrase


@dataclass(frozen=True)
class Look:
    """A pack's own colours and font families, by their keys in it, and the characters that its body font has."""

    colours: Mapping[str, str] = field(default_factory=dict)
    fonts: Mapping[str, str] = field(default_factory=dict)
    characters: frozenset[str] = frozenset()

    def in_place_of(self, stock: str | None) -> str | None:
        return self.colours.get({INK: "dark", CREAM: "light"}.get(stock or "", ""), stock)


@dataclass
class Press:
    """One print job in one language. Printers pass their texts and pictures through it, to be checked and kept."""

    options: PrintOptions
    language: Language
    # Only the fit of text is wanted: a printer leaves out its pictures, and the pages that hold none of a user's text.
    measuring: bool = False
    slots: list[Slot] = field(default_factory=list)
    # The files that templates read, by the name that they know them under.
    files: dict[str, Path | bytes] = field(default_factory=dict)
    fonts: list[Path | bytes] = field(default_factory=list)
    look: Look = field(default_factory=Look)
    overlaps: Overlaps = field(default_factory=Overlaps)
    # The designer's own, which every loose piece bears.
    version: str = ""
    # Whether a user's text came in two languages, so that the other one needs checking too.
    saw_translation: bool = False
    # Each word of `--only`, and whether it has named a card.
    choices: dict[str, bool] = field(default_factory=dict)
    # The designer's own sentences, each with the generated one that it replaced.
    reworded: list[tuple[str, Phrase]] = field(default_factory=list)
    _names: dict[Path | bytes, str] = field(default_factory=dict)
    # The texts that have been printed, and how many characters they make in each document.
    _counted: set[tuple[Document[Any], KeyPath]] = field(default_factory=set)
    _totals: Counter[Document[Any]] = field(default_factory=Counter)

    @property
    def paper(self) -> tuple[float, float]:
        return PAPERS[self.options.paper]

    def say(self, phrase: Phrase | str) -> str:
        return say(phrase, self.language)

    def text(self, document: Document[Any], path: KeyPath, text: Text | str | None) -> str:
        """A user's text, ready for a page. A document's pages are typeset at once, so their texts share a limit."""
        chosen = self.card_text(document, path, text)
        for tag in TAG.finditer(chosen):
            if (name := canonical_name(tag[1])) not in stock_icons() and (close := icon_meant(name)):
                fix = did_you_mean(f"<{close}>", tag[0])
                document.report(cards.MISSPELT_ICON, path, name=quoted(tag[0]), fix=fix)
        if (document, path) not in self._counted:
            self._counted.add((document, path))
            before = self._totals[document]
            self._totals[document] += len(chosen)
            if before <= limits.PRINTED_CHARACTERS < self._totals[document]:
                limit = Phrase("{n} printed characters in a document", "{n} caractères imprimés par document")
                document.findings.append(
                    files.OVER_LIMIT.at(document.span(*path), limit=limit(n=limits.PRINTED_CHARACTERS))
                )
        return chosen if self._totals[document] <= limits.PRINTED_CHARACTERS else chosen[:1]

    def wording(self, document: Document[Any], path: KeyPath, own: Text | None, generated: Phrase) -> str:
        """A rule, ready for a page: the designer's `own` text at `path`, or else the generated sentence.

        Where the designer's is used, the notes show both.
        """
        if not own:
            return typeset(self.say(generated))
        self.reworded.append((chosen := self.text(document, path, own), generated))
        return chosen

    def card_text(
        self, document: Document[Any], path: KeyPath, text: Text | str | None, besides: frozenset[str] = frozenset()
    ) -> str:
        """A user's text in the printed language, checked against the stock font and the characters `besides`."""
        if isinstance(text, Text):
            self.saw_translation |= text.en != text.fr and not document.stock
            if getattr(text, self.language) is None:
                document.report(printing.MISSING_TRANSLATION, path, language=self.language)
            path = (*path, self.language)
        chosen = self.say(text.phrase) if isinstance(text, Text) else text or ""
        if missing := glyphs.missing_characters(chosen, besides, self.look.characters):
            node = document.tree.at(*path)
            span = node.character_spans().get(str(node.value).find(missing[0]), node.span)
            document.findings.append(printing.MISSING_GLYPH.at(span, character=glyphs.named(missing)))
        return typeset(chosen)

    def slot(self, document: Document[Any], path: KeyPath, box: Phrase) -> int:
        self.slots.append(Slot(document, document.span(*path, self.language), box))
        return len(self.slots) - 1

    def file(self, content: Path | bytes, suffix: str) -> str:
        if content not in self._names:
            mark: object = len(self._names)
            if self.options.since:
                # An update knows a picture again by its name.
                mark = hashlib.sha256(bytes_of(content)).hexdigest()[:32]
            self._names[content] = name = f"file-{mark}{suffix}"
            self.files[name] = content
        return self._names[content]

    def picture(self, svg: str) -> str:
        return self.file(svg.encode(), ".svg")

    def cover_art(self, draw: Callable[[], str]) -> Section | None:
        return None if self.measuring else Section("picture", {"file": self.picture(draw())})


def typeset(text: str) -> str:
    """Keeps French punctuation on the line of its word."""
    return re.sub(r" (?=[:;!?»])|(?<=«) ", "\u00a0", text.replace("\t", " "))
