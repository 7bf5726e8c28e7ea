"""What the page shows, kept up to date with the files."""

import hashlib
import logging
import uuid
from dataclasses import asdict

import anyio
from anyio import to_process, to_thread

from playproof.authoring.preview import passes
from playproof.authoring.preview.pages import page_sizes
from playproof.authoring.preview.passes import Job, Review
from playproof.authoring.preview.problems import Problem
from playproof.authoring.preview.watching import Watcher

_log = logging.getLogger(__name__)


def _stamp(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


class Session:
    """Only the last good picture is kept, so memory does not grow with the saves."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.pdf = b""
        self.pages: list[tuple[float, float]] = []
        self.boards = b"[]"
        self.state: dict[str, object] = {
            "name": job.path.resolve().name,
            "version": "",
            "phase": "drawing",
            "broken": False,
            "problems": [],
            "verdicts": [],
            "pack": "",
            "pages": [],
            "boards": "",
        }
        self._changed = anyio.Event()
        self._publish()

    async def changed_since(self, version: str | None) -> None:
        if version == self.state["version"]:
            await self._changed.wait()

    def close(self) -> None:
        self._publish(phase="stopped")

    def _publish(self, **changes: object) -> None:
        self.state = {**self.state, **changes, "version": uuid.uuid4().hex}
        self._changed.set()
        self._changed = anyio.Event()

    async def run(self) -> None:
        watcher = Watcher(self.job.path)
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(watcher.run)
            await watcher.saved.wait()
            while True:
                watcher.saved = anyio.Event()
                async with anyio.create_task_group() as background:
                    try:
                        sketch = await self._sketch()
                        watcher.follow(sketch.sources, is_broken=sketch.pdf is None)
                    except Exception:
                        self._fail()
                    else:
                        if not watcher.saved.is_set():
                            background.start_soon(self._review, sketch)
                    await watcher.saved.wait()
                    background.cancel_scope.cancel()

    async def _sketch(self) -> passes.Sketch:
        self._publish(phase="drawing")
        sketch = await to_thread.run_sync(passes.sketch, self.job, abandon_on_cancel=True)
        picture: dict[str, object] = {}
        if sketch.pdf is not None and sketch.boards is not None:
            pages = await to_thread.run_sync(page_sizes, sketch.pdf) if sketch.pdf else []
            self.pdf, self.pages, self.boards = sketch.pdf, pages, sketch.boards
            picture = {"pack": _stamp(self.pdf), "pages": pages, "boards": _stamp(self.boards)}
        self._publish(phase="checking", broken=not picture, problems=_as_json(sketch.problems), verdicts=[], **picture)
        return sketch

    async def _review(self, sketch: passes.Sketch) -> None:
        """In another process, which takes no time from the redraw, and which the next save ends."""
        try:
            review: Review = await to_process.run_sync(passes.review, self.job, cancellable=True)
        except Exception:
            self._fail()
            return
        if review.boards is not None and sketch.boards is not None:
            self.boards = review.boards
        # The sketch alone knows what overflows on the chosen paper.
        known = {(problem.code, problem.file, problem.line, problem.column) for problem in review.problems}
        rest = [one for one in sketch.problems if (one.code, one.file, one.line, one.column) not in known]
        problems = _as_json([*review.problems, *rest])
        self._publish(phase="done", problems=problems, verdicts=review.verdicts, boards=_stamp(self.boards))

    def _fail(self) -> None:
        """A fault of ours must not end the preview: the next save may get round it."""
        _log.exception("%s", self.job.path)
        self._publish(phase="failed", verdicts=[])


def _as_json(problems: list[Problem]) -> list[dict[str, object]]:
    return [asdict(problem) for problem in sorted(problems, key=lambda problem: problem.severity != "error")]
