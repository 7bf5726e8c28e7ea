"""Plays games in this process or in several, and gives them back in the order of their numbers.

Only a few batches are under way at a time.
"""

import errno
import gc
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from functools import lru_cache
from queue import SimpleQueue
from typing import Self

from playproof.authoring.balancing.arena import Arena, Match, Played
from playproof.authoring.balancing.options import BalanceOptions
from playproof.authoring.balancing.subjects import Recipe, Subject
from playproof.authoring.processes import Worker, WorkerLostError, awaited

_BATCHES_AHEAD = 4


class Pool:
    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self._dealers: ThreadPoolExecutor | None = None
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        self._started = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._started.close()

    def play(
        self, subject: Subject, options: BalanceOptions, numbers: range, plan: int | None = None
    ) -> Iterator[Played]:
        arena = subject.arena
        bots = options.strengths(arena.seats)
        batch = 1 if "expert" in bots.values() else arena.batch
        if self.jobs == 1 or len(numbers) <= batch:
            yield from (arena.play(Match(options.seed, number, bots, plan)) for number in numbers)
            return
        dealers = self._dealers = self._dealers or self._start()
        under_way: deque[Future[list[Played]]] = deque()
        for first in range(0, len(numbers), batch):
            matches = [Match(options.seed, number, bots, plan) for number in numbers[first : first + batch]]
            under_way.append(dealers.submit(self._deal, subject.recipe, matches))
            if len(under_way) >= _BATCHES_AHEAD * self.jobs:
                yield from awaited(under_way.popleft())
        while under_way:
            yield from awaited(under_way.popleft())

    def _start(self) -> ThreadPoolExecutor:
        """Starts the workers, and as many threads to hand them their batches."""
        for _ in range(self.jobs):
            worker = self._started.enter_context(Worker())
            worker.submit(_collect_garbage_seldom)
            self._idle.put(worker)
        dealers = ThreadPoolExecutor(self.jobs)
        self._started.callback(dealers.shutdown, wait=False, cancel_futures=True)
        return dealers

    def _deal(self, recipe: Recipe, matches: list[Match]) -> list[Played]:
        worker = self._idle.get()
        try:
            return worker.submit(_play_batch, recipe, matches).result()
        except WorkerLostError:
            raise ChildProcessError(errno.ECHILD, "a worker was stopped") from None
        finally:
            self._idle.put(worker)


def _collect_garbage_seldom() -> None:
    gc.freeze()
    gc.set_threshold(100_000)


@lru_cache(maxsize=2)
def _arena(recipe: Recipe) -> Arena:
    return recipe.arena()


def _play_batch(recipe: Recipe, matches: list[Match]) -> list[Played]:
    return [_arena(recipe).play(match) for match in matches]
