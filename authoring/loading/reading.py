"""Reads a file's bytes and text, within limits."""

import errno
import os
import stat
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
    errno.EDQUOT: Phrase("your share of the disk is full", "votre quota de disque est atteint"),
    errno.EFBIG: Phrase("the system allows no file so large", "le système refuse un fichier aussi gros"),
    errno.ECHILD: Phrase("one of its processes was stopped", "l’un de ses processus a été arrêté"),
    errno.EROFS: Phrase("the disk is read-only", "le disque est en lecture seule"),
    errno.ENOTDIR: Phrase("a file stands where a folder is needed", "un fichier occupe la place d’un dossier"),
}
_NO_TEMPORARY_FOLDER = Phrase(
    "no temporary folder can be written in, so the disk may be full",
    "aucun dossier temporaire n’accepte de fichier, le disque est peut-être plein",
)
NOT_A_FILE = Phrase("it is a pipe or a device, not a file", "c’est un tube ou un périphérique, pas un fichier")


def cause_of(error: OSError) -> Phrase | str:
    """Why the system refused something. Its own words are in English, so the usual ones are said again."""
    if error.errno == errno.ENOENT:
        if "temporary directory" in (error.strerror or ""):
            return _NO_TEMPORARY_FOLDER
        # Windows says only that the path is not there.
        names = [name for name in (error.filename, error.filename2) if isinstance(name, str | Path)]
        if any(os.path.isfile(folder) for name in names for folder in Path(name).parents):  # noqa: PTH113
            return _CAUSES[errno.ENOTDIR]
    return _CAUSES.get(error.errno or 0) or error.strerror or str(error)


def system_failure(error: OSError) -> Phrase:
    """The message for a refusal by the system that no document is to blame for."""
    if error.filename:
        place = Phrase("check {file}", "vérifiez {file}")(file=quoted(error.filename, 200))
    elif error.errno == errno.ECHILD:
        place = Phrase("memory may have run out: lower --jobs", "la mémoire a pu manquer : réduisez --jobs")
    else:
        place = Phrase(
            "check the temporary folder, and the place where the output goes",
            "vérifiez le dossier temporaire, et l’endroit où va la sortie",
        )
    failure = Phrase(
        "error: playproof can't go on: {cause}; {place}", "erreur : playproof ne peut continuer : {cause} ; {place}"
    )
    return failure(cause=cause_of(error), place=place)


def is_pipe_or_device(path: Path) -> bool:
    """Whether `path` is neither a file nor a folder. Opening such a thing, or reading it, may never end."""
    try:
        mode = path.stat().st_mode
    except (OSError, ValueError):
        return False
    return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))


def check_is_no_pipe(path: Path, name: str, at: Span) -> None:
    if is_pipe_or_device(path):
        fix = Phrase("save its content in an ordinary file", "enregistrez son contenu dans un fichier ordinaire")
        raise MistakeError(files.UNREADABLE.at(at, file=quoted(name), cause=NOT_A_FILE, help=fix))


def check_size(path: Path, most: int, at: Span) -> None:
    if path.stat().st_size > most:
        limit = Phrase("{n} MB for this sort of file", "{n} Mo pour ce genre de fichier")(n=most // limits.MEGABYTE)
        raise MistakeError(files.OVER_LIMIT.at(at, limit=limit))


def read_source(path: Path, name: str, encoding: str = "utf-8-sig", fix: Phrase | None = None) -> Source:
    """`fix` is the advice for a file in another encoding."""
    whole_file = Span(Source(name))
    # What the shell itself pipes in has a writer, and so ends.
    if not path.as_posix().startswith(("/dev/stdin", "/dev/fd/")):
        check_is_no_pipe(path, name, whole_file)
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
