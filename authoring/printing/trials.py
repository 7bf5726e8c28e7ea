"""Tries a designer's own picture or font in another process, within limits of time and memory.

Typst and PDFium can abort, or fill the memory, on a file of a few bytes. So they are handed only what has passed here.
"""

import atexit
import hashlib
import json
import os
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from pathlib import Path
from typing import Any, TypeVar, cast

from playproof.authoring.printing import glyphs
from playproof.authoring.processes import Worker, WorkerLostError
from playproof.schemas import limits

Result = TypeVar("Result")

_TEMPLATE = Path(__file__).parent / "templates" / "trial.typ"
_WATCH_SECONDS = 0.01
# The limit is on CPU time, so that a busy computer refuses nothing. The clock only catches a trial that hangs.
_CLOCK_ALLOWANCE = 10
# A worker that has kept more than this is replaced, so that one file is not charged for another.
_IDLE_BYTES = 200 * limits.MEGABYTE
_REMEMBERED_BYTES = 100 * limits.MEGABYTE


class UnusableError(Exception):
    """The file did not pass. As it stands, this means that it is damaged."""


class TooHeavyError(UnusableError):
    """The trial went past a limit, or its process died."""


class _Trials:
    """One worker serves every trial. The preview asks for the same ones after each save, so results are kept."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.worker: Worker | None = None
        self.results: dict[object, Any] = {}
        self.remembered = 0
        atexit.register(self.close)

    def run(self, trial: Callable[..., Result], content: bytes, *details: object) -> Result:
        """What `trial(content, empty_folder, *details)` returns. It raises UnusableError if that fails in any way."""
        key = trial, hashlib.sha256(content).digest(), details
        with self.lock:
            if key not in self.results:
                with tempfile.TemporaryDirectory(prefix="playproof-", ignore_cleanup_errors=True) as scratch:
                    result = self._watched(trial, content, Path(scratch), *details)
                if self.remembered > _REMEMBERED_BYTES:
                    self.results, self.remembered = {}, 0
                self.results[key] = result
                self.remembered += len(getattr(result, "content", None) or b"")
            return cast(Result, self.results[key])

    def close(self) -> None:
        if self.worker:
            self.worker.close()
            self.worker = None

    def _watched(self, *call: Any) -> Any:
        import psutil

        if not self.worker:
            self.worker = Worker(quiet=True)
            # On Windows, the process that was started may be only a launcher.
            self.process = psutil.Process(self.worker.call(os.getpid))
        is_reusable = False
        try:
            spent, start = sum(self.process.cpu_times()[:2]), time.monotonic()
            answer: Future[Any] = self.worker.submit(_attempt, *call)
            while not wait([answer], _WATCH_SECONDS).done:
                seconds = max(sum(self.process.cpu_times()[:2]) - spent, (time.monotonic() - start) / _CLOCK_ALLOWANCE)
                if seconds > limits.DRAWING_SECONDS or self.process.memory_info().rss > limits.DRAWING_BYTES:
                    raise TooHeavyError
            result = answer.result()
            is_reusable = self.process.memory_info().rss < _IDLE_BYTES
        except (WorkerLostError, psutil.NoSuchProcess):
            raise TooHeavyError from None
        finally:
            if not is_reusable:
                self.close()
        if isinstance(result, UnusableError):
            raise result
        return result


tried = _Trials().run


def _attempt(trial: Callable[..., Result], *arguments: object) -> Result | UnusableError:
    try:
        return trial(*arguments)
    except UnusableError as refusal:
        return refusal
    except MemoryError:
        return TooHeavyError()
    except BaseException as error:  # Libraries fail in many ways on a damaged file, and Rust's panic is no Exception.
        if isinstance(error, OSError) and error.errno:
            raise
        return UnusableError()


def draw(folder: Path, job: Mapping[str, object], ppi: float, as_pdf: bool = True) -> None:
    """Within a trial: sets templates/trial.typ as `export` and the preview would, with the files in `folder`."""
    import typst

    shutil.copyfile(_TEMPLATE, folder / "trial.typ")
    (folder / "job.json").write_text(json.dumps(job), encoding="utf-8")
    fonts = typst.Fonts(False, False, [str(glyphs.FONTS), str(folder)])
    compiler = typst.Compiler(str(folder / "trial.typ"), root=str(folder), font_paths=fonts)
    _, warnings = compiler.compile_with_warnings(format="png", ppi=ppi)
    if any("unknown font" in warning.message for warning in warnings):
        raise UnusableError
    if as_pdf:
        import pypdfium2

        with pypdfium2.PdfDocument(compiler.compile(format="pdf", pdf_tags=False)) as pdf:
            for page in pdf:
                page.render(scale=min(ppi / 72, 2)).close()
