"""Other processes: what they may run, and how they end."""

import os
import time

import pytest

from playproof.authoring.processes import Worker, WorkerLostError


def test_a_worker_gives_back_results_and_exceptions_from_the_working_folder(desk):
    with Worker() as worker:
        assert worker.call(os.getpid) != os.getpid()
        assert worker.call(os.write, 1, b"noise") == 5
        with pytest.raises(ZeroDivisionError):
            worker.call(divmod, 1, 0)
        assert desk.folder.samefile(worker.call(os.getcwd))
        assert worker.call(bytes.upper, b"a\r\n" * 100_000) == b"A\r\n" * 100_000


def test_a_worker_that_dies_or_overruns_says_so():
    with Worker() as worker, pytest.raises(WorkerLostError):
        worker.call(os._exit, 3)
    with Worker() as worker, pytest.raises(TimeoutError):
        worker.call(time.sleep, 600, seconds=0)
