"""What the commands show on a terminal: diagnostics, laid out as rustc does, and the progress of long work."""

import json
import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from typing import TYPE_CHECKING

import click

from playproof.authoring.commands import options
from playproof.authoring.loading.stock import called
from playproof.engine.core.progress import Advance
from playproof.schemas.language import AND, NOTHING, Language, Phrase, counted, joined, say
from playproof.validators.diagnostics import Finding, Label
from playproof.validators.source import Source

if TYPE_CHECKING:
    from playproof.authoring.patches import Patch

WROTE = Phrase("wrote {file}", "écrit : {file}")
HELP = Phrase("help: ", "aide : ")
_FIX, _OR = Phrase("fix: ", "correction : "), Phrase("or: ", "ou : ")
_MOST_SHOWN = 50
_MOST_CHANGED = 12
_WIDEST_LINE = 110
_SEVERITY = {"error": Phrase("error", "erreur"), "warning": Phrase("warning", "avertissement")}
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

_PATIENCE_SECONDS = 0.7


def harmless(text: str) -> str:
    """A stranger's file must not send commands to the terminal."""
    return _CONTROL.sub(" ", text)


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def print_findings(findings: Sequence[Finding], language: Language) -> None:
    shown = sorted(findings, key=lambda found: not found.is_error)[:_MOST_SHOWN] if findings[_MOST_SHOWN:] else findings
    for finding in shown:
        click.echo(render(finding, language) + "\n")
    if hidden := len(findings) - len(shown):
        more = Phrase("… and {n} more, which --json lists", "… et {n} autres, que --json énumère")
        click.echo(say(more(n=hidden), language))


def tally(findings: Sequence[Finding]) -> Phrase:
    errors = sum(finding.is_error for finding in findings)
    numbers = {"error": errors, "warning": len(findings) - errors}
    return joined((counted(number, _SEVERITY[severity]) for severity, number in numbers.items() if number), AND)


def render(finding: Finding, language: Language) -> str:
    colour, span = "red" if finding.is_error else "yellow", finding.span
    labels = sorted(
        [Label(span, finding.label), *finding.related],
        key=lambda label: (label.span.source is not span.source, label.span.source.name, label.span.start),
    )
    width = len(str(max(label.span.line for label in labels)))

    def margin(text: object = "", mark: str = "|") -> str:
        return click.style(f"{text!s:>{width}} {mark}", fg="blue", bold=True)

    head = f"{say(_SEVERITY[finding.rule.severity], language)}[{finding.rule.code}]"
    lines = [
        click.style(head, fg=colour, bold=True)
        + click.style(f": {harmless(say(finding.message, language))}", bold=True),
        click.style(" " * width + "--> ", fg="blue", bold=True)
        + harmless(f"{called(span.source.name)}:{span.line}:{span.column}"),
    ]
    last_shown, source = None, span.source
    for label in labels if span.source.text else ():
        text, indent, length = _excerpt(label)
        if label.span.source is not source:
            source, last_shown = label.span.source, None
            lines.append(" " * width + harmless(f"::: {called(source.name)}:{label.span.line}:{label.span.column}"))
        if last_shown != (label.span.line, text):
            lines += [*([margin()] if last_shown is None else []), f"{margin(label.span.line)} {text}"]
        last_shown = label.span.line, text
        is_main = label.span is span
        marks = f"{'^-'[not is_main] * length} {harmless(say(label.text or NOTHING, language))}".rstrip()
        lines.append(f"{margin()} {' ' * indent}{click.style(marks, fg=colour if is_main else 'blue', bold=True)}")
    lines.append(f"{margin(mark='=')} {say(HELP, language)}{harmless(say(finding.help, language))}")
    return "\n".join([*lines, *(_fixes(finding, language, margin(mark="=")) if finding.fixes else ())])


def _fixes(finding: Finding, language: Language, lead: str) -> Iterator[str]:
    from playproof.authoring.patches import patches_for

    for index, (fix, patches) in enumerate(patches_for(finding)):
        title = (_OR if index else _FIX) + fix.title
        if fix.source is not finding.span.source:
            title += Phrase(", in {file}", ", dans {file}")(file=fix.source.name)
        if fix.is_certain:
            title += Phrase(" (`check --fix` does it)", " (`check --fix` s’en charge)")
        yield f"{lead} {harmless(say(title, language))}"
        yield from diff_lines(fix.source, patches, len(click.unstyle(lead)) - 2)


def diff_lines(source: Source, patches: "Sequence[Patch]", width: int, most: int | None = _MOST_CHANGED) -> list[str]:
    """The lines that go and those that come, with their numbers. Lines that only come follow the one above them."""
    from playproof.authoring.patches import changed_lines

    rows, shift = list[tuple[int, str, str]](), 0
    for number, old, new in changed_lines(source, patches):
        if not old and number > 1:
            rows.append((number - 1 + shift, "|", source.line(number - 1).text))
        # A long line is shown from just before the change.
        pairs = zip_longest(old[0], new[0]) if len(old) == len(new) == 1 else ()
        same = next((at for at, (before, after) in enumerate(pairs) if before != after), 0)
        cut = same - 40 if same > _WIDEST_LINE - 30 else 0
        for sign, first, texts in (("-", number, old), ("+", number + shift, new)):
            rows += [(at, sign, "…" * bool(cut) + text[cut:]) for at, text in enumerate(texts, first)]
        shift += len(new) - len(old)
    width = max([width, *(len(str(row[0])) for row in rows)])
    lines = [
        click.style(f"{number:>{width}} ", fg="blue", bold=True)
        + click.style(f"{sign} {_shortened(harmless(text))}".rstrip(), fg={"-": "red", "+": "green"}.get(sign))
        for number, sign, text in rows[:most]
    ]
    return lines + [f"{'…':>{width}}"] * (len(lines) < len(rows))


def _shortened(line: str) -> str:
    return line if len(line) <= _WIDEST_LINE else line[: _WIDEST_LINE - 1] + "…"


def _excerpt(label: Label) -> tuple[str, int, int]:
    """The label's first line, cut to size, then where its marks start and how long they are, in terminal cells."""
    from rich.cells import cell_len

    line = label.span.source.line(label.span.line)
    text, start = harmless(line.text), label.span.start - line.start
    end = min(label.span.end - line.start, len(text.rstrip()))
    if start > _WIDEST_LINE - 30:
        skipped = start - 40
        text, start, end = "…" + text[skipped + 1 :], start - skipped, end - skipped
    text = _shortened(text)
    return text, cell_len(text[:start]), max(1, cell_len(text[start:end]))


@contextmanager
def progress_bar(what: Phrase, total: int) -> Iterator[Advance]:
    """Shows long work on standard error, once it has gone on long enough to be wondered about."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task(say(what, options.language()), total=total)
    delay = threading.Timer(_PATIENCE_SECONDS, bar.start)
    delay.start()
    try:
        yield lambda done: bar.advance(task, done)
    finally:
        delay.cancel()
        delay.join()
        if bar.live.is_started:
            bar.stop()
