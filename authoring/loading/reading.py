"""Reads a file's bytes and text, within limits."""

from pathlib import Path

from playproof.schemas import limits
from playproof.schemas.language import Phrase, quoted
from playproof.validators.diagnostics import MistakeError
from playproof.validators.rules import files
from playproof.validators.source import Source, Span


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
        raise MistakeError(files.UNREADABLE.at(whole_file, file=quoted(name), cause=error.strerror)) from None
    except UnicodeDecodeError as error:
        offset = len(error.object[: error.start].decode(encoding, "replace"))
        shown = Source(name, error.object.decode(encoding, "replace"))
        raise MistakeError(files.NOT_UTF8.at(Span(shown, offset, offset + 1), help=fix)) from None
    except UnicodeError:
        raise MistakeError(files.NOT_UTF8.at(whole_file, help=fix)) from None
