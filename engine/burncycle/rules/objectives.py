"""Objectives: counting deeds, paying rewards, and the mission's own winning condition."""

from playproof.engine.burncycle.objectives import Deed
from playproof.engine.burncycle.rules.asking import Flow
from playproof.engine.burncycle.rules.table import LOST, MOST_ENERGY, WON, Robot, Table, end_game


def _notice_robots(table: Table) -> Flow[None]:
    # A detection is a deed, and the reward for a deed may revive an agent in front of a guard.
    from playproof.engine.burncycle.rules.awareness import notice_robots

    yield from notice_robots(table)


def _charge(robot: Robot, energy: int) -> None:
    robot.energy = min(MOST_ENERGY, robot.energy + energy)


def gain_energy(table: Table, robot: Robot, energy: int) -> Flow[None]:
    """Gives a robot energy. One that was shut down is revived, and may be seen at once."""
    _charge(robot, energy)
    yield from _notice_robots(table)


def counts_for(deed: Deed, robot: Robot, what: str | None) -> bool:
    """Whether this robot, and the thing that it acts on or carries, are those that `deed` is about."""
    fits = deed.what in robot.markers if deed.verb == "carry" else deed.what in (None, what)
    return fits and robot.index in deed.robots


def _counts(table: Table, deed: Deed, robot: Robot, what: str | None) -> bool:
    if deed.together:
        return all(other.cell in deed.cells for other in table.robots)
    return counts_for(deed, robot, what) and robot.cell in deed.cells


def happened(table: Table, verb: str, *robots: Robot, what: str | None = None) -> Flow[None]:
    """One deed, which counts once if any of `robots` fits."""
    stages = list(table.stages)
    for index, task in enumerate(table.level.tasks):
        if verb in task.verbs and (table.win_is_open or not task.is_win):
            done = [
                tally
                for tally, deed in task.deeds.items()
                if deed.verb == verb and any(_counts(table, deed, robot, what) for robot in robots)
            ]
            stages[index] = task.after(stages[index], done)
    if tuple(stages) != table.stages:
        table.stages = tuple(stages)
        yield from take_stock(table)


def arrived(table: Table, *robots: Robot) -> Flow[None]:
    yield from happened(table, "enter", *robots)
    yield from happened(table, "carry", *robots)


def is_met(table: Table, index: int) -> bool:
    return table.level.tasks[index].automaton.is_met(table.stages[index])


def objectives_are_met(table: Table) -> bool:
    return all(task.is_win or is_met(table, index) for index, task in enumerate(table.level.tasks))


def pay_reward(table: Table, index: int) -> None:
    if index not in table.rewarded:
        table.rewarded |= {index}
        for agent in table.agents:
            _charge(agent, table.level.tasks[index].reward)


def take_stock(table: Table) -> Flow[None]:
    tasks = table.level.tasks
    for index, task in enumerate(tasks):
        if table.stages[index] == task.automaton.lost:
            raise end_game(table, LOST, "objective")
        # An objective that only forbids something is paid when the floor is finished.
        if is_met(table, index) and not task.automaton.is_met(task.automaton.start):
            pay_reward(table, index)
    yield from _notice_robots(table)
    if tasks and tasks[-1].is_win and objectives_are_met(table):
        if is_met(table, len(tasks) - 1):
            raise end_game(table, WON)
        if not table.win_is_open:
            table.win_is_open = True
            yield from arrived(table, *table.robots)
