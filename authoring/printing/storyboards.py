"""Draws a recorded game, for `replay --pdf`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from playproof.authoring.catalogue import KINDS
from playproof.authoring.kinds import kind_of
from playproof.authoring.loading.workspace import wrong_kind
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.printing.output import write_files
from playproof.authoring.printing.press import Press
from playproof.authoring.printing.typesetter import typesetting
from playproof.engine.core.records import Record
from playproof.schemas.language import Language
from playproof.validators.diagnostics import MistakeError
from playproof.validators.document import Document


def draw_record(
    document: Document[Any], record: Record, pdf: Path, sources: Iterable[Path], language: Language
) -> None:
    storyboard = kind_of(document).storyboard
    if not storyboard:
        drawable = [name for name in KINDS if KINDS[name].storyboard]
        raise MistakeError(wrong_kind(document.span("kind"), str(document.path), document, drawable))
    press = Press(PrintOptions(), document.model.language or language)
    sections = storyboard(document, record, press)
    if errors := [finding for finding in document.findings if finding.is_error]:
        raise MistakeError(errors[0])
    with typesetting(press) as typesetter:
        write_files(pdf.parent, {pdf.name: typesetter.pdf(sections)}, sources)
