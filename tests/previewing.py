"""Runs `playproof preview` as a user would, and asks it what the page would ask."""

import http.client
import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

# Long enough for a machine that is busy with much else. A test that passes never waits for it.
PATIENCE = int(os.environ.get("PATIENCE", "120"))


@dataclass
class Preview:
    process: subprocess.Popen
    port: int
    token: str

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}/"

    def tab(self, name):
        return f"{self.address}#token={self.token}&tab={name}"

    def post(self, path, body, **headers):
        headers = {"Origin": self.address.rstrip("/"), "X-Playproof-Token": self.token} | headers
        return self.get(path, body if isinstance(body, bytes) else json.dumps(body), **headers)

    def get(self, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request("GET" if body is None else "POST", path, body, headers)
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
def previewing(*args, command="preview", **settings):
    start = "from playproof.authoring.commands.main import main; main()"
    line = [sys.executable, "-P", "-c", start, command, "--no-open", *args]
    with subprocess.Popen(line, stdout=subprocess.PIPE, **settings) as process:
        try:
            addresses = (re.search(rb"http://127\.0\.0\.1:(\d+)/#token=([\w-]+)", said) for said in process.stdout)
            port, token = next(filter(None, addresses)).groups()
            yield Preview(process, int(port), token.decode())
        finally:
            process.terminate()
            process.wait(PATIENCE)


def endless_review(job, scratch):
    Path(scratch, "unfinished").touch()
    (job.path.parent / "searching").write_text(scratch, encoding="utf-8")
    time.sleep(10 * PATIENCE)
