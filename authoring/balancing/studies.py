"""Plays a scenario, or two on the same seeds, and holds the result against the designer's label."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from playproof.authoring.balancing.options import BalanceOptions
from playproof.authoring.balancing.pool import Pool
from playproof.authoring.balancing.subjects import Subject
from playproof.authoring.balancing.tally import Tally, paired_difference, rate_of
from playproof.authoring.balancing.wording import STRENGTH_NAMES, with_interval
from playproof.authoring.results import Rate
from playproof.authoring.usage import OptionError
from playproof.engine.core import progress
from playproof.engine.core.bots import Strength
from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import Finding
from playproof.validators.rules import balance

PLAYING = Phrase("Bots are playing", "Les robots jouent")


@dataclass
class Study:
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

    def findings(self) -> list[Finding]:
        """A label speaks of evenly matched sides, and of all the file's player counts."""
        arena, (strength, *others) = self.subject.arena, set(self.bots.values())
        claim = arena.claim()
        if not claim or others or arena.players or balance.WRONG_LABEL.code in arena.document.model.allow:
            return []
        outcomes = self.tally.outcomes
        share = rate_of(outcomes[claim.winner], sum(outcomes[outcome] for outcome in claim.among))
        least, most = claim.bands[claim.declared]
        if share.high >= least and share.low <= most:
            return []
        return [
            balance.WRONG_LABEL.at(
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
