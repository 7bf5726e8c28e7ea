"""A bot that follows a plan, and an example game of that plan."""

from collections.abc import Sequence
from random import Random

from playproof.engine.contacts.agents import MoveAgent, UseSkill
from playproof.engine.contacts.bots.agents import CasualAgents
from playproof.engine.contacts.bots.alien import CasualAlien
from playproof.engine.contacts.cards import Announce
from playproof.engine.contacts.days import AfterMoving, AgentsTurn, AlienTurn
from playproof.engine.contacts.game import Hunt
from playproof.engine.contacts.plans import AgentsPlan, AlienPlan, Patrol, Plan, Reply
from playproof.engine.contacts.relevance import relevant
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.set_up import Deploy, Lend, Place, Recruit, Start
from playproof.engine.contacts.table import END, Table
from playproof.engine.core import records
from playproof.engine.core.actions import Action
from playproof.engine.core.board import cells_in
from playproof.engine.core.bots import Bot, Options
from playproof.engine.core.flow import CHANCE

_CASUAL = {"alien": CasualAlien, "agents": CasualAgents}


class PlannedBot:
    """It follows the first of its plans that fits the set-up, and plays as `otherwise`, or as `casual`, beyond it."""

    def __init__(self, plans: Sequence[Plan], random: Random, otherwise: Bot | None = None) -> None:
        self.plans, self.seat = list(plans), seat_of(plans[0])
        self._otherwise = otherwise or _CASUAL[self.seat](random)
        self._replies: tuple[Reply, ...] = ()
        self._next: Reply | None = None
        # Whether it has had to give up its plan.
        self.has_strayed = False

    def choose(self, view: Table, options: Options) -> Action:
        action = None
        if not self.has_strayed:
            self.plans = [plan for plan in self.plans if _fits(plan, view)]
            if not self.plans:
                self.has_strayed = True
            elif isinstance(view.question, Recruit | Lend | Place):
                action = set_up(self.plans[0], view)
            elif isinstance(plan := self.plans[0], AlienPlan):
                action = self._for_the_alien(plan, view)
            else:
                action = self._for_the_agents(plan, view)
        return action or self._otherwise.choose(view, options)

    def _for_the_alien(self, plan: AlienPlan, view: Table) -> Action | None:
        if isinstance(view.question, Start):
            self._replies = plan.replies
            return Action("start", cells=(plan.start,))
        if not isinstance(view.question, AlienTurn):
            return END if isinstance(view.question, AfterMoving) else None
        if not (reply := self._next or next((one for one in self._replies if _is_open(one, view)), None)):
            self.has_strayed = True
            return None
        if reply.move.way.card and not self._next:
            self._next = reply
            return Action("play", names=(reply.move.way.card,))
        self._replies, self._next = reply.then, None
        return Action("move", cells=reply.move.route or ())

    def _for_the_agents(self, plan: AgentsPlan, view: Table) -> Action | None:
        patrols = {patrol.agent: patrol for patrol in plan.patrols if view.day < len(patrol.turns)}
        if isinstance(view.question, Deploy):
            waiting = (patrols[pawn.name] for pawn in view.team if pawn.cell is None and pawn.name in patrols)
            return next((Action("deploy", names=(one.agent,), cells=(one.turns[0].cell,)) for one in waiting), None)
        if isinstance(view.question, Announce):
            view = view.question.rehearsal(view)
        if not isinstance(question := view.question, AgentsTurn | MoveAgent | UseSkill):
            return None
        slots = view.waiting if isinstance(question, AgentsTurn) else [question.slot]
        if not (due := [(slot, patrols[view.team[slot].name]) for slot in slots if view.team[slot].name in patrols]):
            return END if not slots and len(patrols) == len(view.team) else None
        if isinstance(question, UseSkill):
            turn = (patrol := due[0][1]).turns[view.day]
            action = Action(turn.verb, patrol.agent, (), turn.aim)
            return action if turn.verb and not view.why_not(action) else Action("pass", patrol.agent)
        move = next(filter(None, (_move_of(patrol, slot, view) for slot, patrol in due)), None)
        self.has_strayed = not move
        return move


def seat_of(plan: Plan) -> str:
    return "alien" if isinstance(plan, AlienPlan) else "agents"


def _team_of(plan: Plan) -> list[str]:
    return list(plan.team) if isinstance(plan, AlienPlan) else [patrol.agent for patrol in plan.patrols]


def _fits(plan: Plan, view: Table) -> bool:
    """Whether the set-up so far is the one that the plan was made for."""
    cells, team = dict(plan.placement), _team_of(plan)
    is_whole = isinstance(plan, AgentsPlan) and len(team) == view.scenario.file.agents.size
    strangers = is_whole and not view.day and any(pawn.name not in team for pawn in view.team)
    return not (strangers or any(placed & ~cells.get(index, -1) for index, placed in view.placement))


def set_up(plan: Plan, table: Table) -> Action | None:
    """The pick, loan or placing that the plan was made for, whoever is asked for it."""
    if isinstance(question := table.question, Place):
        label = table.scenario.tokens[question.index][0].label
        wanted = [
            Action("place", names=(label,), cells=(at,)) for at in cells_in(dict(plan.placement).get(question.index, 0))
        ]
    elif isinstance(question, Recruit):
        wanted = [Action("recruit", names=(name,)) for name in _team_of(plan)]
    elif isinstance(question, Lend) and isinstance(plan, AgentsPlan):
        lent = {patrol.agent: patrol.lent for patrol in plan.patrols}
        wanted = [Action("lend", names=(name,)) for pawn in table.team for name in lent.get(pawn.name, ())]
    else:
        return None
    return next((action for action in wanted if not table.why_not(action)), None)


def _is_open(reply: Reply, view: Table) -> bool:
    """Whether a move is meant for this morning's dice, and is legal."""
    way, scenario = reply.move.way, view.scenario
    followed = relevant(scenario.changed(()).placed(())).tokens
    rolls = zip(scenario.drifting, way.rolls, view.rolls, strict=True)
    if not reply.move.route or any(meant != rolled for index, meant, rolled in rolls if index in followed):
        return False
    if way.face and view.next_move[0].face != way.face:
        return False
    if way.card:
        (view := view.copy()).play(Action("play", names=(way.card,)))
    return not view.why_not(Action("move", cells=reply.move.route))


def _move_of(patrol: Patrol, slot: int, view: Table) -> Action | None:
    turn, question = patrol.turns[view.day], MoveAgent(slot)
    if turn.cell != view.cell_of(slot) and view.agent_cells >> turn.cell & 1:
        return None
    if question.forms(view):
        return question.options(view)[0]
    if not question.why_not(view, direct := Action("to", patrol.agent, (), turn.route or (turn.cell,))):
        return direct
    return next((one for one in question.options(view) if one.verb == "to" and one.cells[-1] == turn.cell), None)


def example_game(scenario: Scenario, plans: Sequence[Plan], seed: int = 0) -> tuple[str, Hunt]:
    """The record and the last table of a game of the first plan, with its own set-up, against a `casual` bot."""
    random, seat = Random(seed), seat_of(plans[0])
    start = Hunt.begin(scenario.placed(()))
    bots = {side: PlannedBot(plans[:1], random) if side == seat else _CASUAL[side](random) for side in start.seats}
    table, actions = start.copy(), []
    while table.outcome is None:
        action = set_up(plans[0], table)
        if not action and table.turn == CHANCE:
            action = random.choice(table.options())
        table.apply(action := action or bots[table.turn].choose(table.view(table.turn), table.options))
        actions.append(action)
    return records.proved(start, actions)
