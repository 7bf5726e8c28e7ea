"""`playproof preview`."""

import socket
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from playproof.authoring.catalogue import KINDS
from playproof.authoring.commands import options, terminal
from playproof.authoring.printing.options import PrintOptions
from playproof.schemas.language import Phrase

_LOOPBACK = "127.0.0.1"


@click.command()
@click.argument("path", type=options.DocumentPath())
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, help="The port to serve on. By default, any free one."
)
@click.option("--no-open", is_flag=True, help="Print the page's address without opening a browser.")
@options.paper
@options.printed_language
@options.components
@options.root
@options.lang
def preview(path: Path, port: int, no_open: bool, root: Path | None, **choices: Any) -> None:
    """Show a file or a folder in your browser, and redraw it at each save."""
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
        address = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"
        started = Phrase(
            "{path} is shown at {address} (Ctrl+C stops)", "{path} s’affiche sur {address} (Ctrl+C arrête)"
        )
        options.tell(started(path=terminal.harmless(click.format_filename(path)), address=address))
        if not no_open:
            open_in_browser(address)
        serve(Job(KINDS, path, root, PrintOptions(fallback_language=options.language(), **choices)), listener)
