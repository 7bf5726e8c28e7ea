"""Serves the page on the loopback address. Every answer is one of our own files or comes from memory."""

import asyncio
import json
import signal
import socket
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import anyio
import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from playproof.authoring.preview.pages import page_picture
from playproof.authoring.preview.passes import Job
from playproof.authoring.preview.session import Session
from playproof.authoring.printing.glyphs import FONTS
from playproof.schemas.language import Phrase, say

_PAGE = Path(__file__).parent / "page"
# The types are stated, since Windows' own table often has the wrong one for scripts.
_FILES = {
    "/": (_PAGE / "index.html", "text/html"),
    "/page.css": (_PAGE / "page.css", "text/css"),
    "/icon.svg": (_PAGE / "icon.svg", "image/svg+xml"),
    **{f"/{script.name}": (script, "text/javascript") for script in _PAGE.glob("*.js")},
    "/display.ttf": (FONTS / "BarlowCondensed-Bold.ttf", "font/ttf"),
    "/body.otf": (FONTS / "SourceSans3-Regular.otf", "font/otf"),
    "/bold.otf": (FONTS / "SourceSans3-Bold.otf", "font/otf"),
}
_HEADERS = [
    ("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("Cache-Control", "no-store"),
]
_LONGEST_POLL_SECONDS = 25

# The page's own words.
WORDS = {
    "board": Phrase("Board", "Plateau"),
    "pages": Phrase("Pages", "Pages"),
    "page": Phrase("Page", "Page"),
    "pdf": Phrase("Open the PDF", "Ouvrir le PDF"),
    "step": Phrase("Step through the winning game", "Parcourir la partie gagnante"),
    "drawing": Phrase("Drawing…", "Dessin en cours…"),
    "checking": Phrase("Checking…", "Vérification en cours…"),
    "waiting": Phrase("Waiting for a file…", "En attente d’un fichier…"),
    "done": Phrase("Up to date", "À jour"),
    "faulty": Phrase("Errors to fix", "Erreurs à corriger"),
    "stopped": Phrase("The preview has stopped", "L’aperçu est arrêté"),
    "failed": Phrase("playproof itself failed: see the terminal", "playproof lui-même a échoué : voyez le terminal"),
    "stale": Phrase(
        "This is the last good picture. Fix the errors, and save.",
        "Ceci est la dernière image valable. Corrigez les erreurs, puis enregistrez.",
    ),
    "broken": Phrase(
        "Fix the errors and save, to see the picture.", "Corrigez les erreurs et enregistrez pour voir l’image."
    ),
    "nothing": Phrase(
        "Nothing here prints by itself: preview the deck or the scenario that uses it.",
        "Rien ici ne s’imprime seul : ouvrez l’aperçu du paquet ou du scénario qui s’en sert.",
    ),
    "clean": Phrase("No errors, no warnings.", "Aucune erreur, aucun avertissement."),
    "error": Phrase("error", "erreur"),
    "warning": Phrase("warning", "avertissement"),
    "solvable": Phrase("Solvable", "Faisable"),
    "unsolvable": Phrase("Unsolvable", "Infaisable"),
    "undecided": Phrase("Undecided", "Indécis"),
    "assumed": Phrase("What is assumed", "Hypothèses"),
}


def _own_file(path: Path, media_type: str) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        return Response(path.read_bytes(), media_type=media_type)

    return answer


def _application(session: Session) -> Starlette:
    language = session.job.language

    async def words(request: Request) -> Response:
        return JSONResponse({"language": language, **{key: say(word, language) for key, word in WORDS.items()}})

    async def state(request: Request) -> Response:
        with anyio.move_on_after(_LONGEST_POLL_SECONDS):
            await session.changed_since(request.query_params.get("after"))
        # Escaped to ASCII, since a file's name need not be valid Unicode.
        return Response(json.dumps(session.state), media_type="application/json")

    async def boards(request: Request) -> Response:
        return Response(session.boards, media_type="application/json")

    async def pack(request: Request) -> Response:
        return Response(session.pdf, media_type="application/pdf") if session.pdf else Response(status_code=404)

    async def page(request: Request) -> Response:
        index = request.path_params["number"] - 1
        if not 0 <= index < len(session.pages):
            return Response(status_code=404)
        return Response(await page_picture(session.pdf, index), media_type="image/jpeg")

    routes = [
        *(Route(address, _own_file(*file)) for address, file in _FILES.items()),
        Route("/words", words),
        Route("/state", state),
        Route("/boards", boards),
        Route("/pack.pdf", pack),
        Route("/pages/{number:int}", page),
    ]
    # Another site could point a name of its own at this computer, and then read the page.
    hosts = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"], www_redirect=False)
    return Starlette(routes=routes, middleware=[hosts])


class _Server(uvicorn.Server):
    def __init__(self, session: Session) -> None:
        application = _application(session)
        super().__init__(uvicorn.Config(application, headers=_HEADERS, log_level="warning", ws="none", lifespan="off"))
        self._session = session

    async def main_loop(self) -> None:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._session.run)
            await super().main_loop()
            tasks.cancel_scope.cancel()
        # Answers the pages that are waiting for news, which would hold the exit up.
        self._session.close()


def _unless_hung_up(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio prints a traceback when a browser drops a connection."""
    if not isinstance(context.get("exception"), ConnectionError):
        loop.default_exception_handler(context)


def serve(job: Job, listener: socket.socket) -> None:
    # asyncio winds down in good order on Ctrl-C only if it finds Python's own handler in place.
    signal.signal(signal.SIGINT, signal.default_int_handler)

    async def run() -> None:
        asyncio.get_running_loop().set_exception_handler(_unless_hung_up)
        await _Server(Session(job)).serve([listener])

    anyio.run(run)
