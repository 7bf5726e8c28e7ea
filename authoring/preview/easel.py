"""The thread that sketches. It is always the same one, since the allocator keeps spare memory for each thread."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager

from playproof.authoring.preview import memory, passes
from playproof.engine.core import progress
from playproof.schemas.language import Phrase


class Easel:
    def __init__(self) -> None:
        self._is_closed = False
        self._thread = ThreadPoolExecutor(1, initializer=lambda: progress.watcher.set(self._until_closed))

    async def sketch(self, job: passes.Job) -> passes.Sketch:
        return await asyncio.wrap_future(self._thread.submit(passes.sketch, job))

    async def tidy(self) -> None:
        await asyncio.wrap_future(self._thread.submit(memory.release, keep_last_pages=True))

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
