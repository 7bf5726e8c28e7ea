"""Objectives: counting deeds, paying rewards, and the mission's own winning condition."""

from playproof.engine.burncycle.objectives import Deed, Task
from playproof.engine.burncycle.rules.awareness import notice_robots
from playproof.engine.burncycle.rules.conditions import all_pass, at_large
from playproof.engine.burncycle.rules.threat import charge
from playproof.engine.burncycle.table import LOST, WON, Happening, Robot, Table, announce
from playproof.engine.core.flow import Event, later


def counts_for(deed: Deed, robot: Robot, what: str | None) -> bool:
    """Whether this robot, and the thing that it acts on or carries, are those that `deed` is about."""
    fits = deed.what in robot.markers if deed.verb == "carry" else deed.what in (None, what)
    return fits and robot.number in deed.robots


def _counts(table: Table, deed: Deed, robot: Robot, event: Event) -> bool:
    # A trigger may have moved the robot since.
    cell = robot.cell if event.cell is None else event.cell
    if robot.is_bound or (deed.tests and not all_pass(table, deed.tests, robot, cell)):
        return False
    if deed.together:
        return all(other.cell in deed.cells for other in table.robots)
    return counts_for(deed, robot, event.name) and cell in deed.cells


def count(table: Table, event: Event, verb: str) -> None:
    """Counts an event as a deed. One with no piece is the whole team's, and counts once if any robot fits."""
    stages, tasks = list(table.stages), table.level.tasks
    for index, task in enumerate(tasks):
        if verb in task.verbs and (table.win_is_open or not task.is_win):
            robots = [one for one in table.robots if event.piece in ("", one.name) and (one.energy or verb != "hold")]
            done = [
                tally
                for tally, deed in task.deeds.items()
                if deed.verb == verb and any(_counts(table, deed, robot, event) for robot in robots)
            ]
            stages[index] = task.after(stages[index], done)
    if tuple(stages) != table.stages:
        unmet = [index for index in range(len(tasks)) if not is_met(table, index)]
        table.stages = tuple(stages)
        met = [Event(Happening.OBJECTIVE_MET, amount=index) for index in unmet if is_met(table, index)]
        table.then(*(later(announce, one) for one in met), take_stock)


def count_places(table: Table) -> None:
    """When goals start to count, the robots have entered the cells where they stand."""
    table.then(*(later(count, Event(Happening.ENTER), verb) for verb in ("enter", "carry")), review)


def review(table: Table) -> None:
    """Looks again at the tasks that depend on how the table stands."""
    if table.level.is_watchful:
        table.then(later(count, Event("state"), "state"), _judge_the_win)


def is_met(table: Table, index: int) -> bool:
    return table.level.tasks[index].automaton.is_met(table.stages[index])


def objectives_are_met(table: Table) -> bool:
    return all(task.is_win or task.is_optional or is_met(table, index) for index, task in enumerate(table.level.tasks))


def ends_well(table: Table, task: Task) -> bool:
    """Whether the tests that a task makes of the floor's end would pass now."""
    return any(all_pass(table, task.aim.finish_with, robot) for robot in at_large(table))


def may_finish(table: Table) -> bool:
    return objectives_are_met(table) and all(task.is_optional or ends_well(table, task) for task in table.level.tasks)


def pay_reward(table: Table, index: int) -> None:
    if index not in table.rewarded:
        table.rewarded |= {index}
        for agent in table.agents:
            charge(table, agent.number, table.level.tasks[index].reward)


def take_stock(table: Table) -> None:
    for index, task in enumerate(table.level.tasks):
        if table.stages[index] == task.automaton.lost and not task.is_optional:
            table.finish(LOST, "objective")
            return
        # An objective that only forbids something, or that tests the end, is paid when the floor is finished.
        if is_met(table, index) and not task.automaton.is_met(task.automaton.start) and not task.aim.finish_with:
            pay_reward(table, index)
    # A reward may revive an agent in front of a guard.
    table.then(notice_robots, _judge_the_win)


def _judge_the_win(table: Table) -> None:
    tasks = table.level.tasks
    if tasks and tasks[-1].is_win and objectives_are_met(table):
        if is_met(table, len(tasks) - 1) and may_finish(table):
            table.finish(WON)
        elif not table.win_is_open:
            table.win_is_open = True
            count_places(table)
