"""A day: the dice and the morning's triggers, the Alien's move, the Agents' turn, and the end of the game.

In its turn each side may also play one card, before, between or after its moves.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from playproof.engine.contacts import cards, words
from playproof.engine.contacts.agents import MoveAgent, first_move
from playproof.engine.contacts.knowledge import Clue, SeenMove
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.set_up import drop_overgrown_goals
from playproof.engine.contacts.table import END, ActiveEffect, GoalProgress, Table
from playproof.engine.contacts.walking import MoveRules, Played, Route, Walk
from playproof.engine.core.actions import Action, Choice, Refusal, Throws
from playproof.engine.core.board import Cell, Mask, holds, union
from playproof.engine.core.flow import Question, Step
from playproof.schemas.language import Phrase


def dawn(table: Table) -> None:
    if table.with_agents and table.day == table.scenario.days // 2:
        _hand_out_halfway_cards(table)
    table.day += 1
    table.card_played, table.rolls = False, ()
    scenario = table.scenario
    table.then(*_steps_of_day(scenario.has_own_rules, table.day in scenario.file.event.die, table.with_agents))


@cache
def _steps_of_day(has_own_rules: bool, has_die: bool, with_agents: bool) -> tuple[Step, ...]:
    morning: list[Step] = [Drift(), _morning] if has_own_rules else []
    return *morning, *[Roll()] * has_die, _see_if_cornered, AlienTurn(), *[begin_agents_turn] * with_agents, _dusk


def _hand_out_halfway_cards(table: Table) -> None:
    for name, card in table.scenario.catalogue.halfway_cards.items():
        earned, count = card.halfway, table.detections
        if earned and earned.at_least <= count and (earned.at_most is None or count <= earned.at_most):
            table.set_hand(card.side, (*table.hands[card.side], name))


class Drift(Question[Table]):
    """A die for each entry of tokens that drifts: 1 to 6 are the six directions, clockwise."""

    rule = words.MUST_DRIFT

    def is_due(self, table: Table) -> bool:
        return len(table.rolls) < len(table.scenario.drifting)

    def options(self, table: Table) -> Sequence[Action]:
        return Throws((tuple("123456"),))

    def play(self, table: Table, action: Action) -> None:
        table.rolls += (int(action.names[0]),)
        table.then(self)


def _morning(table: Table) -> None:
    table.react("morning")


class Roll(Question[Table]):
    rule = words.MUST_ROLL

    def options(self, table: Table) -> Sequence[Action]:
        return [Action("roll", names=(str(face + 1),)) for face in range(len(table.scenario.catalogue.die))]

    def play(self, table: Table, action: Action) -> None:
        face = ActiveEffect(face=int(action.names[0]))
        # Cards have the last word over the die.
        table.next_move = (face, *table.next_move)
        table.this_turn = (face, *table.this_turn)


@lru_cache(maxsize=4096)
def _move_rules(scenario: Scenario, day: int, in_play: tuple[str, ...], active: tuple[ActiveEffect, ...]) -> MoveRules:
    played = []
    for one in active:
        if not one.card:
            played.append(Played(scenario.catalogue.die[one.face - 1]))
        elif (card := scenario.catalogue.equipment[one.card]).effect:
            played.append(Played(card.effect, card.side == "agents"))
    return scenario.move_rules(day, in_play, played)


def coming_move(table: Table) -> SeenMove:
    """What everyone can see of the move that the Alien is about to make."""
    rules, occupied = _move_rules(table.scenario, table.day, table.missions, table.next_move), table.agent_cells
    return SeenMove(rules, table.barriers | (0 if rules.through_agents else occupied), occupied)


def open_walk(table: Table, move: SeenMove) -> Walk:
    """The Alien's movement today, were no Agent or barrier in the way."""
    return table.scenario.walk(table.day, move.rules, table.scenario.steps_from(table.carried))


def no_camp(table: Table, move: SeenMove) -> Mask:
    return move.occupied | (1 << table.alien if move.rules.camp_again else table.camped)


def _see_if_cornered(table: Table) -> None:
    move = coming_move(table)
    walk, allowed = open_walk(table, move), ~no_camp(table, move)
    # One step is nearly always enough, and quicker to find.
    near = walk.board.beside(1 << table.alien) & ~move.closed & ~walk.gates & walk.costs.get(1, 0)
    if not (near & allowed or walk.reach(1 << table.alien, move.closed) & allowed or cards.plays(table, "alien")):
        table.captured("cornered")


class AlienTurn(Question[Table]):
    asks, rule = "alien", words.MUST_MOVE

    def options(self, table: Table) -> Sequence[Action]:
        move = coming_move(table)
        routes, barred = open_walk(table, move).without(move.closed).routes(table.alien), no_camp(table, move)
        moves = [Action("move", cells=route) for end, route in routes.items() if not holds(barred, end)]
        return moves + cards.plays(table, "alien")

    def choices(self, table: Table, begun: Action | None) -> Iterator[Choice]:
        move, so_far = coming_move(table), begun.cells if begun else ()
        walk, allowed = open_walk(table, move).without(move.closed), ~no_camp(table, move)
        left = walk.steps - walk.spent_on(so_far)
        if begun and holds(allowed, so_far[-1]):
            yield Choice(begun)
        for entered, cost in walk.single_steps((table.alien, *so_far)[-1], left):
            action = Action("move", cells=so_far + entered)
            if holds(allowed, entered[-1]):
                yield Choice(action)
            if union(walk.waves(1 << entered[-1])[1 : left - cost + 1]) & allowed:
                yield Choice(action, is_whole=False)
        yield from map(Choice, [] if begun else cards.plays(table, "alien"))

    def why_not(self, table: Table, action: Action) -> Refusal | None:
        if action.verb == "play":
            return cards.why_not(table, "alien", action)
        return _why_not_route(table, action.cells) if action.verb == "move" and action.cells else self.rule

    def play(self, table: Table, action: Action) -> None:
        if action.verb == "play":
            table.then(_see_if_cornered, self)
            cards.play(table, "alien", action)
        else:
            table.then(AfterMoving())
            make_move(table, action.cells)


def _why_not_route(table: Table, route: Route) -> Refusal | None:
    move, name = coming_move(table), table.scenario.board.name
    walk, here, index, spent = open_walk(table, move), table.alien, 0, 0
    closed, neighbours = move.closed | walk.jump(move.closed), walk.board.neighbours
    while index < len(route):
        if (cell := route[index]) not in neighbours[here]:
            return words.NOT_ADJACENT(cell=name(cell), here=name(here))
        if (cost := walk.cost(cell)) is None or closed >> cell & 1:
            return words.CANNOT_ENTER(cell=name(cell), why=_obstacle(table, move, cell))
        here, index, spent = walk.twins.get(cell, cell), index + 1, spent + cost
        if here != cell:
            if route[index : index + 1] != (here,):
                return words.MUST_JUMP(cell=name(cell), twin=name(here))
            index += 1
    if spent > walk.steps:
        return words.TOO_FAR(spent=spent, steps=walk.steps)
    if holds(no_camp(table, move), here):
        return (words.CAMP_ON_AGENT if holds(move.occupied, here) else words.CAMPED_BEFORE)(cell=name(here))
    return None


def _obstacle(table: Table, move: SeenMove, cell: Cell) -> Phrase:
    terrain = table.landscape.terrain_at(cell)
    if terrain not in dict(move.rules.costs):
        return table.landscape.look(terrain).one
    if holds(move.closed & move.occupied, cell):
        return words.AGENT_THERE
    return (
        words.BARRED if holds(table.barriers | table.scenario.blocked("alien", table.day), cell) else words.TWIN_CLOSED
    )


def make_move(table: Table, route: Route) -> None:
    scenario, day, move = table.scenario, table.day, coming_move(table)
    table.steps_spent, table.is_spared = open_walk(table, move).spent_on(route), False
    table.routes += (route,)
    table.seen_moves += (move,)
    table.next_move = _lasting(table.next_move)
    for terrain in move.rules.reveals:
        if terrain in table.revealed:
            continue
        cells = table.landscape.terrain[terrain]
        first = next((cell for cell in route if holds(cells, cell)), None)
        table.clues += (Clue("avoided", day, cells) if first is None else Clue("crossed", day, 1 << first, cells),)
        table.revealed += () if first is None else (terrain,)
    for watch in scenario.watches(day):
        table.tell(watch)
    table.react("move")
    table.look_for_agents_win()


def _lasting(effects: tuple[ActiveEffect, ...]) -> tuple[ActiveEffect, ...]:
    return effects and tuple(active for active in effects if active.lasting)


class AfterMoving(Question[Table]):
    asks, rule = "alien", words.MUST_END

    def is_due(self, table: Table) -> bool:
        return table.with_agents and cards.may_still_play(table, "alien")

    def options(self, table: Table) -> Sequence[Action]:
        return [END, *cards.plays(table, "alien")]

    def why_not(self, table: Table, action: Action) -> Refusal | None:
        if action.verb == "play":
            return cards.why_not(table, "alien", action)
        return None if action == END else self.rule

    def play(self, table: Table, action: Action) -> None:
        if action != END:
            cards.play(table, "alien", action)


def begin_agents_turn(table: Table) -> None:
    """An Agent that has announced its turn to the Oracle plays it first."""
    table.card_played = False
    table.promised, table.announced = table.announced, ()
    table.then(AgentsTurn())


class AgentsTurn(Question[Table]):
    """Each Agent plays once, in any order."""

    asks, rule = "agents", words.AGENTS_MUST_MOVE

    def is_due(self, table: Table) -> bool:
        return bool(table.waiting) or cards.may_still_play(table, "agents")

    def options(self, table: Table) -> Sequence[Action]:
        moves = [action for slot in table.waiting for action in MoveAgent(slot).options(table)]
        return (moves or [END]) + cards.plays(table, "agents")

    def choices(self, table: Table, begun: Action | None) -> Iterator[Choice]:
        for slot in table.waiting:
            if not begun or begun.piece == table.team[slot].name:
                yield from MoveAgent(slot).choices(table, begun)
        yield from map(Choice, [] if begun else [END] * (not table.waiting) + cards.plays(table, "agents"))

    def why_not(self, table: Table, action: Action) -> Refusal | None:
        if action.verb == "play":
            return cards.why_not(table, "agents", action)
        if (slot := table.slot_of(action.piece)) is not None and slot not in table.acted:
            return first_move(slot).why_not(table, action)
        return self.rule if action != END or table.waiting else None

    def play(self, table: Table, action: Action) -> None:
        if action == END:
            return
        table.then(self)
        if (slot := table.slot_of(action.piece)) is None:
            cards.play(table, "agents", action)
        else:
            first_move(slot).play(table, action)


def close_day(table: Table) -> None:
    """The goals hear that the day is over."""
    for name, goal in table.goals.items():
        if (stage := goal.automaton.next_period(goal.stage, table.day)) != goal.stage:
            table.goals = {**table.goals, name: GoalProgress(goal.automaton, stage)}
    table.stages += (table.goals["alien"].stage,)


def _dusk(table: Table) -> None:
    close_day(table)
    drop_overgrown_goals(table)
    table.this_turn = _lasting(table.this_turn)
    table.swapped = table.acted = ()
    for slot, pawn in enumerate(table.team):
        if pawn.form:
            table.set_pawn(slot, pawn._replace(form=None))
    if table.day < table.scenario.days:
        table.then(dawn)
    elif table.goals["alien"].is_met:
        table.finish("alien", "mission-met")
    else:
        table.finish("neither", "mission-missed")
