"""What a game supplies, so that its scenarios can be measured and tuned."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any, ClassVar, NamedTuple

from playproof.authoring.balancing.wording import GAME
from playproof.authoring.usage import OptionError, one_of
from playproof.engine.core.bots import Strength
from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath
from playproof.validators.diagnostics import Finding
from playproof.validators.document import Document

START = "start"
PLAYERS = Phrase("Number of players", "Nombre de joueurs")
# A side is favoured when it takes this much more than an even share of the wins.
_EDGE = 0.05


@dataclass(frozen=True)
class Match:
    """One game to play. It depends on nothing else, so that any process plays it alike."""

    seed: int
    number: int
    bots: Mapping[str, Strength]
    # One seat follows this one of the arena's `plans` in place of its bot.
    plan: int | None = None

    def random(self, seat: str) -> Random:
        return Random(f"{self.seed} {self.number} {seat}")

    def player_count(self, counts: Sequence[int]) -> int:
        return counts[self.number % len(counts)]


class Played(NamedTuple):
    """All that is kept of a game."""

    outcome: str
    length: int
    cause: str
    # A breakdown's key, the group that the game falls in there, and how it ended for that group.
    groups: Sequence[tuple[str, str, str]]
    # A heat map's key, and a cell's name.
    places: Sequence[tuple[str, str]] = ()
    # The values on which the scenario's counters ended.
    counters: Mapping[str, int] = {}


class Breakdown(NamedTuple):
    """One way to split the games into groups, such as by start cell."""

    title: Phrase
    # The first is the one to show where there is room for one.
    outcomes: Mapping[str, Phrase]
    is_in_summary: bool = True


class Ground(NamedTuple):
    """A board to draw a heat map on: its SVG, and the centre of each cell by name. A cell is 100 wide."""

    title: Phrase
    svg: str
    centres: Mapping[str, tuple[float, float]]


class Claim(NamedTuple):
    """A label that the designer declared, and what each value of it means in rates of wins."""

    key: str
    declared: str
    bands: Mapping[str, tuple[float, float]]
    winner: str
    # The outcomes that the rate is a share of.
    among: Sequence[str]
    # A sentence with a {rate}.
    wording: Phrase
    # The key that gives expert players a label of their own, if the game has one, and its value in the file.
    experts_key: str | None = None
    declared_for_experts: str | None = None


class Lean(NamedTuple):
    """The short answer that some games give, such as "it favours the Agents"."""

    key: str
    wording: Phrase
    # The outcome whose share gives that answer, if one does, and the outcomes that it is a share of.
    winner: str | None
    among: Sequence[str]


class Change(NamedTuple):
    """One pull of a lever. Changes to different levers can be combined."""

    lever: str
    size: int
    wording: Phrase
    # New values, as text, lists and mappings.
    values: Mapping[KeyPath, object]


class PlainPlan(NamedTuple):
    """A simple way for one seat to play, which may do better than its bot. Its wins are the outcome of that name."""

    seat: str
    wording: Phrase


class Arena(ABC):
    """One scenario, ready for bots."""

    # The games of a `balance`, the most that a `tune` plays, and those sent to a process at a time.
    games: ClassVar[int]
    tuning_games: ClassVar[int]
    batch: ClassVar[int]
    # The games behind a figure that expert bots give beside casual ones. They can cost far more.
    expert_games: ClassVar[int] = 100
    # What the length of a game is counted in.
    unit: ClassVar[Phrase]
    # What one match is called.
    match: ClassVar[Phrase] = GAME
    causes: ClassVar[Mapping[str, Phrase]]
    # The most groups of a breakdown that a summary lists.
    listed: ClassVar[int] = 6

    seats: Sequence[str]
    outcomes: Mapping[str, Phrase]
    breakdowns: Mapping[str, Breakdown]

    def __init__(self, document: Document[Any], players: int | None, counts: Sequence[int] = ()) -> None:
        """`counts` are the file's player counts, and `players` the one to keep to."""
        if players is not None and not counts:
            raise OptionError(
                Phrase(
                    "the number of players changes nothing in this game: leave out --players",
                    "le nombre de joueurs ne change rien à ce jeu : retirez --players",
                )
            )
        self.document, self.players = document, players
        self.player_counts = sorted(counts) if players is None else [one_of("--players", players, sorted(counts))]

    @abstractmethod
    def play(self, match: Match) -> Played: ...

    @abstractmethod
    def grounds(self) -> Mapping[str, Ground]:
        """For START, and for each key of `Played.places`."""

    @abstractmethod
    def changes(self) -> Iterator[Change]:
        """Those that turn out to make the file invalid or unsolvable are dropped."""

    def plans(self) -> Sequence[PlainPlan]:
        return ()

    def claim(self) -> Claim | None:
        return None

    def warnings(self, groups: Mapping[str, Mapping[str, Counter[str]]]) -> list[Finding]:
        """What else the games show to be amiss, from their outcomes by breakdown and by group."""
        return []

    def lean(self, outcomes: Counter[str]) -> Lean:
        """The seat that is furthest above an even share of the wins, if it is far enough."""
        counts, wins = self.player_counts or [len(self.seats)], sum(outcomes[seat] for seat in self.seats)
        edges = {
            seat: outcomes[seat] / max(1, wins) - fmean((place < count) / count for count in counts)
            for place, seat in enumerate(self.seats)
        }
        best = max(edges, key=lambda seat: edges[seat])
        if round(edges[best], 6) < _EDGE:
            return Lean("neither", Phrase("it favours no side", "il n’avantage aucun camp"), None, self.seats)
        wording = Phrase("it favours {side}", "il avantage {side}")(side=self.seat_name(best))
        return Lean(best, wording, best, self.seats)

    def seat_name(self, seat: str) -> Phrase | str:
        return seat

    def group_name(self, breakdown: str, group: str) -> Phrase | str:
        return group


def number_changes(
    lever: str, what: Phrase, path: KeyPath, now: int, steps: Sequence[int], least: int = 1, most: int | None = None
) -> Iterator[Change]:
    """Up and down by each of `steps`, the smallest first. A number that is past `most` already can only go down."""
    for size, step in enumerate(steps, 1):
        for new in (now - step, now + step):
            if new >= least and (most is None or new <= max(most, now)):
                yield Change(lever, size, from_to(what, now, new), {path: str(new)})


def from_to(what: Phrase, old: object, new: object) -> Phrase:
    return Phrase("{what}: {new} instead of {old}", "{what} : {new} au lieu de {old}")(what=what, old=old, new=new)
