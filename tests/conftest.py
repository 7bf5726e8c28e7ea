import os
import shutil
import signal

import pytest
from hypothesis import HealthCheck, settings
from previewing import PATIENCE
from support import Desk

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and the commands that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
_OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    folder = tmp_path / "mon été"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.delenv("PLAYPROOF_LANG", raising=False)
    return Desk(folder)


@pytest.fixture
def page():
    """A page of the Chromium that is on PATH. An error in its scripts fails the test."""
    from playwright.sync_api import expect, sync_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on PATH")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=_OFFLINE, timeout=PATIENCE * 1000)
        page, faults = browser.new_page(reduced_motion="reduce"), []
        page.on("pageerror", lambda error: faults.append(error))
        page.set_default_timeout(PATIENCE * 1000)
        yield page
        browser.close()
    assert faults == []
