"""The group of commands."""

import importlib
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from typing import Any, cast

import click

from playproof.authoring.commands import options, terminal
from playproof.authoring.commands.terminal import progress_bar
from playproof.authoring.loading.reading import system_failure
from playproof.authoring.usage import OptionError
from playproof.engine.core import progress
from playproof.schemas.language import say

# Each command's module and function, in the order in which a designer meets them.
_COMMANDS = {
    "studio": ("preview", "studio"),
    "new": ("starters", "new"),
    "list": ("starters", "list_stock"),
    "import": ("importing", "import_map"),
    "check": ("check", "check"),
    "preview": ("preview", "preview"),
    "play": ("preview", "play"),
    "solve": ("solve", "solve"),
    "replay": ("solve", "replay"),
    "balance": ("balance", "balance"),
    "tune": ("tune", "tune"),
    "export": ("export", "export"),
    "explain": ("reference", "explain"),
    "schema": ("reference", "schema"),
}


class _Commands(click.Group):
    """Imports only the command that is run, and the French only if it is asked for."""

    names = tuple(_COMMANDS)
    is_french = False

    def main(self, args: Sequence[str] | None = None, *more: Any, **settings: Any) -> Any:
        """Runs a copy of the group, since click words `--help` on first use and keeps it."""
        if options.language_asked(sys.argv[1:] if args is None else args) == "en":
            return click.Group.main(copy(self), args, *more, **settings)
        from playproof.authoring.commands import rewording

        group = rewording.reworded(self)
        group.is_french = True
        with rewording.click_in_french():
            return click.Group.main(group, args, *more, **settings)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except OptionError as error:
            raise options.refuse(error.problem) from None

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.names)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command = copy(self.declared(cmd_name))
        if self.is_french:
            from playproof.authoring.commands import rewording

            command = rewording.reworded(command)
        # Left to itself, click cuts the first sentence short in the list of commands and in completions.
        command.short_help = command.get_short_help_str(limit=sys.maxsize)
        return command

    def declared(self, name: str) -> click.Command:
        module, function = _COMMANDS[name]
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
    if sys.stderr and sys.stderr.isatty():
        progress.watcher.set(progress_bar)
    try:
        cli()
    except OSError as error:
        with suppress(OSError):
            click.echo(terminal.harmless(say(system_failure(error), options.language_asked(sys.argv[1:]))), err=True)
        # Python would try again, on its way out, to write what a stream still holds.
        for stream in filter(None, (sys.stdout, sys.stderr)):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        sys.exit(1)
