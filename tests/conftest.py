import signal

import pytest
from hypothesis import HealthCheck, settings
from support import Desk

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and the commands that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def desk(tmp_path, monkeypatch):
    folder = tmp_path / "mon été"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.delenv("PLAYPROOF_LANG", raising=False)
    return Desk(folder)
