"""Plays a scenario, or two on the same seeds, at one level or at both, and checks the designer's label."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import NormalDist

from playproof.authoring.balancing.arena import Claim, Lean, PlainPlan, Played
from playproof.authoring.balancing.options import BalanceOptions
from playproof.authoring.balancing.pool import Pool
from playproof.authoring.balancing.subjects import Subject
from playproof.authoring.balancing.wording import STRENGTH_NAMES, with_interval
from playproof.authoring.results import Rate
from playproof.authoring.usage import OptionError
from playproof.engine.core import progress
from playproof.engine.core.bots import Strength
from playproof.schemas.language import Language, Phrase, say
from playproof.validators import house_rules
from playproof.validators.diagnostics import Finding
from playproof.validators.edits import setting
from playproof.validators.rules import verdicts

_Z = NormalDist().inv_cdf(0.975)
_DIGITS = 4
# Each plan is played in one game for this many of the bots', and not at all if that makes fewer games than this.
_GAMES_TO_A_PLANS = 10
_NEARLY_ALWAYS = 0.9

PLAYING = Phrase("Bots are playing", "Les robots jouent")
EXPERTS_PLAYING = Phrase("Expert bots are playing", "Les robots experts jouent")


def rate_of(count: int, games: int) -> Rate:
    """Wilson's interval, which holds near 0% and 100%, and for few games."""
    if not games:
        return Rate(0, 0, 1)
    centre = (count + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * math.sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
    return _rounded(count / games, max(0, centre - margin), min(1, centre + margin))


def paired_difference(pairs: Counter[tuple[str, str]], outcome: str) -> Rate:
    """The second file's rate less the first's, on the same seeds, with Agresti and Min's interval."""
    gained = sum(count for (first, second), count in pairs.items() if first != outcome == second)
    lost = sum(count for (first, second), count in pairs.items() if first == outcome != second)
    padded = pairs.total() + 2
    centre = (gained - lost) / padded
    margin = _Z * math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / padded) / padded
    return _rounded((gained - lost) / max(1, pairs.total()), max(-1, centre - margin), min(1, centre + margin))


def unpaired_difference(first: Rate, second: Rate) -> Rate:
    """The second rate less the first, from any numbers of games, with Newcombe's interval."""
    change = second.rate - first.rate
    below = math.hypot(second.rate - second.low, first.high - first.rate)
    above = math.hypot(second.high - second.rate, first.rate - first.low)
    return _rounded(change, change - below, change + above)


def _rounded(*values: float) -> Rate:
    return Rate(*(round(float(value), _DIGITS) for value in values))


def in_natural_order(names: Iterable[str]) -> list[str]:
    """A2 before A10."""
    return sorted(names, key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(6), name))


@dataclass
class Tally:
    """Counts of games. Its size depends on the scenario, and not on how many were played."""

    outcomes: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)
    groups: dict[str, dict[str, Counter[str]]] = field(default_factory=dict)
    places: dict[str, Counter[str]] = field(default_factory=dict)

    def add(self, game: Played) -> None:
        self.outcomes[game.outcome] += 1
        self.lengths[game.length] += 1
        self.causes[game.cause] += 1
        for breakdown, group, outcome in game.groups:
            self.groups.setdefault(breakdown, {}).setdefault(group, Counter())[outcome] += 1
        for heat_map, cell in game.places:
            self.places.setdefault(heat_map, Counter())[cell] += 1

    @property
    def games(self) -> int:
        return self.outcomes.total()

    @property
    def mean_length(self) -> float:
        return sum(length * count for length, count in self.lengths.items()) / max(1, self.games)

    def rate(self, outcome: str) -> Rate:
        return rate_of(self.outcomes[outcome], self.games)

    def share(self, winner: str, among: Sequence[str]) -> Rate:
        return rate_of(self.outcomes[winner], sum(self.outcomes[outcome] for outcome in among))

    def groups_of(self, breakdown: str) -> dict[str, Counter[str]]:
        groups = self.groups.get(breakdown, {})
        return {group: groups[group] for group in in_natural_order(groups)}


@dataclass
class Study:
    """The games that bots have played on one scenario."""

    subject: Subject
    options: BalanceOptions
    tally: Tally = field(default_factory=Tally)
    interrupted: bool = False
    # When both levels are played, this study is the casual bots', and holds the experts'.
    expert: "Study | None" = None
    # The plans that are worth telling, with their games.
    plans: list[tuple[PlainPlan, Tally]] = field(default_factory=list)

    @property
    def file(self) -> str:
        return str(self.subject.recipe.path)

    @property
    def bots(self) -> Mapping[str, Strength]:
        return self.options.strengths(self.subject.arena.seats)

    @property
    def caveat(self) -> Phrase:
        """The sentence that says that house rules were not played. It is empty if there are none."""
        return house_rules.caveat_sentence(self.subject.arena.document)

    def not_played(self, language: Language) -> list[str]:
        return [say(rule, language) for rule in house_rules.not_played(self.subject.arena.document)]

    @property
    def lean(self) -> Lean:
        return self.subject.arena.lean(self.tally.outcomes)

    @property
    def contrast(self) -> "Contrast | None":
        return Contrast(self, self.expert) if self.expert and self.expert.tally.games else None

    def findings(self) -> list[Finding]:
        """The contested labels, then the game's own warnings. With both levels, those that hold at each."""
        confirmed = (self.expert or self)._warnings()
        return self.contested_labels() + [one for code, one in self._warnings().items() if code in confirmed]

    def _warnings(self) -> dict[str, Finding]:
        """By code. Games played at random say nothing of a design."""
        arena = self.subject.arena
        found = [] if "random" in self.bots.values() else arena.warnings(self.tally.groups)
        return {one.rule.code: one for one in found if one.rule.code not in arena.document.model.allow}

    def contested_labels(self) -> list[Finding]:
        """The labels that the games contradict. A label speaks of evenly matched sides, and of all player counts."""
        arena, claim = self.subject.arena, self.subject.arena.claim()
        is_even = len(set(self.bots.values())) == 1
        if not claim or not is_even or arena.players or verdicts.WRONG_LABEL.code in arena.document.model.allow:
            return []
        own = self._contest(claim)
        if not self.expert:
            return own
        if not claim.experts_key:
            # One label can't be true of two levels that differ, so either may bear it out.
            return own if self.expert._contest(claim) else []
        if own and not claim.declared_for_experts and self._measured(claim) == self.expert._measured(claim):
            # One correction does for both levels.
            return own
        return own + self.expert._contest(claim)

    def _measured(self, claim: Claim) -> str:
        share = self.tally.share(claim.winner, claim.among)
        return next(label for label, (low, high) in claim.bands.items() if low <= share.rate <= high)

    def _contest(self, claim: Claim) -> list[Finding]:
        (strength,) = set(self.bots.values())
        key, declared, key_to_write = claim.key, claim.declared, claim.key
        if strength == "expert" and claim.experts_key:
            key_to_write = claim.experts_key
            if claim.declared_for_experts:
                key, declared = claim.experts_key, claim.declared_for_experts
        share, (least, most) = self.tally.share(claim.winner, claim.among), claim.bands[declared]
        if share.high >= least and share.low <= most:
            return []
        return [
            verdicts.WRONG_LABEL.at(
                self.subject.arena.document.span(key),
                label=claim.wording(rate=with_interval(share)),
                key=key,
                declared=declared,
                strength=STRENGTH_NAMES[strength],
                measured=f"{key_to_write}: {self._measured(claim)}",
                fixes=[setting(self.subject.arena.document.source, (key_to_write,), self._measured(claim))],
            )
        ]


@dataclass(frozen=True)
class Contrast:
    """One scenario at both levels."""

    casual: Study
    expert: Study

    def differences(self) -> dict[str, Rate]:
        """The experts' rates less the casual bots'."""
        return {
            outcome: unpaired_difference(self.casual.tally.rate(outcome), self.expert.tally.rate(outcome))
            for outcome in self.casual.subject.arena.outcomes
        }

    @property
    def changes_answer(self) -> bool:
        """Whether the levels lean different ways, by more than chance in the very share that makes one of them lean."""
        leans, tallies = (self.casual.lean, self.expert.lean), (self.casual.tally, self.expert.tally)
        changes = [
            unpaired_difference(*(tally.share(lean.winner, lean.among) for tally in tallies))
            for lean in leans
            if lean.winner
        ]
        return leans[0].key != leans[1].key and any(not change.low <= 0 <= change.high for change in changes)


@dataclass
class Survey:
    """One study, or two to compare."""

    studies: Sequence[Study]
    pairs: Counter[tuple[str, str]] = field(default_factory=Counter)
    # When both levels are played, the experts' studies.
    expert: "Survey | None" = None

    @property
    def levels(self) -> list["Survey"]:
        return [self, self.expert] if self.expert else [self]

    @property
    def interrupted(self) -> bool:
        return self.levels[-1].studies[0].interrupted

    @property
    def outcomes(self) -> dict[str, Phrase]:
        return {key: name for study in self.studies for key, name in study.subject.arena.outcomes.items()}

    def differences(self) -> dict[str, Rate]:
        return {outcome: paired_difference(self.pairs, outcome) for outcome in self.outcomes if self.studies[1:]}

    def is_within(self, points: float) -> bool:
        """Whether every outcome's interval is that narrow, and that of every difference between two files."""
        rates = [study.tally.rate(outcome) for study in self.studies for outcome in study.subject.arena.outcomes]
        return all(is_within(rate, points) for rate in (*rates, *self.differences().values()))

    def findings(self) -> list[Finding]:
        return [finding for study in self.studies for finding in study.findings()]


def is_within(rate: Rate, points: float) -> bool:
    """Whether both ends of the interval are that near the rate.

    The far end of Wilson's interval is the one towards 50%, and its distance is the margin of error of a true rate
    that lay there. So a lucky streak, which makes a rate look more lopsided than it is, does not stop a run early.
    """
    return round(100 * max(rate.high - rate.rate, rate.rate - rate.low), _DIGITS) <= points


def enough_games(points: float, files: int = 1) -> int:
    """The games that make an interval that narrow, whatever they give. A difference can vary four times as much."""
    return math.ceil((_Z * 50 * files / points) ** 2)


def survey(subjects: Sequence[Subject], options: BalanceOptions, with_plans: bool = True) -> Survey:
    """After Ctrl-C it holds the games so far, which are those that a smaller `games` would give."""
    if len({type(subject.arena) for subject in subjects}) > 1:
        raise OptionError(Phrase("only files for one game can be compared", "on ne compare que pour un même jeu"))
    for subject in subjects:
        options.strengths(subject.arena.seats)
    arena = subjects[0].arena
    found = _survey_at_one_level(subjects, options, arena.games, PLAYING, with_plans)
    if options.plays_both and not found.interrupted:
        found.expert = _survey_at_one_level(subjects, options.for_experts, arena.expert_games, EXPERTS_PLAYING)
        for study, expert in zip(found.studies, found.expert.studies, strict=True):
            study.expert = expert
    return found


def _survey_at_one_level(
    subjects: Sequence[Subject], options: BalanceOptions, usual_games: int, task: Phrase, with_plans: bool = False
) -> Survey:
    found, within = Survey([Study(subject, options) for subject in subjects]), options.within
    # Player counts take turns, and a run that stops by itself gives each as many games.
    turn = math.lcm(*(len(subject.arena.player_counts) or 1 for subject in subjects))
    if within:
        usual_games = turn * math.ceil(enough_games(within, len(subjects)) / turn)
    numbers = range(options.games or usual_games)
    try:
        with Pool(options.jobs) as pool, progress.task(task, len(numbers)) as advance:
            for games in zip(*(pool.play(subject, options, numbers) for subject in subjects), strict=True):
                for study, game in zip(found.studies, games, strict=True):
                    study.tally.add(game)
                found.pairs[games[0].outcome, games[-1].outcome] += 1
                advance(1)
                if within and found.pairs.total() % turn == 0 and found.is_within(within):
                    break
            for study in found.studies if with_plans else ():
                _try_plans(study, pool)
    except KeyboardInterrupt:
        for study in found.studies:
            study.interrupted = True
    return found


def _try_plans(study: Study, pool: Pool) -> None:
    """Keeps, for each seat, the first plan that clearly wins more than its bot or loses less, or nearly always wins."""
    arena, bots, numbers = study.subject.arena, study.tally, range(study.tally.games // _GAMES_TO_A_PLANS)
    for index, plan in enumerate(arena.plans() if len(numbers) >= _GAMES_TO_A_PLANS else ()):
        if any(kept.seat == plan.seat for kept, _ in study.plans):
            continue
        tally = Tally()
        for game in pool.play(study.subject, study.options, numbers, index):
            tally.add(game)
        wins, usual = tally.rate(plan.seat), bots.rate(plan.seat).rate
        loses_less = any(tally.rate(seat).high < bots.rate(seat).rate for seat in arena.seats if seat != plan.seat)
        if wins.low > usual or loses_less or wins.rate >= max(usual, _NEARLY_ALWAYS):
            study.plans.append((plan, tally))
