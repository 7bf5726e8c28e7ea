"""Missions played by the planner, which gets one attempt at each game."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from playproof.authoring.balancing.arena import (
    PLAYERS,
    START,
    Arena,
    Breakdown,
    Change,
    Claim,
    Ground,
    Lean,
    Match,
    Played,
    from_to,
    number_changes,
)
from playproof.authoring.games.burncycle.reading import heist_of
from playproof.engine.burncycle.game import Infiltration
from playproof.engine.burncycle.planner import attempt, bot_for
from playproof.engine.burncycle.planner.routes import Routes
from playproof.engine.burncycle.scenario import Scenario
from playproof.engine.burncycle.table import LOST, TEAM, WON
from playproof.engine.burncycle.words import CAUSES
from playproof.engine.core.flow import CHANCE
from playproof.schemas import nouns
from playproof.schemas.burncycle.components import title_of
from playproof.schemas.burncycle.mission import Mission
from playproof.schemas.burncycle.rooms import SIDES
from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath
from playproof.validators.document import Document

_OUTCOMES = {WON: Phrase("the team wins", "l’équipe gagne"), LOST: Phrase("the team loses", "l’équipe perd")}
# The team's rate of wins that each complexity stands for.
_COMPLEXITY = {"1": (0.8, 1.0), "2": (0.5, 0.8), "3": (0.0, 0.5)}
_LEANS = {
    "1": ("easy", Phrase("it is easy", "il est facile")),
    "2": ("medium", Phrase("it is of medium difficulty", "il est de difficulté moyenne")),
    "3": ("hard", Phrase("it is hard", "il est difficile")),
}
_FLOOR = Phrase("floor {n}", "étage {n}")


class Burncycle(Arena):
    games, tuning_games, batch = 200, 3000, 4
    unit = nouns.ROUND
    causes: ClassVar = {
        "won": Phrase("the mission is accomplished", "la mission est accomplie"),
        **{cause: words for cause, words in CAUSES.items() if cause != "budget"},
    }

    def __init__(self, document: Document[Mission], players: int | None) -> None:
        super().__init__(document, players, document.model.player_counts)
        heist = heist_of(document)
        self.heist, self.seats, self.outcomes = heist, (TEAM,), _OUTCOMES
        self.scenarios = {count: heist.scenario(count) for count in self.player_counts}
        self._routes: dict[int, Routes] = {}
        self.breakdowns = {
            "players": Breakdown(PLAYERS, _OUTCOMES),
            START: Breakdown(Phrase("First agent's cell", "Case du premier agent"), _OUTCOMES),
            "floor": Breakdown(Phrase("Floor reached", "Étage atteint"), _OUTCOMES),
            "card": Breakdown(Phrase("Card held at the end", "Carte détenue à la fin"), _OUTCOMES),
        }

    def play(self, match: Match) -> Played:
        scenario = self.scenarios[match.player_count(self.player_counts)]
        if scenario.players not in self._routes:
            self._routes[scenario.players] = Routes(scenario)
        bot = bot_for(match.bots[TEAM], self._routes[scenario.players], match.random(TEAM), match.random("slips"))
        table, start = Infiltration.begin(scenario), None
        for _ in attempt(table, bot, match.random(CHANCE)):
            if not start and table.turn == TEAM:
                start = table.floor.names.get(table.robots[0].cell)
        is_won = table.outcome == WON
        outcome = WON if is_won else LOST
        held = {item.name for robot in table.robots for item in robot.items}
        groups = [("players", str(scenario.players)), *([(START, start)] if start else [])]
        groups += [("floor", str(number + 1)) for number in range(table.storey + 1)]
        groups += [("card", name) for name in sorted(held)]
        cells = [] if is_won else [table.floor.names.get(robot.cell) for robot in table.robots]
        places = [(f"losses-{table.storey + 1}", cell) for cell in cells if cell]
        cause = "won" if is_won else table.cause or "stalled"
        counters = table.triggers.values(table.tracks)
        return Played(outcome, table.round, cause, [(*group, outcome) for group in groups], places, counters)

    def group_name(self, breakdown: str, group: str) -> Phrase | str:
        card = self.heist.kit.equipment.get(group) or self.heist.kit.mods.get(group)
        return title_of(group, card.name) if card and breakdown == "card" else group

    def grounds(self) -> Mapping[str, Ground]:
        from playproof.authoring.games.burncycle.printing.plan_picture import PlanPicture

        title = Phrase("Where robots stand when the game is lost: {floor}", "Où sont les robots à la défaite : {floor}")
        losses = {}
        for number, floor in enumerate(self.heist.floors, 1):
            picture = PlanPicture(floor)
            centres = {name: picture.centre(cell) for cell, name in floor.names.items()}
            losses[f"losses-{number}"] = Ground(title(floor=_FLOOR(n=number)), picture.svg(), centres)
        return {START: losses["losses-1"]._replace(title=self.breakdowns[START].title), **losses}

    def claim(self) -> Claim | None:
        mission, wording = self.heist.mission, Phrase("the team wins {rate}", "l’équipe gagne {rate} des parties")
        if "complexity" not in mission.model_fields_set:
            return None
        return Claim("complexity", str(mission.complexity), _COMPLEXITY, WON, list(_OUTCOMES), wording)

    def lean(self, outcomes: Counter[str]) -> Lean:
        wins = outcomes[WON] / max(1, outcomes.total())
        complexity = next(label for label, (least, _) in _COMPLEXITY.items() if wins >= least)
        return Lean(*_LEANS[complexity], WON, list(_OUTCOMES))

    def changes(self) -> Iterator[Change]:
        mission, scenario = self.heist.mission, self.scenarios[self.player_counts[0]]
        for name in self.heist.kit.threat_cards:
            if name != scenario.threat_name:
                wording = from_to(Phrase("threat card", "carte Menace"), scenario.threat_name, name)
                yield Change("threat card", 1, wording, {("threat_card",): name})
        for name in self.heist.kit.captains:
            if name != scenario.captain_name:
                wording = from_to(Phrase("captain", "capitaine"), scenario.captain_name, name)
                yield Change("captain", 2, wording, {("captain",): name})
        threat = Phrase("threat at set-up", "menace à la mise en place")
        path: KeyPath = ("floors", 0, "setup", "threat")
        yield from number_changes("threat", threat, path, mission.floors[0].setup.threat, (3, 6, 10), least=0)
        for index, storey in enumerate(mission.floors):
            floor = _FLOOR(n=index + 1)
            if index and storey.setup.threat:
                path = ("floors", index, "setup", "threat")
                yield from number_changes(f"threat {index}", floor + ", " + threat, path, storey.setup.threat, (3,), 0)
            for number, objective in enumerate(storey.objectives):
                reward = Phrase("{floor}, reward of objective {n}", "{floor}, récompense de l’objectif {n}")
                path, what = ("floors", index, "objectives", number, "reward"), reward(floor=floor, n=number + 1)
                yield from number_changes(f"reward {index} {number}", what, path, objective.reward, (2,), least=0)
            yield from self._guard_changes(scenario, index)

    def _guard_changes(self, scenario: Scenario, index: int) -> Iterator[Change]:
        level, floor, path = scenario.levels[index], _FLOOR(n=index + 1), ("floors", index, "setup", "guards")
        typed: Any = self.document.tree.at(*path).plain() if level.setup.guards else []
        guards = typed if isinstance(typed, list) else [typed]
        for number, guard in enumerate(level.setup.guards):
            wording = Phrase("{floor}: no guard on {cell}", "{floor} : plus de garde en {cell}")
            fewer = guards[:number] + guards[number + 1 :]
            yield Change(f"guards {index}", 1, wording(floor=floor, cell=guard.at), {path: fewer})
        taken = {unit.cell for unit in level.units}
        posts = [*level.floor.posts, *(post for room in level.floor.rooms for post in room.posts)]
        for post in [post for post in posts if post.cell not in taken][:1]:
            cell = level.floor.names[post.cell]
            wording = Phrase("{floor}: one more guard, on {cell}", "{floor} : un garde de plus, en {cell}")
            more = [*guards, {"at": cell, "facing": SIDES[post.facing]}]
            yield Change(f"guards {index}", 1, wording(floor=floor, cell=cell), {path: more})
