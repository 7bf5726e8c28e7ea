"""How many tokens and terrain markers a Secret File needs, so that no game runs out of them."""

from collections import defaultdict

from playproof.engine.contacts.placements import token_count
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.core.board import Mask, union
from playproof.schemas.contacts.goal import Where
from playproof.schemas.contacts.triggers import AGENTS_EVENTS


def markers_needed(scenario: Scenario) -> dict[str, int]:
    """For each terrain that the event's changes or triggers make, as many markers as a game could need."""
    needed = _markers_for_triggers(scenario)
    for terrain in dict.fromkeys(change.terrain.becomes for change in scenario.file.event.changes if change.terrain):
        elsewhere = scenario.board.everywhere & ~scenario.landscape.of([terrain])
        most = max((landscape.of([terrain]) & elsewhere).bit_count() for landscape in scenario.landscapes)
        needed[terrain] = min(elsewhere.bit_count(), most + needed.get(terrain, 0))
    return needed


def _markers_for_triggers(scenario: Scenario) -> dict[str, int]:
    board, own = scenario.board, scenario.triggers
    # Where it may be made, on how many cells that depend on the play, and by how many rings it may spread.
    cells: dict[str, Mask] = defaultdict(int)
    roving: dict[str, int] = defaultdict(int)
    rings: dict[str, int] = defaultdict(int)
    for trigger in own.written:
        # A day may have two events for each Agent, such as a detection by its expertise and one by its skill.
        daily = 2 * scenario.file.agents.size + 1 if trigger.when.event in AGENTS_EVENTS else 1
        firings = daily * (len(set(trigger.on_days)) or scenario.days)
        firings = min(firings, trigger.times or firings)
        for effect in trigger.then:
            if effect.spread:
                rings[effect.spread.terrain] += firings
            if change := effect.terrain:
                if any(part.token or part.agents or part.here for _, part in change.of.walk(())):
                    roving[change.becomes] += firings * _most_cells(scenario, change.of)
                else:
                    cells[change.becomes] |= scenario.select(change.of)
    needed = {}
    for terrain in dict.fromkeys([*cells, *roving, *rings]):
        drawn = scenario.landscape.of([terrain])
        sources = cells[terrain] | union(landscape.of([terrain]) for landscape in scenario.landscapes)
        covered = board.within(sources, rings[terrain]) if rings[terrain] else cells[terrain]
        most = (board.everywhere & ~drawn).bit_count()
        needed[terrain] = (
            most if roving[terrain] and rings[terrain] else min(most, (covered & ~drawn).bit_count() + roving[terrain])
        )
    return needed


def _most_cells(scenario: Scenario, where: Where) -> int:
    """At least as many cells as a place can stand for, wherever the pieces are."""
    most = [scenario.board.everywhere.bit_count(), *[1] * where.here, *[scenario.file.agents.size] * where.agents]
    if where.token:
        named = (index for index, (token, _) in enumerate(scenario.tokens) if any(map(token.is_called, where.token)))
        most.append(sum(token_count(scenario, index) for index in named))
    if near := where.near:
        most.append(_most_cells(scenario, near.of) * (3 * near.within * (near.within + 1) + 1))
    return min(most)
