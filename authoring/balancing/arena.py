"""What a game supplies, so that its scenarios can be measured and tuned."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, NamedTuple

from playproof.authoring.usage import OptionError, one_of
from playproof.engine.core.bots import Strength
from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath
from playproof.validators.document import Document

START = "start"
PLAYERS = Phrase("Number of players", "Nombre de joueurs")


@dataclass(frozen=True)
class Match:
    """One game to play. It depends on nothing else, so that any process plays it alike."""

    seed: int
    number: int
    bots: Mapping[str, Strength]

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


class Change(NamedTuple):
    """One pull of a lever. Changes to different levers can be combined."""

    lever: str
    size: int
    wording: Phrase
    # New values, as text, lists and mappings.
    values: Mapping[KeyPath, object]


class Arena(ABC):
    """One scenario, ready for bots."""

    # The games of a `balance`, the most that a `tune` plays, and those sent to a process at a time.
    games: ClassVar[int]
    tuning_games: ClassVar[int]
    batch: ClassVar[int]
    # What the length of a game is counted in.
    unit: ClassVar[Phrase]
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

    def claim(self) -> Claim | None:
        return None

    def group_name(self, breakdown: str, group: str) -> Phrase | str:
        return group


def number_changes(
    lever: str, what: Phrase, path: KeyPath, now: int, steps: Sequence[int], least: int = 1
) -> Iterator[Change]:
    """Up and down by each of `steps`, the smallest first."""
    for size, step in enumerate(steps, 1):
        for new in (now - step, now + step):
            if new >= least:
                yield Change(lever, size, from_to(what, now, new), {path: str(new)})


def from_to(what: Phrase, old: object, new: object) -> Phrase:
    return Phrase("{what}: {new} instead of {old}", "{what} : {new} au lieu de {old}")(what=what, old=old, new=new)
