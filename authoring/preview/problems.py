"""Diagnostics as the page shows them: each with the source lines round it."""

import hashlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from playproof.authoring.fixing import Change, changes_for
from playproof.authoring.results import Diagnostic, diagnostics
from playproof.schemas.language import NOTHING, Language, say
from playproof.validators.diagnostics import Finding, Label

_MOST_SHOWN = 100
_WIDEST_LINE = 160
_LINES_AROUND = 1


@dataclass(frozen=True)
class ExcerptLine:
    number: int
    before: str
    # None on a line that is only there for context.
    marked: str | None = None
    after: str = ""
    remark: str = ""


@dataclass(frozen=True, kw_only=True)
class Problem(Diagnostic):
    excerpt: tuple[ExcerptLine, ...]
    end_line: int
    end_column: int
    # The fixes that the studio can make, each under a name of its own.
    changes: tuple[tuple[str, Change], ...] = ()

    def as_json(self, language: Language) -> dict[str, object]:
        buttons = [{"name": name, "title": say(change.title, language)} for name, change in self.changes]
        return asdict(replace(self, changes=())) | {"changes": buttons}


def problems(findings: Sequence[Finding], language: Language, with_changes: bool = False) -> list[Problem]:
    shown = sorted(findings, key=lambda found: not found.is_error)[:_MOST_SHOWN]
    # Where there is a source line, the label is written under it and not in the message.
    headings = [replace(found, label=NOTHING) if found.span.source.text else found for found in shown]
    return [
        Problem(
            **vars(diagnostic),
            excerpt=_excerpt(found, language),
            end_line=(end := found.span._replace(start=found.span.end)).line,
            end_column=end.column,
            changes=tuple((_name(change), change) for change in changes_for(found)) if with_changes else (),
        )
        for found, diagnostic in zip(shown, diagnostics(headings, language), strict=True)
    ]


def _name(change: Change) -> str:
    return hashlib.sha256(ascii((change.path, change.old, change.new)).encode()).hexdigest()[:16]


def _excerpt(finding: Finding, language: Language) -> tuple[ExcerptLine, ...]:
    source, middle = finding.span.source, finding.span.line
    if not source.text:
        return ()
    last = source.line_number(len(source.text.rstrip()))
    around = range(max(1, middle - _LINES_AROUND), min(last, middle + _LINES_AROUND) + 1)
    lines = {number: ExcerptLine(number, source.line(number).text[:_WIDEST_LINE]) for number in around}
    for label in (*finding.related, Label(finding.span, finding.label)):
        if label.span.source is source:
            lines[label.span.line] = _marked(label, language)
    return tuple(lines[number] for number in sorted(lines))


def _marked(label: Label, language: Language) -> ExcerptLine:
    line = label.span.source.line(label.span.line)
    start, end = label.span.start - line.start, label.span.end - line.start
    before, marked, after = line.text[:start], line.text[start:end], line.text[end:]
    if len(before) > _WIDEST_LINE:
        before = "…" + before[-_WIDEST_LINE:]
    return ExcerptLine(label.span.line, before, marked[:_WIDEST_LINE], after[:_WIDEST_LINE], say(label.text, language))
