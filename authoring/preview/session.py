"""What the page shows, kept up to date with the files."""

import asyncio
import hashlib
import logging
import tempfile
import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from typing import Any

import anyio

from playproof.authoring.fixing import Change
from playproof.authoring.loading.reading import system_failure
from playproof.authoring.preview import passes
from playproof.authoring.preview.pages import page_sizes
from playproof.authoring.preview.passes import Job, Review, Sketch
from playproof.authoring.preview.problems import Problem
from playproof.authoring.preview.watching import Watcher
from playproof.authoring.processes import Worker
from playproof.engine.core import progress
from playproof.schemas.language import Phrase, say

_log = logging.getLogger(__name__)
# Bad news waits this long, since its cause may be a save that is half done.
_DOUBT_SECONDS = 0.3
_RETRY_SECONDS = 1


class Sketcher:
    """The thread that sketches. It is always the same one, since the allocator keeps spare memory for each thread."""

    def __init__(self) -> None:
        self._is_closed = False
        self._thread = ThreadPoolExecutor(1, initializer=lambda: progress.watcher.set(self._until_closed))

    async def sketch(self, job: passes.Job) -> passes.Sketch:
        return await asyncio.wrap_future(self._thread.submit(passes.sketch, job))

    async def tidy(self) -> None:
        await asyncio.wrap_future(self._thread.submit(passes.free_memory, keep_last_pages=True))

    def close(self) -> None:
        """Python waits for the thread on its way out, so a long deck is dropped at the end of its current batch."""
        self._is_closed = True
        self._thread.shutdown(wait=False)

    @contextmanager
    def _until_closed(self, what: Phrase, total: int) -> Iterator[progress.Advance]:
        def advance(done: int) -> None:
            if self._is_closed:
                raise CancelledError

        yield advance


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
            "left_out": "",
            "passes": 0,
        }
        self.fixes: dict[str, Change] = {}
        self._passes = count(1)
        self._watcher, self._sketcher = Watcher(job.path), Sketcher()
        self._searcher: Worker | None = None
        self._changed = anyio.Event()
        self._publish()

    async def changed_since(self, version: str | None) -> None:
        if version == self.state["version"]:
            await self._changed.wait()

    def _publish(self, problems: list[Problem] | None = None, **changes: Any) -> None:
        if problems is not None:
            self.fixes = dict(change for problem in problems for change in problem.changes)
            errors_first = sorted(problems, key=lambda problem: problem.severity != "error")
            changes["problems"] = [problem.as_json(self.job.language) for problem in errors_first]
        self.state = {**self.state, **changes, "version": uuid.uuid4().hex}
        self._changed.set()
        self._changed = anyio.Event()

    async def run(self) -> None:
        """Until it is cancelled."""
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._watcher.run)
            try:
                await self._watcher.saved.wait()
                while True:
                    await self._until_next_save()
            finally:
                self._watcher.close()
                self._sketcher.close()
                self._end_search()

    def close(self) -> None:
        self._publish(phase="stopped")

    async def _until_next_save(self) -> None:
        saved = self._watcher.saved = anyio.Event()
        async with anyio.create_task_group() as background:
            try:
                sketch = await self._sketch()
            except Exception as error:
                background.start_soon(self._fail, error)
            else:
                if not saved.is_set():
                    background.start_soon(self._show_errors if sketch.pdf is None else self._review, sketch)
            await saved.wait()
            background.cancel_scope.cancel()

    async def _sketch(self) -> Sketch:
        if self.state["phase"] != "waiting":
            self._publish(phase="drawing", passes=next(self._passes))
        sketch = await self._sketcher.sketch(self.job)
        self._watcher.follow(sketch.sources, is_broken=sketch.pdf is None)
        if sketch.pdf is not None and sketch.boards is not None:
            pages = await page_sizes(sketch.pdf) if sketch.pdf else []
            self.pdf, self.pages, self.boards = sketch.pdf, pages, sketch.boards
            picture = {"pack": _stamp(self.pdf), "pages": pages, "boards": _stamp(self.boards)}
            picture["left_out"] = sketch.left_out
            self._publish(phase="checking", broken=False, problems=sketch.problems, verdicts=[], **picture)
        return sketch

    async def _show_errors(self, sketch: Sketch) -> None:
        await anyio.sleep(_DOUBT_SECONDS)
        phase = "waiting" if sketch.is_locked_out else "checking"
        self._publish(phase=phase, broken=True, problems=sketch.problems, verdicts=[])
        if sketch.is_locked_out:
            # Nothing announces that a program has let go of a file.
            await anyio.sleep(_RETRY_SECONDS)
            self._watcher.saved.set()
        else:
            await self._review(sketch)

    async def _review(self, sketch: Sketch) -> None:
        """In another process, which takes no time from the redraw, and which the next save ends."""
        try:
            with tempfile.TemporaryDirectory(prefix="playproof-", ignore_cleanup_errors=True) as scratch:
                review = await self._search(scratch)
            await self._sketcher.tidy()
        except Exception as error:
            await self._fail(error)
            return
        if review.boards is not None and sketch.boards is not None:
            self.boards = review.boards
        # The sketch alone knows what overflows on the chosen paper.
        known = {(problem.code, problem.file, problem.line, problem.column) for problem in review.problems}
        rest = [one for one in sketch.problems if (one.code, one.file, one.line, one.column) not in known]
        problems = [*review.problems, *rest]
        self._publish(phase="done", problems=problems, verdicts=review.verdicts, boards=_stamp(self.boards))

    async def _search(self, scratch: str) -> Review:
        searcher = self._searcher = self._searcher or Worker(quiet=True)
        try:
            return await asyncio.wrap_future(searcher.submit(passes.review_apart, self.job, scratch))
        except BaseException:
            self._end_search()
            raise

    def _end_search(self) -> None:
        if self._searcher:
            self._searcher.close()
            self._searcher = None

    async def _fail(self, error: Exception) -> None:
        """A fault of ours must not end the preview: the next save may get round it."""
        await anyio.sleep(_DOUBT_SECONDS)
        if isinstance(error, OSError):
            _log.error("%s", say(system_failure(error), self.job.language))
        else:
            _log.error("%s", self.job.path, exc_info=error)
        self._publish(phase="failed", verdicts=[])
