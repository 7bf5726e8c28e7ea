"""`playproof explain` and `playproof schema`."""

import click

from playproof.authoring import reference
from playproof.authoring.commands import options
from playproof.authoring.kinds import KINDS
from playproof.schemas.language import Phrase, quoted
from playproof.validators import rules
from playproof.validators.diagnostics import suggestion


@click.command()
@click.argument("code", required=False)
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
@options.lang
def schema(kind: str) -> None:
    """Print the JSON Schema of a kind of document."""
    click.echo(reference.json_schema(kind), nl=False)
