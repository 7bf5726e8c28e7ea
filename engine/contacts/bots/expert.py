"""The expert of either side. Where `check` proves a plan for its side it plays that plan, and otherwise searches."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random

from playproof.engine.contacts import flaws, solver
from playproof.engine.contacts.bots.expert_agents import ExpertAgents
from playproof.engine.contacts.bots.expert_alien import ExpertAlien
from playproof.engine.contacts.bots.planned import PlannedBot
from playproof.engine.contacts.plans import AgentsPlan, Plan
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.table import Table
from playproof.engine.core.actions import Action
from playproof.engine.core.bots import Options
from playproof.engine.core.verdicts import Budget, OutOfBudgetError

_STEPS_TO_SOLVE = 100_000


@lru_cache(maxsize=16)
def _solved(scenario: Scenario) -> Sequence[solver.Case]:
    answer = solver.solve(scenario, Budget(_STEPS_TO_SOLVE))
    return answer.cases if flaws.is_settled(answer) else ()


@lru_cache(maxsize=32)
def _proved_plans(scenario: Scenario, seat: str) -> Sequence[Plan]:
    """They come from the file alone, which both sides have read."""
    if not (cases := _solved(scenario)):
        return ()
    search = flaws.for_the_alien if seat == "alien" else flaws.for_the_agents
    with suppress(OutOfBudgetError):
        if breach := search(cases, Budget(flaws.STEPS)):
            return [_then_hunting(plan) if isinstance(plan, AgentsPlan) else plan for plan in breach.plans]
    return ()


def _then_hunting(plan: AgentsPlan) -> AgentsPlan:
    """To stop the Alien is not yet to win, so an Agent with no duty left is set free."""
    return plan._replace(patrols=tuple(one._replace(turns=one.on_duty) for one in plan.patrols if one.on_duty))


class Expert:
    def __init__(self, seat: str, random: Random) -> None:
        self._seat, self._random = seat, random
        self._searcher = ExpertAlien(random) if seat == "alien" else ExpertAgents(random)
        self._planned: PlannedBot | None = None

    def choose(self, view: Table, options: Options) -> Action:
        if not self._planned and (plans := _proved_plans(view.scenario.placed(()).changed(()), self._seat)):
            self._planned = PlannedBot(plans, self._random, otherwise=self._searcher)
        if not self._planned:
            return self._searcher.choose(view, options)
        if isinstance(self._searcher, ExpertAgents):
            plan = None if self._planned.has_strayed else self._planned.plans[0]
            self._searcher.plan = plan if isinstance(plan, AgentsPlan) else None
        return self._planned.choose(view, options)
