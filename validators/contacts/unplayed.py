"""The rules that the solver leaves out or takes at their best, and the claims that they could refute."""

from dataclasses import dataclass
from functools import cached_property

from playproof.engine.contacts.relevance import Relevant, relevant
from playproof.engine.contacts.scenario import Scenario
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.triggers import AGENTS_EVENTS, Consequence
from playproof.validators.contacts.pieces_in_play import may_play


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

    @cached_property
    def may_change_a_line(self) -> bool:
        """Whether a trigger that bears on the mission can go otherwise in a real game than in the solver's."""
        unsure = [index for index in self._in_play if index in self.need_agents or index not in self._relevant.triggers]
        return any(self._bears(effect) for index in unsure for effect in self.scenario.triggers.written[index].then)

    def _bears(self, effect: Consequence) -> bool:
        tokens = [self.scenario.tokens[index][0] for index in self._relevant.tokens]
        return bool(
            effect.win
            or effect.terrain
            or effect.spread
            or (effect.rules and effect.rules.changes_the_walk)
            or set(effect.counters) & set(self._relevant.counters)
            or any(token.is_called(one.token) for one in effect.tokens.values() for token in tokens)
        )

    @cached_property
    def may_change_the_hunt(self) -> bool:
        """Whether play can change what Agents can do, or the ground that either side walks on."""
        scenario = self.scenario
        in_the_way = [token.label for token, kind in scenario.tokens if kind.blocks or kind.jumps]
        return bool(scenario.drifting or any(map(scenario.may_move, in_the_way))) or any(
            effect.terrain or effect.spread or effect.agent or _changes_agents(effect.rules) for effect in self._effects
        )

    @property
    def may_refute_a_refuge(self) -> bool:
        return self.may_change_a_line or self.may_change_the_hunt

    @property
    def may_refute_an_ambush(self) -> bool:
        """Its proof grants the Alien every card at once, in a game that has no mornings and no card's triggers."""
        own = self.scenario.triggers
        skipped = (own.written[i].when.morning or own.owners[i].key == "equipment" for i in self._relevant.triggers)
        escapes = (effect.survive or effect.win == "alien" for effect in self._effects)
        return self.may_refute_a_refuge or any(skipped) or any(escapes)

    @property
    def may_fail_a_sure_mission(self) -> bool:
        return self.may_change_a_line or any(effect.win for effect in self._effects)


def _changes_agents(rules: Effect | None) -> bool:
    return bool(rules and rules.given("agent_extra_steps", "scan_range", "no_move", "no_skill", "moves_twice"))
