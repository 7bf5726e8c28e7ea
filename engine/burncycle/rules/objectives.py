"""Objectives: counting deeds, paying rewards, and the mission's own winning condition."""

from playproof.engine.burncycle.objectives import Deed
from playproof.engine.burncycle.rules.awareness import notice_robots
from playproof.engine.burncycle.rules.threat import charge
from playproof.engine.burncycle.table import LOST, WON, Happening, Robot, Table, announce
from playproof.engine.core.flow import Event, later


def counts_for(deed: Deed, robot: Robot, what: str | None) -> bool:
    """Whether this robot, and the thing that it acts on or carries, are those that `deed` is about."""
    fits = deed.what in robot.markers if deed.verb == "carry" else deed.what in (None, what)
    return fits and robot.number in deed.robots


def _counts(table: Table, deed: Deed, robot: Robot, what: str | None) -> bool:
    if deed.together:
        return all(other.cell in deed.cells for other in table.robots)
    return counts_for(deed, robot, what) and robot.cell in deed.cells


def count(table: Table, event: Event, verb: str) -> None:
    """Counts an event as a deed. One with no piece is the whole team's, and counts once if any robot fits."""
    stages, tasks = list(table.stages), table.level.tasks
    for index, task in enumerate(tasks):
        if verb in task.verbs and (table.win_is_open or not task.is_win):
            robots = [one for one in table.robots if event.piece in ("", one.name) and (one.energy or verb != "hold")]
            done = [
                tally
                for tally, deed in task.deeds.items()
                if deed.verb == verb and any(_counts(table, deed, robot, event.name) for robot in robots)
            ]
            stages[index] = task.after(stages[index], done)
    if tuple(stages) != table.stages:
        unmet = [index for index in range(len(tasks)) if not is_met(table, index)]
        table.stages = tuple(stages)
        met = [Event(Happening.OBJECTIVE_MET, amount=index) for index in unmet if is_met(table, index)]
        table.then(*(later(announce, one) for one in met), take_stock)


def count_places(table: Table) -> None:
    """When goals start to count, the robots have entered the cells where they stand."""
    table.then(*(later(count, Event(Happening.ENTER), verb) for verb in ("enter", "carry")))


def is_met(table: Table, index: int) -> bool:
    return table.level.tasks[index].automaton.is_met(table.stages[index])


def objectives_are_met(table: Table) -> bool:
    return all(task.is_win or is_met(table, index) for index, task in enumerate(table.level.tasks))


def pay_reward(table: Table, index: int) -> None:
    if index not in table.rewarded:
        table.rewarded |= {index}
        for agent in table.agents:
            charge(table, agent.number, table.level.tasks[index].reward)


def take_stock(table: Table) -> None:
    for index, task in enumerate(table.level.tasks):
        if table.stages[index] == task.automaton.lost:
            table.finish(LOST, "objective")
            return
        # An objective that only forbids something is paid when the floor is finished.
        if is_met(table, index) and not task.automaton.is_met(task.automaton.start):
            pay_reward(table, index)
    # A reward may revive an agent in front of a guard.
    table.then(notice_robots, _judge_the_win)


def _judge_the_win(table: Table) -> None:
    tasks = table.level.tasks
    if tasks and tasks[-1].is_win and objectives_are_met(table):
        if is_met(table, len(tasks) - 1):
            table.finish(WON)
        elif not table.win_is_open:
            table.win_is_open = True
            count_places(table)
