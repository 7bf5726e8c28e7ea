"""Writes output aside and moves it into place, so that a run that fails leaves everything as it was."""

import os
import shutil
import uuid
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playproof.authoring.loading.reading import cause_of
from playproof.schemas.language import Phrase, quoted
from playproof.validators.diagnostics import MistakeError
from playproof.validators.rules import files
from playproof.validators.source import Source, Span

EXISTS = Phrase("it exists already", "il existe déjà")


def write_files(
    folder: Path, contents: Mapping[str, bytes | Path], sources: Iterable[Path], remove: Iterable[Path] = ()
) -> list[Path]:
    """All of `contents` or none. Files other than those to `remove` are left alone, and so are all `sources`."""
    protected = {os.path.realpath(source) for source in sources}
    target = folder
    try:
        for target in (folder / name for name in contents):
            if os.path.realpath(target) in protected:
                raise not_written(target, Phrase("it is one of the sources", "c’est l’une des sources"))
            if target.is_dir():
                raise not_written(target, Phrase("a folder has that name", "un dossier porte ce nom"))
        with ExitStack() as undo:
            _make_folder(folder, undo)
            with _staging_folder(folder) as aside, ExitStack() as moves:
                staged = {}
                for index, (name, data) in enumerate(contents.items()):
                    target = folder / name
                    staged[target] = aside / str(index)
                    staged[target].write_bytes(data if isinstance(data, bytes) else data.read_bytes())
                for index, target in enumerate(remove):
                    if os.path.realpath(target) not in protected:
                        moves.callback(target.replace(aside / f"{index}.gone").replace, target)
                for target, new in staged.items():
                    _make_folder(target.parent, moves)
                    _swap(target, new, moves)
                moves.pop_all()
            undo.pop_all()
    except OSError as error:
        raise not_written(target, cause_of(error)) from None
    return list(staged)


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
    if target.exists():
        old = target.replace(new.with_suffix(".old"))
        undo.callback(old.replace, target)
    undo.callback(target.unlink, missing_ok=True)
    new.replace(target)


def not_written(target: Path, cause: Phrase | str, fix: Phrase | None = None) -> MistakeError:
    whole = Span(Source(str(target)))
    return MistakeError(files.NOT_WRITTEN.at(whole, file=quoted(target, 200), cause=cause, help=fix))
