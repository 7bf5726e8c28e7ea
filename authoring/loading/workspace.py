"""Loads documents and follows their references, which may not lead out of the project."""

import os
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path, PureWindowsPath
from typing import Any

from playproof.authoring.kinds import Kind, Kinds, LoadedDocument, kinds_of
from playproof.authoring.loading.binding import bind
from playproof.authoring.loading.file_names import Folders, documents_under, is_inside
from playproof.authoring.loading.mistakes import swallowed_keys
from playproof.authoring.loading.reading import check_is_no_pipe, check_size, read_source
from playproof.authoring.loading.stock import CONTENT, called, stock_files
from playproof.authoring.loading.yaml_tree import read_tree
from playproof.schemas import limits
from playproof.schemas.document import Reference
from playproof.schemas.language import OR, Phrase, listed, quoted
from playproof.schemas.values import canonical_name
from playproof.validators.diagnostics import Finding, MistakeError, nearest, suggestion
from playproof.validators.document import Document
from playproof.validators.rules import files, values
from playproof.validators.source import Source, Span
from playproof.validators.tree import Node

SUFFIXES = (".yaml", ".yml")


class Workspace:
    def __init__(
        self,
        kinds: Kinds,
        given: Iterable[Path],
        root: Path | None = None,
        unsaved: Mapping[Path, str] = {},
        is_sealed: bool = False,
    ) -> None:
        """The `unsaved` texts are read in place of those documents' files, which need not exist.

        References may lead into the working folder too, unless it `is_sealed`.
        """
        self._unsaved = {_real(path): text for path, text in unsaved.items()}
        self.kinds = kinds
        folders = [path if path.is_dir() else path.parent for path in given]
        self._roots = [folder.resolve() for folder in (None if is_sealed else Path.cwd(), *folders, root) if folder]
        self._loaded: dict[Path, Document[Any] | list[Finding]] = {}
        self._folders = Folders()
        # Files with a suffix too many, which a reference has been blamed for.
        self._misnamed: set[Path] = set()
        # The mistakes of given files that could not be loaded at all.
        self.failures: list[Finding] = []

    def open(self, path: Path) -> list[Document[Any]]:
        """The document in a file, or all those under a folder."""
        paths, texts = documents_under(path, SUFFIXES) if path.is_dir() else ([path], [])
        new = (real for real in self._unsaved if _real(path) in real.parents and not real.exists())
        paths = [*paths, *(path / real.relative_to(_real(path)) for real in new)]
        if not paths:
            fix = _saved_as_text(texts[0]).help if texts else None
            self.failures.append(files.NO_DOCUMENT.at(Span(Source(str(path))), help=fix))
            texts = texts[1:]
        documents = []
        for found in paths:
            if found != path and not self._is_inside(found):
                self.failures.append(files.OUTSIDE_ROOT.at(Span(Source(str(found))), file=quoted(found)))
            elif isinstance(loaded := self._load(found), Document):
                documents.append(loaded)
            else:
                self.failures += loaded
        skipped = [text for text in texts if (real := _real(text)) not in self._loaded and real not in self._misnamed]
        # A failure would stop the folder's scenarios from being solved or shown.
        (documents[0].findings if documents else self.failures).extend(map(_saved_as_text, skipped))
        return documents

    def resolve(self, holder: Path, target: str, at: Span, stock: Iterable[str] = ()) -> Path:
        """The file that `target`, written in the file `holder`, refers to. `stock` is for suggestions."""
        if PureWindowsPath(target).anchor:
            fix = Phrase(
                "write a path from this file's folder, so that it works on other computers too (see also --root)",
                "écrivez un chemin depuis le dossier de ce fichier, valable sur tout ordinateur (voir aussi --root)",
            )
            raise MistakeError(files.OUTSIDE_ROOT.at(at, file=quoted(target), help=fix))
        try:
            os.fsencode(target)
        except UnicodeEncodeError:
            raise MistakeError(_unspellable(target, at)) from None
        path = self._folders.find(Path(os.path.normpath(holder.parent / target.replace("\\", "/").replace("\0", ""))))
        if not self._is_inside(path):
            raise MistakeError(files.OUTSIDE_ROOT.at(at, file=quoted(target)))
        # Path.is_file raises on a name that is too long.
        if not os.path.isfile(path) and _real(path) not in self._unsaved:  # noqa: PTH113
            check_is_no_pipe(path, target, at)
            if misnamed := self._folders.with_hidden_suffix(path):
                self._misnamed.add(_real(misnamed))
            fix = _saved_as_text(misnamed).help if misnamed else self._folders.instead_of(path, holder, target, stock)
            raise MistakeError(files.NOT_FOUND.at(at, file=quoted(target), fix=fix))
        return path

    def _is_inside(self, path: Path) -> bool:
        return any(is_inside(path, root) for root in self._roots)

    def _load(self, path: Path) -> Document[Any] | list[Finding]:
        real = _real(path)
        if real not in self._loaded:
            loaded = self._loaded[real] = _read_document(path, is_inside(path, CONTENT), self, self._unsaved.get(real))
            if isinstance(loaded, Document):
                self._link(loaded)
        return self._loaded[real]

    def _link(self, document: Document[Any]) -> None:
        for reference in document.model.references():
            try:
                if document.intact(*reference.at):
                    self._follow(document, reference)
            except MistakeError as mistake:
                document.findings.append(mistake.finding)

    def _follow(self, document: Document[Any], reference: Reference) -> None:
        kinds = reference.kinds or [name for name, kind in self.kinds.items() if name != "pack" and kind.printer]
        stock, at = stock_files(*(self.kinds[name].stock for name in kinds)), document.span(*reference.at)
        path = stock.get("-".join(reference.target.lower().split()))
        loaded = self._load(path or self.resolve(document.path, reference.target, at, stock))
        if not isinstance(loaded, Document):
            document.findings += loaded
        elif loaded.model.kind not in kinds:
            raise MistakeError(_wrong_kind(at, reference.target, loaded, kinds))
        elif document in loaded.family():
            problem = Phrase("{file} leads back to this file", "{file} ramène à ce fichier")
            fix = Phrase("name a file that does not depend on this one", "nommez un fichier qui n’en dépend pas")
            raise MistakeError(values.CONFLICT.at(at, problem=problem(file=quoted(reference.target)), fix=fix))
        else:
            document.linked[reference.at] = loaded


def unsuited(document: Document[Any], suits: Callable[[Kind], object]) -> Finding:
    """Tells that a command can't take a document of this kind, and which kinds it takes."""
    wanted = [name for name, kind in kinds_of(document).items() if suits(kind)]
    return _wrong_kind(document.span("kind"), called(document.path), document, wanted)


def _wrong_kind(at: Span, name: str, document: Document[Any], wanted: Iterable[str]) -> Finding:
    kinds = listed(map(quoted, wanted), OR)
    return files.WRONG_KIND.at(at, file=quoted(name), found=quoted(document.model.kind), wanted=kinds)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _saved_as_text(path: Path) -> Finding:
    return files.SAVED_AS_TEXT.at(Span(Source(str(path))), file=quoted(path.name), name=quoted(path.stem))


def _unspellable(target: str, at: Span) -> Finding:
    cause = Phrase(
        "file names are in {encoding} here, which lacks some of its letters",
        "les noms de fichiers sont ici en {encoding}, qui n’a pas toutes ses lettres",
    )
    fix = Phrase(
        "set the environment variable PYTHONUTF8=1, or use a UTF-8 locale",
        "définissez la variable d’environnement PYTHONUTF8=1, ou passez à une locale UTF-8",
    )
    return files.UNREADABLE.at(at, file=quoted(target), cause=cause(encoding=sys.getfilesystemencoding()), help=fix)


def _read_document(path: Path, stock: bool, workspace: Workspace, unsaved: str | None) -> Document[Any] | list[Finding]:
    try:
        source = read_source(path, str(path)) if unsaved is None else Source.typed(str(path), unsaved)
        tree, findings = read_tree(source, stock=stock and unsaved is None)
    except MistakeError as mistake:
        return [mistake.finding]
    kind = _kind_in(tree, workspace.kinds, findings) if tree else None
    model = bind(tree, workspace.kinds[kind].reader().model, findings) if tree and kind else None
    if not tree or not model:
        return findings
    findings += () if stock else swallowed_keys(tree, type(model))
    return LoadedDocument(path, tree, model, findings, stock, kinds=workspace.kinds, resolve=workspace.resolve)


def _kind_in(tree: Node, kinds: Kinds, findings: list[Finding]) -> str | None:
    node = tree.at("kind")
    if not isinstance(node.value, str) or not node.value.strip():
        fix = Phrase("start the file with `kind:` and {kinds}", "commencez le fichier par `kind:` suivi de {kinds}")
        findings.append(
            values.MISSING_KEY.at(tree.key_span("kind"), key="kind", help=fix(kinds=listed(map(quoted, kinds), OR)))
        )
        return None
    if (kind := canonical_name(node.value)) in kinds:
        return kind
    what = Phrase("a kind of document", "un type de document")
    findings.append(values.UNKNOWN_NAME.at(node.span, name=quoted(node.value), what=what, fix=suggestion(kind, kinds)))
    node.value = nearest(kind, kinds, cutoff=0.8)
    return node.value


def attach(document: Document[Any], target: str, at: Span) -> Path:
    """The table, picture or font that `target` names, which from now on is one of the document's sources."""
    # A deck's table may lie in another folder, where the same words name another file.
    key = str(document.path.parent / target)
    if key not in document.assets:
        assert isinstance(document, LoadedDocument)
        path = document.resolve(document.path, target, at)
        check_size(path, limits.ASSET_BYTES, at)
        document.assets[key] = path
    return document.assets[key]
