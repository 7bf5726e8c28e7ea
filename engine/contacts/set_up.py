"""Set-up: the team, the cards, the tokens, the secret start, the Agents' cities, and the announced zone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from playproof.engine.contacts import missions, placements
from playproof.engine.contacts.actions import Action
from playproof.engine.contacts.scenario import Placement, Scenario
from playproof.engine.contacts.table import Pawn, Quest, Step, Table
from playproof.engine.core.automaton import Automaton
from playproof.engine.core.board import cells_in
from playproof.engine.core.game import CHANCE
from playproof.schemas.contacts.secret_file import SIDES, Side
from playproof.schemas.language import Phrase

# Games share their goals' automata. One that counts different cells gains stages with every game, so past this many
# the games to come are given new ones.
MOST_STAGES_KEPT = 2000


def lay_out(scenario: Scenario, with_agents: bool, challenge: Mapping[Side, int]) -> Table:
    """`challenge` is how many more Mission cards each side has earned by winning earlier games."""
    file, table = scenario.file, Table(scenario, with_agents, missions=scenario.given_missions)
    table.hands = {side: file.equipment.of(side).given_cards for side in SIDES}
    steps: list[Step] = []
    if with_agents:
        table.team = tuple(map(Pawn, file.agents.named))
        picks = ["alien"] * file.agents.alien_chooses + ["agents"] * file.agents.size
        steps += [*map(Recruit, picks[: file.agents.size - len(table.team)]), Lend()]
        for side in SIDES:
            deal, extra = file.mission_cards.of(side), challenge.get(side, 0)
            steps += _dealing(side, True, max(deal.draw, bool(extra)) + extra, deal.kept + extra)
        for side in SIDES:
            steps += _dealing(side, False, file.equipment.of(side).draw, file.equipment.of(side).kept)
    for index in placements.placing_order(scenario):
        steps += [Place(scenario.tokens[index][0].by, index)] * placements.how_many(scenario, index)
    table.steps = (*steps, Unpack(), Start(), *[Deploy()] * (file.agents.size * with_agents), AnnounceZone())
    return table


def _dealing(side: Side, of_missions: bool, draw: int, keep: int) -> list[Step]:
    choosing = [Keep(side, of_missions)] * keep if keep < draw else []
    return [*[Draw(side, of_missions)] * draw, *choosing, ClearDrawn(side, of_missions, keep >= draw)]


@dataclass(frozen=True)
class Recruit(Step):
    seat: str = field()
    rule = Phrase(
        "the team must first be completed from the reserve, the Alien picking first if the file says so",
        "l’équipe doit d’abord être complétée depuis la réserve, l’Alien choisissant en premier si le dossier le dit",
    )

    def options(self, table: Table) -> Sequence[Action]:
        return [Action("recruit", names=(name,)) for name in table.reserve]

    def run(self, table: Table, action: Action) -> None:
        table.team += (Pawn(action.names[0]),)


class Lend(Step):
    seat = "agents"
    rule = Phrase(
        "the mimic's player must now pick, from the reserve, the Agents that it can become",
        "le joueur de l’imitateur doit maintenant choisir, dans la réserve, les Agents qu’il pourra devenir",
    )

    def _borrower(self, table: Table) -> int | None:
        agents = table.scenario.catalogue.agents
        return next((slot for slot, pawn in enumerate(table.team) if len(pawn.lent) < agents[pawn.name].mimics), None)

    def is_due(self, table: Table) -> bool:
        return self._borrower(table) is not None and bool(self.options(table))

    def options(self, table: Table) -> Sequence[Action]:
        agents = table.scenario.catalogue.agents
        return [Action("lend", names=(name,)) for name in table.reserve if not agents[name].mimics]

    def run(self, table: Table, action: Action) -> None:
        slot = self._borrower(table)
        assert slot is not None
        table.set_pawn(slot, table.team[slot]._replace(lent=table.team[slot].lent + action.names))
        table.then(self)


@dataclass(frozen=True)
class Draw(Step):
    side: Side
    of_missions: bool
    seat = CHANCE
    rule = Phrase(
        "a card is drawn here, from those left in the deck: Mission cards before equipment, the Agents' first",
        "une carte est piochée ici, parmi celles du paquet : les Missions avant l’équipement, les Agents d’abord",
    )

    def is_due(self, table: Table) -> bool:
        return bool(self.options(table))

    def options(self, table: Table) -> Sequence[Action]:
        catalogue = table.scenario.catalogue
        deck = catalogue.mission_deck(self.side) if self.of_missions else catalogue.deck(self.side)
        out = (*table.drawn, *(table.missions if self.of_missions else table.hands[self.side]))
        return [Action("draw", names=(name,)) for name in deck if name not in out]

    def run(self, table: Table, action: Action) -> None:
        table.drawn += action.names


def _take(table: Table, side: Side, of_missions: bool, cards: tuple[str, ...]) -> None:
    if of_missions:
        table.missions += cards
    else:
        table.set_hand(side, table.hands[side] + cards)


@dataclass(frozen=True)
class Keep(Step):
    seat: Side = field()
    of_missions: bool
    rule = Phrase("one of the cards just drawn is kept here", "l’une des cartes piochées est gardée ici")

    def is_due(self, table: Table) -> bool:
        return bool(table.drawn)

    def options(self, table: Table) -> Sequence[Action]:
        return [Action("keep", names=(name,)) for name in table.drawn]

    def run(self, table: Table, action: Action) -> None:
        table.drawn = tuple(name for name in table.drawn if name not in action.names)
        _take(table, self.seat, self.of_missions, action.names)


@dataclass(frozen=True)
class ClearDrawn(Step):
    side: Side
    of_missions: bool
    keeps_all: bool

    def run(self, table: Table, action: Action) -> None:
        _take(table, self.side, self.of_missions, table.drawn if self.keeps_all else ())
        table.drawn = ()


@dataclass(frozen=True)
class Place(Step):
    seat: str | None = field()
    index: int
    rule = Phrase(
        "a token is placed here, on a free cell that the event allows",
        "un pion est placé ici, sur une case libre permise par l’événement",
    )

    def options(self, table: Table) -> Sequence[Action]:
        label = table.scenario.tokens[self.index][0].label
        cells = placements.free_cells(table.scenario, self.index, table.placement)
        return [Action("place", names=(label,), cells=(cell,)) for cell in cells_in(cells)]

    def run(self, table: Table, action: Action) -> None:
        placed = dict(table.placement)
        table.placement = tuple({**placed, self.index: placed.get(self.index, 0) | 1 << action.cells[0]}.items())


@lru_cache(maxsize=128)
def _unpacked(
    scenario: Scenario, placement: Placement, cards: tuple[str, ...], with_agents: bool
) -> tuple[Scenario, dict[str, Quest]]:
    scenario = scenario.placed(placement)
    goals = {"alien": missions.alien_goal(scenario, cards), **missions.agents_goals(scenario, cards, with_agents)}
    automata = {name: Automaton(goal, once_a_period=missions.CAMP) for name, goal in goals.items()}
    return scenario, {name: Quest(automaton, automaton.start) for name, automaton in automata.items()}


def drop_overgrown_goals(table: Table) -> None:
    if max(quest.stage for quest in table.quests.values()) > MOST_STAGES_KEPT:
        _unpacked.cache_clear()


class Unpack(Step):
    """With the tokens and Mission cards settled, every goal can be turned into cells."""

    def run(self, table: Table, action: Action) -> None:
        table.scenario, table.quests = _unpacked(table.scenario, table.placement, table.missions, table.with_agents)
        table.stages = (table.quests["alien"].stage,)
        if not table.scenario.starts:
            table.captured(Phrase("the Alien has nowhere to start", "l’Alien n’a nulle part d’où partir"))


class Start(Step):
    seat = "alien"
    rule = Phrase(
        "the Alien now picks its start camp, on a field or a forest that the event allows",
        "l’Alien choisit maintenant son campement de départ, sur un champ ou une forêt permis par l’événement",
    )

    def options(self, table: Table) -> Sequence[Action]:
        return [Action("start", cells=(cell,)) for cell in cells_in(table.scenario.starts)]

    def run(self, table: Table, action: Action) -> None:
        table.routes = (action.cells,)


class Deploy(Step):
    seat = "agents"
    rule = Phrase(
        "each Agent now starts on a city, and no two on the same one",
        "chaque Agent se place maintenant sur une ville, jamais deux sur la même",
    )

    def options(self, table: Table) -> Sequence[Action]:
        cities = list(cells_in(table.scenario.cities & ~table.agent_cells))
        waiting = [pawn.name for pawn in table.team if pawn.cell is None]
        return [Action("deploy", names=(name,), cells=(city,)) for name in waiting for city in cities]

    def run(self, table: Table, action: Action) -> None:
        slot = table.slot_of(action.names[0])
        assert slot is not None
        table.set_pawn(slot, table.team[slot]._replace(cell=action.cells[0]))


class AnnounceZone(Step):
    def run(self, table: Table, action: Action) -> None:
        landscape = table.landscape
        table.tell(landscape.zones[landscape.zone_at(table.alien)], inside=True)
