"""Tells when a file that the project uses has been saved."""

import os
from pathlib import Path

import anyio
import watchfiles

from playproof.authoring.loading.workspace import SUFFIXES

# In milliseconds: the silence that ends a save, which is often several writes, and the longest wait for one.
_QUIET, _LONGEST_WAIT = 20, 300


class Watcher:
    """Folders are watched, since editors save by replacing a file; and one by one, since a tree may be vast."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._is_folder = path.is_dir()
        self._sources: set[Path] = set()
        self._folders: set[Path] = set()
        self._restart = anyio.Event()
        self.saved = anyio.Event()
        self.follow(set())

    def follow(self, sources: set[Path]) -> None:
        given = {self._path, *sources}
        real = {Path(os.path.realpath(path)) for path in given}
        real |= {Path(os.path.realpath(path.parent), path.name) for path in given}
        # A folder on the way may be what is missing.
        self._sources = real | {parent for path in real for parent in path.parents if not os.path.isdir(parent)}  # noqa: PTH112
        folders = {next(filter(os.path.isdir, (path, *path.parents))) for path in real} | self._own_folders()
        if folders != self._folders:
            self._folders = folders
            self._restart.set()

    def _own_folders(self) -> set[Path]:
        found = set()
        for parent, inner, names in os.walk(os.path.realpath(self._path)):
            inner[:] = [] if "pyvenv.cfg" in names else [name for name in inner if not name.startswith((".", "__"))]
            found.add(Path(parent))
        return found

    def _matters(self, change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        is_new_folder = change is watchfiles.Change.added and path.is_dir()
        is_part = self._is_folder and (name.lower().endswith(SUFFIXES) or is_new_folder) and path.name[0] not in ".~"
        return is_part or path in self._sources or (change is watchfiles.Change.deleted and path in self._folders)

    async def run(self) -> None:
        while True:
            self._restart = anyio.Event()
            # Nothing was watching the new folders until now.
            self.saved.set()
            try:
                async for _ in watchfiles.awatch(
                    *self._folders,
                    watch_filter=self._matters,
                    recursive=False,
                    step=_QUIET,
                    debounce=_LONGEST_WAIT,
                    stop_event=self._restart,
                    ignore_permission_denied=True,
                ):
                    self.saved.set()
            except FileNotFoundError:
                self.follow(self._sources)
                await anyio.sleep(_LONGEST_WAIT / 1000)
