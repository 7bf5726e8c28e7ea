"""Runs every check on some files, and gathers what they find."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playproof.authoring.kinds import Kinds, kind_of, reader_of
from playproof.authoring.loading.workspace import Workspace
from playproof.schemas.language import Phrase
from playproof.validators import house_rules, rules
from playproof.validators.diagnostics import Finding
from playproof.validators.document import Document
from playproof.validators.rules import files, values

_NAMES_NOTHING = (values.UNKNOWN_NAME.code, files.NOT_FOUND.code)


@dataclass
class Project:
    """The documents that a command was given."""

    documents: list[Document[Any]]
    # Mistakes that belong to no loaded document.
    failures: list[Finding] = field(default_factory=list)

    @classmethod
    def open(
        cls,
        kinds: Kinds,
        paths: Sequence[Path],
        root: Path | None = None,
        unsaved: Mapping[Path, str] = {},
        is_sealed: bool = False,
    ) -> "Project":
        workspace = Workspace(kinds, paths, root, unsaved, is_sealed)
        documents = list(dict.fromkeys(document for path in paths for document in workspace.open(path)))
        return cls(documents, workspace.failures)

    @property
    def outermost(self) -> list[Document[Any]]:
        """Those that no other one refers to."""
        inner = {linked for document in self.documents for linked in document.family() if linked is not document}
        return [document for document in self.documents if document not in inner]

    @property
    def everything(self) -> list[Document[Any]]:
        return list(dict.fromkeys(member for document in self.documents for member in document.family()))

    @property
    def printable(self) -> list[Document[Any]]:
        return [document for document in self.outermost if kind_of(document).printer]

    def keep_packs(self) -> None:
        """A folder's own pack says what belongs in it."""
        self.documents = [found for found in self.documents if found.model.kind == "pack"] or self.documents

    def read(self) -> None:
        """The checks that need no search and no typesetting."""
        for document in self.everything:
            document.once(_check_allowances)
            document.once(reader_of(document).read)

    def review(self) -> None:
        self.read()
        for document in self.everything:
            if not document.is_an_episode:
                review_alone(document)

    def findings(self) -> list[Finding]:
        """In the order of their files and lines, each once, without the warnings that were accepted."""
        return in_order([*self.failures, *(found for top in self.outermost for found in _unaccepted(top))])


def review_alone(document: Document[Any]) -> None:
    """Gives advice, design flaws and a verdict to one document that has been read."""
    if (review := reader_of(document).review) and is_readable(document):
        document.once(review)
        report_verdict(document)


def report_verdict(document: Document[Any]) -> None:
    if document.proof and document.proof.finding:
        finding = house_rules.with_caveat(document, document.proof.finding)
        document.findings.append(house_rules.printable(document, finding))


def is_readable(document: Document[Any]) -> bool:
    return document.once(reader_of(document).read) is not None


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    distinct = {(found.span.source.name, found.span.start, found.rule.code, found.message): found for found in findings}
    # One mistyped word may name a colour, a picture and an icon at once.
    firsts = {
        (found.span.source.name, *found.span[1:]): found for found in reversed(distinct.values()) if found.is_error
    }
    kept = [
        found
        for found in distinct.values()
        if found.rule.code not in _NAMES_NOTHING or firsts[found.span.source.name, *found.span[1:]] is found
    ]
    return sorted(kept, key=lambda found: (found.span.source.name, found.span.start))


def _unaccepted(document: Document[Any]) -> list[Finding]:
    """A document's `allow` covers those that it refers to, which may be someone else's."""
    found = [*document.findings, *(inner for linked in document.linked.values() for inner in _unaccepted(linked))]
    return [finding for finding in found if finding.is_error or finding.rule.code not in document.model.allow]


def _check_allowances(document: Document[Any]) -> None:
    for index, code in enumerate(document.model.allow):
        known = rules.all_rules()
        if code in known and known[code].severity == "error":
            problem = Phrase(
                "`{code}` is an error, and only a warning can be allowed",
                "`{code}` est une erreur, et seul un avertissement peut être accepté",
            )
            fix = Phrase("remove it from `allow`", "retirez-le de `allow`")
            document.report(values.CONFLICT, ("allow", index), problem=problem(code=code), fix=fix)
        else:
            warnings = [rule.code for rule in known.values() if rule.severity == "warning"]
            document.knows(("allow", index), code, warnings, Phrase("a warning's code", "un code d’avertissement"))
