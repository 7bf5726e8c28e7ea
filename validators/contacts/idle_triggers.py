"""Proves that a trigger can never fire. Each proof grants the Alien every card and roll that it could get."""

from dataclasses import replace
from functools import cached_property

from playproof.engine.contacts import deals
from playproof.engine.contacts.deals import may_play
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.core.board import Mask, union
from playproof.schemas import nouns
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.goal import Where
from playproof.schemas.contacts.secret_file import SecretFile
from playproof.schemas.contacts.triggers import AGENTS_EVENTS, Trigger
from playproof.schemas.language import Phrase, counted
from playproof.schemas.model import KeyPath
from playproof.validators.contacts.pieces_in_play import counters_of, triggers_of
from playproof.validators.contacts.triggers import is_settled
from playproof.validators.document import Document
from playproof.validators.house_rules import house_rules_of
from playproof.validators.triggers import Never, warn_of_idle_triggers

_OTHER_CELLS = Phrase("name other cells, or remove the trigger", "nommez d’autres cases, ou retirez le déclencheur")


def warn_of_idle(file: Document[SecretFile], scenario: Scenario) -> None:
    """Only for the file's own triggers: a piece's may be meant for another scenario."""
    if house_rules_of(file):
        return  # The players may move a counter, or the Alien, by a rule that no proof knows.
    written = [one for one in triggers_of(file, scenario.catalogue) if may_play(scenario, one.owner)]
    # Theirs still move counters, so they are judged too, on a copy of their document that nobody reads.
    located = [
        (one if one.owner.key == "event" else one._replace(document=replace(one.document, findings=[]))).located
        for one in written
    ]
    proofs = _Proofs(scenario)
    warn_of_idle_triggers(counters_of(file), located, proofs.why_never, proofs.most_events)


class _Proofs:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    def _days(self, trigger: Trigger) -> list[int]:
        return [day for day in range(1, self.scenario.days + 1) if day in (trigger.on_days or (day,))]

    def most_events(self, trigger: Trigger) -> int | None:
        return None if trigger.when.event in AGENTS_EVENTS else len(self._days(trigger))

    def why_never(self, trigger: Trigger) -> Never | None:
        if trigger.when.steps and (most := self._most_steps(trigger)) is not None and most < trigger.when.steps:
            problem = Phrase("the Alien never has more than {steps}", "l’Alien n’a jamais plus de {steps}")
            fix = Phrase("write `steps: {most}` or less", "écrivez `steps: {most}` ou moins")(most=most)
            return Never(("when", "steps"), problem(steps=counted(most, nouns.STEP)), fix)
        return self._no_cell(trigger)

    @cached_property
    def _optional(self) -> list[Effect]:
        """What cards and the die may bring."""
        scenario = self.scenario
        cards = deals.effects_of(deals.all_cards(scenario))
        return [*cards, *deals.drawn_mission_effects(scenario), *deals.faces(scenario)]

    def _most_steps(self, trigger: Trigger) -> int | None:
        scenario, by_day = self.scenario, [1]
        if any(rules.alien_steps or rules.alien_extra_steps > 0 for rules in scenario.triggers.rule_changes):
            return None
        for day in self._days(trigger):
            standing = scenario.effects(day, scenario.given_missions)
            steps = scenario.move_rules(day, scenario.given_missions).steps
            extra = sum(effect.alien_extra_steps for effect in standing)
            steps = max([steps, *(effect.alien_steps + extra for effect in self._optional if effect.alien_steps)])
            by_day.append(steps + sum(max(0, effect.alien_extra_steps) for effect in self._optional))
        return max(by_day) + scenario.most_steps_carried

    def _open_cells(self, day: int) -> Mask:
        """Those on which the Alien may be during that day, or at its start."""
        scenario = self.scenario
        if any(effect.terrain or effect.spread for effect in scenario.triggers.effects):
            return -1
        standing = (effect for on in range(day + 1) for effect in scenario.effects(on, scenario.given_missions))
        effects = (*standing, *self._optional, *scenario.triggers.rule_changes)
        prices = (scenario.catalogue.rules.alien_costs, *filter(None, (effect.alien_costs for effect in effects)))
        terrains = [*scenario.catalogue.rules.start_terrain, *(name for costs in prices for name in costs.by_terrain)]
        return union(landscape.of(terrains) for landscape in scenario.landscapes[max(0, day - 1) : day + 1])

    def _no_cell(self, trigger: Trigger) -> Never | None:
        scenario, days, when = self.scenario, self._days(trigger), trigger.when
        places: list[tuple[KeyPath, Where | None]] = [(("when", when.event), when.place)]
        places += [(("if", index, "alien"), test.alien) for index, test in enumerate(trigger.conditions)]
        # By day, where the Alien must stand for all the places so far to hold.
        standing = dict.fromkeys(days, -1)
        for at, where in places:
            if not (where and is_settled(scenario, where)):
                continue
            cells = {day: scenario.select(where, day) for day in days}
            if not any(cells.values()):
                return _never(at, Phrase("no cell of the map fits this", "aucune case du plan ne correspond"))
            if where is not when.visit and not any(cells[day] & self._open_cells(day) for day in days):
                return _never(
                    at, Phrase("the Alien can enter none of these cells", "l’Alien n’entre sur aucune de ces cases")
                )
            if where is when.camp or at[0] == "if":
                standing = {day: standing[day] & cells[day] for day in days}
            if not any(standing.values()):
                problem = Phrase(
                    "the Alien can't stand both here and where the rest of it asks",
                    "l’Alien ne peut être à la fois ici et là où le reste le demande",
                )
                return _never(at, problem)
        return None


def _never(at: KeyPath, problem: Phrase) -> Never:
    return Never(at, problem, _OTHER_CELLS)
