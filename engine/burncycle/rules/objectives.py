"""Objectives: counting deeds, paying rewards, and the mission's own winning condition."""

from playproof.engine.burncycle.objectives import Deed
from playproof.engine.burncycle.rules.table import LOST, MOST_ENERGY, WON, Robot, Table, end_game


def gain_energy(robot: Robot, energy: int) -> None:
    robot.energy = min(MOST_ENERGY, robot.energy + energy)


def _counts(table: Table, deed: Deed, robot: Robot, what: str | None) -> bool:
    if deed.together:
        return all(other.cell in deed.cells for other in table.robots)
    fits = deed.what in robot.markers if deed.verb == "carry" else deed.what in (None, what)
    return fits and robot.index in deed.robots and robot.cell in deed.cells


def happened(table: Table, verb: str, *robots: Robot, what: str | None = None) -> None:
    """One deed, which counts once if any of `robots` fits."""
    stages = list(table.stages)
    for index, task in enumerate(table.level.tasks):
        if verb in task.verbs and (table.win_is_open or not task.is_win):
            for tally, deed in task.deeds.items():
                if deed.verb == verb and any(_counts(table, deed, robot, what) for robot in robots):
                    stages[index] = task.automaton.after(stages[index], tally.event, 0, 0)
            stages[index] = task.automaton.next_period(stages[index], 0)
    if tuple(stages) != table.stages:
        table.stages = tuple(stages)
        take_stock(table)


def arrived(table: Table, *robots: Robot) -> None:
    happened(table, "enter", *robots)
    happened(table, "carry", *robots)


def is_met(table: Table, index: int) -> bool:
    return table.level.tasks[index].automaton.is_met(table.stages[index])


def objectives_are_met(table: Table) -> bool:
    return all(task.is_win or is_met(table, index) for index, task in enumerate(table.level.tasks))


def pay_reward(table: Table, index: int) -> None:
    if index not in table.rewarded:
        table.rewarded |= {index}
        for agent in table.agents:
            gain_energy(agent, table.level.tasks[index].reward)


def take_stock(table: Table) -> None:
    tasks = table.level.tasks
    for index, task in enumerate(tasks):
        if table.stages[index] == task.automaton.lost:
            raise end_game(table, LOST, "objective")
        # An objective that only forbids something is paid when the floor is finished.
        if is_met(table, index) and not task.automaton.is_met(task.automaton.start):
            pay_reward(table, index)
    if tasks and tasks[-1].is_win and objectives_are_met(table):
        if is_met(table, len(tasks) - 1):
            raise end_game(table, WON)
        if not table.win_is_open:
            table.win_is_open = True
            arrived(table, *table.robots)
