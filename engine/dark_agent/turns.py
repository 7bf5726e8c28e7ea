"""A player's turn: change orbit, spot cards, then use cards and attack. A step's first action closes the one before."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ClassVar

from playproof.engine.core.actions import Action, Refusal, Throws
from playproof.engine.core.flow import Question
from playproof.engine.dark_agent import captures, effects, orbits, words
from playproof.engine.dark_agent.scenario import OWNERS, SEATS
from playproof.engine.dark_agent.table import Happening, Table

END = Action("end")
# Why each verb that takes one cell or column would be refused.
_WHY_NOT: dict[str, Callable[[Table, int], Refusal | None]] = {
    "super": orbits.why_not_super,
    "spot": orbits.why_not_spot,
    "recruit": captures.why_not_recruit,
    "attack": captures.why_not_attack,
}


def _allowed(table: Table, verb: str, cells: Iterable[int]) -> list[Action]:
    return [Action(verb, "", (), (cell,)) for cell in cells if _WHY_NOT[verb](table, cell) is None]


@dataclass(frozen=True)
class Turn(Question[Table]):
    """The player's next action, at a step of the turn that still allows these verbs."""

    verbs: tuple[str, ...]

    def seat(self, table: Table) -> str:
        return SEATS[table.seat]

    def options(self, table: Table) -> list[Action]:
        actions = list(orbits.moves(table)) if "move" in self.verbs else []
        if actions and table.unmoved == table.origin:
            return actions
        if "spot" in self.verbs:
            columns = dict.fromkeys(orbits.columns_of(table))
            below = [cell for column in columns for cell in range(column, len(table.grid), table.scenario.columns)]
            actions += _allowed(table, "super", columns) + _allowed(table, "spot", below)
        urgent = effects.unresolved(table, only_first=True)
        for card in urgent or dict.fromkeys(table.ready + table.hands[table.seat]):
            actions += [Action("use", "", (card,), cells) for cells in effects.targets(table, card)]
        if not urgent:
            actions += _allowed(table, "recruit", table.spotted) + _allowed(table, "attack", table.spotted)
            actions += [] if effects.unresolved(table, only_first=False) else [END]
        return actions

    def why_not(self, table: Table, action: Action) -> Refusal | None:
        verb, _, names, cells = action
        if verb not in self.verbs:
            return words.NOT_NOW
        if verb in ("move", "swap"):
            partner = OWNERS[names[0]] if names else None
            return orbits.why_not_leave(table, cells[0], cells[1]) or orbits.why_not_enter(table, cells[1], partner)
        if "move" in self.verbs and orbits.must_move(table):
            return words.MUST_MOVE
        if table.ready and verb in ACTING.verbs:
            due = effects.unresolved(table, only_first=verb != "end")
            if due and not (verb == "use" and names[0] in due):
                return words.UNRESOLVED
        if verb == "use":
            return effects.why_not_use(table, names[0], cells)
        return None if verb == "end" else _WHY_NOT[verb](table, cells[0])

    def play(self, table: Table, action: Action) -> None:
        verb, _, names, cells = action
        match verb:
            case "move" | "swap":
                table.then(self)
                orbits.move(table, cells[0], cells[1], OWNERS[names[0]] if names else None)
            case "super" | "spot":
                table.then(SPOTTING)
                (orbits.spot if verb == "spot" else orbits.play_super)(table, cells[0])
            case "use":
                # A card that lengthens the satellites' sight would be useless if playing it ended the spotting.
                is_lens = table.scenario.pieces[names[0]].effect == "super-satellites"
                table.then(SPOTTING if is_lens and "spot" in self.verbs else ACTING)
                effects.use(table, names[0], cells)
            case "recruit":
                table.then(ACTING)
                captures.recruit(table, cells[0])
            case "attack":
                table.then(Defence(cells[0]))
                table.report(Happening.ATTACKED, cells[0], table.grid[cells[0]])


ACTING = Turn(("use", "recruit", "attack", "end"))
SPOTTING = Turn(("super", "spot", *ACTING.verbs))
ORBIT = Turn(("move", "swap", *SPOTTING.verbs))


class OneVerb(Question[Table]):
    """A question that all its options answer with the same verb."""

    verb: ClassVar[str]

    def why_not(self, table: Table, action: Action) -> Refusal | None:
        return super().why_not(table, action) if action.verb == self.verb else words.NOT_NOW


@dataclass(frozen=True)
class Defence(OneVerb):
    """The dice of the card that is attacked. A failed attack ends the turn."""

    verb, rule = "roll", words.BAD_ROLL
    cell: int

    def options(self, table: Table) -> Throws:
        """Every roll, from the lowest to the highest."""
        die = tuple(map(str, sorted(table.scenario.settings.die)))
        return Throws((die,) * captures.dice_of(table, self.cell))

    def play(self, table: Table, action: Action) -> None:
        if captures.settle(table, self.cell, list(map(int, action.names))) and not table.ends_at_once:
            table.then(ACTING)
