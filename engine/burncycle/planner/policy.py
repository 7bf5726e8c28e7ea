"""Answers each of the team's questions."""

from collections.abc import Callable
from random import Random

from playproof.engine.burncycle.planner import actions, choices, economy
from playproof.engine.burncycle.planner.errands import Agenda
from playproof.engine.burncycle.planner.routes import FAR, Routes
from playproof.engine.burncycle.planner.situation import FAR_SIGHT, Foresight, Situation
from playproof.engine.burncycle.planner.steps import next_walk
from playproof.engine.burncycle.rules.questions import Decision
from playproof.engine.burncycle.rules.routing import upgrade
from playproof.engine.burncycle.table import OFF, Table
from playproof.engine.core.actions import Action
from playproof.engine.core.board import Cell
from playproof.engine.core.bots import Options

_PATIENT_ROUNDS = 4
_BOLD = 0.55


class Planner:
    """Plays one game. `random` sets its temper and breaks its ties; it has nothing to do with the dice."""

    def __init__(self, routes: Routes, random: Random, foresight: Foresight = FAR_SIGHT) -> None:
        self._foresight = foresight
        self._routes = routes
        self._random = random
        self._caution = random.uniform(0.25, 0.8)
        self._agenda: tuple[object, Agenda] | None = None
        self._walk: tuple[object, list[Action]] = (None, [])
        self._arrived = (-1, 0)
        self._idle_turns = 0
        self._answers: dict[str, Callable[[Table, Decision], Action | None]] = {
            "place": self._place,
            "turn": self._turn,
            "route": self._route,
            "pay": lambda table, question: economy.payer(table, question.menu),
            "captain": self._action,
            "action": self._action,
            "step": self._step,
            "push": self._away_from_the_team,
            "way": self._away_from_the_team,
            "reserve": lambda table, question: min(question.menu),
        }

    def choose(self, view: Table, options: Options) -> Action:
        """Where nothing better is known, it takes the first option, which ends a phase, keeps or takes."""
        question, action = view.question, None
        assert isinstance(question, Decision)
        if question.topic in self._answers:
            action = self._answers[question.topic](view, question)
        elif question.topic in choices.BY_TOPIC:
            action = choices.BY_TOPIC[question.topic](self._situation(view), question)
        return action or next(iter(question.menu))

    def _situation(self, table: Table, chip_is_spent: bool = True) -> Situation:
        if self._arrived[0] != table.storey:
            self._arrived = table.storey, table.round
        hunted = table.level.verbs & {"shut_down", "carry"}
        # The bolder tempers go after optional objectives, until they have lost too much time on them.
        is_keen = self._caution < _BOLD and table.round - self._arrived[1] <= _PATIENT_ROUNDS
        is_keen = is_keen and any(task.is_optional for task in table.level.tasks)
        key = (
            *(is_keen, table.tracks, table.feats, table.level.is_watchful and table.threat),
            *(table.storey, table.round, table.turns, table.stages, table.caches, table.terminals, table.win_is_open),
            [(bool(robot.energy), robot.markers, robot.cell < 0) for robot in table.robots],
            hunted and [guard.cell for guard in table.guards],
        )
        if not self._agenda or self._agenda[0] != key:
            self._agenda = key, Agenda(table, self._routes, is_keen)
            self._agenda[1].assign()
        impatience = 1 + 0.3 * max(0, table.round - self._arrived[1] - _PATIENT_ROUNDS) + self._idle_turns / 2
        chips = len(actions.chips_ahead(table)) - (not chip_is_spent)
        return Situation(table, self._routes, self._agenda[1], self._caution / impatience, chips, self._foresight)

    def _place(self, table: Table, question: Decision) -> Action:
        name = next(iter(question.menu)).piece
        robot = next((robot for robot in table.robots if robot.name == name and robot.cell < 0), None)
        if not robot:
            return self._away_from_the_team(table, question)
        agenda = self._situation(table).agenda
        forbidden = agenda.bans.of_entering(table, robot)
        field = self._routes.field(table, dict.fromkeys(agenda.errands[robot.number].cells, 0.0), forbidden)
        starts, no_stay = self._routes.plans[table.storey].starts, agenda.bans.of_staying(table, robot)

        def cost(cell: Cell) -> float:
            gain = 2.5 * (cell in table.floor.icons) + self._random.random()
            banned = 2 * forbidden.get(cell, 0) + no_stay.get(cell, 0) / 10
            return field.get(cell, FAR) + banned + 50 * (cell not in starts) - gain

        return min(question.menu, key=lambda action: cost(*action.cells))

    def _turn(self, table: Table, question: Decision) -> Action | None:
        agent = table.robots[question.about[0]]
        usable = sum(not slot.degraded for slot in table.cycle)
        usable += len(agent.reserve) + len(table.module.reserve) if agent.energy else 0
        is_fresh = not any(slot.degraded and slot != OFF for slot in table.cycle)
        is_stuck = self._idle_turns > table.scenario.players and bool(table.keypads)
        is_cut_off = all(one.banned for one in table.agents) and any(
            deed.verb == "hubs" for deed, _ in self._situation(table).agenda.wants
        )
        is_spent = usable <= 1 and not is_fresh
        has_time = table.threat + table.scenario.players < table.scenario.threat_card.limit
        if has_time and (is_spent or is_stuck or is_cut_off):
            self._idle_turns = 0
            return Action("reboot")
        self._idle_turns += 1
        return None

    def _route(self, table: Table, question: Decision) -> Action | None:
        fighting = any(
            "shut_down" in level.verbs or any(marker.held_by for marker in level.setup.markers)
            for level in table.scenario.levels
        )
        closing = Action("actions") not in question.menu
        urgent = []
        if table.active is None:
            urgent = [upgrade(robot.name, "swap") for robot in table.robots]
        elif not closing:
            situation = self._situation(table)
            for journey in situation.journeys:
                robot = journey.mover.robot
                urgent += [upgrade(robot.name, "repair")] * (journey.errand.verb == "repair")
                ahead = [*journey.path[:6], *([journey.obstacle] if journey.obstacle else [])]
                if any(table.guard_at(way.to) for way in ahead) and not journey.errand.guard:
                    urgent.append(upgrade(robot.name, "push"))
            urgent += [upgrade(giver.name, "repair") for _, giver, _, energy in actions.gifts(situation) if energy > 1]
        urgent += [upgrade(table.module.name, "slot")] * (
            OFF in table.cycle and min(one.energy for one in table.agents) > 3
        )
        if table.active is not None and table.agent.energy >= (7 if closing else 8):
            is_weak = self._situation(table).agenda.shortfall(table, table.agent) > -2
            urgent += [upgrade(table.agent.name, dice) for dice in ("advanced", "promote") if is_weak]
        return economy.purchase(table, question.menu, urgent, closing, fighting)

    def _action(self, table: Table, question: Decision) -> Action | None:
        situation = self._situation(table, chip_is_spent=False)
        options, ahead = question.menu, actions.chips_ahead(table)
        if free := actions.free_action(situation, options):
            return free
        alteration = actions.alteration(table, options)
        if alteration and (table.tracker < 0 or actions.best_action(situation, "physical")):
            return alteration
        if question.topic == "captain":
            return None
        chip, card = question.about[0], Action("network-card")
        wanted = actions.best_action(situation, chip) if chip else None
        if wanted and wanted in options:
            if chip == "tech" and wanted.verb != "terminal" and card in options:
                return card
            self._idle_turns = 0 if wanted.verb != "repair" else self._idle_turns
            return wanted
        if card in options and len(table.agent.network_cards) < 3 and not table.agent.banned:
            return card
        has_bonus_ahead = "physical" in ahead[1:] or "utility" in ahead[1:]
        return Action("pass" if has_bonus_ahead or Action("network") not in options else "network")

    def _step(self, table: Table, question: Decision) -> Action:
        key = (table.stages, table.unlocked, table.caches, table.markers, [guard.cell for guard in table.guards])
        planned_for, steps = self._walk
        if planned_for == (key, table.round, table.turns, table.tracker) and steps and steps[0] in question.menu:
            return steps.pop(0)
        journeys = self._situation(table).journeys
        for one in journeys:
            unlocking = one.obstacle and not one.path and Action("key", one.mover.robot.name, (), (one.obstacle.to,))
            if unlocking and unlocking in question.menu:
                return unlocking
        walk = next_walk(table, [journey.mover for journey in journeys], table.points)
        steps = [Action("step", walk[0].name, (), (cell,)) for cell in walk[1]] if walk else []
        self._walk = (key, table.round, table.turns, table.tracker), steps
        return steps.pop(0) if steps and steps[0] in question.menu else Action("stop")

    def _away_from_the_team(self, table: Table, question: Decision) -> Action:
        def room(action: Action) -> float:
            (cell,) = action.cells
            gaps = [table.floor.apart(cell, robot.cell) for robot in table.robots if robot.cell >= 0]
            from_the_module, in_the_way = sum(gaps[-1:]), cell in table.floor.safe
            return min(gaps, default=0) + 0.2 * from_the_module - 5 * in_the_way + self._random.random() / 10

        return max(question.menu, key=room)
