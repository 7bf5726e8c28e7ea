"""The entry point."""

import gc
import importlib.util
import io
import sys

import click

from playproof.authoring.commands import options
from playproof.authoring.commands.check import check
from playproof.authoring.commands.export import export
from playproof.authoring.commands.progress_bar import progress_bar
from playproof.authoring.commands.reference import explain, schema
from playproof.authoring.commands.solve import replay, solve
from playproof.engine.core import progress


@click.group(commands=[check, solve, replay, export, explain, schema], context_settings={"max_content_width": 110})
@click.version_option(package_name="playproof")
@options.lang
def cli() -> None:
    """Checks board-game scenarios written in YAML, proves that they can be won, and prints them.

    Exit status: 0 fine, 1 the content is at fault, 2 wrong usage, 3 `solve` is undecided.
    """


# A command counts once its module exists.
for _module, _names in {
    "balance": ["balance"],
    "tune": ["tune"],
    "starters": ["new", "list_stock"],
    "preview": ["preview"],
    "importing": ["import_map"],
}.items():
    if importlib.util.find_spec(f"{__package__}.{_module}"):
        for _name in _names:
            cli.add_command(getattr(importlib.import_module(f"{__package__}.{_module}"), _name))


def main() -> None:
    # Redirected output on Windows is in a legacy code page, which lacks some of the characters that designers use.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # What has been imported lives as long as the process, so the collector need not scan it again and again.
    gc.freeze()
    # Searches make many small objects and few cycles.
    gc.set_threshold(100_000)
    if sys.stderr.isatty():
        progress.watcher.set(progress_bar)
    cli()
