"""A loaded document: its model, where each value came from, and what has been found wrong with it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, NamedTuple, Self, TypeVar, cast

from playproof.schemas.language import NOTHING, Phrase, quoted
from playproof.schemas.model import KeyPath, Model
from playproof.schemas.values import Text
from playproof.validators.diagnostics import Finding, Rule, suggestion
from playproof.validators.rules import syntax, values
from playproof.validators.solution import Proof
from playproof.validators.source import Source, Span
from playproof.validators.tree import Node

M = TypeVar("M", bound=Model, covariant=True)
Result = TypeVar("Result")


class HouseRule(NamedTuple):
    """A rule that has text alone: the file and the place where it is written, and its heading if it has one."""

    source: "Document[Any]"
    at: KeyPath
    text: Text
    name: Phrase


@dataclass(eq=False)
class Document(Generic[M]):
    path: Path
    tree: Node
    model: M
    findings: list[Finding]
    stock: bool = False
    # The documents that this one refers to, by the place of the reference. One that failed to load is absent.
    linked: "dict[KeyPath, Document[Any]]" = field(default_factory=dict)
    # Other files that it uses, such as pictures, by the folder that refers to them and the reference.
    assets: dict[str, Path] = field(default_factory=dict)
    # The verdict that `check` reached, for a scenario.
    proof: Proof | None = None
    # A scenario's objectives and cards that have text alone.
    left_to_players: list[HouseRule] = field(default_factory=list)
    # Whether a campaign hands it cards or counters. It is then reviewed as it is played there, and not as it stands.
    is_an_episode: bool = False
    # The names of all the cards and counters that a campaign may hand to it.
    carried_cards: frozenset[str] = frozenset()
    carried_counters: frozenset[str] = frozenset()
    _results: dict[object, object] = field(default_factory=dict)

    def afresh(self) -> Self:
        """A copy on which no check has run."""
        return replace(self, findings=[], proof=None, left_to_players=[], _results={})

    @property
    def source(self) -> Source:
        return self.tree.span.source

    def span(self, *path: str | int) -> Span:
        return self.tree.at(*path).span

    def intact(self, *path: str | int) -> bool:
        """Whether the value at `path` is as the designer meant it, with no mistake taken out of it."""
        trail = self.tree.trail(path)
        node = trail[-1][1] if trail else self.tree
        is_absent = isinstance(node.value, dict) and len(trail) < sum(isinstance(step, str) for step in path)
        return not (node.has_dropped_keys if is_absent else node.damaged)

    def is_whole(self, *path: str | int) -> bool:
        """Whether the value at `path` is intact, and so is each value inside it."""
        is_written = len(self.tree.trail(path)) == len(path)
        return self.intact(*path) and not (is_written and _holds_damage(self.tree.at(*path)))

    def report(self, rule: Rule, path: KeyPath, /, **details: Any) -> None:
        """Reports at a value, unless a mistake there has been reported already: this would be its echo."""
        if self.intact(*path):
            self.findings.append(rule.at(self.span(*path), **details))

    def knows(self, path: KeyPath, name: str, choices: Iterable[str], what: Phrase, hint: Phrase = NOTHING) -> bool:
        """Whether `name` is one of `choices`. Reports it if not. A mapping of pieces lends its titles to the hint."""
        choices = choices if isinstance(choices, Collection) else list(choices)
        if name.casefold() in (choice.casefold() for choice in choices):
            return True
        fix = syntax.PLAIN_DASH if self.tree.at(*path).is_pasted_list else suggestion(name, choices) + hint
        self.report(values.UNKNOWN_NAME, path, name=quoted(name), what=what, fix=fix)
        return False

    def knows_each(
        self, at: KeyPath, names: Sequence[str], choices: Collection[str], what: Phrase, hint: Phrase = NOTHING
    ) -> bool:
        """Whether the list at `at` names each of its `choices` once at most, and nothing else. Reports it if not."""
        before = len(self.findings)
        first: dict[str, int] = {}
        for index, name in enumerate(names):
            if self.knows((*at, index), name, choices, what, hint) and first.setdefault(name, index) != index:
                self.report(values.REPEATED_NAME, (*at, index), name=quoted(name))
        return len(self.findings) == before

    def once(self, check: "Callable[[Any], Result]") -> Result:
        """Runs `check` on this document a single time, however many others refer to it."""
        if check not in self._results:
            self._results[check] = check(self)
        return cast(Result, self._results[check])

    def sound(self, read: "Callable[[Any], Result | None]") -> Result:
        """What `read` made of a document that is known to be readable."""
        result = self.once(read)
        assert result is not None
        return result

    def family(self) -> "Iterator[Document[Any]]":
        """This document and all that it refers to, however indirectly."""
        found: dict[Document[Any], None] = {self: None}
        for linked in self.linked.values():
            found.update(dict.fromkeys(linked.family()))
        return iter(found)

    @property
    def has_doubtful_keys(self) -> bool:
        """Whether a key is unknown or written twice. Any rule may have been meant by it, so nothing can be proved.

        The model may hold such a key under the name that it looks like. That is a guess, good only for finding more
        mistakes.
        """
        return any(finding.rule in (values.UNKNOWN_KEY, syntax.REPEATED_KEY) for finding in self.findings)

    @property
    def has_errors(self) -> bool:
        return any(finding.is_error for document in self.family() for finding in document.findings)


def _holds_damage(node: Node) -> bool:
    inner = node.value.values() if isinstance(node.value, dict) else node.value if isinstance(node.value, list) else ()
    return node.damaged or any(map(_holds_damage, inner))
