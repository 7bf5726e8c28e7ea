"""Where a team can capture, and how soon, with no cards played.

An Agent that the Alien picks, or a mimic, counts only as a walker: the Alien would see to that.
"""

from collections.abc import Iterator
from functools import cached_property

from playproof.engine.contacts import areas
from playproof.engine.contacts.agent_moves import ground, stops
from playproof.engine.contacts.profiles import Profile, profile_under
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.core.board import Mask, cells_in, mask_of, union
from playproof.schemas.contacts.components import Agent


class _Hunter:
    def __init__(self, scenario: Scenario, agent: Agent) -> None:
        self.scenario = scenario
        self.agent = agent

    def _profile(self, day: int) -> Profile:
        effects = self.scenario.effects(day, self.scenario.given_missions)
        return profile_under(effects, self.agent.move, self.agent.skills, self.agent.expertise)

    @cached_property
    def stands(self) -> list[Mask]:
        """By day, where it can be at the end of its turn."""
        scenario, board, stands = self.scenario, self.scenario.board, [self.scenario.cities]
        for day in range(1, scenario.days + 1):
            profile, cells = self._profile(day), stands[-1]
            open_cells = ground(scenario, day, profile.move)
            for _ in range(profile.moves):
                cells = stops(scenario.landscapes[day], open_cells, profile.move, profile.steps, cells)
                if profile.move.fly and open_cells & ~cells:
                    lines = (board.line(cell, way) for cell in cells_in(cells) for way in board.directions)
                    cells |= union(map(mask_of, lines)) & open_cells
            stands.append(cells)
        return stands

    def catches(self, day: int, wanted: Mask) -> set[Mask]:
        """The parts of `wanted` that it can capture on at once, on that day."""
        profile, scenario = self._profile(day), self.scenario
        found = {0, *(1 << cell for cell in cells_in(self.stands[day] & wanted))}
        for skill in (skill for skill in (*profile.skills, *profile.expertise) if skill.capture):
            landscape = scenario.landscapes[day]
            from_cells = self.stands[day] & (landscape.of(skill.when_on) if skill.when_on else -1)
            # From one cell, a drone reaches all that it ever can.
            for cell in cells_in(from_cells & -from_cells if skill.reach.anywhere else from_cells):
                vantage = areas.Vantage(landscape, scenario.catalogue.rules, cell, scan_range=profile.scan_range)
                found |= {(covered | 1 << cell) & wanted for covered in areas.aims(skill.reach, vantage).values()}
        return found


class Coverage:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        team, agents = scenario.file.agents, scenario.catalogue.agents
        hunters = {name: _Hunter(scenario, agents[name]) for name in team.named}
        walker = Agent.model_validate({"name": "?", "move": 2})
        # For each place in the team, the Agents that the players could put there.
        self._places = [[hunter] for hunter in hunters.values()] + [[_Hunter(scenario, walker)]] * team.alien_chooses
        if free := team.size - len(self._places):
            self._places += [[_Hunter(scenario, agents[name]) for name in agents if name not in hunters]] * free

    def covers(self, day: int, cells: Mask, by_standing: bool = False) -> bool:
        """Whether the team can capture on all of a few cells on one day or, `by_standing`, occupy them."""

        def parts(hunter: _Hunter) -> set[Mask]:
            standing = {0, *(1 << cell for cell in cells_in(hunter.stands[day] & cells))}
            return standing if by_standing else hunter.catches(day, cells)

        covered = {0}
        for place in self._places:
            options = set().union(*map(parts, place))
            covered = {so_far | part for so_far in covered for part in options}
        return cells in covered

    def out_of_reach(self, cells: Mask) -> Mask:
        """Those of `cells` on which no Agent can capture on any day."""
        for hunter in self._hunters():
            cells &= ~union(hunter.stands[1:])
        for hunter in self._hunters():
            for day in range(self.scenario.days, 0, -1) if cells else ():
                cells &= ~union(hunter.catches(day, cells))
        return cells

    def _hunters(self) -> Iterator[_Hunter]:
        return iter(dict.fromkeys(hunter for place in self._places for hunter in place))
