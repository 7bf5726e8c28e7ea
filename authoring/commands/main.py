"""The group of commands."""

import importlib
import io
import sys
from typing import cast

import click

from playproof.authoring.commands import options
from playproof.authoring.commands.progress_bar import progress_bar
from playproof.engine.core import progress

# Each command's module and function, in the order in which a designer meets them.
_COMMANDS = {
    "new": ("starters", "new"),
    "list": ("starters", "list_stock"),
    "import": ("importing", "import_map"),
    "check": ("check", "check"),
    "preview": ("preview", "preview"),
    "solve": ("solve", "solve"),
    "replay": ("solve", "replay"),
    "balance": ("balance", "balance"),
    "tune": ("tune", "tune"),
    "export": ("export", "export"),
    "explain": ("reference", "explain"),
    "schema": ("reference", "schema"),
}


class _Commands(click.Group):
    """Imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, function = _COMMANDS[cmd_name]
        return cast(click.Command, getattr(importlib.import_module(f"{__package__}.{module}"), function))


@click.group(cls=_Commands, context_settings={"max_content_width": 110})
@click.version_option(package_name="playproof")
@options.lang
def cli() -> None:
    """Checks board-game scenarios written in YAML, proves that they can be won, and prints them.

    Exit status: 0 fine, 1 the content is at fault, 2 wrong usage, 3 `solve` is undecided.
    """


def main() -> None:
    # Redirected output on Windows is in a legacy code page, which lacks some of the characters that designers use.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.stderr.isatty():
        progress.watcher.set(progress_bar)
    cli()
