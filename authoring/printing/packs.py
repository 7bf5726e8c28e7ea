"""Puts printouts together as a pack: a cover, the contents, then everyone's pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from playproof.authoring.kinds import kind_of
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.printing.press import Press, Printout, Section
from playproof.schemas.language import NOTHING, Language, Phrase, joined, listed
from playproof.validators.document import Document

_CREDITS = {
    "author": Phrase("By {value}", "Par {value}"),
    "version": Phrase("Version {value}", "Version {value}"),
    "licence": Phrase("Licence: {value}", "Licence : {value}"),
}


@dataclass(frozen=True)
class Pack:
    printout: Printout
    credits: list[Phrase]
    cover: Section

    @property
    def notice(self) -> Phrase:
        if not self.printout.games:
            return NOTHING
        return Phrase(
            "Unofficial fan content. You need a copy of {games} to play it.",
            "Création de fan, non officielle. Il faut posséder {games} pour y jouer.",
        )(games=listed(self.printout.games))

    def sections(self) -> list[Section]:
        contents = {
            "heading": Phrase("In this pack", "Dans ce pack"),
            "printing": Phrase("Before you print", "Avant d’imprimer"),
            "scale": Phrase(
                "Print at actual size (100%), never “fit to page”, and on one side unless the list says otherwise. "
                "This ruler must measure 100 mm.",
                "Imprimez en taille réelle (100 %), sans « ajuster à la page », et en recto seul sauf mention "
                "contraire. Cette règle doit mesurer 100 mm.",
            ),
            "small-print": [*self.credits, self.notice, Phrase("Made with playproof.", "Réalisé avec playproof.")],
        }
        return [self.cover, Section("contents", contents), *self.printout.sections]


def language_of(documents: Sequence[Document[Any]], options: PrintOptions) -> Language:
    own = next((member.model.language for top in documents for member in top.family() if member.model.language), None)
    return options.language or own or options.fallback_language


def print_document(document: Document[Any], press: Press) -> Printout:
    printer = kind_of(document).printer
    assert printer
    return printer(document, press)


def credits_of(document: Document[Any], press: Press) -> list[Phrase]:
    given = {key: getattr(document.model, key) for key in _CREDITS}
    return [_CREDITS[key](value=press.text(document, (key,), value)) for key, value in given.items() if value]


def bundle(title: str, printouts: Sequence[Printout]) -> Printout:
    return Printout(
        title,
        Phrase("A print-and-play pack", "Un pack à imprimer"),
        [section for printout in printouts for section in printout.sections],
        [(printout.sort, printout.title) for printout in printouts],
        next((printout.art for printout in printouts if printout.art), None),
        [section for printout in printouts for section in printout.notes],
        list(dict.fromkeys(game for printout in printouts for game in printout.games)),
    )


def assemble(documents: Sequence[Document[Any]], name: str, press: Press) -> Pack:
    """`name` is the title of a pack that has several documents and none to speak for them all."""
    printouts = [print_document(document, press) for document in documents]
    printout = printouts[0] if len(printouts) == 1 else bundle(name, printouts)
    credits = list(dict.fromkeys(credit for document in documents for credit in credits_of(document, press)))
    box, first = Phrase("the cover", "la couverture"), documents[0]
    longest_credit = max(_CREDITS, key=lambda key: len(getattr(first.model, key) or ""))
    cover = {
        "title": printout.title,
        "title-slot": press.slot(first, ("title" if first.tree.find_key("title") else "name",), box),
        "sort": printout.sort,
        "facts": printout.facts[:6],
        "art": printout.art,
        "credits": joined(credits, " · "),
        "credits-slot": press.slot(first, (longest_credit,), box) if len(documents) == 1 else None,
    }
    return Pack(printout, credits, Section("cover", cover))
