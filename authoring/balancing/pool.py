"""Plays games in this process or in several, and gives them back in the order of their numbers.

Processes are spawned on every system, as they must be on Windows. Only a few batches are under way at a time.
"""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile
from multiprocessing.synchronize import Event
from typing import Self

from playproof.authoring.balancing.arena import Arena, Match, Played
from playproof.authoring.balancing.options import BalanceOptions
from playproof.authoring.balancing.subjects import Recipe, Subject
from playproof.engine.core.bots import Strength

_BATCHES_AHEAD = 4
# In a worker: set once no more games are wanted.
_stop: Event


@dataclass
class Pool:
    options: BalanceOptions
    _workers: tuple[ProcessPoolExecutor, Event] | None = field(default=None, init=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._workers:
            executor, stop = self._workers
            stop.set()
            with _deaf_to_ctrl_c():
                executor.shutdown(cancel_futures=True)

    def play(self, subject: Subject, numbers: range) -> Iterator[Played]:
        options, arena = self.options, subject.arena
        bots = options.strengths(arena.seats)
        if options.jobs == 1 or len(numbers) <= arena.batch:
            yield from (arena.play(Match(options.seed, number, bots)) for number in numbers)
            return
        under_way: deque[Future[list[Played]]] = deque()
        for first in range(0, len(numbers), arena.batch):
            under_way.append(self._submit(subject.recipe, bots, numbers[first : first + arena.batch]))
            if len(under_way) >= _BATCHES_AHEAD * options.jobs:
                yield from _awaited(under_way.popleft())
        while under_way:
            yield from _awaited(under_way.popleft())

    def _submit(self, recipe: Recipe, bots: Mapping[str, Strength], numbers: range) -> Future[list[Played]]:
        if not self._workers:
            context = multiprocessing.get_context("spawn")
            stop = context.Event()
            self._workers = ProcessPoolExecutor(self.options.jobs, context, _start_worker, (stop,)), stop
            # Each submission starts a worker, which is then deaf from its first instruction.
            with _deaf_to_ctrl_c():
                for _ in range(self.options.jobs):
                    self._workers[0].submit(int)
        matches = [Match(self.options.seed, number, bots) for number in numbers]
        return self._workers[0].submit(_play_batch, recipe, matches)


def _awaited(batch: Future[list[Played]]) -> list[Played]:
    """On Windows, Ctrl-C is noticed only between waits."""
    while True:
        try:
            return batch.result(timeout=0.2)
        except TimeoutError:
            continue


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker(stop: Event) -> None:
    global _stop
    _stop = stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
    gc.set_threshold(100_000)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A worker whose parent was killed would wait for work for ever."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


@lru_cache(maxsize=2)
def _arena(recipe: Recipe) -> Arena:
    return recipe.arena()


def _play_batch(recipe: Recipe, matches: list[Match]) -> list[Played]:
    return [_arena(recipe).play(match) for match in takewhile(lambda _: not _stop.is_set(), matches)]
