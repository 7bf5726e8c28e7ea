"""The deeds that would make the designer's own tests pass, worked out from what the rules do."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from playproof.engine.burncycle.objectives import Deed, cells_of
from playproof.engine.burncycle.own_rules import Reaction
from playproof.engine.burncycle.rules.conditions import all_pass, at_large, sort_of
from playproof.engine.burncycle.rules.own_rules import binds, cells_left
from playproof.engine.burncycle.table import Table
from playproof.schemas.burncycle.conditions import Condition
from playproof.schemas.burncycle.triggers import Outcome, outcomes

# A deed, and how many times it is wanted.
Want = tuple[Deed, int]
# The events that a robot can bring about at will, each with the verb of that deed.
_VERBS = {
    **{"action": "action", "enter": "enter", "hide": "enter", "terminal": "terminals", "cache": "caches"},
    **{"hub": "hubs", "shut-down": "shut_down", "pick-up": "carry", "round-end": "stand", "round-start": "stand"},
    **{"turn-start": "stand", "turn-end": "stand"},
}
# How many rules are followed back from a goal.
_DEPTH = 3


def unfolded(table: Table, deed: Deed, times: int, depth: int = _DEPTH) -> Iterator[Want]:
    """What has to be done for the tests of `deed`, and then the deed itself, once nothing else must come first."""
    tests = deed.tests
    if deed.verb == "action":
        source, action = table.triggers.actions[str(deed.what)]
        tests += action.conditions
        able = frozenset(robot.number for robot in table.robots if binds(table, source, robot))
        deed = replace(deed, robots=deed.robots & able, cells=deed.cells & cells_left(table, str(deed.what)))
    if not tests:
        yield deed, times
        return
    first: list[Want] = []
    for test in tests:
        if place := test.core.at:
            cells = cells_of(table.floor, place)
            deed = replace(deed, cells=deed.cells - cells if test.unless else deed.cells & cells)
        elif test.robot or (test.carrying and test.carrying not in _to_be_had(table)):
            fit = {
                one.number for one in table.robots if test.robot == sort_of(table, one) or test.carrying in one.markers
            }
            deed = replace(deed, robots=deed.robots & fit)
        elif crowd := test.robot_at or test.another_at:
            # Of the robots that could wait there, the command module alone has no IP to move meanwhile.
            is_for_module = test.another_at and deed.verb == "hubs" and crowd.count == 1
            robots = frozenset(robot.number for robot in ([table.module] if is_for_module else table.robots))
            yield Deed("stand", robots, cells_of(table.floor, crowd)), crowd.count
        elif depth and not any(all_pass(table, [test], robot) for robot in at_large(table)):
            first += _to_pass(table, test, depth - 1)
    if first:
        yield from first
    elif deed.verb not in ("state", "stand"):
        yield replace(deed, tests=tests), times
    elif deed.cells != table.floor.walkable:
        yield replace(deed, verb="stand", tests=()), 1


def _to_be_had(table: Table) -> set[str]:
    return {*table.markers, *(name for guard in table.guards for name in guard.markers)}


def _to_pass(table: Table, test: Condition, depth: int) -> Iterable[Want]:
    team, anywhere = frozenset(range(len(table.robots))), table.floor.walkable
    if test.carrying:
        return [(Deed("carry", team, anywhere, what=test.carrying), 1)]
    if test.threat and table.threat > test.threat.at_most:
        return [(Deed("hubs", team, anywhere, what="2"), 1)]
    if not (name := test.counter):
        return []
    value = table.triggers.values(table.tracks)[name]
    gap = (test.at_least if value < test.at_least else test.at_most) - value

    def gain(effect: Outcome) -> int:
        return (effect.set.get(name, value) + effect.add.get(name, 0) - value) * (1 if gap > 0 else -1)

    for index, reaction in enumerate(table.triggers.written):
        best = max(map(gain, outcomes(reaction.then)))
        if best > 0 and (wants := _to_fire(table, index, -(-abs(gap) // best), depth)):
            return wants
    return []


def _to_fire(table: Table, index: int, times: int, depth: int) -> list[Want]:
    reaction = table.triggers.written[index]
    if reaction.times and table.tracks.fired[index] >= reaction.times:
        return []
    deed = deed_of(table, reaction)
    return [want for want in unfolded(table, deed, times, depth) if want[0].cells and want[0].robots] if deed else []


def deed_of(table: Table, reaction: Reaction) -> Deed | None:
    """What raises a trigger, if a robot can do that at will."""
    when, floor = reaction.when, table.floor
    robots = frozenset(robot.number for robot in table.robots if binds(table, reaction.source, robot))
    if not robots or when.word not in _VERBS:
        return None
    stock = {"terminal": table.terminals, "cache": table.caches, "hide": floor.hiding}.get(when.word, floor.walkable)
    what = when.action or when.pick_up or when.shut_down or (str(when.hub) if when.hub else None)
    what = what or {"shut-down": "guard", "pick-up": min(_to_be_had(table), default=None)}.get(when.word)
    cells = cells_of(floor, when.place) if when.place else stock
    return Deed(_VERBS[when.word], robots, cells, what=what, tests=tuple(reaction.tests))


def unwritten_wants(table: Table) -> Iterator[Want]:
    """What no goal asks for: the end's tests, the captives that must come along, and a trigger that wins."""
    level, team = table.level, frozenset(range(len(table.robots)))
    for task in level.duties:
        if task.aim.finish_with:
            yield from unfolded(table, Deed("state", team, table.floor.walkable, tests=task.aim.finish_with), 1)
    deeds = [deed for task in level.duties for deed in task.deeds.values()] if table.captives else []
    for captive in table.captives:
        is_needed = level.needs_safety or any(
            deed.together or not deed.robots & {0, table.module.number} for deed in deeds
        )
        if captive.is_bound and is_needed:
            yield Deed("repair", team, table.floor.walkable, what=captive.name), 1
    for index, reaction in enumerate(table.triggers.written):
        if any(outcome.win for outcome in outcomes(reaction.then)):
            yield from _to_fire(table, index, 1, _DEPTH)
