"""Serves the page on the loopback address. Every answer is one of our own files or comes from memory."""

import asyncio
import json
import secrets
import signal
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import anyio
import uvicorn
from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from playproof.authoring.playing.host import Host, PlayRequest
from playproof.authoring.playing.screen import plain
from playproof.authoring.preview.pages import page_picture
from playproof.authoring.preview.passes import Job
from playproof.authoring.preview.session import Session
from playproof.authoring.preview.words import WORDS
from playproof.authoring.printing.glyphs import FONTS
from playproof.authoring.studio.desk import Desk, StudioRequest
from playproof.authoring.studio.words import WORDS as STUDIO_WORDS
from playproof.schemas import limits
from playproof.schemas.language import Language, Phrase, say

_PAGE = Path(__file__).parent / "page"
# The types are stated, since Windows' own table often has the wrong one for scripts.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".html": "text/html"}
_FILES = {
    "/": (_PAGE / "index.html", "text/html"),
    "/display.ttf": (FONTS / "BarlowCondensed-Bold.ttf", "font/ttf"),
    "/body.otf": (FONTS / "SourceSans3-Regular.otf", "font/otf"),
    "/bold.otf": (FONTS / "SourceSans3-Bold.otf", "font/otf"),
}
_POLICY = "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
# The text editor brings its own style sheets.
_STUDIO_POLICY = f"{_POLICY}; style-src 'self' 'unsafe-inline'"
_HEADERS = [
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("Cache-Control", "no-store"),
]
_LONGEST_POLL_SECONDS = 25
_NO_TOKEN = Phrase(
    "this page may only look: to do more, open the whole address that playproof gave in the terminal",
    "cette page ne peut que regarder : pour aller plus loin, ouvrez l’adresse entière donnée dans le terminal",
)
_TOO_LARGE = Phrase("this is more than the page may send", "c’est plus que ce que la page peut envoyer")
_NOT_UNDERSTOOD = Phrase("this request is not understood", "cette demande est incomprise")
Asked = TypeVar("Asked", bound=BaseModel)


def _own_file(path: Path, media_type: str) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        return Response(path.read_bytes(), media_type=media_type)

    return answer


def _page_files(folder: Path) -> list[Route]:
    files = (path for path in folder.rglob("*") if path.suffix in _TYPES)
    return [Route(f"/{path.name}", _own_file(path, _TYPES[path.suffix])) for path in files]


def _found(content: bytes | str | None, media_type: str) -> Response:
    return Response(content, media_type=media_type) if content else Response(status_code=404)


def _guarded(
    model: type[Asked], answer: Callable[[Asked], Awaitable[tuple[bool, object]]], token: str, language: Language
) -> Callable[[Request], Awaitable[Response]]:
    """A route that changes something, or tells a secret. Only our own page may use it, and only with the token."""

    def reply(status: int, content: object) -> Response:
        text = json.dumps(content, default=lambda value: plain(value, language))
        return Response(text, status, media_type="application/json")

    async def guarded(request: Request) -> Response:
        is_ours = request.headers.get("origin") == f"http://{request.headers['host']}"
        if not (
            is_ours and secrets.compare_digest(request.headers.get("x-playproof-token", "").encode(), token.encode())
        ):
            return reply(403, {"refusal": _NO_TOKEN})
        body = b""
        with suppress(ClientDisconnect):
            async for part in request.stream():
                if len(body := body + part) > limits.REQUEST_BYTES:
                    return reply(413, {"refusal": _TOO_LARGE})
        try:
            asked = model.model_validate_json(body)
        except ValidationError:
            return reply(400, {"refusal": _NOT_UNDERSTOOD})
        is_granted, content = await answer(asked)
        return reply(200 if is_granted else 409, content)

    return guarded


def _studio_routes(desk: Desk, token: str, language: Language) -> list[Route]:
    async def chart(request: Request) -> Response:
        return _found(await desk.chart(request.path_params["index"]), "image/jpeg")

    async def exported(request: Request) -> Response:
        return _found(desk.exported_pdf(request.path_params["index"]), "application/pdf")

    async def exhibit(request: Request) -> Response:
        return _found(await desk.exhibit(request.query_params.get("name", "")), "image/svg+xml")

    return [
        *_page_files(_PAGE.parent.parent / "studio" / "page"),
        Route("/charts/{index:int}", chart),
        Route("/exported/{index:int}", exported),
        Route("/gallery", exhibit),
        Route("/studio", _guarded(StudioRequest, desk.answer, token, language), methods=["POST"]),
    ]


def _application(session: Session, host: Host, desk: Desk | None, token: str) -> Starlette:
    language = session.job.language

    async def words(request: Request) -> Response:
        said = {key: say(word, language) for key, word in (WORDS | STUDIO_WORDS).items()}
        return JSONResponse({"language": language, "folder": desk and desk.name, **said})

    async def state(request: Request) -> Response:
        with anyio.move_on_after(_LONGEST_POLL_SECONDS):
            await session.changed_since(request.query_params.get("after"))
        # Escaped to ASCII, since a file's name need not be valid Unicode.
        return Response(json.dumps(session.state), media_type="application/json")

    async def boards(request: Request) -> Response:
        return Response(session.boards, media_type="application/json")

    async def pack(request: Request) -> Response:
        return _found(session.pdf, "application/pdf")

    async def page(request: Request) -> Response:
        index = request.path_params["number"] - 1
        if not 0 <= index < len(session.pages):
            return Response(status_code=404)
        return Response(await page_picture(session.pdf, index), media_type="image/jpeg")

    async def card(request: Request) -> Response:
        return _found(await host.card(request.query_params.get("card", "")), "image/jpeg")

    routes = [
        *(Route(address, _own_file(*file)) for address, file in _FILES.items()),
        *_page_files(_PAGE),
        *(_studio_routes(desk, token, language) if desk else ()),
        Route("/words", words),
        Route("/state", state),
        Route("/boards", boards),
        Route("/pack.pdf", pack),
        Route("/pages/{number:int}", page),
        Route("/cards", card),
        Route("/play", _guarded(PlayRequest, host.answer, token, language), methods=["POST"]),
    ]
    # Another site could point a name of its own at this computer, and then read the page.
    hosts = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"], www_redirect=False)
    return Starlette(routes=routes, middleware=[hosts])


class _Server(uvicorn.Server):
    def __init__(self, session: Session, token: str) -> None:
        self._host = Host(session.job)
        self._desk = Desk(session.job, lambda: session.fixes) if session.job.is_editable else None
        application = _application(session, self._host, self._desk, token)
        headers = [("Content-Security-Policy", _STUDIO_POLICY if self._desk else _POLICY), *_HEADERS]
        super().__init__(uvicorn.Config(application, headers=headers, log_level="warning", ws="none", lifespan="off"))
        self._session = session

    async def main_loop(self) -> None:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._session.run)
            await super().main_loop()
            tasks.cancel_scope.cancel()
        # Answers the pages that are waiting for news, which would hold the exit up.
        self._session.close()
        self._host.close()
        if self._desk:
            self._desk.close()


def _unless_hung_up(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio prints a traceback when a browser drops a connection."""
    if not isinstance(context.get("exception"), ConnectionError):
        loop.default_exception_handler(context)


def serve(job: Job, listener: socket.socket, token: str) -> None:
    # asyncio winds down in good order on Ctrl-C only if it finds Python's own handler in place.
    signal.signal(signal.SIGINT, signal.default_int_handler)

    async def run() -> None:
        asyncio.get_running_loop().set_exception_handler(_unless_hung_up)
        await _Server(Session(job), token).serve([listener])

    anyio.run(run)
