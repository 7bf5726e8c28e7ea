"""The designer's folder, as the page may change it: whole files, never over a change that it has not seen."""

import hashlib
import os
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from playproof.authoring import editing
from playproof.authoring.loading.file_names import documents_under, is_inside
from playproof.authoring.loading.reading import read_source
from playproof.authoring.loading.stock import CONTENT
from playproof.authoring.loading.workspace import SUFFIXES
from playproof.authoring.printing.output import write_files
from playproof.authoring.usage import OptionError
from playproof.schemas import limits
from playproof.schemas.language import Phrase, quoted

_EDITED = (*SUFFIXES, ".csv", ".tsv")
_CHANGED = Phrase("{file} has been changed by another program", "{file} a été modifié par un autre programme")


class _Change(NamedTuple):
    # Each file's bytes before and after, or None where it is absent.
    files: Mapping[Path, tuple[bytes | None, bytes | None]]
    is_typed: bool = False


def stamp_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


class Folder:
    def __init__(self, path: Path, output: Path) -> None:
        self.path, self.output = path, output
        self.done, self.undone = deque[_Change](maxlen=limits.UNDO_STEPS), list[_Change]()

    def names(self) -> list[str]:
        found = documents_under(self.path, _EDITED)[0]
        return [self.name_of(path) for path in found if self.holds(path) and self.output not in path.parents]

    def name_of(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.path)).as_posix()

    def holds(self, path: Path) -> bool:
        """Once links are followed, it is a document or a table of this folder, and not a stock one."""
        is_edited = all(one.suffix.lower() in _EDITED for one in (path, Path(os.path.realpath(path))))
        return is_edited and is_inside(path, self.path) and not is_inside(path, CONTENT)

    def file(self, name: str) -> Path:
        if "\0" in name or PureWindowsPath(name).anchor or not self.holds(path := self.path / name):
            outside = Phrase("{file} is not a document of this folder", "{file} n’est pas un document de ce dossier")
            raise OptionError(outside(file=quoted(name)))
        return path

    def read(self, path: Path) -> str:
        text = read_source(path, self.name_of(path)).text
        if len(text) > limits.STUDIO_CHARACTERS:
            long = Phrase(
                "{file} is too long for this page: use another editor",
                "{file} est trop long pour cette page : prenez un autre éditeur",
            )
            raise OptionError(long(file=quoted(self.name_of(path))))
        return text

    def write(self, texts: Mapping[Path, tuple[str | None, str]], is_typed: bool = False) -> None:
        """Gives each file its new text, if it still has the old one. With no old text, it must not exist."""
        files = {}
        for path, (old, new) in texts.items():
            before = _bytes_of(self.file(self.name_of(path)))
            if (before is None) != (old is None) or (old is not None and old != self.read(path)):
                raise OptionError(_CHANGED(file=quoted(self.name_of(path))))
            files[path] = before, (new if before is None else editing.with_line_ends(before.decode(), new)).encode()
        if all(before == after for before, after in files.values()):
            return
        self._replace(files)
        last = self.done[-1] if self.done else None
        # A run of typing is taken back at once.
        if is_typed and last and last.is_typed and [*last.files] == [path] and last.files[path][1] == files[path][0]:
            files[path] = self.done.pop().files[path][0], files[path][1]
        self.done.append(_Change(files, is_typed))
        self.undone.clear()

    def undo(self) -> None:
        self._replace({path: (after, before) for path, (before, after) in self.done[-1].files.items()})
        self.undone.append(self.done.pop())

    def redo(self) -> None:
        self._replace(self.undone[-1].files)
        self.done.append(self.undone.pop())

    def _replace(self, files: Mapping[Path, tuple[bytes | None, bytes | None]]) -> None:
        """A file is made before another names it, and removed after. So a kill in between breaks nothing."""
        for path, (before, _) in files.items():
            if _bytes_of(self.file(self.name_of(path))) != before:
                raise OptionError(_CHANGED(file=quoted(self.name_of(path))))
        for path, (before, after) in sorted(files.items(), key=lambda file: (file[1][1] is None, bool(file[1][0]))):
            if after is None:
                path.unlink()
            elif before is None:
                write_files(path.parent, {path.name: after}, ())
            else:
                editing.overwrite(path, after)


def _bytes_of(path: Path) -> bytes | None:
    with suppress(FileNotFoundError):
        return path.read_bytes()
    return None
