"""Plays a scenario, or two on the same seeds, and holds the result against the designer's label."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import NormalDist

from playproof.authoring.balancing.arena import Played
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
from playproof.validators.rules import verdicts

_Z = NormalDist().inv_cdf(0.975)
_DIGITS = 4

PLAYING = Phrase("Bots are playing", "Les robots jouent")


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

    def findings(self) -> list[Finding]:
        """A label speaks of evenly matched sides, and of all the file's player counts."""
        arena, (strength, *others) = self.subject.arena, set(self.bots.values())
        claim = arena.claim()
        if not claim or others or arena.players or verdicts.WRONG_LABEL.code in arena.document.model.allow:
            return []
        outcomes = self.tally.outcomes
        share = rate_of(outcomes[claim.winner], sum(outcomes[outcome] for outcome in claim.among))
        least, most = claim.bands[claim.declared]
        if share.high >= least and share.low <= most:
            return []
        return [
            verdicts.WRONG_LABEL.at(
                arena.document.span(claim.key),
                label=claim.wording(rate=with_interval(share)),
                key=claim.key,
                declared=claim.declared,
                strength=STRENGTH_NAMES[strength],
                measured=next(label for label, (low, high) in claim.bands.items() if low <= share.rate <= high),
            )
        ]


@dataclass
class Survey:
    """One study, or two to compare."""

    studies: Sequence[Study]
    pairs: Counter[tuple[str, str]] = field(default_factory=Counter)

    @property
    def outcomes(self) -> dict[str, Phrase]:
        return {key: name for study in self.studies for key, name in study.subject.arena.outcomes.items()}

    def differences(self) -> dict[str, Rate]:
        return {outcome: paired_difference(self.pairs, outcome) for outcome in self.outcomes if self.studies[1:]}

    def findings(self) -> list[Finding]:
        return [finding for study in self.studies for finding in study.findings()]


def survey(subjects: Sequence[Subject], options: BalanceOptions) -> Survey:
    """After Ctrl-C it holds the games so far, which are those that a smaller `games` would give."""
    if len({type(subject.arena) for subject in subjects}) > 1:
        raise OptionError(Phrase("only files for one game can be compared", "on ne compare que pour un même jeu"))
    for subject in subjects:
        options.strengths(subject.arena.seats)
    found = Survey([Study(subject, options) for subject in subjects])
    numbers = range(options.games or subjects[0].arena.games)
    try:
        with Pool(options) as pool, progress.task(PLAYING, len(numbers)) as advance:
            for games in zip(*(pool.play(subject, numbers) for subject in subjects), strict=True):
                for study, game in zip(found.studies, games, strict=True):
                    study.tally.add(game)
                found.pairs[games[0].outcome, games[-1].outcome] += 1
                advance(1)
    except KeyboardInterrupt:
        for study in found.studies:
            study.interrupted = True
    return found
