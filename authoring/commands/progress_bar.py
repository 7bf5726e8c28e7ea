"""Shows long work on standard error, once it has gone on long enough to be wondered about."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from playproof.authoring.commands import options
from playproof.engine.core.progress import Advance
from playproof.schemas.language import Phrase, say

_PATIENCE_SECONDS = 0.7


@contextmanager
def progress_bar(what: Phrase, total: int) -> Iterator[Advance]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task(say(what, options.language()), total=total)
    delay = threading.Timer(_PATIENCE_SECONDS, bar.start)
    delay.start()
    try:
        yield lambda done: bar.advance(task, done)
    finally:
        delay.cancel()
        delay.join()
        if bar.live.is_started:
            bar.stop()
