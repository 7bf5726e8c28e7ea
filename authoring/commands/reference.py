"""`playproof explain` and `playproof schema`."""

import sys
import textwrap
from pathlib import Path

import click

from playproof.authoring.catalogue import KINDS
from playproof.authoring.commands import options, terminal
from playproof.schemas.language import Language, Phrase, quoted, say
from playproof.validators import rules
from playproof.validators.diagnostics import MistakeError, Rule, suggestion

_SEVERITY = {
    "error": Phrase("An error.", "Une erreur."),
    "warning": Phrase(
        "A warning. To accept it on purpose, write `allow: [{code}]` in the document.",
        "Un avertissement. Pour l’accepter sciemment, écrivez `allow: [{code}]` dans le document.",
    ),
}


def rule_page(rule: Rule, language: Language) -> str:
    """Markdown that also reads well on a terminal."""
    paragraphs = [rule.why, _SEVERITY[rule.severity](code=rule.code)]
    page = [
        f"### {rule.code}",
        *(textwrap.fill(say(text, language), 100, break_on_hyphens=False) for text in paragraphs),
    ]
    if rule.example:
        wrong, right = Phrase("Wrong:", "Incorrect :"), Phrase("Right:", "Correct :")
        for heading, text in ((wrong, rule.example.bad), (right, rule.example.good)):
            page += [say(heading, language), textwrap.indent(text, "    ")]
    return "\n\n".join(page)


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
        click.echo(rule_page(rule, options.language()))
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
    from playproof.authoring import completions
    from playproof.authoring.printing.output import write_files

    text = completions.json_schema(KINDS, kind, options.language())
    if not output:
        click.echo(text, nl=False)
        return
    try:
        (file,) = write_files(output, {completions.schema_file(kind): text.encode()}, ())
    except MistakeError as mistake:
        terminal.print_findings([mistake.finding], options.language())
        sys.exit(1)
    done = Phrase(
        "wrote {file}\nEditors use it for the documents of that folder whose first line is:\n{comment}",
        "écrit : {file}\nLes éditeurs s’en servent pour les documents du dossier qui commencent par :\n{comment}",
    )
    options.tell(done(file=file, comment=completions.schema_comment(kind)))
