"""Knows which files an earlier export wrote, so that a card that has gone does not linger among the current ones."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from playproof.authoring.loading.file_names import is_inside

LEDGER = ".playproof-files.json"


class Leftovers(NamedTuple):
    # As they were written, and so ours to remove.
    untouched: list[Path]
    # Edited since: they are someone's work now.
    edited: list[Path]


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def ledger_of(files: Mapping[str, Path]) -> bytes:
    return json.dumps({name: _digest(path) for name, path in files.items()}, indent=1).encode()


def find_leftovers(folder: Path, ledger: Path, current: Iterable[str]) -> Leftovers:
    """A ledger may have come with a stranger's folder, so it has no say outside its own."""
    found = Leftovers([], [])
    try:
        earlier = dict(json.loads(ledger.read_bytes())) if ledger.is_file() else {}
        for name in sorted(earlier.keys() - set(current)):
            path = folder / name
            if is_inside(path.parent, ledger.parent) and is_inside(path, ledger.parent) and path.is_file():
                (found.untouched if _digest(path) == earlier[name] else found.edited).append(path)
    except (OSError, ValueError, TypeError):
        pass  # With no ledger to go by, every file is someone else's.
    return found
