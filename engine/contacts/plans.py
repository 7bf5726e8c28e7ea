"""Plans as data: what one side does from the set-up on. `bots/planned.py` plays them."""

from typing import NamedTuple

from playproof.engine.contacts.scenario import Placement
from playproof.engine.contacts.search import PlannedMove, WinningLine
from playproof.engine.contacts.walking import Route
from playproof.engine.core.board import Cell, Mask


class Turn(NamedTuple):
    """One Agent's day."""

    cell: Cell
    # The cells to walk through, where its skill acts on them.
    route: Route = ()
    # `capture`, `detect`, `block` or nothing; the cells that a record names; and those of the plan that it acts on.
    verb: str = ""
    aim: tuple[Cell, ...] = ()
    area: Mask = 0


class Patrol(NamedTuple):
    """One Agent's whole game."""

    agent: str
    # By day. Day 0 is its city.
    turns: tuple[Turn, ...]
    # By day, the cells on which the plan counts on it. An Agent with none only keeps out of the others' way.
    duties: tuple[Mask, ...] = ()
    # For a mimic.
    lent: tuple[str, ...] = ()

    @property
    def on_duty(self) -> tuple[Turn, ...]:
        """Its turns up to its last duty, if it has one."""
        return self.turns[: 1 + max((day for day, duty in enumerate(self.duties) if duty), default=-1)]


class AgentsPlan(NamedTuple):
    """Patrols that take no notice of what the Alien does. They play no card, and detect only to fail it."""

    # The tokens that it was made for.
    placement: Placement
    patrols: tuple[Patrol, ...]

    def duties_only(self) -> "AgentsPlan":
        """It leaves each Agent free once it has no duty left. One that has put down a barrier must leave it there."""
        return self._replace(
            patrols=tuple(
                one if any(turn.verb == "block" for turn in one.turns) else one._replace(turns=one.on_duty)
                for one in self.patrols
                if any(one.duties)
            )
        )

    def until(self, day: int) -> "AgentsPlan":
        return self._replace(patrols=tuple(one._replace(turns=one.turns[: day + 1]) for one in self.patrols))

    @property
    def detects(self) -> bool:
        return any(turn.verb == "detect" for patrol in self.patrols for turn in patrol.turns)

    def has_relays(self, after_day: int) -> bool:
        """Whether an Agent takes a cell that another has left in the same turn, so that their order matters."""
        return any(
            later.cell == earlier.cell
            for one in self.patrols
            for other in self.patrols
            if one is not other
            for earlier, later in zip(one.turns[after_day:], other.turns[after_day + 1 :], strict=False)
        )


class Reply(NamedTuple):
    """A move of the Alien, with its route spelt out, and the moves to choose from on the next day."""

    move: PlannedMove
    then: "tuple[Reply, ...]"


class AlienPlan(NamedTuple):
    """A start and, for each day, moves of which one suits that morning's dice and is left open by the Agents."""

    placement: Placement
    # The Agents who are sure to take part, the Alien's pick among them.
    team: tuple[str, ...]
    start: Cell
    replies: tuple[Reply, ...]

    @property
    def line(self) -> WinningLine:
        """Its first choice on each day."""
        moves, replies = [], self.replies
        while replies:
            moves.append(replies[0].move)
            replies = replies[0].then
        return WinningLine(self.start, moves)


Plan = AgentsPlan | AlienPlan
