"""`playproof export`."""

import sys
from pathlib import Path
from typing import Any

import click

from playproof.authoring import results
from playproof.authoring.commands import options, terminal
from playproof.authoring.commands.check import print_wins
from playproof.authoring.printing.options import COMPONENTS, PAPERS, TARGETS, PrintOptions
from playproof.schemas.language import LANGUAGES, Phrase


@click.command()
@click.argument("path", type=options.DocumentPath())
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), help="The folder to write into.")
@click.option("--target", type=options.choice(*TARGETS), default="pack", show_default=True, help="What to make.")
@click.option("--paper", type=options.choice(*PAPERS), default="a4", show_default=True, help="The size of the sheets.")
@click.option("--language", type=options.choice(*LANGUAGES), help="The printed language, if not the document's own.")
@click.option("--notes", is_flag=True, help="Also write notes.pdf, for the designer alone: it shows how to win.")
@click.option("--draft", is_flag=True, help="Print an unsolvable or overflowing design, marked as a draft.")
@click.option(
    "--components",
    type=options.choice(*COMPONENTS),
    default="new",
    show_default=True,
    help="Print only the components that are new in a scenario, or all that it uses.",
)
@options.strict
@options.as_json
@options.root
@options.lang
def export(path: Path, output: Path, strict: bool, as_json: bool, root: Path | None, **choices: Any) -> None:
    """Check a file or a folder, then write what to print and to share."""
    from playproof.authoring.printing.exporting import export_project

    language = options.language()
    exported = export_project(path, output, root, strict, PrintOptions(fallback_language=language, **choices))
    written = [str(file) for file in exported.files]
    if as_json:
        terminal.print_json({**results.report_json(bool(written), exported.findings, language), "files": written})
    else:
        terminal.print_findings(exported.findings, language)
        print_wins(exported.documents)
        for file in written:
            options.tell(Phrase("wrote {file}", "écrit : {file}")(file=file))
        if not written:
            failure = Phrase("{found}: nothing was written", "{found} : rien n’a été écrit")
            options.tell(failure(found=terminal.tally(exported.findings)), fg="red", bold=True)
    sys.exit(0 if written else 1)
