"""What one side knows."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from playproof.engine.contacts.actions import Action
from playproof.engine.contacts.clues import Clue, Stride, possible_cells
from playproof.engine.contacts.scenario import Placement, Scenario
from playproof.engine.contacts.set_up import ClearDrawn
from playproof.engine.contacts.table import Boost, Pawn, Table
from playproof.engine.contacts.walking import Route
from playproof.engine.core.board import Mask

MARKER_SPACES = 3


@dataclass(frozen=True)
class View:
    seat: str
    day: int
    team: tuple[Pawn, ...]
    acted: tuple[int, ...]
    detections: int
    missions: tuple[str, ...]
    played: tuple[str, ...]
    in_force: tuple[Boost, ...]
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

    @property
    def marker(self) -> int:
        """The detection track stops at 3. Goals use the real count."""
        return min(MARKER_SPACES, self.detections)

    @cached_property
    def possible(self) -> Mask:
        """Where the Alien may be, for all that the Agents know. The Alien can work this out too."""
        open_tokens = tuple(pair for pair in self.placement if not self.scenario.tokens[pair[0]][0].secret)
        return possible_cells(_as_far_as_known(self.scenario, open_tokens), self.strides, self.clues)[-1]


@lru_cache(maxsize=128)
def _as_far_as_known(scenario: Scenario, open_tokens: Placement) -> Scenario:
    hidden = [index for index, (token, _) in enumerate(scenario.tokens) if token.secret]
    return scenario.placed((*open_tokens, *((index, scenario.placing_area(index)) for index in hidden)))


def view_of(table: Table, seat: str, scenario: Scenario) -> View:
    def knows(index: int) -> bool:
        token = scenario.tokens[index][0]
        return not token.secret or (token.by == "agents") == (seat == "agents")

    is_alien, cards = seat == "alien", scenario.catalogue.mission_cards
    dealing = [step for step in table.steps if isinstance(step, ClearDrawn)]
    # Mission cards are shown once both sides have chosen theirs.
    shown = not any(step.of_missions for step in dealing)
    return View(
        seat,
        table.day,
        table.team,
        table.acted,
        table.detections,
        tuple(name for name in table.missions if shown or name in scenario.given_missions or cards[name].side == seat),
        table.played,
        table.this_turn + table.next_move,
        table.announced,
        table.strides,
        table.clues,
        tuple(pair for pair in table.placement if knows(pair[0])),
        table.hands["alien" if is_alien else "agents"],
        table.drawn if dealing and dealing[0].side == seat else (),
        len(table.hands["agents" if is_alien else "alien"]),
        table.routes if is_alien else (),
        table.carried if is_alien else 0,
        scenario,
    )
