"""Searches a scenario's levers for the smallest changes that bring an outcome to a wanted rate.

Every single change is screened on the same few seeds. Their effects, added up as log-odds, suggest which
combinations to screen next. Whatever looks near the target is then played on seeds that no screening used, and
only that figure is reported: the best of many noisy screenings would flatter itself. Expert bots, which cost
far more, play only what has been confirmed in that way.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import combinations

from playproof.authoring.balancing.arena import Change
from playproof.authoring.balancing.options import BalanceOptions, Target
from playproof.authoring.balancing.pool import Pool
from playproof.authoring.balancing.studies import EXPERTS_PLAYING, PLAYING, Study
from playproof.authoring.balancing.subjects import Subject, UnplayableError
from playproof.authoring.checking import Project
from playproof.authoring.editing import CannotEditError, Editor
from playproof.authoring.results import Rate
from playproof.authoring.usage import OptionError, one_of
from playproof.engine.core import progress
from playproof.engine.core.verdicts import Verdict, budgets_divided_by
from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import Finding
from playproof.validators.solution import SolveOptions

TOLERANCE = 0.05
SHOWN = 3
# The most scenarios that expert bots play.
MOST_FOR_EXPERTS = 5
_MOST_LEVERS = 3
_LEAST_GAMES = 100
# With fewer games behind it, the interval of a rate is more than twice the tolerance.
_TELLING_GAMES = 100
# Shares of the games: for one confirmation, for all the single changes, and for all screening and expert play.
_CONFIRMATION, _SINGLES, _SCREENING = 0.06, 0.3, 0.6
# A change is screened after this part of a search. Only so many of those that it leaves undecided get a whole one.
_QUICK_SEARCH_DIVISOR, _MOST_WHOLE_SEARCHES = 30, 6
_SOLVING = Phrase("Solving the changed scenarios", "Résolution des scénarios modifiés")
_CHECKING = Phrase("Checking the proposals", "Vérification des propositions")

Changes = tuple[Change, ...]


class Standing(IntEnum):
    """How a scenario stands to the target in expert bots' games, from best to worst."""

    HOLDS = 0
    # The rate is off the target, but its interval is not.
    DOUBTFUL = 1
    UNPLAYED = 2
    FAILS = 3


@dataclass
class Candidate:
    changes: Changes
    subject: Subject
    verdict: Verdict
    screened: float = 0
    confirmed: Study | None = None
    is_dropped: bool = False

    @property
    def size(self) -> int:
        return _size(self.changes)


@dataclass(frozen=True)
class Proposal:
    changes: Changes
    study: Study
    rate: Rate
    reaches: bool
    # The warnings that the file would gain.
    warnings: Sequence[Finding]

    @property
    def text(self) -> str:
        return self.study.subject.recipe.text


@dataclass
class Tuning:
    target: Target
    current: Study
    proposals: list[Proposal] = field(default_factory=list)
    games: int = 0
    # Those of `games` that expert bots played to confirm a figure.
    expert_games: int = 0
    interrupted: bool = False

    def miss(self, study: Study) -> float:
        return round(abs(study.tally.rate(self.target.outcome).rate - self.target.rate), 6)

    def standing(self, study: Study) -> Standing:
        if not study.expert:
            return Standing.UNPLAYED
        if self.miss(study.expert) <= TOLERANCE:
            return Standing.HOLDS
        rate, wanted = study.expert.tally.rate(self.target.outcome), self.target.rate
        return Standing.DOUBTFUL if rate.low - TOLERANCE <= wanted <= rate.high + TOLERANCE else Standing.FAILS

    @property
    def is_on_target(self) -> bool:
        return bool(self.current.tally.games) and self.miss(self.current) <= TOLERANCE

    @property
    def too_few_games(self) -> int | None:
        """The games behind the roughest figure, if they are too few to go by."""
        studies = [self.current, *(proposal.study for proposal in self.proposals)]
        fewest = min((study.expert or study).tally.games for study in studies)
        return fewest if fewest < _TELLING_GAMES and not self.interrupted else None

    @property
    def is_reached(self) -> bool:
        return self.is_on_target or any(proposal.reaches for proposal in self.proposals)


def tune(subject: Subject, target: Target, options: BalanceOptions) -> Tuning:
    one_of("--target", target.outcome, list(subject.arena.outcomes))
    options.strengths(subject.arena.seats)
    budget = options.games or subject.arena.tuning_games
    if budget < _LEAST_GAMES:
        raise OptionError(Phrase("tune needs --games {n} or more", "tune demande --games {n} ou plus")(n=_LEAST_GAMES))
    tuning = Tuning(target, Study(subject, options))
    with Pool(options.jobs) as pool:
        search = _Search(tuning, pool, budget)
        try:
            search.run()
        except KeyboardInterrupt:
            tuning.interrupted = True
    tuning.proposals = search.proposals()
    return tuning


def _size(changes: Changes) -> int:
    return sum(change.size for change in changes)


def _is_part(part: Candidate, whole: Candidate) -> bool:
    return all(change in whole.changes for change in part.changes)


class _Search:
    def __init__(self, tuning: Tuning, pool: Pool, budget: int) -> None:
        self.tuning, self.pool, self.budget, self.subject = tuning, pool, budget, tuning.current.subject
        # Screening plays the first numbers, and never as many as the budget.
        self.fresh = range(budget, budget + int(budget * _CONFIRMATION))
        self.options, arena = tuning.current.options, self.subject.arena
        self.fresh_for_experts = self.fresh[: max(1, arena.expert_games * budget // arena.tuning_games)]
        # Games that only expert bots may spend.
        self.set_aside = MOST_FOR_EXPERTS * len(self.fresh_for_experts) if self.options.plays_both else 0
        self.screened: list[Candidate] = []
        self.texts = {self.subject.recipe.text}
        self.whole_searches_left = _MOST_WHOLE_SEARCHES

    def run(self) -> None:
        with progress.task(PLAYING, len(self.fresh)) as self.advance:
            self._play(self.tuning.current, self.fresh)
        if self.tuning.is_on_target:
            if self.options.plays_both:
                with progress.task(EXPERTS_PLAYING, len(self.fresh_for_experts)) as self.advance:
                    self._confirm_with_experts(self.tuning.current)
            return
        changes = sorted(self.subject.arena.changes(), key=lambda change: change.size)
        self.sample = range(max(1, int(self.budget * _SINGLES) // (len(changes) + 1)))
        candidates = []
        with progress.task(_SOLVING, len(changes)) as advance:
            for change in changes:
                candidates.append(self._candidate((change,)))
                advance(1)
        with progress.task(PLAYING, self.budget - self.tuning.games) as self.advance:
            self._compare(list(filter(None, candidates)))
            for _, study in self._best():
                self._confirm_with_experts(study)

    def _compare(self, candidates: list[Candidate]) -> None:
        base = self._rate_on_sample(self.subject)
        for candidate in candidates:
            if self._can_screen():
                self._screen(candidate)
        singles = list(self.screened)
        for size in range(1, 2 * _MOST_LEVERS + 1):
            # Each size gets a few tries, so that games are left for the larger ones.
            for combination in self._promising(singles, base, size)[: 2 * SHOWN]:
                if self._can_screen() and (combined := self._candidate(combination)):
                    self._screen(combined)
            near = [one for one in self._unconfirmed() if one.size == size and self._could_reach(one.screened)]
            for candidate in near[: SHOWN + 1]:
                if self._wanted():
                    self._confirm(candidate)
            if not self._wanted():
                return
        for candidate in self._unconfirmed()[: self._wanted()]:
            self._confirm(candidate)

    def _wanted(self) -> int:
        """How many more proposals to look for. One that does not hold is replaced, while experts have games left."""
        return min(SHOWN - len(self._satisfying()), MOST_FOR_EXPERTS - len(self._reaching()))

    def _games_left(self) -> int:
        return self.budget - self.set_aside - (self.tuning.games - self.tuning.expert_games)

    def _play(self, study: Study, numbers: range) -> Study:
        for game in self.pool.play(study.subject, study.options, numbers):
            study.tally.add(game)
            self.tuning.games += 1
            self.advance(1)
        return study

    def _rate_on_sample(self, subject: Subject) -> float:
        """Kept off 0 and 1, which have no log-odds."""
        tally = self._play(Study(subject, self.options), self.sample).tally
        return (tally.outcomes[self.tuning.target.outcome] + 0.5) / (tally.games + 1)

    def _candidate(self, changes: Changes) -> Candidate | None:
        """The scenario with these changes, unless it is faulty, known already, or quickly proved unsolvable."""
        try:
            values = {path: value for change in changes for path, value in change.values.items()}
            subject = self.subject.rewritten(Editor(self.subject.recipe.text).updated(values).text)
        except (CannotEditError, UnplayableError):
            return None
        if subject.recipe.text in self.texts:
            return None
        self.texts.add(subject.recipe.text)
        with budgets_divided_by(_QUICK_SEARCH_DIVISOR):
            verdict = subject.proof(SolveOptions()).verdict
        return None if verdict == "unsolvable" else Candidate(changes, subject, verdict)

    def _can_screen(self) -> bool:
        spent = len(self.sample) * (len(self.screened) + 2)
        return spent + self.set_aside <= self.budget * _SCREENING and len(self.sample) <= self._games_left()

    def _screen(self, candidate: Candidate) -> None:
        candidate.screened = self._rate_on_sample(candidate.subject)
        self.screened.append(candidate)

    def _promising(self, singles: list[Candidate], base: float, size: int) -> list[Changes]:
        """The combinations of this size that might be near the target, the nearest first."""

        def odds(rate: float) -> float:
            return rate / (1 - rate)

        def forecasts() -> Iterator[tuple[float, Changes]]:
            for count in range(2, _MOST_LEVERS + 1):
                for parts in combinations(singles, count):
                    changes = tuple(part.changes[0] for part in parts)
                    if _size(changes) == size and len({change.lever for change in changes}) == count:
                        combined = odds(base) * math.prod(odds(part.screened) / odds(base) for part in parts)
                        yield combined / (1 + combined), changes

        ranked = sorted(forecasts(), key=lambda forecast: abs(forecast[0] - self.tuning.target.rate))
        is_last_chance = size == 2 * _MOST_LEVERS - 1 and not self._reaching()
        return [changes for rate, changes in ranked if is_last_chance or self._could_reach(rate)]

    def _could_reach(self, rate: float) -> bool:
        """Within the tolerance, give or take a screening's standard error."""
        wanted = self.tuning.target.rate
        return abs(rate - wanted) <= TOLERANCE + math.sqrt(wanted * (1 - wanted) / len(self.sample))

    def _unconfirmed(self) -> list[Candidate]:
        waiting = [
            candidate
            for candidate in self.screened
            if not (candidate.confirmed or candidate.is_dropped or self._is_padded(candidate))
        ]
        return sorted(waiting, key=lambda candidate: abs(candidate.screened - self.tuning.target.rate))

    def _is_padded(self, candidate: Candidate) -> bool:
        """Whether a part of it is known to be enough."""
        return any(_is_part(other, candidate) for other in self._satisfying())

    def _confirm(self, candidate: Candidate) -> None:
        """Plays it on fresh seeds, which makes it a proposal, provided that it is proved solvable."""
        if len(self.fresh) > self._games_left():
            return
        if candidate.verdict == "undecided" and self.whole_searches_left:
            self.whole_searches_left -= 1
            candidate.verdict = candidate.subject.proof(SolveOptions()).verdict
        candidate.is_dropped = candidate.verdict != "solvable"
        if not candidate.is_dropped:
            candidate.confirmed = self._play(Study(candidate.subject, self.options), self.fresh)
            if self.tuning.miss(candidate.confirmed) <= TOLERANCE:
                self._confirm_with_experts(candidate.confirmed)

    def _confirm_with_experts(self, study: Study) -> None:
        if not study.expert and self.tuning.expert_games < self.set_aside:
            study.expert = self._play(Study(study.subject, self.options.for_experts), self.fresh_for_experts)
            self.tuning.expert_games += study.expert.tally.games

    def _reaching(self) -> list[Candidate]:
        return [one for one in self.screened if one.confirmed and self.tuning.miss(one.confirmed) <= TOLERANCE]

    def _satisfying(self) -> list[Candidate]:
        """Those that reach the target at every level that is asked for."""
        return [
            one
            for one in self._reaching()
            if one.confirmed and (not self.options.plays_both or self.tuning.standing(one.confirmed) == Standing.HOLDS)
        ]

    def _best(self) -> list[tuple[Candidate, Study]]:
        """The smallest that reach the target, those that hold first; or else the nearest that improve on the file."""
        tuning, reaching = self.tuning, self._reaching()

        def rank(pair: tuple[Candidate, Study]) -> tuple[float, ...]:
            one, study = pair
            return (*((tuning.standing(study), one.size, len(one.changes)) if reaching else ()), tuning.miss(study))

        best: list[tuple[Candidate, Study]] = []
        confirmed = [(one, one.confirmed) for one in reaching or self.screened if one.confirmed]
        for one, study in sorted(confirmed, key=rank):
            adds_nothing = bool(reaching) and any(_is_part(better, one) for better, _ in best)
            if tuning.miss(study) < tuning.miss(tuning.current) and not adds_nothing:
                best.append((one, study))
        return best[:SHOWN]

    def proposals(self) -> list[Proposal]:
        tuning, reaching, best = self.tuning, self._reaching(), self._best()
        if not best:
            return []
        warnings = []
        with progress.task(_CHECKING, len(best) + 1) as advance:
            for study in (tuning.current, *(study for _, study in best)):
                warnings.append(_warnings(study))
                advance(1)
        known = {finding.rule for finding in warnings[0]}
        return [
            Proposal(
                candidate.changes,
                study,
                study.tally.rate(tuning.target.outcome),
                bool(reaching),
                [finding for finding in own if finding.rule not in known] + study.contested_labels(),
            )
            for (candidate, study), own in zip(best, warnings[1:], strict=True)
        ]


def _warnings(study: Study) -> list[Finding]:
    project = Project([study.subject.arena.document])
    project.review()
    return project.findings()
