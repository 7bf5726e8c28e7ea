"""`playproof check`."""

import io
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import click

from playproof.authoring import jobs, results
from playproof.authoring.catalogue import KINDS
from playproof.authoring.commands import options, terminal
from playproof.authoring.commands.solve import print_verdict
from playproof.authoring.commands.terminal import HELP, harmless
from playproof.schemas.language import Language, Phrase, counted, say
from playproof.validators import house_rules
from playproof.validators.diagnostics import Finding
from playproof.validators.document import Document
from playproof.validators.source import Source

_IN_MESSAGE = str.maketrans({"%": "%25", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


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
@click.option("--fix", is_flag=True, help="First correct the slips whose fix is certain, such as missing quotes.")
@options.strict
@options.as_json
@options.root
@options.lang
def check(paths: tuple[Path, ...], form: str, fix: bool, strict: bool, as_json: bool, root: Path | None) -> None:
    """Find every mistake in files or folders, and prove that each scenario can be won."""
    language = options.language()
    if as_json and form != "text":
        clash = Phrase("--json and --format {form} can't stand together", "--json et --format {form} s’excluent")
        raise options.refuse(clash(form=form))
    if form == "github" and isinstance(sys.stdout, io.TextIOWrapper):
        # GitHub reads UTF-8, whatever the code page of Windows.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    fixed = _fix(paths, root, language, is_quiet=as_json) if fix else []
    project = jobs.check(paths, root, language)
    findings = project.findings()
    ok = results.passes(findings, strict)
    if as_json:
        report = results.report_json(ok, findings, language)
        terminal.print_json(report | {"fixed": fixed} if fix else report)
    else:
        if form == "github":
            print_annotations(findings, language)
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


def _fix(paths: Sequence[Path], root: Path | None, language: Language, is_quiet: bool) -> list[dict[str, object]]:
    """Makes the certain fixes and shows them. Returns what `--json` says of each file that changed."""
    from playproof.authoring.editing import diff
    from playproof.authoring.fixing import mend
    from playproof.authoring.patches import differences

    fixed: list[dict[str, object]] = []
    for file in mend(KINDS, paths, root):
        file.save()
        codes = [finding.rule.code for finding in file.findings]
        fixed.append({"file": str(file.path), "codes": codes, "diff": diff(str(file.path), file.old, file.new)})
        if not is_quiet:
            told = Phrase("fixed {slips} in {file}:", "{file} : {slips}")
            slips = counted(len(codes), Phrase("slip", "faute corrigée|fautes corrigées"))
            options.tell(told(slips=slips, file=file.path), bold=True, fg="green")
            lines = terminal.diff_lines(Source("", file.old), [*differences(file.old, file.new)], 1, most=None)
            click.echo("\n".join(lines) + "\n")
    return fixed


def print_wins(documents: Iterable[Document[Any]]) -> None:
    for document in documents:
        if document.proof and document.proof.verdict == "solvable" and not document.has_errors:
            print_verdict(str(document.path), document.proof, house_rules.not_played(document))


def print_annotations(findings: Sequence[Finding], language: Language) -> None:
    """Prints diagnostics as the workflow commands of GitHub Actions."""
    for found in results.diagnostics(findings, language):
        place = {"file": _in_repository(found.file), "line": found.line, "col": found.column, "title": found.code}
        properties = ",".join(f"{key}={harmless(str(value)).translate(_IN_PROPERTY)}" for key, value in place.items())
        message = f"{found.message}\n{say(HELP, language)}{found.help}"
        click.echo(f"::{found.severity} {properties}::{harmless(message).translate(_IN_MESSAGE)}")


def _in_repository(file: str) -> str:
    """GitHub counts paths from the top of the repository, wherever the step runs."""
    path, top = Path(file).resolve(), Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
    return (path.relative_to(top) if path.is_relative_to(top) else path).as_posix()
