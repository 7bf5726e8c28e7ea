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
from playproof.authoring.games.burncycle.reading import drawn_captains, heist_of
from playproof.engine.burncycle.game import Infiltration
from playproof.engine.burncycle.planner import attempt, bot_for
from playproof.engine.burncycle.planner.routes import Routes
from playproof.engine.burncycle.scenario import Scenario, sources
from playproof.engine.burncycle.table import LOST, TEAM, WON
from playproof.engine.burncycle.words import CAUSES
from playproof.engine.core.flow import CHANCE
from playproof.schemas import nouns
from playproof.schemas.burncycle.components import title_of
from playproof.schemas.burncycle.conditions import Condition, models_in
from playproof.schemas.burncycle.mission import Mission
from playproof.schemas.burncycle.rooms import SIDES
from playproof.schemas.burncycle.triggers import When
from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath
from playproof.validators.burncycle.codes import IDLE_THREAT
from playproof.validators.diagnostics import Finding
from playproof.validators.document import Document

_OUTCOMES = {WON: Phrase("the team wins", "l’équipe gagne"), LOST: Phrase("the team loses", "l’équipe perd")}
# The team's rate of wins that each challenge stands for.
_CHALLENGES = {"easy": (0.8, 1.0), "medium": (0.5, 0.8), "hard": (0.0, 0.5)}
_COMPLEXITIES = dict(zip("123", _CHALLENGES.values(), strict=True))
_LEANS = {
    "easy": Phrase("it is easy", "il est facile"),
    "medium": Phrase("it is of medium difficulty", "il est de difficulté moyenne"),
    "hard": Phrase("it is hard", "il est difficile"),
}
_FLOOR = Phrase("floor {n}", "étage {n}")
# In per cent of the track, each up to but not including its end.
_PARTS_OF_TRACK = {
    "0-25": Phrase("first quarter of the track", "premier quart de la piste"),
    "25-50": Phrase("second quarter", "deuxième quart"),
    "50-75": Phrase("third quarter", "troisième quart"),
    "75-100": Phrase("last quarter", "dernier quart"),
    "100": Phrase("end of the track", "bout de la piste"),
}
_GAMES_TO_JUDGE_THREAT, _LEAST_CALM, _MOST_LOST = 20, 0.9, 0.02


def _part_of_track(threat: int, limit: int) -> str:
    return list(_PARTS_OF_TRACK)[4 * min(threat, limit) // limit]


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
        self._captains = drawn_captains(document)
        self._tables: dict[tuple[str, int], tuple[Scenario, Routes]] = {}
        self._threat_card = heist.scenario(self.player_counts[0]).threat_card
        self.breakdowns = {
            "players": Breakdown(PLAYERS, _OUTCOMES),
            "captain": Breakdown(Phrase("Captain", "Capitaine"), _OUTCOMES),
            "threat": Breakdown(Phrase("Highest threat", "Menace la plus haute"), _OUTCOMES),
            START: Breakdown(Phrase("First agent's cell", "Case du premier agent"), _OUTCOMES),
            "floor": Breakdown(Phrase("Floor reached", "Étage atteint"), _OUTCOMES),
            "card": Breakdown(Phrase("Card held at the end", "Carte détenue à la fin"), _OUTCOMES),
        }

    def _set_up(self, match: Match) -> tuple[Scenario, Routes]:
        """Each captain in turn meets every player count."""
        players = match.player_count(self.player_counts)
        captain = list(self._captains)[match.number // len(self.player_counts) % len(self._captains)]
        if (captain, players) not in self._tables:
            scenario = self._captains[captain].scenario(players)
            self._tables[captain, players] = scenario, Routes(scenario)
        return self._tables[captain, players]

    def play(self, match: Match) -> Played:
        scenario, routes = self._set_up(match)
        bot = bot_for(match.bots[TEAM], routes, match.random(TEAM))
        table, start = Infiltration.begin(scenario), None
        for _ in attempt(table, bot, match.random(CHANCE)):
            if not start and table.turn == TEAM:
                start = table.floor.names.get(table.robots[0].cell)
        is_won = table.outcome == WON
        outcome = WON if is_won else LOST
        held = {item.name for robot in table.robots for item in robot.items}
        groups = [("players", str(scenario.players)), *([(START, start)] if start else [])]
        peak = max(table.highest_threat, table.threat)
        groups += [("captain", scenario.captain_name), ("threat", _part_of_track(peak, self._threat_card.limit))]
        groups += [("floor", str(number + 1)) for number in range(table.storey + 1)]
        groups += [("card", name) for name in sorted(held)]
        cells = [] if is_won else [table.floor.names.get(robot.cell) for robot in table.robots]
        places = [(f"losses-{table.storey + 1}", cell) for cell in cells if cell]
        cause = "won" if is_won else table.cause or "stalled"
        counters = table.triggers.values(table.tracks)
        return Played(outcome, table.round, cause, [(*group, outcome) for group in groups], places, counters)

    def group_name(self, breakdown: str, group: str) -> Phrase | str:
        if breakdown == "captain":
            return title_of(group, self.heist.kit.captains[group].name)
        if breakdown == "threat":
            return _PARTS_OF_TRACK[group]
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
        """A mission that states no challenge is judged by its complexity, which players will take for one."""
        mission, wording = self.heist.mission, Phrase("the team wins {rate}", "l’équipe gagne {rate} des parties")
        if mission.challenge:
            for_experts = "challenge_among_experts", mission.challenge_among_experts
            return Claim("challenge", mission.challenge, _CHALLENGES, WON, list(_OUTCOMES), wording, *for_experts)
        if "complexity" not in mission.model_fields_set:
            return None
        return Claim("complexity", str(mission.complexity), _COMPLEXITIES, WON, list(_OUTCOMES), wording)

    def warnings(self, groups: Mapping[str, Mapping[str, Counter[str]]]) -> list[Finding]:
        """That the threat is no clock: it hardly ever ran out, or even got halfway."""
        peaks = Counter({part: outcomes.total() for part, outcomes in groups.get("threat", {}).items()})
        games, calm, lost = peaks.total(), peaks["0-25"] + peaks["25-50"], peaks["100"]
        is_idle = games >= _GAMES_TO_JUDGE_THREAT and calm >= _LEAST_CALM * games and lost <= _MOST_LOST * games
        # A stand-in's track says nothing of the card that the players will use.
        if not is_idle or self._threat_card.stand_in or self._tests_the_threat():
            return []
        measure = Phrase(
            "it ran out in {lost} of {games} games, and stayed under half of its {limit} spaces in {calm}",
            "elle a fait perdre {lost} des {games} parties, et est restée sous la moitié de ses {limit} cases "
            "dans {calm} d’entre elles",
        )(games=games, lost=lost, calm=calm, limit=self._threat_card.limit)
        at = self.document.span("threat_card" if self.heist.mission.threat_card else "title")
        return [IDLE_THREAT.at(at, label=measure)]

    def _tests_the_threat(self) -> bool:
        """Whether a rule of the designer's depends on the threat, which may then matter however low it stays."""
        rules = [source.rules for source in sources(self.heist.mission, self.heist.kit)]
        models = (model for one in (self.heist.mission, *rules) for _, model in models_in(one))
        return any(isinstance(model, Condition | When) and model.threat is not None for model in models)

    def lean(self, outcomes: Counter[str]) -> Lean:
        wins = outcomes[WON] / max(1, outcomes.total())
        challenge = next(label for label, (least, _) in _CHALLENGES.items() if wins >= least)
        return Lean(challenge, _LEANS[challenge], WON, list(_OUTCOMES))

    def changes(self) -> Iterator[Change]:
        mission, scenario = self.heist.mission, self.heist.scenario(self.player_counts[0])
        for name in self.heist.kit.threat_cards:
            if name != scenario.threat_name:
                wording = from_to(Phrase("threat card", "carte Menace"), scenario.threat_name, name)
                yield Change("threat card", 1, wording, {("threat_card",): name})
        for name in self.heist.kit.captains:
            if [name] != list(self._captains):
                now = Phrase("a drawn one", "celui du tirage") if len(self._captains) > 1 else scenario.captain_name
                wording = from_to(Phrase("captain", "capitaine"), now, name)
                yield Change("captain", 2, wording, {("captain",): name})
        threat = Phrase("threat at set-up", "menace à la mise en place")
        path: KeyPath = ("floors", 0, "setup", "threat")
        # One space weighs more on a short track.
        steps = sorted({max(1, round(share * self._threat_card.limit)) for share in (0.08, 0.17, 0.27)})
        yield from number_changes("threat", threat, path, mission.floors[0].setup.threat, steps, least=0)
        for index, storey in enumerate(mission.floors):
            floor = _FLOOR(n=index + 1)
            if index and storey.setup.threat:
                path, what = ("floors", index, "setup", "threat"), floor + ", " + threat
                yield from number_changes(f"threat {index}", what, path, storey.setup.threat, steps[:1], least=0)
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
