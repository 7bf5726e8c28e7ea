"""Runs `playproof preview` as a user would, and asks it what the page would ask."""

import http.client
import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

# Long enough for a machine that is busy with much else. A test that passes never waits for it.
PATIENCE = 120


@dataclass
class Preview:
    process: subprocess.Popen
    port: int

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}/"

    def get(self, path, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def json(self, path):
        return json.loads(self.get(path).body)

    def settled(self, wanted=lambda state: True):
        """The first state that is fully checked and is as `wanted`."""
        state, deadline = self.json("/state"), time.monotonic() + PATIENCE
        while not (state["phase"] == "done" and wanted(state)):
            assert state["phase"] != "failed"
            assert time.monotonic() < deadline, state
            state = self.json(f"/state?after={state['version']}")
        return state


@contextmanager
def previewing(*args, **settings):
    start = "from playproof.authoring.commands.main import main; main()"
    command = [sys.executable, "-P", "-c", start, "preview", "--no-open", *args]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **settings) as process:
        try:
            yield Preview(process, int(re.search(rb"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1]))
        finally:
            process.terminate()
            process.wait(PATIENCE)


def endless_review(job, scratch):
    Path(scratch, "unfinished").touch()
    (job.path.parent / "searching").write_text(scratch, encoding="utf-8")
    time.sleep(10 * PATIENCE)
