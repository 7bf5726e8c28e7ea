"""The choices of a run of bot games."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from playproof.authoring.printing.options import MOST_GAMES
from playproof.authoring.usage import OptionError, one_of
from playproof.engine.core.bots import STRENGTHS, Strength
from playproof.schemas.language import Phrase

MOST_JOBS = 61
DEFAULT_STRENGTH: Strength = "casual"
BOTH = "both"
_NARROWEST, _WIDEST = 0.5, 25


@dataclass(frozen=True, kw_only=True)
class BalanceOptions:
    # None for the number that suits the game.
    games: int | None = None
    seed: int = 1
    jobs: int = 1
    # A strength; or several, as `alien=expert,agents=random`; or `both`, for casual bots and then expert ones.
    bots: str = DEFAULT_STRENGTH
    # Stop once the intervals reach no further than so many points from their rates.
    within: float | None = None

    def __post_init__(self) -> None:
        for name, number, most in (("games", self.games, MOST_GAMES), ("jobs", self.jobs, MOST_JOBS)):
            if number is not None and not 1 <= number <= most:
                problem = Phrase("--{name} goes from 1 to {most}", "--{name} va de 1 à {most}")
                raise OptionError(problem(name=name, most=most))
        if self.within is not None and not _NARROWEST <= self.within <= _WIDEST:
            raise _wrong_width()

    @property
    def plays_both(self) -> bool:
        return self.bots.strip().lower() == BOTH

    @property
    def for_experts(self) -> "BalanceOptions":
        return replace(self, bots="expert")

    def strengths(self, seats: Sequence[str]) -> Mapping[str, Strength]:
        """With `both`, those of the first level."""
        if self.plays_both:
            return dict.fromkeys(seats, DEFAULT_STRENGTH)
        chosen: dict[str, Strength] = {}
        for word in re.findall(r"[^\s,;]+", re.sub(r"\s*[=:]\s*", "=", self.bots.lower())):
            seat, _, typed = word.rpartition("=")
            if typed == BOTH:
                raise OptionError(
                    Phrase(
                        "`both` is for all the seats at once: write --bots both",
                        "`both` vaut pour toutes les places à la fois : écrivez --bots both",
                    )
                )
            if typed == self.bots.lower():
                one_of("--bots", typed, (BOTH, *STRENGTHS))
            chosen[seat and one_of("--bots", seat, seats)] = one_of("--bots", typed, STRENGTHS)
        return {seat: chosen.get(seat, chosen.get("", DEFAULT_STRENGTH)) for seat in seats}


def points(text: str) -> float:
    """The width that `--within` asks for: `5`, `5%`, `±5` or `2,5`."""
    if not (found := re.fullmatch(r"\s*±?\s*([0-9]+(?:[.,][0-9]+)?)\s*%?\s*", text)):
        raise _wrong_width()
    return float(found[1].replace(",", "."))


def _wrong_width() -> OptionError:
    return OptionError(
        Phrase(
            "--within takes points from 0.5 to 25, such as 5 for ±5 points",
            "--within attend des points, de 0,5 à 25, par exemple 5 pour ±5 points",
        )
    )


@dataclass(frozen=True)
class Target:
    outcome: str
    rate: float

    @classmethod
    def parse(cls, text: str) -> "Target":
        """`alien=50%`, `alien=50` or `alien=0.5`. `alien=1` could be either, and is refused."""
        found = re.fullmatch(r"\s*(\w+)\s*[=:]\s*([0-9]{1,3}(?:[.,][0-9]+)?)\s*(%?)\s*", text.lower())
        number = float(found[2].replace(",", ".")) if found else 0
        if not found or number > 100 or (number == 1 and not found[3]):
            raise OptionError(
                Phrase(
                    "--target takes an outcome and a percentage, such as alien=50%",
                    "--target attend une issue et un pourcentage, par exemple alien=50%",
                )
            )
        return cls(found[1], number / 100 if found[3] or number > 1 else number)
