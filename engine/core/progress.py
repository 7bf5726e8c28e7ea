"""Lets long work say how far it has got, without knowing whether anyone is watching."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

from playproof.schemas.language import Phrase

# Called with the amount of work done since the last call.
Advance = Callable[[int], None]


@contextmanager
def _unwatched(what: Phrase, total: int) -> Iterator[Advance]:
    yield lambda done: None


watcher: ContextVar[Callable[[Phrase, int], AbstractContextManager[Advance]]] = ContextVar(
    "watcher", default=_unwatched
)


def task(what: Phrase, total: int) -> AbstractContextManager[Advance]:
    return watcher.get()(what, total)
