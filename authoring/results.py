"""What the Python API returns, and what `--json` prints."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from playproof.schemas.language import COLON, Language, Phrase, say
from playproof.validators.diagnostics import Finding
from playproof.validators.solution import Proof
from playproof.validators.source import Span


@dataclass(frozen=True)
class TextEdit:
    """`text` takes the place of all from the first position up to the second, which is left out."""

    line: int
    column: int
    end_line: int
    end_column: int
    text: str


@dataclass(frozen=True)
class SuggestedFix:
    """One way to remove a diagnostic. Its `edits` are in order, and all count from the file as it is now."""

    title: str
    file: str
    certain: bool
    edits: Sequence[TextEdit]


@dataclass(frozen=True)
class Diagnostic:
    """One error or warning. Lines and columns count from 1."""

    code: str
    severity: str
    message: str
    help: str
    file: str
    line: int
    column: int
    fixes: Sequence[SuggestedFix] = field(default=(), compare=False)


@dataclass(frozen=True)
class Report:
    """The result of `check` or `export`. `files` are those that were written."""

    ok: bool
    diagnostics: Sequence[Diagnostic]
    files: Sequence[Path] = ()


@dataclass(frozen=True)
class Loaded:
    """A document's kind and its values as typed, every scalar as text. Both are None if it could not be read."""

    kind: str | None
    data: object
    diagnostics: Sequence[Diagnostic]


@dataclass(frozen=True)
class Solution:
    """The verdict on one scenario; None if the file is not valid. `facts` holds its game's fields of `solve --json`."""

    file: str
    verdict: str | None
    reason: str
    assumed: str | None = None
    record: str | None = None
    facts: Mapping[str, object] = field(default_factory=dict)
    diagnostics: Sequence[Diagnostic] = ()
    # The texts of the house rules, which the verdict ignores.
    not_played: Sequence[str] = ()


@dataclass(frozen=True)
class Rate:
    """A share from 0 to 1, and its 95% interval."""

    rate: float
    low: float
    high: float


@dataclass(frozen=True)
class Group:
    """The games that have something in common, such as a start cell."""

    games: int
    outcomes: Mapping[str, Rate]


@dataclass(frozen=True)
class Length:
    """`games` counts the games of each length."""

    unit: str
    mean: float
    games: Mapping[int, int]


@dataclass(frozen=True)
class Skill:
    """What changes from casual bots to expert ones. `leans` has each level's short answer, such as `alien`."""

    changes_answer: bool
    leans: Mapping[str, str]
    difference: Mapping[str, Rate]
    summary: str


@dataclass(frozen=True)
class PlanResult:
    """A plain plan with which one seat did better than its bot, or nearly always won."""

    seat: str
    plan: str
    games: int
    outcomes: Mapping[str, Rate]


@dataclass(frozen=True)
class Balance:
    """What bots made of a scenario. It has no games if the file can't be played."""

    file: str
    games: int
    seed: int
    bots: Mapping[str, str] = field(default_factory=dict)
    interrupted: bool = False
    outcomes: Mapping[str, Rate] = field(default_factory=dict)
    length: Length | None = None
    causes: Mapping[str, Rate] = field(default_factory=dict)
    by: Mapping[str, Mapping[str, Group]] = field(default_factory=dict)
    places: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    diagnostics: Sequence[Diagnostic] = ()
    # The texts of the house rules, which the bots ignore.
    not_played: Sequence[str] = ()
    # Whether the intervals are as narrow as `within` asked. None if it was not given.
    narrow_enough: bool | None = None
    # With `bots="both"`, the fields above are the casual bots'.
    expert: "Balance | None" = None
    skill: Skill | None = None
    plans: Sequence[PlanResult] = ()


def diagnostics(findings: Sequence[Finding], language: Language) -> list[Diagnostic]:
    return [
        Diagnostic(
            found.rule.code,
            found.rule.severity,
            say(found.message + COLON + found.label if found.label else found.message, language),
            say(found.help, language),
            found.span.source.name,
            found.span.line,
            found.span.column,
            tuple(_fixes(found, language)) if found.fixes else (),
        )
        for found in findings
    ]


def _fixes(finding: Finding, language: Language) -> Iterator[SuggestedFix]:
    from playproof.authoring.patches import patches_for

    for fix, patches in patches_for(finding):
        ends = [(Span(fix.source, patch.start), Span(fix.source, patch.end), patch.text) for patch in patches]
        edits = tuple(TextEdit(start.line, start.column, end.line, end.column, text) for start, end, text in ends)
        yield SuggestedFix(say(fix.title, language), fix.source.name, fix.is_certain, edits)


def diagnostics_json(findings: Sequence[Finding], language: Language) -> list[dict[str, object]]:
    return [asdict(diagnostic) for diagnostic in diagnostics(findings, language)]


def passes(findings: Sequence[Finding], strict: bool) -> bool:
    return not any(strict or finding.is_error for finding in findings)


@dataclass(frozen=True)
class Solved:
    """A `Solution` before a language is chosen."""

    file: str
    # None if the file is not a valid scenario.
    proof: Proof | None
    findings: list[Finding]
    not_played: Sequence[Phrase] = ()


def solution(solved: Solved, language: Language) -> Solution:
    found, proof = diagnostics(solved.findings, language), solved.proof
    if not proof:
        return Solution(solved.file, None, found[0].message, diagnostics=found)
    reason, assumed = say(proof.reason, language), say(proof.assumed, language)
    not_played = [say(rule, language) for rule in solved.not_played]
    return Solution(solved.file, proof.verdict, reason, assumed, proof.record, proof.facts, found, not_played)


def report_json(ok: bool, findings: Sequence[Finding], language: Language) -> dict[str, object]:
    return {"ok": ok, "diagnostics": diagnostics_json(findings, language)}


def solution_json(result: Solution) -> dict[str, object]:
    head = {"file": result.file, "verdict": result.verdict, "reason": result.reason, "assumed": result.assumed}
    found = [asdict(diagnostic) for diagnostic in result.diagnostics]
    return {**head, "not_played": list(result.not_played), **result.facts, "diagnostics": found}
