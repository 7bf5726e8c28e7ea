"""Writes output aside and moves it into place, so that a run that fails leaves everything as it was.

Each file takes its name by one rename over the old one. So even after a kill it is there and whole, old or new.
"""

import csv
import hashlib
import io
import json
import os
import shutil
import uuid
from collections.abc import Container, Hashable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from playproof.authoring.loading.file_names import identity, is_inside
from playproof.authoring.loading.reading import NOT_A_FILE, cause_of, is_pipe_or_device
from playproof.schemas.language import Language, Phrase, quoted
from playproof.validators.diagnostics import MistakeError
from playproof.validators.rules import files
from playproof.validators.source import Source, Span

EXISTS = Phrase("it exists already", "il existe déjà")

LEDGER = ".playproof-files.json"


def write_files(
    folder: Path,
    contents: Mapping[str, bytes | Path],
    sources: Iterable[Path],
    remove: Iterable[Path] = (),
    is_edit: bool = False,
) -> list[Path]:
    """Writes all of `contents` or none. Files other than those to `remove` are left alone, and so are all `sources`.

    With `is_edit`, the files are the designer's own: they keep their permissions, and reach the disk before the rename.
    """
    protected = set(map(identity, sources))
    target = folder
    try:
        for name in contents:
            target = folder / name
            _check_place(folder, name, protected)
        kept = protected | {identity(folder / name) for name in contents}
        with ExitStack() as undo:
            _make_folder(folder, undo)
            with _staging_folder(folder) as aside, ExitStack() as moves:
                staged = {}
                for index, (name, data) in enumerate(contents.items()):
                    target = folder / name
                    staged[target] = aside / str(index)
                    source = io.BytesIO(data) if isinstance(data, bytes) else data.open("rb")
                    with source, staged[target].open("wb") as file:
                        shutil.copyfileobj(source, file)
                        if is_edit:
                            shutil.copymode(target, staged[target])
                            file.flush()
                            os.fsync(file.fileno())
                for index, target in enumerate(remove):
                    if identity(target) not in kept:
                        _remove(target, aside / f"{index}.gone", moves)
                for target, new in staged.items():
                    _make_folder(target.parent, moves)
                    _swap(target, new, moves)
                moves.pop_all()
            undo.pop_all()
    except OSError as error:
        raise not_written(target, cause_of(error)) from None
    return list(staged)


def _check_place(folder: Path, name: str, protected: Container[Hashable]) -> None:
    """Refuses a place where writing would harm something other than an earlier output."""
    target = folder / name
    for inner in reversed(Path(name).parents[:-1]):
        # Unlike `is_symlink`, this knows the junctions of Windows too.
        if Path(os.path.realpath(folder / inner)) != Path(os.path.realpath(folder), inner):
            cause = Phrase("{link} is a link to another folder", "{link} est un lien vers un autre dossier")
            fix = Phrase(
                "remove that link, or choose another place; nothing was changed",
                "retirez ce lien, ou choisissez un autre endroit ; rien n’a été modifié",
            )
            raise not_written(target, cause(link=quoted(folder / inner, 200)), fix)
    if identity(target) in protected:
        raise not_written(target, Phrase("it is one of the sources", "c’est l’une des sources"))
    if target.is_dir():
        raise not_written(target, Phrase("a folder has that name", "un dossier porte ce nom"))
    if is_pipe_or_device(target):
        raise not_written(target, NOT_A_FILE)


@contextmanager
def _staging_folder(parent: Path) -> Iterator[Path]:
    # Not tempfile's: its folders are private, and on Windows a file moved out of one stays private.
    folder = parent / f".playproof-{uuid.uuid4().hex}"
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for missing in reversed([path for path in (folder, *folder.parents) if not path.exists()]):
        missing.mkdir()
        undo.callback(missing.rmdir)


def _swap(target: Path, new: Path, undo: ExitStack) -> None:
    """Renames `new` over `target`. The way back is noted first, as Ctrl-C may come between any two lines."""
    old = new.with_suffix(".old")
    if os.path.lexists(target):
        shutil.copy2(target, old, follow_symlinks=False)

    @undo.callback
    def put_back() -> None:
        if new.exists():
            return
        if os.path.lexists(old):
            old.replace(target)
        else:
            target.unlink()

    new.replace(target)


def _remove(target: Path, aside: Path, undo: ExitStack) -> None:
    @undo.callback
    def put_back() -> None:
        if os.path.lexists(aside):
            aside.replace(target)

    target.replace(aside)


def not_written(target: Path, cause: Phrase | str, fix: Phrase | None = None) -> MistakeError:
    whole = Span(Source(str(target)))
    return MistakeError(files.NOT_WRITTEN.at(whole, file=quoted(target, 200), cause=cause, help=fix))


class Leftovers(NamedTuple):
    """The files of an earlier export that this one lacks. A card that has gone must not linger among the others."""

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


def csv_file(rows: Iterable[Iterable[object]], language: Language = "en") -> bytes:
    """A CSV file as a spreadsheet opens it: with a BOM and, in French, with semicolons and decimal commas."""

    def cell(value: object) -> object:
        if isinstance(value, float):
            return f"{value:.4f}".replace(".", "," if language == "fr" else ".")
        # A spreadsheet would run such text as a formula.
        return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@")) else value

    text = io.StringIO()
    csv.writer(text, delimiter=";" if language == "fr" else ",").writerows(map(cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")
