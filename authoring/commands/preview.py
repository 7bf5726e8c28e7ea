"""`playproof studio`, `preview` and `play`, which open the same page."""

import secrets
import socket
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from playproof.authoring.catalogue import KINDS
from playproof.authoring.commands import options, terminal
from playproof.authoring.loading.file_names import is_inside
from playproof.authoring.loading.stock import CONTENT, called
from playproof.authoring.printing.options import PrintOptions
from playproof.schemas.language import Phrase

_LOOPBACK = "127.0.0.1"
_FIRST_PORT, _PORTS = 20_000, 10_000


def _page_options(command: Callable[..., None]) -> Callable[..., None]:
    port = click.option(
        "--port", type=click.IntRange(0, 65535), default=0, help="The port to serve on. By default, any free one."
    )
    no_open = click.option("--no-open", is_flag=True, help="Print the page's address without opening a browser.")
    shared = (options.paper, options.printed_language, options.components, options.root, options.lang)
    for option in reversed((port, no_open, *shared)):
        command = option(command)
    return command


@click.command()
@click.argument("path", type=options.DocumentPath())
@_page_options
def preview(path: Path, **choices: Any) -> None:
    """Show a file or a folder in your browser, and redraw it at each save."""
    _serve(path, "board", **choices)


@click.command()
@click.argument("file", type=options.DocumentPath())
@_page_options
def play(file: Path, root: Path | None, **choices: Any) -> None:
    """Play a scenario in your browser, against bots or with friends."""
    from playproof.authoring.checking import Project
    from playproof.authoring.kinds import kind_of

    project = Project.open(KINDS, [file], root)
    if not project.failures and not any(kind_of(document).tabletop for document in project.everything):
        problem = Phrase(
            "there is no scenario to play in {path}: to see it, use `playproof preview`",
            "il n’y a aucun scénario à jouer dans {path} : pour le voir, utilisez `playproof preview`",
        )
        raise options.refuse(problem(path=terminal.harmless(click.format_filename(file))))
    _serve(file, "play", root=root, **choices)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=".")
@_page_options
def studio(folder: Path, port: int, **choices: Any) -> None:
    """Draw, write, play, balance and export in your browser. By default, in the current folder."""
    if is_inside(folder, CONTENT):
        raise options.refuse(
            Phrase("the studio does not change stock content", "le studio ne modifie pas le contenu fourni")
        )
    folder.mkdir(parents=True, exist_ok=True)
    # A browser keeps unsaved typing by address, so a folder has the same port each time, if that one is free.
    usual = _FIRST_PORT + zlib.crc32(ascii(folder.resolve()).encode()) % _PORTS
    with suppress(OSError), socket.create_server((_LOOPBACK, port or usual)):
        port = port or usual
    _serve(folder, "draw", port, **choices)


def _serve(path: Path, tab: str, port: int, no_open: bool, root: Path | None, **choices: Any) -> None:
    from playproof.authoring.preview.passes import Job
    from playproof.authoring.preview.server import serve
    from playproof.authoring.processes import open_in_browser

    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError:
        problem = Phrase(
            "port {port} can't be used: choose another, or leave out --port",
            "le port {port} est indisponible : choisissez-en un autre, ou retirez --port",
        )
        raise options.refuse(problem(port=port)) from None
    with listener, suppress(KeyboardInterrupt):
        address, token = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/", secrets.token_urlsafe(18)
        whole = f"{address}#token={token}&tab={tab}"
        started = Phrase(
            "{path} is shown at {address} (Ctrl+C stops)", "{path} s’affiche sur {address} (Ctrl+C arrête)"
        )
        name = terminal.harmless(called(path))
        options.tell(started(path=name, address=address if tab == "board" else whole))
        if tab == "board":
            options.tell(Phrase("To play too, open {address}", "Pour jouer aussi, ouvrez {address}")(address=whole))
        if not no_open:
            open_in_browser(whole)
        printing = PrintOptions(fallback_language=options.language(), **choices)
        serve(Job(KINDS, path, root, printing, is_editable=tab == "draw"), listener, token)
