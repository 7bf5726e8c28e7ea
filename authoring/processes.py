"""Starts every process that playproof needs, so that none runs code from the working folder.

That folder may be a stranger's pack. `multiprocessing` and anyio start Python in a way that imports from it, and
PYTHONSAFEPATH can't stop them when Python runs with `-E`, as it does once pipx has installed a program.
"""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NoReturn, Self, TypeVar

Result = TypeVar("Result")

# On Windows, Ctrl-C is noticed only between waits.
_LONGEST_WAIT_SECONDS = 0.2


def _start_python(code: str, *, stdio: int, stderr: int | None) -> "subprocess.Popen[bytes]":
    """Runs `code` in a new Python, which finds modules where this one does, except in the working folder.

    It starts in Python's own folder, as Windows looks for programs in the working one. It never sees Ctrl-C.
    """
    here = Path.cwd().resolve()
    folders = [str(entry) for entry in sys.path if Path(entry).is_absolute() and Path(entry).resolve() != here]
    flags = ["-P", "-X", f"utf8={sys.flags.utf8_mode}", *(["-E"] if sys.flags.ignore_environment else [])]
    command = [sys.executable, *flags, "-c", f"import sys; sys.path[:0] = {folders!a}; {code}"]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    settings: dict[str, Any] = {"stdin": stdio, "stdout": stdio, "stderr": stderr, "env": environment}
    settings["cwd"] = Path(sys.executable).parent
    if sys.platform == "win32":
        return subprocess.Popen(command, creationflags=subprocess.CREATE_NEW_PROCESS_GROUP, **settings)
    blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        return subprocess.Popen(command, **settings)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked)


def open_in_browser(address: str) -> None:
    """Shows a page in the user's browser, without waiting: some browsers don't return until they are closed."""
    opener = _start_python(f"import webbrowser; webbrowser.open({address!a})", stdio=subprocess.DEVNULL, stderr=None)
    threading.Thread(target=opener.wait, daemon=True).start()


class WorkerLostError(Exception):
    """A worker's process ended before it answered: it crashed, ran out of memory, or was closed."""


class Worker:
    """Another process, which calls functions for this one, one at a time. It ends when closed, or when this one does.

    A function, its arguments and its result or exception must be picklable. `quiet` drops what the process prints.
    """

    def __init__(self, *, quiet: bool = False) -> None:
        code, stderr = f"from {__name__} import _serve; _serve()", subprocess.DEVNULL if quiet else None
        self._process = _start_python(code, stdio=subprocess.PIPE, stderr=stderr)
        self._courier = ThreadPoolExecutor(1)
        self.pid = self._process.pid

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def submit(self, function: Callable[..., Result], *args: object) -> Future[Result]:
        """Queues a call, which is made from the present working folder."""
        return self._courier.submit(self._exchange, pickle.dumps((Path.cwd(), function, args)))

    def call(self, function: Callable[..., Result], *args: object, seconds: float | None = None) -> Result:
        """Makes a call and waits for it. Past `seconds`, it raises TimeoutError; that, or Ctrl-C, closes the worker."""
        answer = self.submit(function, *args)
        try:
            return awaited(answer, seconds)
        finally:
            if not answer.done():
                self.close()

    def close(self) -> None:
        """Ends the process at once, whatever it is doing."""
        self._process.kill()
        self._process.wait()
        self._courier.shutdown(cancel_futures=True)
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()

    def _exchange(self, request: bytes) -> Any:
        assert self._process.stdin and self._process.stdout
        try:
            _send(request, self._process.stdin)
            answer = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise WorkerLostError from None
        result, error = pickle.loads(answer)
        if error is not None:
            raise error
        return result


def awaited(answer: Future[Result], seconds: float | None = None) -> Result:
    """The result of a call that was submitted, waited for in a way that Ctrl-C can interrupt on every system."""
    start = time.monotonic()
    while not wait([answer], _LONGEST_WAIT_SECONDS).done:
        if seconds is not None and time.monotonic() - start >= seconds:
            raise TimeoutError
    return answer.result()


def _send(message: bytes, pipe: IO[bytes]) -> None:
    """Pickled a second time, so that a message that can't be understood is still read to its end."""
    pickle.dump(message, pipe)
    pipe.flush()


def _serve() -> NoReturn:
    """The life of a worker. Its pipes are moved aside, so that nothing that a library prints can get into them."""
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1):
        os.dup2(nowhere, standard)
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def listen() -> None:
        # The pipe closes when the parent dies, even by a kill.
        try:
            while True:
                requests.put(pickle.load(incoming))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    try:
        while True:
            _send(_answer(requests.get()), outgoing)
    finally:
        os._exit(1)


def _answer(request: bytes) -> bytes:
    try:
        folder, function, args = pickle.loads(request)
        os.chdir(folder)
        return pickle.dumps((function(*args), None))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))
