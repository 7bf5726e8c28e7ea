"""Dark Agent behind the shared interface.

Chance deals the grid and the players launch their satellites. In a turn a player changes orbit, spots cards, then
uses cards and attacks in any order; the first action of each step closes the step before. A round ends with the UN
vote. The game ends at the round limit, or with the required objectives, and the highest score wins.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, Self

from playproof.engine.core import records
from playproof.engine.core.game import CHANCE, IllegalActionError, State
from playproof.engine.dark_agent import captures, effects, orbits, rounds, spotting
from playproof.engine.dark_agent.notation import Notation
from playproof.engine.dark_agent.odds import Rolls
from playproof.engine.dark_agent.scenario import SEATS, Scenario
from playproof.engine.dark_agent.table import Action, Table
from playproof.schemas.language import OR, Phrase, counted, joined, listed, quoted

COLOURS = (Phrase("Blue", "Bleu"), Phrase("Green", "Vert"), Phrase("Red", "Rouge"), Phrase("Yellow", "Jaune"))
OBJECTIVE = Phrase("objective", "objectif")

SETTING_UP = ("deal", "launch")
_BY_CHANCE = ("deal", "refill", "defend", "tie")
_SPOTTING = ("orbit", "spot")
_IN_A_TURN = ("orbit", "spot", "act")
_NOT_NOW = Phrase("this action has no place at this point of the game", "cette action n’a pas sa place à ce moment")
_MUST_MOVE = Phrase("the change of orbit is compulsory", "le changement d’orbite est obligatoire")
_UNRESOLVED = Phrase("a spotted special must be resolved first", "il faut d’abord résoudre une carte spéciale repérée")
_BAD_DEAL = Phrase("that card can't be dealt to that cell now", "cette carte ne peut pas être posée là maintenant")
_BAD_ROLL = Phrase("these are not the dice to be rolled", "ce ne sont pas les dés à lancer")


def _dice(scenario: Scenario, table: Table) -> tuple[Sequence[int], int]:
    if table.stage == "tie":
        return rounds.TIE_DIE, 1
    return scenario.settings.die, captures.dice_of(scenario, table, table.target)


def _why_not_roll(scenario: Scenario, table: Table, *faces: int) -> Phrase | None:
    die, dice = _dice(scenario, table)
    return None if len(faces) == dice and all(face in die for face in faces) else _BAD_ROLL


def _why_not_deal(scenario: Scenario, table: Table, *values: int) -> Phrase | None:
    return None if ("deal", values) in rounds.deals(scenario, table) else _BAD_DEAL


def _why_not_end(scenario: Scenario, table: Table) -> Phrase | None:
    return _UNRESOLVED if effects.unresolved(scenario, table, only_first=False) else None


class _Verb(NamedTuple):
    stages: tuple[str, ...]
    why_not: Callable[..., Phrase | None]
    play: Callable[..., None]


_VERBS = {
    "deal": _Verb(("deal", "refill"), _why_not_deal, rounds.deal),
    "launch": _Verb(("launch",), orbits.why_not_launch, rounds.launch),
    "move": _Verb(("orbit",), orbits.why_not_move, orbits.move),
    "swap": _Verb(("orbit",), orbits.why_not_move, orbits.move),
    "super": _Verb(_SPOTTING, orbits.why_not_super, orbits.play_super),
    "spot": _Verb(_SPOTTING, orbits.why_not_spot, spotting.spot),
    "use": _Verb(_IN_A_TURN, effects.why_not_use, effects.use),
    "recruit": _Verb(_IN_A_TURN, captures.why_not_recruit, captures.recruit),
    "attack": _Verb(_IN_A_TURN, captures.why_not_attack, captures.attack),
    "end": _Verb(_IN_A_TURN, _why_not_end, rounds.end_turn),
    "roll": _Verb(("defend", "tie"), _why_not_roll, rounds.roll),
    "vote": _Verb(("vote",), lambda *_: None, rounds.vote),
}


class MatchState:
    """A view is a `Table`, so a bot can look ahead with `MatchState(scenario, view)`."""

    __slots__ = ("scenario", "table")

    def __init__(self, scenario: Scenario, table: Table) -> None:
        self.scenario, self.table = scenario, table

    @property
    def turn(self) -> str:
        table = self.table
        return CHANCE if table.stage in _BY_CHANCE or table.stage == "over" else SEATS[table.seat]

    @property
    def scores(self) -> list[int]:
        return rounds.scores(self.scenario, self.table)

    @property
    def is_won(self) -> bool:
        """Whether the required objectives have been captured, by anyone."""
        return rounds.is_won(self.scenario, self.table)

    @property
    def outcome(self) -> str | None:
        if self.table.stage != "over":
            return None
        scores = self.scores
        return "tie" if scores.count(max(scores)) > 1 else SEATS[scores.index(max(scores))]

    def legal_actions(self) -> Sequence[Action]:
        scenario, table = self.scenario, self.table
        match table.stage:
            case "deal" | "refill":
                return rounds.deals(scenario, table)
            case "defend" | "tie":
                return Rolls.of(*_dice(scenario, table))
            case "launch":
                return self._allowed("launch", range(scenario.columns))
            case "vote":
                return self._allowed("vote", (1, 0))
            case "over":
                return []
        actions = list(orbits.moves(scenario, table)) if table.stage == "orbit" else []
        if actions and table.unmoved == table.origin:
            return actions
        if table.stage in _SPOTTING:
            columns = list(dict.fromkeys(orbits.columns_of(table, table.seat)))
            cells = [cell for column in columns for cell in range(column, len(table.grid), scenario.columns)]
            actions += self._allowed("super", columns) + self._allowed("spot", cells)
        urgent = effects.unresolved(scenario, table, only_first=True)
        for card in urgent or dict.fromkeys(table.ready + table.hands[table.seat]):
            actions += effects.uses(scenario, table, card)
        if not urgent:
            actions += self._allowed("recruit", table.spotted) + self._allowed("attack", table.spotted)
            actions += [] if _why_not_end(scenario, table) else [Action("end")]
        return actions

    def _allowed(self, verb: str, values: Sequence[int]) -> list[Action]:
        why_not = _VERBS[verb].why_not
        return [Action(verb, (value,)) for value in values if why_not(self.scenario, self.table, value) is None]

    def why_not(self, action: Action) -> Phrase | None:
        scenario, table, (verb, values) = self.scenario, self.table, action
        if table.stage not in _VERBS[verb].stages:
            return _NOT_NOW
        if verb not in ("move", "swap") and orbits.must_move(scenario, table):
            return _MUST_MOVE
        if table.ready and verb in ("use", "recruit", "attack"):
            urgent = effects.unresolved(scenario, table, only_first=True)
            if urgent and not (verb == "use" and values[0] in urgent):
                return _UNRESOLVED
        return _VERBS[verb].why_not(scenario, table, *values)

    def attempt(self, action: Action) -> bool:
        """Plays `action` if it is legal, and says whether it was."""
        legal = self.why_not(action) is None
        if legal:
            _VERBS[action.verb].play(self.scenario, self.table, *action.values)
        return legal

    def apply(self, action: Action) -> None:
        if self.attempt(action):
            return
        if self.outcome:
            raise IllegalActionError(self.summary(), Phrase("remove this line", "retirez cette ligne"))
        legal = self.legal_actions()[:200]
        alike = dict.fromkeys([other for other in legal if other.verb == action.verb] or legal)
        lines = list(map(Notation(self.scenario).write, alike))[:6]
        fix = Phrase("legal here, for example: {lines}", "sont permis ici, par exemple : {lines}")
        raise IllegalActionError(self.why_not(action) or _NOT_NOW, fix(lines=listed(map(quoted, lines), OR)))

    def view(self, seat: str) -> Table:
        """All is open but the others' votes, since hands are raised together."""
        table = self.table.copy()
        table.votes = tuple(vote if SEATS[voter] == seat else None for voter, vote in enumerate(table.votes))
        return table

    def copy(self) -> Self:
        return type(self)(self.scenario, self.table.copy())

    def summary(self) -> Phrase:
        if self.outcome is None:
            head = Phrase("the game is not over", "la partie n’est pas finie")
        elif self.outcome == "tie":
            head = Phrase("the game ends in a tie", "la partie finit sur une égalité")
        else:
            head = Phrase("{colour} has won", "{colour} a gagné")(colour=COLOURS[SEATS.index(self.outcome)])
        return Phrase(
            "{head}: round {round}, {taken} of {required} captured; points: {points}",
            "{head} : manche {round}, {taken} sur {required} ; points : {points}",
        )(
            head=head,
            round=self.table.round,
            taken=counted(self.table.objectives_taken, OBJECTIVE),
            required=self.scenario.required,
            points=joined((joined(pair, " ") for pair in zip(COLOURS, self.scores, strict=False)), ", "),
        )


class Match:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.seats = SEATS[: scenario.players]

    @property
    def settings(self) -> Mapping[str, str]:
        return {"players": str(self.scenario.players)}

    @cached_property
    def _notation(self) -> Notation:
        return Notation(self.scenario)

    def new_state(self) -> MatchState:
        return MatchState(self.scenario, rounds.new_table(self.scenario))

    def notation(self, action: Action) -> str:
        return self._notation.write(action)

    def parse(self, text: str, state: State[Action]) -> Action:
        return self._notation.read(text)

    def tables(self, record: str) -> list[Table]:
        """Before the first line of a legal record, and after each one."""
        states = records.play(self, records.Record.parse(record))
        return [state.table.copy() for state in states if isinstance(state, MatchState)]
