"""Where the Agents can capture, bounded from both sides.

`Coverage` is what a team can surely do, with no card of its own: it proves an ambush. `threat` is all that it could
ever do, with every card: what lies outside it is a refuge.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playproof.engine.contacts import areas, deals
from playproof.engine.contacts.agents import Abilities, abilities_under, ground, stops
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.core.board import Cell, Mask, cells_in, holds, mask_of, union
from playproof.engine.core.hexes import HexBoard
from playproof.engine.core.verdicts import Budget
from playproof.schemas.contacts.abilities import Move, Skill
from playproof.schemas.contacts.components import Agent
from playproof.schemas.contacts.effects import Effect


def teams(scenario: Scenario) -> list[tuple[str, ...]]:
    """The Agents who are sure to take part, for each pick that the Alien can make."""
    team = scenario.file.agents
    if not team.alien_chooses or team.size <= len(team.named):
        return [team.named]
    return [(*team.named, name) for name in scenario.catalogue.agents if name not in team.named]


def _lines_from(board: HexBoard, cells: Mask, budget: Budget) -> Mask:
    budget.spend(cells.bit_count())
    return union(mask_of(board.line(cell, way)) for cell in cells_in(cells) for way in board.directions)


def _aims(
    scenario: Scenario, day: int, skill: Skill, cells: Mask, scan_range: int, budget: Budget
) -> Iterator[tuple[Cell, Mask]]:
    """Each of `cells` from which a skill can be used, with each area that it can then cover."""
    landscape = scenario.landscapes[day]
    for cell in cells_in(cells & (landscape.of(skill.when_on) if skill.when_on else -1)):
        found = areas.aims(skill.reach, areas.Vantage(landscape, scenario.catalogue.rules, cell, 0, scan_range))
        budget.spend(1 + len(found) // 20)
        yield from ((cell, covered) for covered in found.values())
        if skill.reach.anywhere:
            return  # From one cell, a drone reaches all that it ever can.


class _Hunter:
    """One Agent, which has to move every day."""

    def __init__(self, scenario: Scenario, agent: Agent, hindrances: Sequence[Effect], budget: Budget) -> None:
        self.scenario, self.budget = scenario, budget
        self._profiles = [
            abilities_under(
                [*scenario.effects(day, scenario.given_missions), *hindrances],
                agent.move,
                agent.skills,
                agent.expertise,
            )
            for day in range(scenario.days + 1)
        ]
        self._stands: dict[Cell, list[Mask]] = {}

    def stands(self, city: Cell, day: int) -> Mask:
        """Where it can be at the end of that day's turn, having started on `city`."""
        by_day = self._stands.setdefault(city, [1 << city])
        while len(by_day) <= day:
            cells, abilities = by_day[-1], self._profiles[len(by_day)]
            for _ in range(abilities.moves):
                cells = self._moved(len(by_day), abilities, cells)
            by_day.append(cells)
        return by_day[day]

    def _moved(self, day: int, abilities: Abilities, origins: Mask) -> Mask:
        board, open_cells = self.scenario.board, ground(self.scenario, day, abilities.move)

        def ends(cells: Mask) -> Mask:
            self.budget.spend()
            return (
                stops(self.scenario.landscapes[day], open_cells, abilities.move, abilities.steps, cells) if cells else 0
            )

        reached = ends(origins)
        for alone in cells_in(origins & reached & ~board.beside(origins)):
            if not holds(ends(origins & ~(1 << alone)), alone):
                reached &= ~(1 << alone)
        if abilities.move.fly and open_cells & ~reached:
            # With a single origin, a flight may not come back to it.
            back = origins if origins.bit_count() == 1 else 0
            reached |= _lines_from(board, reached, self.budget) & open_cells & ~back
        return reached

    def catches(self, city: Cell, day: int, wanted: Mask, by_standing: bool) -> set[Mask]:
        """The parts of `wanted` that it can capture on at once on that day or, `by_standing`, occupy."""
        abilities, stands = self._profiles[day], self.stands(city, day)
        found = {1 << cell for cell in cells_in(stands & wanted)}
        for skill in (
            () if by_standing else (skill for skill in (*abilities.skills, *abilities.expertise) if skill.capture)
        ):
            aims = _aims(self.scenario, day, skill, stands, abilities.scan_range, self.budget)
            found |= {(covered | 1 << cell) & wanted for cell, covered in aims}
        return found


class Coverage:
    """What a team can surely do, whichever Agent the Alien picks and though `hindrances` hold every day."""

    def __init__(self, scenario: Scenario, hindrances: Sequence[Effect], budget: Budget) -> None:
        self.scenario, self._hindrances, self._budget = scenario, hindrances, budget
        self._hunters: dict[str, _Hunter | None] = {}

    def _hunter(self, name: str) -> _Hunter | None:
        if name not in self._hunters:
            agent = self.scenario.catalogue.agents[name]
            sure = self._as_a_walker(agent) if agent.mimics else agent
            self._hunters[name] = _Hunter(self.scenario, sure, self._hindrances, self._budget) if sure else None
        return self._hunters[name]

    def _as_a_walker(self, mimic: Agent) -> Agent | None:
        """A mimic changes form each day, so it is only sure to walk as far as the slowest form that it must pick."""
        team, agents = self.scenario.file.agents, self.scenario.catalogue.agents
        forms = (agent for name, agent in agents.items() if name not in team.named and not agent.mimics)
        steps = sorted((form.move.steps for form in forms if not form.move.teleport), reverse=True)
        slowest = mimic.mimics + team.size - len(team.named) - 1
        return Agent.model_validate({"name": "?", "move": steps[slowest]}) if slowest < len(steps) else None

    def covers(self, day: int, cells: Sequence[Cell], by_standing: bool = False) -> bool:
        """Whether the team can capture on all of a few cells on one day or, `by_standing`, put an Agent on each."""
        scenario, wanted = self.scenario, mask_of(cells)
        known: dict[tuple[str, Cell], set[Mask]] = {}

        def shared_out(left: Sequence[Cell], sure: set[str], others: set[str], free: int, cities: Mask) -> bool:
            if not left:
                return True
            for name in sorted(sure) + sorted(others if free else ()):
                for city in cells_in(cities) if (hunter := self._hunter(name)) else ():
                    self._budget.spend()
                    if hunter and (name, city) not in known:
                        known[name, city] = hunter.catches(city, day, wanted, by_standing)
                    for part in sorted(part for part in known[name, city] if holds(part, left[0])):
                        rest = left[1:] if by_standing else [cell for cell in left if not holds(part, cell)]
                        places = free - (name in others)
                        if shared_out(rest, sure - {name}, others - {name}, places, cities & ~(1 << city)):
                            return True
            return False

        everyone, size = set(scenario.catalogue.agents), scenario.file.agents.size
        return all(
            shared_out(cells, set(team), everyone - set(team), size - len(team), scenario.cities)
            for team in teams(scenario)
        )


class Threat(NamedTuple):
    # The cells on which the Alien could ever be caught.
    exposed: Mask
    # By day, the cells that an Agent or a barrier could close to that day's move.
    closed: list[Mask]


def threat(scenario: Scenario, team: Sequence[str], fears_detection: bool, budget: Budget) -> Threat:
    """All that a team could do, as if one Agent had the moves and skills of them all, and every card every day."""
    board, agents = scenario.board, scenario.catalogue.agents
    cards = [*deals.given_cards(scenario, "agents"), *deals.possible_cards(scenario, "agents")]
    may_be_anyone = (
        len(team) < scenario.file.agents.size
        or any(card.replace for card in cards)
        or any(agents[name].mimics for name in team)
    )
    members = [agents[name] for name in (agents if may_be_anyone else team)]
    moves: list[Move] = [*(agent.move for agent in members), *(card.move for card in cards if card.move)]
    skills = [skill for agent in members for skill in (*agent.skills, *agent.expertise)]
    skills += [skill for card in cards for skill in (*card.skills, *card.use)]
    skills = [skill for skill in dict.fromkeys(skills) if fears_detection or not skill.detect]
    if any(skill.reach.trail for skill in skills):
        # A dog finds routes as well as camps.
        return Threat(board.everywhere, [])
    optional = deals.effects_of([*cards, *deals.given_cards(scenario, "alien")])
    optional += [*deals.drawn_mission_effects(scenario), *deals.faces(scenario)]
    carries, flies = any(move.carry for move in moves), any(move.fly for move in moves)
    stands, exposed, barred, closed = scenario.cities, 0, 0, [0]
    for day in range(1, scenario.days + 1):
        closed.append(stands | barred)
        standing = scenario.effects(day, scenario.given_missions)
        more_steps = sum(e.agent_extra_steps for e in standing) + sum(max(0, e.agent_extra_steps) for e in optional)
        scan_range = sum(e.scan_range for e in standing) + sum(max(0, e.scan_range) for e in optional)
        # A passenger may be set down before its own move, and more than once.
        rounds = (1 + any(e.moves_twice for e in (*standing, *optional))) * (
            scenario.file.agents.size if carries else 1
        )
        for _ in range(rounds):
            stands = _furthest(scenario, day, moves, more_steps, stands, budget)
        exposed |= stands
        for skill in skills:
            if skill.reach.path:
                covered = stands | (_lines_from(board, stands, budget) if flies else 0)
            else:
                covered = union(area for _, area in _aims(scenario, day, skill, stands, scan_range, budget))
            barred, exposed = barred | (covered if skill.block else 0), exposed | covered
        if exposed == board.everywhere:
            break
    return Threat(exposed, closed)


def _furthest(scenario: Scenario, day: int, moves: list[Move], more_steps: int, origins: Mask, budget: Budget) -> Mask:
    """`origins`, and wherever any of the moves leads from them."""
    board, reached = scenario.board, origins
    for move in dict.fromkeys(moves):
        budget.spend()
        open_cells = ground(scenario, day, move)
        cells = stops(scenario.landscapes[day], open_cells, move, max(1, move.steps + more_steps), origins)
        if move.fly:
            cells |= _lines_from(board, cells, budget) & open_cells
        if move.carry:
            cells |= board.beside(cells) & union(ground(scenario, day, other) for other in moves)
        reached |= cells
    return reached
