"""`playproof check`."""

import io
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from playproof.authoring import jobs, results
from playproof.authoring.commands import annotations, options, terminal
from playproof.authoring.commands.solve import print_verdict
from playproof.schemas.language import Phrase, counted
from playproof.validators.document import Document


@click.command()
@click.argument("paths", nargs=-1, required=True, type=options.DocumentPath())
@click.option(
    "--format",
    "form",
    type=options.choice("text", "github"),
    default="text",
    show_default=True,
    help="`github` prints annotations, which GitHub Actions shows on the lines of a pull request.",
)
@options.strict
@options.as_json
@options.root
@options.lang
def check(paths: tuple[Path, ...], form: str, strict: bool, as_json: bool, root: Path | None) -> None:
    """Find every mistake in files or folders, and prove that each scenario can be won."""
    language = options.language()
    if as_json and form != "text":
        clash = Phrase("--json and --format {form} can't stand together", "--json et --format {form} s’excluent")
        raise options.refuse(clash(form=form))
    if form == "github" and isinstance(sys.stdout, io.TextIOWrapper):
        # GitHub reads UTF-8, whatever the code page of Windows.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    project = jobs.check(paths, root, language)
    findings = project.findings()
    ok = results.passes(findings, strict)
    if as_json:
        terminal.print_json(results.report_json(ok, findings, language))
    else:
        if form == "github":
            annotations.print_annotations(findings, language)
        else:
            terminal.print_findings(findings, language)
            print_wins(project.everything)
        checked = counted(
            len(project.documents), Phrase("document checked|documents checked", "document vérifié|documents vérifiés")
        )
        found = terminal.tally(findings) or Phrase("no mistakes", "aucune erreur")
        options.tell(
            Phrase("{checked}: {found}", "{checked} : {found}")(checked=checked, found=found)
            if project.documents
            else found,
            bold=True,
            fg="green" if ok else "red",
        )
    sys.exit(0 if ok else 1)


def print_wins(documents: Iterable[Document[Any]]) -> None:
    for document in documents:
        if document.proof and document.proof.verdict == "solvable" and not document.has_errors:
            print_verdict(str(document.path), document.proof)
