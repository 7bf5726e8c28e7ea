"""The designer's own counters, triggers and actions, gathered from a mission, its floors and its pieces."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from playproof.engine.core.triggers import Triggers
from playproof.schemas import triggers
from playproof.schemas.bearing import unmodelled_help
from playproof.schemas.burncycle.components import Components
from playproof.schemas.burncycle.conditions import Condition
from playproof.schemas.burncycle.mission import Mission
from playproof.schemas.burncycle.triggers import OF_A_CELL, Consequence, OwnAction, OwnRules, When, outcomes
from playproof.schemas.model import KeyPath


class Source(NamedTuple):
    """Something that brings rules. `at` leads to it in the mission or, for a piece, in a file of components."""

    sort: Literal["mission", "floor", "captain", "threat-card", "ability", "module", "equipment", "mods"]
    at: KeyPath
    rules: OwnRules

    @property
    def is_piece(self) -> bool:
        return self.sort not in ("mission", "floor")

    @property
    def is_held(self) -> bool:
        """Whether its rules are those of one robot: the one that has the ability or the card."""
        return self.sort in ("ability", "module", "equipment", "mods")

    def reaches(self, storey: int) -> bool:
        """Whether it can be in force on the floor with this index."""
        return self.sort != "floor" or self.at[1] == storey


def sources_of(mission: Mission, kit: Components, captain: str, threat: str, team: Sequence[str]) -> list[Source]:
    """In the order in which their triggers are tried."""

    def every() -> Iterator[Source]:
        yield Source("mission", (), mission)
        yield from (Source("floor", ("floors", index), storey) for index, storey in enumerate(mission.floors))
        yield Source("captain", ("captains", captain), kit.captains[captain])
        yield Source("threat-card", ("threat_cards", threat), kit.threat_cards[threat])
        for name in team[:-1]:
            for key, ability in kit.robots[name].agent.abilities.items():
                yield Source("ability", ("robots", name, "agent", "abilities", key), ability)
        yield Source("module", ("robots", team[-1], "command_module"), kit.robots[team[-1]].command_module)
        yield from (Source("equipment", ("equipment", name), one) for name, one in kit.equipment.items() if one.count)
        yield from (Source("mods", ("mods", name), one) for name, one in kit.mods.items() if one.count)

    return [source for source in every() if source.rules.counters or source.rules.triggers or source.rules.actions]


class AllTests(triggers.Condition):
    """Stands for all the tests of one reaction, since the same robot has to pass them all."""

    reaction: int


class Reaction(NamedTuple):
    """A trigger, or what an action's success does."""

    source: Source
    when: When
    tests: Sequence[Condition]
    then: Sequence[Consequence]
    times: int | None
    conditions: Sequence[AllTests]

    @property
    def singles_out_robots(self) -> bool:
        return singles_out_robots(self.when, self.tests)


def singles_out_robots(when: When, tests: Sequence[Condition]) -> bool:
    """Whether a trigger's tests can pass for one robot and fail for another."""
    return any(test.is_of_a_robot or (test.is_of_a_cell and when.word not in OF_A_CELL) for test in tests)


class Rulebook(Triggers[Reaction]):
    def __init__(self, sources: Sequence[Source]) -> None:
        self.sources = sources
        self.actions: dict[str, tuple[Source, OwnAction]] = {
            name: (source, action) for source in sources for name, action in source.rules.actions.items()
        }
        rules: list[tuple[Source, When, Sequence[Condition], Sequence[Consequence], int | None]] = [
            (source, When.model_construct(action=name), (), action.then, None)
            for name, (source, action) in self.actions.items()
            if action.then
        ]
        rules += [(src, one.when, one.conditions, one.then, one.times) for src in sources for one in src.rules.triggers]
        super().__init__(
            {name: counter for source in sources for name, counter in source.rules.counters.items()},
            [Reaction(*rule, [AllTests.model_construct(reaction=index)]) for index, rule in enumerate(rules)],
        )
        self.events = {reaction.when.word for reaction in self.written}
        self.outcomes = [outcome for reaction in self.written for outcome in outcomes(reaction.then)]
        # Whether some effect could get round what a proof takes for an obstacle.
        self.defies_proofs = bool(unmodelled_help(*self.outcomes))
