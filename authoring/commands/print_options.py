"""Options of the commands that make pages."""

import click

from playproof.authoring.commands.options import choice
from playproof.authoring.printing.options import COMPONENTS, PAPERS
from playproof.schemas.language import LANGUAGES

paper = click.option("--paper", type=choice(*PAPERS), default="a4", show_default=True, help="The size of the sheets.")
language = click.option("--language", type=choice(*LANGUAGES), help="The printed language, if not the document's own.")
components = click.option(
    "--components",
    type=choice(*COMPONENTS),
    default="new",
    show_default=True,
    help="Only the components that are new in a scenario, or all that it uses.",
)
