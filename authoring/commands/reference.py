"""`playproof explain` and `playproof schema`."""

import sys
from pathlib import Path

import click

from playproof.authoring import reference
from playproof.authoring.catalogue import KINDS
from playproof.authoring.commands import options, terminal
from playproof.schemas.language import Phrase, quoted
from playproof.validators import rules
from playproof.validators.diagnostics import MistakeError, suggestion


def _codes(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    return sorted(code for code in rules.all_rules() if code.startswith(typed))


@click.command()
@click.argument("code", required=False, shell_complete=_codes)
@options.lang
def explain(code: str | None) -> None:
    """Say what an error or a warning means, with an example. Without CODE, list them all."""
    known = rules.all_rules()
    if code is None:
        click.echo("\n".join(sorted(known)))
    elif rule := known.get(code.lower()):
        click.echo(reference.rule_page(rule, options.language()))
    else:
        unknown = Phrase("{code} is not a code: {fix}", "{code} n’est pas un code : {fix}")
        raise options.refuse(unknown(code=quoted(code), fix=suggestion(code, known)))


@click.command()
@click.argument("kind", type=options.choice(*KINDS))
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Save it in this project's folder, where editors look for it, over any older copy.",
)
@options.lang
def schema(kind: str, output: Path | None) -> None:
    """Print the JSON Schema of a kind of document."""
    from playproof.authoring.printing.output import write_files

    text = reference.json_schema(kind, options.language())
    if not output:
        click.echo(text, nl=False)
        return
    try:
        (file,) = write_files(output, {reference.schema_file(kind): text.encode()}, ())
    except MistakeError as mistake:
        terminal.print_findings([mistake.finding], options.language())
        sys.exit(1)
    done = Phrase(
        "wrote {file}\nEditors use it for the documents of that folder whose first line is:\n{comment}",
        "écrit : {file}\nLes éditeurs s’en servent pour les documents du dossier qui commencent par :\n{comment}",
    )
    options.tell(done(file=file, comment=reference.schema_comment(kind)))
