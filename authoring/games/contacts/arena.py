"""Secret Files between bots."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from playproof.authoring.balancing.arena import (
    START,
    Arena,
    Breakdown,
    Change,
    Claim,
    Ground,
    Match,
    PlainPlan,
    Played,
    from_to,
    number_changes,
)
from playproof.authoring.games.contacts.reading import proved, scenario_of
from playproof.engine.contacts import flaws
from playproof.engine.contacts.bots import bot_for
from playproof.engine.contacts.bots.planned import PlannedBot, seat_of
from playproof.engine.contacts.game import Hunt
from playproof.engine.contacts.plans import Plan
from playproof.engine.contacts.table import Table
from playproof.engine.contacts.words import DAY, WINNERS
from playproof.engine.core.bots import playing
from playproof.engine.core.flow import CHANCE
from playproof.schemas.contacts.secret_file import SIDES, Deal, SecretFile
from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath
from playproof.validators.contacts.plan_words import plan_in_words
from playproof.validators.document import Document

_FAVOURS = {"alien": (0.55, 1.0), "agents": (0.0, 0.45), "neither": (0.45, 0.55)}
_CARDS = {
    ("equipment", "alien"): Phrase("the Alien's equipment cards", "cartes Équipement de l’Alien"),
    ("equipment", "agents"): Phrase("the Agents' equipment cards", "cartes Équipement des Agents"),
    ("mission_cards", "alien"): Phrase("the Alien's Mission cards", "cartes Mission de l’Alien"),
    ("mission_cards", "agents"): Phrase("the Agents' Mission cards", "cartes Mission des Agents"),
}
_NEWCOMERS_TRIED = 4
_DAY_TOKENS_IN_THE_BOX = 8
_SIDE_NAMES = {"alien": Phrase("the Alien", "l’Alien"), "agents": Phrase("the Agents", "les Agents")}
_PLANS_TRIED = 3


class Contacts(Arena):
    games, tuning_games, batch = 1000, 20_000, 20
    expert_games = 200
    unit = DAY
    causes: ClassVar = {
        "mission-met": Phrase("the Alien meets its mission", "l’Alien accomplit sa mission"),
        "captured": Phrase("the Alien is captured", "l’Alien est capturé"),
        "cornered": Phrase("the Alien has no legal move", "l’Alien ne peut plus bouger"),
        "agents-goal": Phrase("the Agents meet their own goal", "les Agents atteignent leur but"),
        "agents-goal-missed": Phrase("a capture without the Agents' goal", "une capture sans le but des Agents"),
        "own-rule": Phrase("a trigger ends the game", "un déclencheur finit la partie"),
        "mission-missed": Phrase("the Alien is free, without its mission", "l’Alien est libre, sans sa mission"),
    }

    def __init__(self, document: Document[SecretFile], players: int | None) -> None:
        super().__init__(document, players)
        scenario = scenario_of(document)
        self.scenario, self.hunt = scenario, Hunt.begin(scenario)
        self.seats, self.outcomes = self.hunt.seats, WINNERS
        self.breakdowns = {
            START: Breakdown(Phrase("Start camp", "Campement de départ"), WINNERS),
            "zone": Breakdown(Phrase("Start zone", "Zone de départ"), WINNERS),
            "card": Breakdown(Phrase("Card kept", "Carte gardée"), WINNERS),
            "agent": Breakdown(Phrase("Agent picked", "Agent choisi"), WINNERS),
        }

    def play(self, match: Match) -> Played:
        table, name = self.hunt.copy(), self.scenario.board.name
        bots = {seat: bot_for(seat, match.bots[seat], match.random(seat)) for seat in self.seats}
        if match.plan is not None:
            seat = seat_of((plans := self._plans[match.plan])[0])
            bots[seat] = PlannedBot(plans, match.random(seat))
        actions = list(playing(table, bots, match.random(CHANCE)))
        camps, outcome = table.camps, str(table.outcome)
        drawn = {action.names[0] for action in actions if action.verb == "draw"}
        kept = drawn & {*table.missions, *table.played, *table.hands["alien"], *table.hands["agents"]}
        groups = [(START, name(camp)) for camp in camps[:1]] + [("card", card) for card in sorted(kept)]
        groups += [("zone", self.scenario.landscape.zone_at(camp)) for camp in camps[:1]]
        groups += [("agent", action.names[0]) for action in actions if action.verb == "recruit"]
        cause = _cause(table)
        places = [("camps", name(camp)) for camp in camps[1:]]
        places += [("captures", name(camp)) for camp in camps[-1:] if cause in ("captured", "cornered")]
        counters = self.scenario.triggers.values(table.changes.tracks)
        return Played(outcome, table.day, cause, [(*group, outcome) for group in groups], places, counters)

    @cached_property
    def _plans(self) -> list[tuple[Plan, ...]]:
        answer = self.document.once(proved)[1]
        return flaws.likely_plans(answer.cases, _PLANS_TRIED) if flaws.is_settled(answer) else []

    def plans(self) -> Sequence[PlainPlan]:
        return [PlainPlan(seat_of(first), plan_in_words(self.scenario, first)) for first, *_ in self._plans]

    def group_name(self, breakdown: str, group: str) -> Phrase | str:
        catalogue = self.scenario.catalogue
        card = catalogue.equipment.get(group) or catalogue.mission_cards.get(group) if breakdown == "card" else None
        return Phrase("{key} {name}", "{key} {name}")(key=group, name=card.name.phrase) if card and card.name else group

    def grounds(self) -> Mapping[str, Ground]:
        from playproof.authoring.games.contacts.printing.map_picture import MapPicture

        picture = MapPicture(self.scenario.landscape, pale=True, name_size=0)
        centres = {self.scenario.board.name(cell): centre for cell, centre in picture.centres.items()}
        titles = {
            START: self.breakdowns[START].title,
            "camps": Phrase("Where the Alien camps", "Où campe l’Alien"),
            "captures": Phrase("Where the Alien is caught", "Où l’Alien est pris"),
        }
        return {key: Ground(title, picture.svg(), centres) for key, title in titles.items()}

    def claim(self) -> Claim | None:
        wording = Phrase(
            "the Alien takes {rate} of the games that either side wins",
            "l’Alien remporte {rate} des parties qui ont un vainqueur",
        )
        file = self.scenario.file
        for_experts = "favours_among_experts", file.favours_among_experts
        return Claim("favours", file.favours, _FAVOURS, "alien", SIDES, wording, *for_experts) if file.favours else None

    def seat_name(self, seat: str) -> Phrase:
        return _SIDE_NAMES[seat]

    def changes(self) -> Iterator[Change]:
        scenario = self.scenario
        days, path = Phrase("days", "jours"), ("event", "rules", "days")
        yield from number_changes("days", days, path, scenario.days, (1, 2), most=_DAY_TOKENS_IN_THE_BOX)
        steps = Phrase("the Alien's steps", "pas de l’Alien")
        yield from number_changes("steps", steps, ("event", "rules", "alien_steps"), scenario.steps, (1, 2))
        yield from self._team_changes()
        for (key, side), what in _CARDS.items():
            yield from _card_changes((key, side), what, getattr(scenario.file, key).of(side))

    def _team_changes(self) -> Iterator[Change]:
        team, node = self.scenario.file.agents, self.document.tree.at("agents")
        is_spelt_out = isinstance(node.value, dict)
        if team.count:
            path = ("agents", "count") if is_spelt_out else ("agents",)
            yield from number_changes("team", Phrase("Agents", "Agents"), path, team.count, (1, 2))
            return
        path = ("agents", "named") if is_spelt_out else ("agents",)
        typed = self.document.tree.at(*path).plain()
        names = typed if isinstance(typed, list) and len(typed) == len(team.named) else list(team.named)
        for index, name in enumerate(team.named):
            wording = Phrase("the team loses {name}", "l’équipe perd {name}")(name=name)
            yield Change("team", 1, wording, {path: names[:index] + names[index + 1 :]})
        reserve = [name for name in self.scenario.catalogue.agents if name not in team.named]
        for name in reserve[:_NEWCOMERS_TRIED]:
            wording = Phrase("{name} joins the team", "{name} rejoint l’équipe")(name=name)
            yield Change("team", 1, wording, {path: [*names, name]})


def _card_changes(path: KeyPath, what: Phrase, deal: Deal) -> Iterator[Change]:
    for kept in range(max(0, deal.kept - 2), deal.kept + 3):
        values: dict[KeyPath, object] = {}
        if kept > deal.draw or deal.keep is None:
            values[*path, "draw"] = str(kept)
        if deal.keep is not None:
            values[*path, "keep"] = str(kept)
        if kept != deal.kept:
            yield Change(".".join(map(str, path)), abs(kept - deal.kept), from_to(what, deal.kept, kept), values)


def _cause(table: Table) -> str:
    if table.ending == "trigger":
        return "own-rule"
    if table.outcome == "alien":
        return "mission-met"
    if table.outcome == "neither":
        return "mission-missed" if table.ending == "mission-missed" else "agents-goal-missed"
    if (sudden := table.goals.get("agents at once")) and sudden.is_met:
        return "agents-goal"
    return "captured" if table.ending == "captured" else "cornered"
