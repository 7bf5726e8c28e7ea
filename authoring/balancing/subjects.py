"""A scenario under study, and versions of it that exist only in memory."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from playproof.authoring.balancing.arena import Arena
from playproof.authoring.checking import Project, is_readable
from playproof.authoring.kinds import Kinds, kind_of, kinds_of, reader_of
from playproof.authoring.loading.workspace import unsuited
from playproof.validators import house_rules
from playproof.validators.diagnostics import Finding
from playproof.validators.solution import Proof, SolveOptions

# Proofs that a scenario can't be won come early in a search. A win need not be waited for.
_SECONDS_TO_REFUTE = 1


class UnplayableError(Exception):
    def __init__(self, findings: list[Finding]) -> None:
        self.findings = findings


@dataclass(frozen=True)
class Recipe:
    """All that another process needs to set up the same scenario."""

    kinds: Kinds = field(compare=False)
    path: Path
    root: Path | None
    players: int | None
    text: str

    def arena(self) -> Arena:
        return ready_arena(Project.open(self.kinds, [self.path], self.root, {self.path: self.text}), self.players)


@dataclass(frozen=True)
class Subject:
    """A scenario that is ready for bots, with the recipe for setting it up again."""

    recipe: Recipe
    arena: Arena

    @classmethod
    def of(cls, arena: Arena, root: Path | None) -> "Subject":
        document = arena.document
        return cls(
            Recipe(kinds_of(document), document.path, root, arena.players, document.tree.span.source.text), arena
        )

    @classmethod
    def open(cls, kinds: Kinds, path: Path, root: Path | None, players: int | None) -> "Subject":
        subject = cls.of(ready_arena(Project.open(kinds, [path], root), players), root)
        if not reader_of(subject.arena.document).solver:
            return subject
        proof = subject.proof(SolveOptions(seconds=_SECONDS_TO_REFUTE, explain=True))
        if proof.finding and proof.verdict == "unsolvable":
            raise UnplayableError([house_rules.with_caveat(subject.arena.document, proof.finding)])
        return subject

    @property
    def sources(self) -> list[Path]:
        return [document.path for document in self.arena.document.family()]

    def proof(self, options: SolveOptions) -> Proof:
        solver = reader_of(self.arena.document).solver
        assert solver
        return solver(self.arena.document, options)

    def rewritten(self, text: str) -> "Subject":
        recipe = replace(self.recipe, text=text)
        return Subject(recipe, recipe.arena())


def ready_arena(project: Project, players: int | None) -> Arena:
    """The arena of the project's first document, which is read first."""
    if project.failures:
        raise UnplayableError(project.failures)
    document = project.documents[0]
    if not (arena_of := kind_of(document).arena):
        raise UnplayableError([unsuited(document, lambda kind: kind.arena)])
    project.read()
    if document.has_errors or not is_readable(document):
        raise UnplayableError([finding for finding in project.findings() if finding.is_error])
    return arena_of(document, players)
