"""Puts printouts together as a pack: a cover, the contents, then everyone's pages."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from playproof.authoring.kinds import kind_of
from playproof.authoring.printing import glyphs
from playproof.authoring.printing.art import cover_picture, keep_images, take_look
from playproof.authoring.printing.cards.card import Place
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.printing.own_rules import add_house_rules, add_wording_notes
from playproof.authoring.printing.press import Pooled, Press, Printout, Section, Slot, typeset
from playproof.schemas.language import COLON, NOTHING, Language, Phrase, joined, listed, verbatim
from playproof.validators.document import Document
from playproof.validators.rules import printing
from playproof.validators.source import Source, Span

if TYPE_CHECKING:
    from playproof.schemas.pack import Bundle

_COVER_FACTS = 6
# A pack whose contents have no more entries and characters than this lists them on its cover.
_ENTRIES_ON_A_COVER, _CHARACTERS_ON_A_COVER = 10, 1900
_CREDITS = {
    "author": Phrase("By {value}", "Par {value}"),
    "version": Phrase("Version {value}", "Version {value}"),
    "licence": Phrase("Licence: {value}", "Licence : {value}"),
}


class Update(NamedTuple):
    """What the owner of an earlier version has to do."""

    heading: Phrase
    lines: Sequence[Phrase]


@dataclass(frozen=True)
class Pack:
    printout: Printout
    credits: list[Phrase]
    cover: Section
    # If it holds only what has changed.
    update: Update | None = None
    # Last pages, which are not part of the game.
    appendix: Sequence[Section] = ()

    @property
    def notice(self) -> Phrase:
        if not self.printout.games:
            return NOTHING
        return Phrase(
            "Unofficial fan content. You need a copy of {games} to play it.",
            "Création de fan, non officielle. Il faut posséder {games} pour y jouer.",
        )(games=listed(self.printout.games))

    @property
    def from_box(self) -> Phrase:
        names = self.printout.from_box
        return (
            Phrase("From your box: {names}.", "Dans votre boîte : {names}.")(names=listed(names)) if names else NOTHING
        )

    def sections(self, press: Press) -> list[Section]:
        """All the pages. A short pack's contents take a part of its cover, instead of a page."""
        return [*self._front_pages(press), *self.printout.sections, *self.appendix]

    def _front_pages(self, press: Press) -> list[Section]:
        printout = self.printout
        small_print = [self.notice, Phrase("Made with playproof.", "Réalisé avec playproof.")]
        contents = {
            "heading": Phrase("In this pack", "Dans ce pack"),
            "description": printout.description,
            "from-box": self.from_box,
            "printing": Phrase("Before you print", "Avant d’imprimer"),
            "scale": Phrase(
                "Print at actual size (100%), never “fit to page”, and on one side unless the list says otherwise. "
                "This ruler must measure 100 mm.",
                "Imprimez en taille réelle (100 %), sans « ajuster à la page », et en recto seul sauf mention "
                "contraire. Cette règle doit mesurer 100 mm.",
            ),
            "small-print": [*self.credits, *small_print],
        }
        if self.update:
            changes = joined([joined([self.update.heading, COLON], ""), *self.update.lines], "\n• ")
            return [
                Section("contents", {**contents, "heading": printout.title, "description": changes, "from-box": ""})
            ]
        titles = [section.title for section in printout.sections if section.title]
        advice = dict.fromkeys(section.advice for section in printout.sections)
        texts = map(press.say, [printout.description, self.from_box, *printout.credits, *titles, *advice])
        length = sum(len(text) + 120 * text.count("\n") for text in texts)
        if len(titles) > _ENTRIES_ON_A_COVER or length > _CHARACTERS_ON_A_COVER:
            return [self.cover, Section("contents", contents)]
        brief = {**contents, "small-print": [*printout.credits, *small_print], "art": self.cover.data["art"]}
        return [replace(self.cover, data={**self.cover.data, "art": Section("contents", brief)})]


def language_of(documents: Sequence[Document[Any]], options: PrintOptions) -> Language:
    own = next((member.model.language for top in documents for member in top.family() if member.model.language), None)
    return options.language or own or options.fallback_language


def print_document(document: Document[Any], press: Press) -> Printout:
    printer = kind_of(document).printer
    assert printer
    printout = printer(document, press)
    keep_images(document)
    add_house_rules(document, printout, press)
    add_wording_notes(printout, press)
    return printout


def credits_of(document: Document[Any], press: Press) -> list[Phrase]:
    given = {key: getattr(document.model, key) for key in _CREDITS}
    return [_CREDITS[key](value=press.text(document, (key,), value)) for key, value in given.items() if value]


def bundle(title: str, parts: Sequence[Document[Any]], press: Press, shared: Sequence[Phrase] = ()) -> Printout:
    """A part keeps its own credits, except those that are `shared` by the whole."""
    printouts = [print_document(part, press) for part in parts]
    sections: list[Section] = []
    for section in (section for printout in printouts for section in printout.sections):
        if isinstance(section, Pooled) or section not in sections:
            sections.append(section)
    # What the parts share comes after their own pages.
    sections.sort(key=lambda section: isinstance(section, Pooled))
    credits = []
    for part, printout in zip(parts, printouts, strict=True):
        if own := [credit for credit in credits_of(part, press) if credit not in shared]:
            credits.append(joined([printout.title, joined(own, " · ")], COLON))
        credits += printout.credits
    return Printout(
        title,
        Phrase("A print-and-play pack", "Un pack à imprimer"),
        sections,
        [(printout.sort, printout.title) for printout in printouts],
        next((printout.art for printout in printouts if printout.art), None),
        [section for printout in printouts for section in printout.notes],
        list(dict.fromkeys(game for printout in printouts for game in printout.games)),
        credits=credits,
        from_box=list(dict.fromkeys(name for printout in printouts for name in printout.from_box)),
    )


def with_pooled_pages(sections: Sequence[Section], press: Press) -> list[Section]:
    """Makes the pages that documents share, where they are first asked for. Those may ask for others in turn."""
    made, waiting = [], list(sections)
    while waiting:
        if not isinstance(first := waiting.pop(0), Pooled):
            made.append(first)
            continue
        alike = [first, *(other for other in waiting if isinstance(other, Pooled) and other.make is first.make)]
        rest = [other for other in waiting if not (isinstance(other, Pooled) and other.make is first.make)]
        waiting = [*first.make([section.need for section in alike], press), *rest]
    return made


def assemble(documents: Sequence[Document[Any]], folder: Path, press: Press) -> Pack:
    """Several documents, with none to speak for them all, take the name of their `folder`."""
    box, first = Phrase("the cover", "la couverture"), documents[0]
    each = [credits_of(document, press) for document in documents]
    credits = [credit for credit in each[0] if all(credit in others for others in each)]
    press.version = _version_of(documents)
    if len(documents) == 1:
        printout = print_document(first, press)
        title_slot = press.slot(first, ("title" if first.tree.find_key("title") else "name",), box)
    else:
        whole = Span(Source(str(folder)))
        printout = bundle(_folder_title(folder, first, whole, press), documents, press, credits)
        press.slots.append(Slot(first, whole, box))
        title_slot = len(press.slots) - 1
    printout.sections = with_pooled_pages(printout.sections, press)
    facts = printout.facts
    if len(facts) > _COVER_FACTS:
        rest = Phrase("{n} more", "{n} autres")(n=len(facts) - _COVER_FACTS + 1)
        facts = [*facts[: _COVER_FACTS - 1], (Phrase("And", "Et"), rest)]
    longest_credit = max(_CREDITS, key=lambda key: len(getattr(first.model, key) or ""))
    cover = {
        "title": printout.title,
        "title-slot": title_slot,
        "sort": printout.sort,
        "facts": facts,
        "art": printout.art,
        "credits": joined(credits, " · "),
        "credits-slot": press.slot(first, (longest_credit,), box),
    }
    return Pack(printout, [*credits, *printout.credits], Section("cover", cover))


def _version_of(documents: Sequence[Document[Any]]) -> str:
    """That of a lone document, such as a pack. Failing that, the one that all its versioned parts agree on."""
    if len(documents) == 1 and (own := documents[0].model.version):
        return str(own)
    parts = [
        part for top in documents for part in (top, *top.linked.values()) if part is top or top.model.kind == "pack"
    ]
    versions = {str(part.model.version) for part in parts if part.model.version}
    return versions.pop() if len(versions) == 1 else ""


def _folder_title(folder: Path, first: Document[Any], at: Span, press: Press) -> str:
    title = unicodedata.normalize("NFC", folder.resolve().name)
    if press.options.target == "pack" and (missing := glyphs.missing_characters(title)):
        fix = Phrase(
            "the folder's name is the pack's title: rename it, or add a `pack` document with a `name`",
            "le nom du dossier sert de titre au pack : changez-le, ou ajoutez un document `pack` avec un `name`",
        )
        first.findings.append(printing.MISSING_GLYPH.at(at, character=glyphs.named(missing), help=fix))
    return typeset(title.encode(errors="replace").decode())


def print_bundle(document: "Document[Bundle]", parts: Sequence[Document[Any]], press: Press) -> Printout:
    """What a `pack` document prints: its parts, under its own name, picture and credits."""
    pack = document.model
    take_look(document, press)
    printout = bundle(press.text(document, ("name",), pack.name), parts, press, credits_of(document, press))
    printout.description = press.text(document, ("description",), pack.description)
    printout.credits[:0] = [verbatim(press.text(document, ("credits", n), line)) for n, line in enumerate(pack.credits)]
    printout.art = cover_picture(Place(document, ("cover",)), pack.cover, press) or printout.art
    return printout
