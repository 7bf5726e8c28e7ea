"""What solving a scenario gives, in any game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from playproof.engine.core.verdicts import Verdict
from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import Finding


@dataclass(frozen=True)
class SolveOptions:
    seconds: float | None = None
    players: int | None = None
    # Whether to look for the nearest fixes of an unsolvable scenario.
    explain: bool = False
    # Whether to look for a quicker win than the first, in a game that does.
    quickest: bool = True


@dataclass(frozen=True)
class Proof:
    verdict: Verdict
    reason: Phrase
    assumed: Phrase
    # Why the scenario is unsolvable or undecided, or a warning about its win.
    finding: Finding | None = None
    # The winning game, as a record and as lines for a person.
    record: str | None = None
    account: list[Phrase] = field(default_factory=list)
    # The game's own fields of `solve --json`.
    facts: Mapping[str, object] = field(default_factory=dict)
    # A part of `assumed` that is too long for the terminal, and the few words that stand for it there.
    abridged: tuple[Phrase, Phrase] | None = None
