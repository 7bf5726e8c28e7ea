"""A Secret File as people play it."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from random import Random
from typing import Any

from playproof.authoring.games.contacts import account
from playproof.authoring.games.contacts.printing.components import FACE_DOWN, token_colour
from playproof.authoring.games.contacts.printing.event_rules import event_rules
from playproof.authoring.games.contacts.printing.map_art import scenario_art
from playproof.authoring.games.contacts.printing.map_picture import MapArt, MapPicture
from playproof.authoring.games.contacts.printing.secret_files import MISSIONS, mission_statement
from playproof.authoring.playing.tabletop import (
    Chip,
    Gauge,
    Held,
    Move,
    Panel,
    Picture,
    Tabletop,
    Words,
    counter_gauges,
)
from playproof.authoring.preview.boards import SET_UP, Layer, Scene, Spot
from playproof.authoring.printing.palette import AMBER, BLUE, GREEN, INK
from playproof.engine.contacts import days, secrets, set_up
from playproof.engine.contacts.agents import MoveAgent, UseSkill
from playproof.engine.contacts.bots import bot_for
from playproof.engine.contacts.cards import Announce
from playproof.engine.contacts.game import Hunt
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.core.actions import Action
from playproof.engine.core.board import Cell, Mask, cells_in, holds
from playproof.engine.core.bots import Bot, Strength
from playproof.schemas import nouns
from playproof.schemas.language import NOTHING, Phrase, counted, joined

DAY = Phrase("Day {day}", "Jour {day}")
_SEATS = {"alien": Phrase("The Alien", "L’Alien"), "agents": Phrase("The Agents", "Les Agents")}
_PROMPTS = {
    "Recruit": Phrase("pick an Agent for the team", "choisissez un Agent pour l’équipe"),
    "Lend": Phrase("pick an Agent that the mimic can become", "choisissez un Agent que l’imitateur pourra devenir"),
    "Draw": Phrase("which card is drawn?", "quelle carte est piochée ?"),
    "Keep": Phrase("pick a card to keep", "choisissez une carte à garder"),
    "Place": Phrase("click the cell for this token: {name}", "cliquez la case de ce pion : {name}"),
    "Start": Phrase("click your secret start camp", "cliquez votre campement de départ, qui reste secret"),
    "Deploy": Phrase("click a city for the Agent to start on", "cliquez la ville d’où part l’Agent"),
    "Drift": Phrase("roll a die for the tokens that drift", "lancez un dé pour les pions qui dérivent"),
    "Roll": Phrase("roll the Alien die", "lancez le dé Alien"),
    "AlienTurn": Phrase(
        "click your route a cell at a time: {spent} of {steps} spent",
        "cliquez votre trajet case par case : {spent} sur {steps}",
    ),
    "AfterMoving": Phrase("play a card, or end your turn", "jouez une carte, ou finissez votre tour"),
    "AgentsTurn": Phrase(
        "move each Agent, in any order: click a pawn, then where it goes",
        "déplacez chaque Agent, dans l’ordre voulu : cliquez un pion, puis sa destination",
    ),
    "MoveAgent": Phrase("click where {name} goes", "cliquez la destination de {name}"),
    "UseSkill": Phrase("{name} may use a skill", "{name} peut utiliser une compétence"),
    "NameTrace": Phrase(
        "the dog has found your trail: click a cell that you crossed",
        "le chien a trouvé votre piste : cliquez une case que vous avez traversée",
    ),
    "Announce": Phrase("tell the Oracle this Agent's next turn", "annoncez à l’Oracle le prochain tour de cet Agent"),
    "Ask": Phrase("put one question to the Witness", "posez une question au Témoin"),
}


def scene_of(landscape: Landscape, art: MapArt | None = None) -> Scene:
    picture, cells = MapPicture(landscape, art=art or MapArt()), {}
    for cell, (x, y) in picture.centres.items():
        about = landscape.look(landscape.terrain_at(cell)).name + f", zone {landscape.zone_at(cell)}"
        cells[landscape.board.name(cell)] = Spot(picture.outline((x, y)), (round(x - 27), round(y + 18)), about)
    return Scene(picture.svg(), cells)


class ContactsTabletop(Tabletop[Hunt]):
    unordered = ("detect", "capture")
    trail = Phrase("The Alien's camps, from the start", "Les campements de l’Alien, depuis le départ")

    @cached_property
    def _art(self) -> MapArt:
        return scenario_art(self.document, self.press)

    @cached_property
    def _scene(self) -> Any:
        return lru_cache(maxsize=8)(lambda landscape: scene_of(landscape, self._art))

    @staticmethod
    def bot(table: Hunt, seat: str, strength: Strength, random: Random) -> Bot:
        return bot_for(seat, strength, random)

    def seat_name(self, seat: str) -> Phrase:
        return _SEATS[seat]

    def has_secrets(self, table: Hunt) -> bool:
        return True

    def rules(self, table: Hunt) -> Iterator[tuple[Words, Words]]:
        scenario, file = table.scenario, table.scenario.file
        for key, (heading, *_) in MISSIONS.items():
            if mission := getattr(file, key):
                yield heading, mission.text.phrase
                lead, clauses = mission_statement(self.document, key, self.press)
                yield heading, lead
                yield from (
                    (heading, joined([f"{one.number}." if one.number else "•", one.text], " ")) for one in clauses
                )
        event = Phrase("Event", "Événement")
        yield event, file.event.text.phrase if file.event.text else ""
        for line in event_rules(self.document, scenario, self.press):
            yield event, joined(filter(None, [line.title, line.text]), " ")

    def chapter(self, table: Hunt) -> Phrase:
        return DAY(day=table.day) if table.day else SET_UP

    def closing(self, last: Move[Hunt]) -> Hunt:
        table = last.after.copy()
        table.day = last.before.day
        return table

    def told(self, move: Move[Hunt], seat: str | None) -> Iterator[Phrase]:
        return account.told(move, seat)

    def pictures(self, view: Hunt, recent: Sequence[Move[Hunt]]) -> list[Picture]:
        scenario = view.scenario
        picture = MapPicture(view.landscape, art=self._art)
        for index, (token, token_type) in enumerate(scenario.tokens):
            face_up, face_down = _token_sides(view, index)
            for cell in cells_in(face_up & ~(view.carried * token_type.carried) | face_down):
                is_up = holds(face_up, cell)
                colour = token_colour(scenario, index) if is_up else FACE_DOWN
                picture.token(cell, token_type.icon, colour, sort=token.type * is_up)
        picture.routes(view.routes)
        if view.routes:
            picture.token(view.alien, "alien", GREEN, str(len(view.routes) - 1))
        for pawn in view.team:
            for at, icon in ((pawn.barrier, "barrier"), (pawn.cell, "pawn")):
                if at is not None:
                    picture.token(at, icon, scenario.catalogue.agents[pawn.name].colour)
        overlay = self._art.definitions(picture.outline((0, 0)), picture.overlay) + picture.overlay
        cells = scenario.board.names(secrets.possible_cells(view)) if view.day else []
        name = Phrase("Where the Alien may be", "Où l’Alien peut être")
        layers = [Layer("possible", name, AMBER, dict.fromkeys(cells))] if view.with_agents else []
        return [Picture(self._scene(view.landscape), overlay, layers)]

    def panels(self, view: Hunt) -> Iterator[Panel]:
        scenario = view.scenario

        def held(names: Sequence[str]) -> list[Held]:
            return [Held(name, name and view.title(name)) for name in names]

        gauges = [Gauge(Phrase("Day", "Jour"), view.day, scenario.days)]
        gauges.append(Gauge(Phrase("Detections", "Détections"), view.detections))
        gauges += counter_gauges(scenario.triggers, view.changes.tracks, secrets.UNKNOWN)
        played = [Held(name, view.title(name), is_spent=True) for name in view.played]
        yield Panel(Phrase("The hunt", "La traque"), INK, gauges, cards=[*held(view.missions), *played])
        chips = []
        if "alien" in view.goals and view.routes and not scenario.file.mission.is_house_rule:
            is_met = view.goals["alien"].is_met
            words = Phrase("Mission met", "Mission accomplie") if is_met else Phrase("Mission to do", "Mission à faire")
            chips.append(Chip(words, state="done" * is_met))
        if view.carried:
            chips.append(Chip(Phrase("Carries {n}", "Porte {n}")(n=counted(view.carried.bit_count(), nouns.TOKEN))))
        yield Panel(_SEATS["alien"], GREEN, (), chips, held(view.hands["alien"]), view.turn == "alien")
        if view.with_agents:
            team = [
                Held(pawn.form or pawn.name, view.title(pawn.form or pawn.name), slot in view.acted)
                for slot, pawn in enumerate(view.team)
            ]
            yield Panel(_SEATS["agents"], BLUE, (), (), [*team, *held(view.hands["agents"])], view.turn == "agents")

    def prompt(self, view: Hunt, begun: Action | None) -> Phrase:
        asked, values = view.question, dict[str, object]()
        if isinstance(asked, days.AgentsTurn) and not view.waiting:
            return _PROMPTS["AfterMoving"]
        if begun and begun.verb == "to":
            return Phrase(
                "click the next cell, or the last one again to stop",
                "cliquez la case suivante, ou de nouveau la dernière pour finir",
            )
        if isinstance(asked, set_up.Place):
            values["name"] = account.token_name(view)
        elif isinstance(asked, MoveAgent | UseSkill):
            values["name"] = view.title(view.team[asked.slot].name)
        elif isinstance(asked, days.AlienTurn):
            walk = days.open_walk(view, days.coming_move(view))
            values = {"spent": walk.spent_on(begun.cells if begun else ()), "steps": counted(walk.steps, nouns.STEP)}
        return _PROMPTS[type(asked).__name__](**values)

    def words(self, view: Hunt, action: Action) -> Phrase:
        if action.verb == "ask":
            return account.question(view, action) + (Phrase("?", " ?") if action.names[1:] or action.cells else "")
        if action.verb == "move" and action.cells:
            return Phrase("camp on {cell}", "camper en {cell}")(cell=view.cell_name(action.cells[-1]))
        if action.verb == "deploy" and not action.cells:
            return Phrase("place {name}", "placer {name}")(name=view.title(action.names[0]))
        return view.said(action)

    def cost(self, view: Hunt, action: Action) -> int | None:
        return days.open_walk(view, days.coming_move(view)).spent_on(action.cells) if action.verb == "move" else None

    def covered(self, view: Hunt, action: Action) -> Sequence[str]:
        table = view.question.rehearsal(view) if isinstance(view.question, Announce) else view
        if isinstance(table.question, UseSkill) and (chosen := table.question.chosen(table, action)):
            return view.scenario.board.names(chosen[1])
        return self.spots(view, action)

    def actor(self, view: Hunt, action: Action) -> tuple[str, str | None]:
        if action.verb == "move":
            return "alien", view.cell_name(view.alien)
        name = action.names[0] if action.verb == "deploy" else action.piece
        cell = next((pawn.cell for pawn in view.team if pawn.name == name), None)
        return name, None if cell is None else view.cell_name(cell)

    def card(self, view: Hunt, action: Action) -> str:
        return action.names[0] if action.verb in ("recruit", "lend", "becomes") else super().card(view, action)

    def cell_at(self, view: Hunt, spot: str) -> Cell | None:
        return next((cell for cell in view.scenario.board.positions if view.cell_name(cell) == spot), None)

    def refusal(self, table: Hunt, action: Action) -> Phrase:
        reason = super().refusal(table, action)
        onward = Phrase("no camp can be reached by way of that cell", "cette case ne mène à aucun campement possible")
        return reason or (onward if action.verb == "move" else NOTHING)


def _token_sides(view: Hunt, index: int) -> tuple[Mask, Mask]:
    """Where the tokens of one entry are known to lie, face up and face down."""
    placed = dict(view.placement).get(index, 0)
    if view.scenario.tokens[index][0].by and (not placed or set_up.fix_goals in view.steps):
        return placed, 0
    return view.scenario.token_sides(index, view.day)
