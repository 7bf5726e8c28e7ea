"""What `balance` and `tune` share."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from playproof.authoring import results
from playproof.authoring.balancing.options import MOST_JOBS
from playproof.authoring.commands import options, terminal
from playproof.schemas.language import Phrase, say

Command = TypeVar("Command", bound=Callable[..., Any])


def _processors() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def said(words: Phrase | str) -> str:
    return terminal.harmless(say(words, options.language()))


def playing(default_bots: str) -> Callable[[Command], Command]:
    shared = (
        click.option("--players", type=int, help="Play at this count only. By default, each of the file's in turn."),
        click.option(
            "--bots",
            metavar="LEVEL",
            default=default_bots,
            show_default=True,
            help="random, casual or expert; both, for casual then expert; or by seat, as alien=expert,agents=casual.",
        ),
        click.option("--jobs", type=int, default=_processors, help="Processes to play in. By default, one a core."),
        click.option("--seed", type=int, default=1, show_default=True, help="The same seed gives the same games."),
    )

    def with_options(command: Command) -> Command:
        for option in shared:
            command = option(command)
        return command

    return with_options


@contextmanager
def refusing(as_json: bool) -> Iterator[None]:
    """Ends the command on a file that can't be played."""
    from playproof.authoring.balancing.subjects import UnplayableError

    try:
        yield
    except UnplayableError as error:
        if as_json:
            terminal.print_json(results.report_json(False, error.findings, options.language()))
        else:
            terminal.print_findings(error.findings, options.language())
        sys.exit(1)
