"""Answers each of the team's questions."""

from collections.abc import Callable
from random import Random

from playproof.engine.burncycle.game import View
from playproof.engine.burncycle.planner import actions, choices, economy
from playproof.engine.burncycle.planner.errands import Agenda
from playproof.engine.burncycle.planner.outlook import Outlook
from playproof.engine.burncycle.planner.routes import FAR, Routes
from playproof.engine.burncycle.planner.steps import next_leg
from playproof.engine.burncycle.rules.asking import Question
from playproof.engine.burncycle.rules.table import Table
from playproof.engine.core.board import Cell
from playproof.schemas.cells import parse_cell

_PATIENT_ROUNDS = 4


class Policy:
    """Plays one game. `random` sets its temper and breaks its ties; it has nothing to do with the dice."""

    def __init__(self, routes: Routes, random: Random) -> None:
        self._routes = routes
        self._random = random
        self._caution = random.uniform(0.25, 0.8)
        self._agenda: tuple[object, Agenda] | None = None
        self._leg: tuple[object, list[str]] = (None, [])
        self._arrived = (-1, 0)
        self._idle_turns = 0
        self._answers: dict[str, Callable[[Table, Question], str | None]] = {
            "place": self._place,
            "turn": self._turn,
            "route": self._route,
            "pay": lambda table, question: economy.payer(table, question.options),
            "captain": self._action,
            "action": self._action,
            "step": self._step,
            "push": self._away_from_the_team,
            "way": self._away_from_the_team,
            "reserve": lambda table, question: min(question.options),
        }

    def choose(self, view: View) -> str:
        """Where nothing better is known, the first line, which ends a phase, keeps or takes."""
        table, question, line = view.table, view.question, None
        if question.topic in self._answers:
            line = self._answers[question.topic](table, question)
        elif question.topic in choices.BY_TOPIC:
            line = choices.BY_TOPIC[question.topic](self._outlook(table), question)
        return line or question.options[0]

    def _outlook(self, table: Table, chip_is_spent: bool = True) -> Outlook:
        if self._arrived[0] != table.storey:
            self._arrived = table.storey, table.round
        hunted = any(task.verbs & {"shut_down", "carry"} for task in table.level.tasks)
        key = (
            *(table.storey, table.round, table.turns, table.stages, table.caches, table.terminals, table.win_is_open),
            [(bool(robot.energy), robot.markers, robot.cell < 0) for robot in table.robots],
            hunted and [guard.cell for guard in table.guards],
        )
        if not self._agenda or self._agenda[0] != key:
            self._agenda = key, Agenda(table, self._routes)
            self._agenda[1].assign()
        impatience = 1 + 0.3 * max(0, table.round - self._arrived[1] - _PATIENT_ROUNDS) + self._idle_turns / 2
        chips = len(actions.chips_ahead(table)) - (not chip_is_spent)
        return Outlook(table, self._routes, self._agenda[1], self._caution / impatience, chips)

    def _place(self, table: Table, question: Question) -> str:
        cells = {line: _cell_in(table, line) for line in question.options}
        robot = next((robot for robot in table.robots if robot.name == question.about[0] and robot.cell < 0), None)
        if not robot:
            return self._away_from_the_team(table, question)
        agenda = self._outlook(table).agenda
        forbidden = agenda.bans.of_entering(table, robot)
        field = self._routes.field(table, dict.fromkeys(agenda.errands[robot.index].cells, 0.0), forbidden)
        starts, no_stay = self._routes.plans[table.storey].starts, agenda.bans.of_staying(table, robot)

        def cost(cell: Cell) -> float:
            gain = 2.5 * (cell in table.floor.icons) + self._random.random()
            banned = 2 * forbidden.get(cell, 0) + no_stay.get(cell, 0) / 10
            return field.get(cell, FAR) + banned + 50 * (cell not in starts) - gain

        return min(cells, key=lambda line: cost(cells[line]))

    def _turn(self, table: Table, question: Question) -> str | None:
        agent = table.robots[int(question.about[0])]
        usable = sum(not slot.degraded for slot in table.cycle)
        usable += len(agent.reserve) + len(table.module.reserve) if agent.energy else 0
        is_fresh = not any(slot.degraded for slot in table.cycle)
        is_stuck = self._idle_turns > table.scenario.players and bool(table.keypads)
        is_cut_off = all(one.banned for one in table.agents) and any(
            deed.verb == "hubs" for deed, _ in self._outlook(table).agenda.wants
        )
        is_spent = usable <= 1 and not is_fresh
        has_time = table.threat + table.scenario.players < table.scenario.threat_card.limit
        if has_time and (is_spent or is_stuck or is_cut_off):
            self._idle_turns = 0
            return "reboot"
        self._idle_turns += 1
        return None

    def _route(self, table: Table, question: Question) -> str | None:
        fighting = any("shut_down" in task.verbs for level in table.scenario.levels for task in level.tasks)
        closing = question.options[0] != "actions"
        urgent = []
        if table.active is None:
            urgent = [f"upgrade {robot.name} swap" for robot in table.robots]
        elif not closing:
            outlook = self._outlook(table)
            for journey in outlook.journeys:
                robot = journey.mover.robot
                ahead = [*journey.path[:6], *([journey.obstacle] if journey.obstacle else [])]
                if any(table.guard_at(way.to) for way in ahead) and not journey.errand.guard:
                    urgent.append(f"upgrade {robot.name} push")
            urgent += [f"upgrade {giver.name} repair" for _, giver, _, energy in actions.gifts(outlook) if energy > 1]
        if table.active is not None and table.agent.energy >= (7 if closing else 8):
            is_weak = self._outlook(table).agenda.shortfall(table, table.agent) > -2
            urgent += [f"upgrade {table.agent.name} {dice}" for dice in ("advanced", "promote") if is_weak]
        return economy.purchase(table, question.options, urgent, closing, fighting)

    def _action(self, table: Table, question: Question) -> str | None:
        outlook = self._outlook(table, chip_is_spent=False)
        options, ahead = question.options, actions.chips_ahead(table)
        if line := actions.free_action(outlook, options):
            return line
        line = actions.alteration(table, options)
        if line and (table.tracker < 0 or actions.best_action(outlook, "physical")):
            return line
        if question.topic == "captain":
            return None
        chip = str(question.about[0])
        wanted = actions.best_action(outlook, chip) if chip else None
        if wanted and wanted in options:
            if chip == "tech" and not wanted.startswith("terminal") and "network-card" in options:
                return "network-card"
            self._idle_turns = 0 if not wanted.startswith("repair") else self._idle_turns
            return wanted
        if "network-card" in options and len(table.agent.network_cards) < 3 and not table.agent.banned:
            return "network-card"
        has_bonus_ahead = "physical" in ahead[1:] or "utility" in ahead[1:]
        return "pass" if has_bonus_ahead or "network" not in options else "network"

    def _step(self, table: Table, question: Question) -> str:
        key = (table.stages, table.unlocked, table.caches, table.markers, [guard.cell for guard in table.guards])
        points, (planned_for, lines) = int(question.about[0]), self._leg
        if planned_for == (key, table.round, table.turns, table.tracker) and lines and lines[0] in question.options:
            return lines.pop(0)
        outlook, names = self._outlook(table), table.floor.names
        for one in outlook.journeys:
            line = f"key {one.mover.robot.name} {names[one.obstacle.to]}" if one.obstacle and not one.path else ""
            if line in question.options:
                return line
        leg = next_leg(table, [journey.mover for journey in outlook.journeys], points)
        lines = [f"step {leg[0].name} {names[cell]}" for cell in leg[1]] if leg else []
        self._leg = (key, table.round, table.turns, table.tracker), lines
        return lines.pop(0) if lines and lines[0] in question.options else "stop"

    def _away_from_the_team(self, table: Table, question: Question) -> str:
        def room(line: str) -> float:
            cell = _cell_in(table, line)
            gaps = [table.floor.apart(cell, robot.cell) for robot in table.robots if robot.cell >= 0]
            from_the_module, in_the_way = sum(gaps[-1:]), cell in table.floor.safe
            return min(gaps, default=0) + 0.2 * from_the_module - 5 * in_the_way + self._random.random() / 10

        return max(question.options, key=room)


def _cell_in(table: Table, line: str) -> Cell:
    return table.floor.board.cell_at[parse_cell(line.rpartition(" ")[2])]
