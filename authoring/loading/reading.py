"""Reads a file's bytes and text, within limits."""

import errno
from pathlib import Path

from playproof.schemas import limits
from playproof.schemas.language import Phrase, quoted
from playproof.validators.diagnostics import MistakeError
from playproof.validators.rules import files
from playproof.validators.source import Source, Span

_CAUSES = {
    errno.ENOENT: Phrase("it is not there", "il est introuvable"),
    errno.EACCES: Phrase("access is denied", "l’accès est refusé"),
    errno.ENOSPC: Phrase("the disk is full", "le disque est plein"),
    errno.EROFS: Phrase("the disk is read-only", "le disque est en lecture seule"),
    errno.ENOTDIR: Phrase("a file stands where a folder is needed", "un fichier occupe la place d’un dossier"),
}


def cause_of(error: OSError) -> Phrase | str:
    """The system's own words are in English, so the usual ones are said again."""
    return _CAUSES.get(error.errno or 0) or error.strerror or str(error)


def check_size(path: Path, most: int, at: Span) -> None:
    if path.stat().st_size > most:
        limit = Phrase("{n} MB for this sort of file", "{n} Mo pour ce genre de fichier")(n=most // limits.MEGABYTE)
        raise MistakeError(files.OVER_LIMIT.at(at, limit=limit))


def read_source(path: Path, name: str, encoding: str = "utf-8-sig", fix: Phrase | None = None) -> Source:
    """`fix` is the advice for a file in another encoding."""
    whole_file = Span(Source(name))
    try:
        check_size(path, limits.DOCUMENT_BYTES, whole_file)
        return Source(name, path.read_text(encoding=encoding))
    except OSError as error:
        raise MistakeError(files.UNREADABLE.at(whole_file, file=quoted(name), cause=cause_of(error))) from None
    except UnicodeDecodeError as error:
        offset = len(error.object[: error.start].decode(encoding, "replace"))
        shown = Source(name, error.object.decode(encoding, "replace"))
        raise MistakeError(files.NOT_UTF8.at(Span(shown, offset, offset + 1), help=fix)) from None
    except UnicodeError:
        raise MistakeError(files.NOT_UTF8.at(whole_file, help=fix)) from None
