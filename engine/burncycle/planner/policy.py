"""Answers each of the team's questions."""

from collections.abc import Callable
from random import Random

from playproof.engine.burncycle.game import View
from playproof.engine.burncycle.planner import actions, economy, surfing
from playproof.engine.burncycle.planner.errands import Agenda
from playproof.engine.burncycle.planner.outlook import Outlook
from playproof.engine.burncycle.planner.routes import FAR, Routes
from playproof.engine.burncycle.planner.steps import next_leg
from playproof.engine.burncycle.rules import keypads
from playproof.engine.burncycle.rules.asking import Question
from playproof.engine.burncycle.rules.dice import faces_of, points_of
from playproof.engine.burncycle.rules.table import Table
from playproof.engine.core.board import Cell
from playproof.schemas.cells import parse_cell

_LIKED_CHIPS = ("physical", "utility", "tech")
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
            "dice": self._dice,
            "reroll": _reroll_or_adjust,
            "adjust": _reroll_or_adjust,
            "pair": self._pair,
            "step": self._step,
            "free-step": self._free_step,
            "cache": self._cache,
            "keypad": self._keypad,
            "ignore": _ignore,
            "option": _option,
            "unlock": self._unlock,
            "network": self._network,
            "degrade": _degrade,
            "push": self._away_from_the_team,
            "way": self._away_from_the_team,
            "reserve": lambda table, question: min(question.options),
        }

    def choose(self, view: View) -> str:
        """Where nothing better is known, the first line, which ends a phase, keeps or takes."""
        answer = self._answers.get(view.question.topic)
        return (answer and answer(view.table, view.question)) or view.question.options[0]

    def _outlook(self, table: Table) -> Outlook:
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
        return Outlook(table, self._routes, self._agenda[1], self._caution / impatience)

    def _place(self, table: Table, question: Question) -> str:
        cells = {line: _cell_in(table, line) for line in question.options}
        robot = next((robot for robot in table.robots if robot.name == question.about[0] and robot.cell < 0), None)
        if not robot:
            return self._away_from_the_team(table, question)
        agenda = self._outlook(table).agenda
        field = self._routes.field(table, dict.fromkeys(agenda.errands[robot.index].cells, 0.0), {})
        starts, forbidden = self._routes.plans[table.storey].starts, agenda.forbidden(robot)

        def cost(cell: Cell) -> float:
            gain = 2.5 * (cell in table.floor.icons) + self._random.random()
            return field.get(cell, FAR) + forbidden.get(cell, 0) + 50 * (cell not in starts) - gain

        return min(cells, key=lambda line: cost(cells[line]))

    def _turn(self, table: Table, question: Question) -> str | None:
        agent = table.robots[int(question.about[0])]
        usable = sum(not slot.degraded for slot in table.cycle)
        usable += len(agent.reserve) + len(table.module.reserve) if agent.energy else 0
        is_fresh = not any(slot.degraded for slot in table.cycle)
        is_stuck = self._idle_turns > table.scenario.players and bool(table.keypads)
        wants_hubs = any("hubs" in task.verbs for task in table.level.tasks)
        is_cut_off = wants_hubs and all(one.banned for one in table.agents)
        is_spent = usable <= 1 and not is_fresh
        if (
            is_spent or is_stuck or is_cut_off
        ) and table.threat + table.scenario.players < table.scenario.threat_card.limit:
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
        outlook, options, ahead = self._outlook(table), question.options, actions.chips_ahead(table)
        if line := actions.free_action(outlook, options):
            return line
        # Chips are kept for keypads until the burncycle runs short.
        line = actions.alteration(table, options, 0 if len(ahead) < 2 else 2, _LIKED_CHIPS)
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
        return (
            "network" if "network" in options and "physical" not in ahead[1:] and "utility" not in ahead[1:] else "pass"
        )

    def _dice(self, table: Table, question: Question) -> str:
        purpose, bonus, wanted = question.about
        points = float(wanted) * (1.3 if purpose == "terminal" else 1.5 if purpose == "brute_force" else 9)
        if purpose == "move":
            outlook = self._outlook(table)
            is_last = not actions.chips_ahead(table)
            has_more_to_do = any(one.obstacle or one.errand.verb != "gather" for one in outlook.journeys)
            points = FAR if is_last or not has_more_to_do else max(2, outlook.points_wanted * 1.15 + 0.5)
            if any(one.errand.guard for one in outlook.journeys) and not is_last:
                points = min(one.points for one in outlook.journeys if one.errand.guard) + 0.5
        elif purpose == "terminal" and actions.chips_ahead(table) and economy.expected(table, table.pool) < 2 * points:
            points = 0
        return economy.dice_for(table, points - int(bonus))

    def _pair(self, table: Table, question: Question) -> str:
        purpose, points, wanted = question.about
        if purpose == "move":
            wanted = self._outlook(table).points_wanted if actions.chips_ahead(table) else 99
        return question.options[max(0, min(len(question.options) - 1, int(wanted) - int(points)))]

    def _step(self, table: Table, question: Question) -> str:
        key = (table.stages, table.unlocked, table.caches, table.markers, [guard.cell for guard in table.guards])
        points, (planned_for, lines) = int(question.about[0]), self._leg
        if planned_for == (key, table.round, table.turns, table.tracker) and lines and lines[0] in question.options:
            return lines.pop(0)
        outlook, names = self._outlook(table), table.floor.names
        for one in outlook.journeys:
            if (
                one.obstacle
                and not one.path
                and (line := f"key {one.mover.robot.name} {names[one.obstacle.to]}") in question.options
            ):
                return line
        leg = next_leg(table, [journey.mover for journey in outlook.journeys], points)
        lines = [f"step {leg[0].name} {names[cell]}" for cell in leg[1]] if leg else []
        self._leg = (key, table.round, table.turns, table.tracker), lines
        return lines.pop(0) if lines and lines[0] in question.options else "stop"

    def _free_step(self, table: Table, question: Question) -> str | None:
        robot, cell = table.robots[int(question.about[0])], int(question.about[1])
        return "stay" if cell in self._outlook(table).agenda.forbidden(robot) else None

    def _cache(self, table: Table, question: Question) -> str:
        robot = table.robots[int(question.about[0])]
        errand = self._outlook(table).agenda.errands[robot.index]
        is_wanted = errand.verb == "caches" and errand.deed and robot.cell in errand.deed.cells
        return "take" if is_wanted or not any("caches" in task.verbs for task in table.level.tasks) else "leave"

    def _keypad(self, table: Table, question: Question) -> str:
        index, optimised, *inputs = question.about
        robot, options = table.robots[int(index)], question.options
        shocks, alarms = inputs.count("shock"), inputs.count("alarm")
        hurts = shocks - int(optimised) >= robot.energy - (not robot.side)
        betrays = alarms > int(optimised) and self._outlook(table).agenda.forbids("detected")
        is_cheap = len(inputs) <= int(optimised) + 1
        is_last = not actions.chips_ahead(table)
        is_strong = economy.expected(table, table.pool) >= 1.3 * keypads.durability(table)
        ranked = ["force"] if is_last and is_strong and len(inputs) > int(optimised) else []
        ranked += [] if hurts or betrays else ["inputs"] if is_cheap else ["key", "inputs"]
        ranked += ["key", *(["force"] if actions.can_force(table, robot) or is_last else [])]
        return next((line for line in ranked if line in options), "leave")

    def _unlock(self, table: Table, question: Question) -> str | None:
        outlook, floor = self._outlook(table), table.floor
        ways = [outlook.journey(robot).obstacle for robot in table.robots]
        lines = [f"unlock {floor.door_name(way.edge)}" for way in ways if way and way.edge in floor.doors and way.edge]
        return max(lines, key=lines.count, default=None)

    def _network(self, table: Table, question: Question) -> str | None:
        if "pass" not in question.options:
            return None
        agenda = self._outlook(table).agenda
        return surfing.best_line(table, [deed for deed, _ in agenda.wants], agenda.bans)

    def _away_from_the_team(self, table: Table, question: Question) -> str:
        def room(line: str) -> float:
            cell = _cell_in(table, line)
            gaps = [table.floor.apart(cell, robot.cell) for robot in table.robots if robot.cell >= 0]
            return (
                min(gaps, default=0)
                + 0.2 * sum(gaps[-1:])
                + self._random.random() / 10
                - 5 * (cell in table.floor.safe)
            )

        return max(question.options, key=room)


def _cell_in(table: Table, line: str) -> Cell:
    return table.floor.board.cell_at[parse_cell(line.rpartition(" ")[2])]


def _reroll_or_adjust(table: Table, question: Question) -> str:
    """The die that has most to gain."""
    gains = {"keep": 0.0}
    for at, die in enumerate(question.about):
        sort, face = str(die).split()
        hoped = (
            max(map(points_of, faces_of(table)[int(sort)]))
            if question.topic == "adjust"
            else economy.means(table)[int(sort)]
        )
        gains[f"{question.topic} {at + 1}"] = hoped - points_of(face)
    return max(question.options, key=gains.__getitem__)


def _ignore(table: Table, question: Question) -> str:
    order = ["physical", "utility", "tech", "alarm", "shock", "ping"]
    if min(robot.energy for robot in table.actors) < 4:
        order.insert(0, "shock")
    if any("detected" in task.verbs for task in table.level.tasks):
        order.insert(0, "alarm")
    return min(question.options, key=lambda line: order.index(line.split()[1]))


def _option(table: Table, question: Question) -> str:
    name, is_mainframe = question.about
    options = table.scenario.kit.terminals[str(name)].options
    points = FAR if is_mainframe else economy.expected(table, table.pool)

    def value(line: str) -> float:
        chosen = [options[int(number) - 1] for number in line.split()[1:]]
        cost = sum(option.cost for option in chosen)
        return sum(economy.worth(table, option.effect) for option in chosen) * (cost <= points) - 0.25 * cost * (
            not is_mainframe
        )

    return max(question.options, key=value)


def _degrade(table: Table, question: Question) -> str:
    order = ["captain", "standard", "tech", "utility", "physical"]
    return min(question.options, key=lambda line: order.index(table.cycle[int(line.split()[1]) - 1].chip))
