"""The rules that the solver leaves out or takes at their best, and the claims that they could refute."""

from dataclasses import dataclass
from functools import cached_property

from playproof.engine.contacts import deals
from playproof.engine.contacts.deals import may_play
from playproof.engine.contacts.relevance import Relevant, relevant
from playproof.engine.contacts.scenario import Scenario
from playproof.schemas.contacts.triggers import AGENTS_EVENTS, Consequence


@dataclass
class Unplayed:
    """Triggers go by their index among the scenario's. Those of pieces that can't come into play are left out."""

    scenario: Scenario

    @cached_property
    def _relevant(self) -> Relevant:
        return relevant(self.scenario.placed(()))

    @cached_property
    def _in_play(self) -> list[int]:
        return [index for index, owner in enumerate(self.scenario.triggers.owners) if may_play(self.scenario, owner)]

    @cached_property
    def _effects(self) -> list[Consequence]:
        return [effect for index in self._in_play for effect in self.scenario.triggers.written[index].then]

    @cached_property
    def need_agents(self) -> list[int]:
        """The triggers that wait for an Agent's deed, that look at the Agents, or that are on an Agent's card."""
        own = self.scenario.triggers
        return [
            index
            for index in self._in_play
            if own.written[index].when.event in AGENTS_EVENTS
            or own.owners[index].key == "agents"
            or any(where.agents for _, where in own.written[index].places(()))
        ]

    @cached_property
    def may_help(self) -> list[int]:
        """Those with which the Alien might win where it can't alone: Agents fire them, or keep them from firing."""
        written = self.scenario.triggers.written
        held_back = [
            index
            for index in self._relevant.triggers
            if any(
                part.agents
                for _, where in written[index].places(())
                if where.outside
                for _, part in where.outside.walk(())
            )
        ]
        return [index for index in self._in_play if index in (*self._relevant.unplayed_help, *held_back)]

    @property
    def may_fail_a_sure_mission(self) -> bool:
        return any(deals.unsolved_triggers(self.scenario)) or any(effect.win for effect in self._effects)
