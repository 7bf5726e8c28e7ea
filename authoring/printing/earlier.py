"""Opens the source.zip of an earlier version, which may be a stranger's, and lays its pack out again."""

import io
import re
import tempfile
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from playproof.authoring.checking import Project, is_readable
from playproof.authoring.kinds import Kinds
from playproof.authoring.loading.reading import cause_of, check_is_no_pipe
from playproof.authoring.printing import packs
from playproof.authoring.printing.press import Press, bytes_of
from playproof.schemas import limits
from playproof.schemas.language import COLON, Phrase, joined, quoted
from playproof.validators.diagnostics import MistakeError
from playproof.validators.rules import files
from playproof.validators.source import Source, Span

# Windows opens a device for these, whatever the folder and the suffix.
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(\..*)?", re.IGNORECASE)
_INDEX_BYTES = 10 * limits.MEGABYTE
_DAMAGED = Phrase("it is not a whole zip file", "ce n’est pas un fichier zip entier")


class _Sips(io.BufferedReader):
    """A file that refuses large reads. zipfile takes an archive's whole index in one, before it can be counted."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _INDEX_BYTES:
            raise zipfile.LargeZipFile
        return super().read(size)


def earlier_pack(kinds: Kinds, archive: Path, press: Press) -> tuple[packs.Pack, Press]:
    """What the sources in `archive` print with the options and in the language of `press`, and its own press."""
    old_press = Press(replace(press.options, notes=False), press.language)
    with tempfile.TemporaryDirectory(prefix="playproof-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        _unpack(archive, folder)
        project = Project.open(kinds, [folder], is_sealed=True)
        project.keep_packs()
        project.read()
        for error in (found for found in project.findings() if found.is_error and not found.rule.allowed_in_a_draft):
            name = error.span.source.name.removeprefix(scratch).lstrip("/\\")
            raise _refusal(archive, joined([quoted(name), error.message], COLON) if name else error.message)
        printable = [document for document in project.printable if all(map(is_readable, document.family()))]
        if not printable:
            raise _refusal(archive, Phrase("it holds nothing to print", "il ne contient rien à imprimer"))
        pack = packs.assemble(printable, folder, old_press)
        old_press.fonts = [bytes_of(font) for font in old_press.fonts]
    return pack, old_press


def _refusal(archive: Path, cause: Phrase | str) -> MistakeError:
    return MistakeError(files.BAD_ARCHIVE.at(Span(Source(str(archive))), file=quoted(archive, 200), cause=cause))


def _unpack(archive: Path, folder: Path) -> None:
    check_is_no_pipe(archive, str(archive), Span(Source(str(archive))))
    too_large = Phrase("it holds more than {files} files or {n} MB", "il contient plus de {files} fichiers ou {n} Mo")
    too_large = too_large(files=limits.ARCHIVE_FILES, n=limits.ARCHIVE_BYTES // limits.MEGABYTE)
    try:
        with _Sips(io.FileIO(archive)) as file, zipfile.ZipFile(file) as packed:
            entries = packed.infolist()
            # zipfile gives no more bytes than an entry declares.
            if entries[limits.ARCHIVE_FILES :] or sum(entry.file_size for entry in entries) > limits.ARCHIVE_BYTES:
                raise _refusal(archive, too_large)
            for entry in entries:
                if problem := _problem_with(entry):
                    raise _refusal(archive, problem(name=quoted(entry.filename)))
            # This makes plain files only, never a link.
            packed.extractall(folder)
    except zipfile.LargeZipFile:
        raise _refusal(archive, too_large) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError):
        raise _refusal(archive, _DAMAGED) from None
    except OSError as error:
        raise _refusal(archive, cause_of(error)) from None


def _problem_with(entry: zipfile.ZipInfo) -> Phrase | None:
    path = PureWindowsPath(entry.filename)
    if path.anchor or not path.parts or any(part == ".." or _DEVICE.fullmatch(part) for part in path.parts):
        return Phrase("{name} would not be a file inside its folder", "{name} ne serait pas un fichier de son dossier")
    if len(path.parts) > limits.NESTING:
        return Phrase("{name} lies too many folders deep", "{name} est enfoui sous trop de dossiers")
    # Other methods unpack without any bound on memory.
    if entry.flag_bits & 1 or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return Phrase("{name} is locked, or packed in an unusual way", "{name} est chiffré, ou compressé autrement")
    return None
