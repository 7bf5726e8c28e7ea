"""Loads documents and follows their references, which may not lead out of the project."""

import os
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath
from typing import Any

from playproof.authoring.kinds import KINDS, kind_named
from playproof.authoring.loading.assets import LoadedDocument
from playproof.authoring.loading.binding import bind
from playproof.authoring.loading.reading import read_source
from playproof.authoring.loading.stock import CONTENT, stock_documents
from playproof.authoring.loading.yaml_tree import read_tree
from playproof.schemas.document import Reference
from playproof.schemas.language import OR, Phrase, listed, quoted
from playproof.schemas.values import canonical_name
from playproof.validators.diagnostics import Finding, MistakeError, did_you_mean, nearest, suggestion
from playproof.validators.document import Document
from playproof.validators.rules import files, values
from playproof.validators.source import Source, Span
from playproof.validators.tree import Node

SUFFIXES = (".yaml", ".yml")


class Workspace:
    def __init__(self, given: Iterable[Path], root: Path | None = None) -> None:
        folders = [path if path.is_dir() else path.parent for path in given]
        self._roots = [folder.resolve() for folder in (Path.cwd(), *folders, *([root] if root else []))]
        self._loaded: dict[Path, Document[Any] | list[Finding]] = {}
        # The mistakes of given files that could not be loaded at all.
        self.failures: list[Finding] = []

    def open(self, path: Path) -> list[Document[Any]]:
        """The document in a file, or all those under a folder."""
        paths = _documents_under(path) if path.is_dir() else [path]
        if not paths:
            self.failures.append(files.NO_DOCUMENT.at(Span(Source(str(path)))))
        documents = []
        for found in paths:
            if found != path and not self._is_inside(found):
                self.failures.append(files.OUTSIDE_ROOT.at(Span(Source(str(found))), file=quoted(found)))
            elif isinstance(loaded := self._load(found), Document):
                documents.append(loaded)
            else:
                self.failures += loaded
        return documents

    def resolve(self, holder: Path, target: str, at: Span, stock: Iterable[str] = ()) -> Path:
        """The file that `target`, written in the file `holder`, refers to. `stock` is for suggestions."""
        if PureWindowsPath(target).anchor:
            fix = Phrase(
                "write a path from this file's folder, so that it works on other computers too (see also --root)",
                "écrivez un chemin depuis le dossier de ce fichier, valable sur tout ordinateur (voir aussi --root)",
            )
            raise MistakeError(files.OUTSIDE_ROOT.at(at, file=quoted(target), help=fix))
        path = Path(os.path.normpath(holder.parent / target.replace("\\", "/").replace("\0", "")))
        if not self._is_inside(path):
            raise MistakeError(files.OUTSIDE_ROOT.at(at, file=quoted(target)))
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            raise MistakeError(files.NOT_FOUND.at(at, file=quoted(target), fix=_instead_of(path, holder, stock)))
        return path

    def _is_inside(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        return any(real.is_relative_to(root) for root in self._roots)

    def _load(self, path: Path) -> Document[Any] | list[Finding]:
        real = Path(os.path.realpath(path))
        if real not in self._loaded:
            loaded = self._loaded[real] = _read_document(path, real.is_relative_to(CONTENT), self)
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
        kinds = reference.kinds or [name for name in KINDS if name != "pack" and kind_named(name).printer]
        stock, at = stock_documents(*kinds), document.span(*reference.at)
        path = stock.get("-".join(reference.target.lower().split()))
        loaded = self._load(path or self.resolve(document.path, reference.target, at, stock))
        if not isinstance(loaded, Document):
            document.findings += loaded
        elif loaded.model.kind in kinds:
            document.linked[reference.at] = loaded
        else:
            raise MistakeError(wrong_kind(at, reference.target, loaded, kinds))


def open_stock(kind: str, name: str) -> Document[Any]:
    path = stock_documents(kind)[name]
    return Workspace([path]).open(path)[0]


def wrong_kind(at: Span, name: str, document: Document[Any], wanted: Iterable[str]) -> Finding:
    kinds = listed(map(quoted, wanted), OR)
    return files.WRONG_KIND.at(at, file=quoted(name), found=quoted(document.model.kind), wanted=kinds)


def _documents_under(folder: Path) -> list[Path]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _is_tooling(Path(parent, name))]
        found += [Path(parent, name) for name in names if name.lower().endswith(SUFFIXES) and name[0] not in ".~"]
    return sorted(found)


def _is_tooling(folder: Path) -> bool:
    return folder.name.startswith((".", "__")) or (folder / "pyvenv.cfg").exists()


def _instead_of(missing: Path, holder: Path, stock: Iterable[str]) -> Phrase:
    neighbours = sorted(os.listdir(missing.parent)) if os.path.isdir(missing.parent) else []  # noqa: PTH112, PTH208
    names = {Path(name).stem: name for name in neighbours if name != holder.name}
    stock = list(stock)
    if close := nearest(missing.stem, [*names, *stock]):
        return did_you_mean(names.get(close, close))
    fix = Phrase("check the name; a path starts from this file's folder", "un chemin part du dossier de ce fichier")
    if stock:
        fix += Phrase("; in stock are {names}", " ; sont fournis : {names}")(names=listed(map(quoted, stock), most=8))
    return fix


def _read_document(path: Path, stock: bool, workspace: Workspace) -> Document[Any] | list[Finding]:
    try:
        tree, findings = read_tree(read_source(path, str(path)))
    except MistakeError as mistake:
        return [mistake.finding]
    kind = _kind_in(tree, findings) if tree else None
    model = bind(tree, kind_named(kind).model, findings) if tree and kind else None
    return LoadedDocument(path, tree, model, findings, stock, resolve=workspace.resolve) if tree and model else findings


def _kind_in(tree: Node, findings: list[Finding]) -> str | None:
    node = tree.at("kind")
    if not isinstance(node.value, str) or not node.value.strip():
        fix = Phrase("start the file with `kind:` and {kinds}", "commencez le fichier par `kind:` suivi de {kinds}")
        findings.append(
            values.MISSING_KEY.at(tree.key_span("kind"), key="kind", help=fix(kinds=listed(map(quoted, KINDS), OR)))
        )
        return None
    if (kind := canonical_name(node.value)) in KINDS:
        return kind
    what = Phrase("a kind of document", "un type de document")
    findings.append(values.UNKNOWN_NAME.at(node.span, name=quoted(node.value), what=what, fix=suggestion(kind, KINDS)))
    node.value = nearest(kind, KINDS, cutoff=0.8)
    return node.value
