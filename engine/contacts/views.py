"""What one side knows."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import compress

from playproof.engine.contacts.actions import Action
from playproof.engine.contacts.cards import Announce
from playproof.engine.contacts.clues import Clue, Stride, possible_cells
from playproof.engine.contacts.scenario import Placement, Scenario
from playproof.engine.contacts.set_up import ClearDrawn
from playproof.engine.contacts.table import Boost, Deed, Pawn, Step, Table
from playproof.engine.contacts.walking import Route
from playproof.engine.core.board import Mask

MARKER_SPACES = 3


@dataclass
class View:
    seat: str
    day: int
    team: tuple[Pawn, ...]
    acted: tuple[int, ...]
    detections: int
    missions: tuple[str, ...]
    played: tuple[str, ...]
    card_played: bool
    this_turn: tuple[Boost, ...]
    next_move: tuple[Boost, ...]
    swapped: tuple[int, ...]
    deeds: tuple[Deed, ...]
    announced: tuple[Action, ...]
    strides: tuple[Stride, ...]
    clues: tuple[Clue, ...]
    # The open tokens, and this side's secret ones.
    placement: Placement
    hand: tuple[str, ...]
    drawn: tuple[str, ...]
    other_hand_size: int
    # For the Alien alone.
    routes: tuple[Route, ...]
    carried: Mask
    # With no token placed yet.
    scenario: Scenario = field(compare=False, repr=False)
    # What this side is being asked, if it is its turn.
    step: Step | None = field(compare=False, repr=False)

    @property
    def marker(self) -> int:
        """The detection track stops at 3. Goals use the real count."""
        return min(MARKER_SPACES, self.detections)

    @cached_property
    def possible(self) -> Mask:
        """Where the Alien may be, for all that the Agents know. The Alien can work this out too."""
        return possible_cells(self.common_knowledge, self.strides, self.clues)[-1]

    @property
    def common_knowledge(self) -> Scenario:
        """With each secret token on every cell where it might be."""
        open_tokens = tuple(pair for pair in self.placement if not self.scenario.tokens[pair[0]][0].secret)
        return _as_far_as_known(self.scenario, open_tokens)

    def table(self, scenario: Scenario) -> Table:
        """A table with nothing on it but what this side knows, on which to try things out."""
        return Table(
            scenario,
            with_agents=True,
            day=self.day,
            team=self.team,
            hands={"alien" if self.seat == "alien" else "agents": self.hand},
            missions=self.missions,
            routes=self.routes,
            carried=self.carried,
            next_move=self.next_move,
            this_turn=self.this_turn,
            swapped=self.swapped,
            acted=self.acted,
            card_played=self.card_played,
        )


@lru_cache(maxsize=128)
def _as_far_as_known(scenario: Scenario, open_tokens: Placement) -> Scenario:
    hidden = [index for index, (token, _) in enumerate(scenario.tokens) if token.secret]
    return scenario.placed((*open_tokens, *((index, scenario.placing_area(index)) for index in hidden)))


def _known_tokens(scenario: Scenario, placement: Placement, seat: str) -> Placement:
    tokens = [scenario.tokens[index][0] for index, _ in placement]
    known = (not token.secret or (token.by == "agents") == (seat == "agents") for token in tokens)
    return tuple(compress(placement, known))


def view_of(table: Table, seat: str, scenario: Scenario) -> View:
    is_alien, missions, team = seat == "alien", table.missions, table.team
    dealing = [] if table.routes else [step for step in table.steps if isinstance(step, ClearDrawn)]
    # Mission cards are shown once both sides have chosen theirs.
    if dealing and any(step.of_missions for step in dealing):
        cards = scenario.catalogue.mission_cards
        missions = tuple(name for name in missions if name in scenario.given_missions or cards[name].side == seat)
    step = table.steps[0] if table.steps and table.steps[0].seat == seat else None
    if isinstance(step, Announce):
        team, step = step.rehearsal.team, step.rehearsal.steps[0]
    return View(
        seat,
        table.day,
        team,
        table.acted,
        table.detections,
        missions,
        table.played,
        table.card_played,
        table.this_turn,
        table.next_move,
        table.swapped,
        table.deeds,
        table.announced,
        table.strides,
        table.clues,
        table.placement and _known_tokens(scenario, table.placement, seat),
        table.hands["alien" if is_alien else "agents"],
        table.drawn if dealing and dealing[0].side == seat else (),
        len(table.hands["agents" if is_alien else "alien"]),
        table.routes if is_alien else (),
        table.carried if is_alien else 0,
        scenario,
        step,
    )
