"""Tells when a file that the project uses has been saved."""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import anyio
import watchfiles

from playproof.authoring.loading.file_names import folded
from playproof.authoring.loading.workspace import SUFFIXES

# In milliseconds: the silence that ends a save, which is often several writes, and the longest wait for one.
_QUIET, _LONGEST_WAIT = 20, 300
_MOST_FOLDERS = 500


class Watcher:
    """Folders are watched, since editors save by replacing a file; and one by one, since a tree may be vast."""

    def __init__(self, path: Path) -> None:
        self._path = Path(os.path.realpath(path.parent), path.name) if path.is_file() else path.resolve()
        self._is_folder = path.is_dir()
        self._is_broken = False
        self._sources: set[Path] = set()
        self._folders: set[Path] = set()
        self._restart = anyio.Event()
        self.saved = anyio.Event()
        self.follow(set(), is_broken=False)

    def follow(self, sources: set[Path], is_broken: bool) -> None:
        """A broken project can't name all its files, and any new file near it may be the one that it lacks."""
        known = self._sources if is_broken else set()
        self._sources = {self._path, *known, *(Path(os.path.realpath(path)) for path in (self._path, *sources))}
        # macOS announces a file by its own name, whatever the spelling that opened it.
        self._spellings = {folded(str(path)) for path in self._sources}
        self._is_broken = is_broken
        folders = {next(filter(os.path.isdir, (path, *path.parents)), path) for path in self._sources}
        if self._is_folder or is_broken:
            folders.update(islice(_folders_under(self._path if self._is_folder else self._path.parent), _MOST_FOLDERS))
        # Dropping a folder would gain nothing, and cost a redraw.
        if not folders <= self._folders:
            self._folders = folders
            self._restart.set()

    def close(self) -> None:
        """Cancelling `run` is not enough: it would wait seconds for the thread that watches."""
        self._restart.set()

    def _matters(self, change: watchfiles.Change, name: str) -> bool:
        path, is_new = Path(name), change is watchfiles.Change.added
        if change is watchfiles.Change.deleted and path in self._folders:
            self._folders.remove(path)
            return True
        is_part = self._is_folder and (name.lower().endswith(SUFFIXES) or (is_new and path.is_dir()))
        is_candidate = is_part or (self._is_broken and is_new)
        return folded(str(path)) in self._spellings or (is_candidate and not path.name.startswith((".", "~")))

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
                self._folders = set()
                self.follow(self._sources, self._is_broken)
                await anyio.sleep(_LONGEST_WAIT / 1000)


def _folders_under(top: Path) -> Iterator[Path]:
    for parent, inner, names in os.walk(top):
        inner[:] = [] if "pyvenv.cfg" in names else [name for name in inner if not name.startswith((".", "__"))]
        yield Path(parent)
