"""Finds files by name as Windows and macOS do, so that a pack made on one system opens on another."""

import os
import unicodedata
from collections.abc import Hashable, Iterable
from contextlib import suppress
from pathlib import Path

from playproof.schemas.language import Phrase, listed, quoted
from playproof.validators.diagnostics import did_you_mean, nearest


class Folders:
    """Lists each folder once, as a deck may name thousands of pictures in it."""

    def __init__(self) -> None:
        self._names: dict[Path, dict[str, list[str]]] = {}

    def find(self, path: Path) -> Path:
        """`path` as it is spelt on disk, where that differs only in letter case or in how accents are stored."""
        if os.path.lexists(path):
            return path
        found = Path()
        for part in path.parts:
            alike = [] if os.path.lexists(found / part) else self._names_in(found).get(folded(part), [])
            alike = [name for name in alike if _composed(name) == _composed(part)] or alike
            found /= alike[0] if len(alike) == 1 else part
        return found

    def with_hidden_suffix(self, missing: Path) -> Path | None:
        """Such as `map.yaml.txt` for `map.yaml`, or `cat.png.png` for `cat.png`."""
        longer = (self.find(Path(f"{missing}{suffix}")) for suffix in (".txt", missing.suffix) if missing.suffix)
        return next(filter(os.path.isfile, longer), None)

    def instead_of(self, missing: Path, holder: Path, typed: str, stock: Iterable[str]) -> Phrase:
        neighbours = (name for alike in self._names_in(missing.parent).values() for name in alike)
        folder = Path(os.path.relpath(missing.parent, holder.parent))
        names = {
            Path(name).stem: (folder / name).as_posix()
            for name in neighbours
            if name not in (holder.name, missing.name)
        }
        stock = list(stock)
        if close := nearest(missing.stem, [*names, *stock]):
            return did_you_mean(names.get(close, close), typed)
        fix = Phrase("check the name; a path starts from this file's folder", "un chemin part du dossier de ce fichier")
        if stock:
            names_in_stock = listed(map(quoted, stock), most=8)
            fix += Phrase("; in stock are {names}", " ; sont fournis : {names}")(names=names_in_stock)
        return fix

    def _names_in(self, folder: Path) -> dict[str, list[str]]:
        if folder not in self._names:
            self._names[folder] = {}
            with suppress(OSError):
                for name in sorted(path.name for path in folder.iterdir()):
                    self._names[folder].setdefault(folded(name), []).append(name)
        return self._names[folder]


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def folded(name: str) -> str:
    """The same for all the spellings by which Windows and macOS open one file."""
    return _composed(name).casefold()


def identity(path: Path) -> Hashable:
    """A value that is equal for all the names of one file: any letter case that opens it, and any link to it.

    The name has to do for a file that is not there yet, and on the network drives that number no file.
    """
    with suppress(OSError):
        if (status := path.stat()).st_ino:
            return status.st_dev, status.st_ino
    return folded(os.path.realpath(path))


def is_inside(path: Path, folder: Path) -> bool:
    """Whether `path`, once its links are followed, is `folder` or lies under it, however either is spelt."""
    real = Path(os.path.realpath(path))
    return real.is_relative_to(os.path.realpath(folder)) or identity(folder) in map(identity, real.parents)


def documents_under(folder: Path, suffixes: tuple[str, ...]) -> tuple[list[Path], list[Path]]:
    """The YAML files, and those that would be but for the `.txt` that Notepad adds."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _is_tooling(Path(parent, name))]
        wanted = (name for name in names if name.lower().removesuffix(".txt").endswith(suffixes))
        found += [Path(parent, name) for name in wanted if name[0] not in ".~"]
    texts = {path for path in found if path.suffix.lower() == ".txt"}
    documents = set(found) - texts
    # Beside the file that it is named after, it is a copy or a record.
    return sorted(documents), sorted(path for path in texts if path.with_suffix("") not in documents)


def _is_tooling(folder: Path) -> bool:
    return folder.name.startswith((".", "__")) or (folder / "pyvenv.cfg").exists()
