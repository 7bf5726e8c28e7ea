"""Runs mypy --strict on the source. mypy can't follow `package-dir`, so it is given links laid out as installed."""

import os
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
LINKS = PROJECT / "build" / "typing"

if __name__ == "__main__":
    (LINKS / "playproof").mkdir(parents=True, exist_ok=True)
    for folder in ("authoring", "content", "engine", "schemas", "validators"):
        link = LINKS / "playproof" / folder
        link.unlink(missing_ok=True)
        link.symlink_to(PROJECT / folder, target_is_directory=True)
    environment = {**os.environ, "MYPYPATH": str(LINKS)}
    command = [sys.executable, "-m", "mypy", "--strict", "-p", "playproof", "-p", "scripts", "-p", "benchmarks"]
    sys.exit(subprocess.run(command, cwd=PROJECT, env=environment, check=False).returncode)
