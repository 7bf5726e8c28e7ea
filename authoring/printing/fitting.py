"""The part of `check` that needs the printer: missing glyphs and translations, and text that does not fit."""

from typing import Any

from playproof.authoring.checking import Project, is_readable
from playproof.authoring.kinds import kind_of
from playproof.authoring.printing import packs
from playproof.authoring.printing.cards import rendering
from playproof.authoring.printing.cards.sheets import CardSection
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.printing.press import Press
from playproof.authoring.printing.typesetter import typesetting
from playproof.schemas.language import LANGUAGES, Language
from playproof.validators.document import Document


def check_project(project: Project, language: Language) -> Project:
    """The whole of `check`."""
    project.review()
    for document in project.outermost:
        if kind_of(document).printer and all(map(is_readable, document.family())):
            check_printing(document, PrintOptions(fallback_language=language))
    return project


def check_printing(document: Document[Any], options: PrintOptions, translations: bool = True) -> None:
    """In the document's language and, if it has `translations`, in the other one too."""
    first = packs.language_of([document], options)
    for language in sorted(LANGUAGES, key=lambda language: language != first):
        press = Press(options, language, measuring=True)
        pack = packs.assemble([document], document.path, press)
        sections = pack.printout.sections
        with typesetting(press) as typesetter:
            typesetter.measure([pack.cover, *(section for section in sections if not isinstance(section, CardSection))])
            for section in sections:
                if isinstance(section, CardSection):
                    rendering.measure(section.cards, typesetter)
        if not (translations and press.saw_translation):
            break
