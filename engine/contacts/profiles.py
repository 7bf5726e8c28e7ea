"""What an Agent can do today, once its form and the cards in force are counted."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.table import Table
from playproof.schemas.contacts.effects import Effect

if TYPE_CHECKING:
    from playproof.schemas.contacts.abilities import Move, Skill
    from playproof.schemas.contacts.components import Agent


class Profile(NamedTuple):
    move: "Move"
    steps: int
    # How many times it moves: 0, 1 or 2.
    moves: int
    skills: "tuple[Skill, ...]"
    expertise: "tuple[Skill, ...]"
    scan_range: int
    route_matters: bool


def card_of(table: Table, slot: int) -> "Agent":
    pawn = table.team[slot]
    return table.scenario.catalogue.agents[pawn.form or pawn.name]


@lru_cache(maxsize=1024)
def _plain_profile(scenario: Scenario, day: int, missions: tuple[str, ...], name: str) -> Profile:
    agent = scenario.catalogue.agents[name]
    return profile_under(scenario.effects(day, missions), agent.move, agent.skills, agent.expertise)


def profile_of(table: Table, slot: int) -> Profile:
    if not (table.this_turn or table.swapped):
        pawn = table.team[slot]
        return _plain_profile(table.scenario, table.day, table.missions, pawn.form or pawn.name)
    agent = card_of(table, slot)
    partner = next((other for other in table.swapped if other != slot), slot) if slot in table.swapped else slot
    move, skills = agent.move, card_of(table, partner).skills
    effects = table.scenario.effects(table.day, table.missions)
    for boost in table.this_turn:
        if not boost.slots or slot in boost.slots:
            move, skills = boost.move or move, boost.skills or skills
            effects += [boost.effect] if boost.effect else []
    return profile_under(effects, move, skills, agent.expertise)


def profile_under(
    effects: Iterable[Effect], move: "Move", skills: "tuple[Skill, ...]", expertise: "tuple[Skill, ...]" = ()
) -> Profile:
    extra = scan_range = 0
    pinned = silenced = twice = False
    for effect in effects:
        extra, scan_range = extra + effect.agent_extra_steps, scan_range + effect.scan_range
        pinned, silenced, twice = pinned or effect.no_move, silenced or effect.no_skill, twice or effect.moves_twice
    moves = 0 if pinned else 1 + twice
    skills = () if silenced else skills
    route_matters = any(skill.reach.path for skill in (*skills, *expertise))
    return Profile(move, max(1, move.steps + extra), moves, skills, expertise, scan_range, route_matters)
