"""A theatre as people play it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from playproof.authoring.games.dark_agent import account
from playproof.authoring.games.dark_agent.printing import looks
from playproof.authoring.games.dark_agent.printing.aid import aid_parts
from playproof.authoring.games.dark_agent.printing.theatres import print_theatre
from playproof.authoring.games.dark_agent.reading import operation_of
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
from playproof.authoring.preview.boards import SET_UP, Layer, Scene, square
from playproof.authoring.printing.palette import AMBER, GREEN, INK, RED, WHITE
from playproof.authoring.printing.svg import svg_disc, svg_text
from playproof.engine.core.actions import Action
from playproof.engine.core.board import Cell
from playproof.engine.core.bots import Bot, Strength
from playproof.engine.dark_agent import captures, rounds, turns
from playproof.engine.dark_agent.bots import bot_for
from playproof.engine.dark_agent.game import Espionage
from playproof.engine.dark_agent.scenario import SEATS
from playproof.engine.dark_agent.table import Happening
from playproof.engine.dark_agent.words import COLOURS
from playproof.schemas.cells import column_name
from playproof.schemas.language import Phrase, joined, say

_PROMPTS = {
    "launch": Phrase(
        "click a column of space for your satellite", "cliquez une colonne de l’espace pour votre satellite"
    ),
    "move": Phrase(
        "change orbit: click a satellite's column in space, then its new column",
        "changez d’orbite : cliquez la colonne d’un satellite dans l’espace, puis sa nouvelle colonne",
    ),
    "spot": Phrase("spot a card under each of your satellites", "repérez une carte sous chacun de vos satellites"),
    "act": Phrase(
        "use cards, attack a spotted card, or end your turn", "utilisez des cartes, attaquez, ou finissez le tour"
    ),
    "vote": Phrase("vote at the UN: peace moves the rows up", "votez à l’ONU : la paix fait monter les rangées"),
    "roll": Phrase("roll the dice, one at a time", "lancez les dés, un à la fois"),
    "discard": Phrase("discard a card", "défaussez une carte"),
    **dict.fromkeys(("deal", "draw"), Phrase("which card comes up?", "quelle carte sort ?")),
}
_BEGUN = {
    "move": Phrase("move a satellite", "déplacer un satellite"),
    "swap": Phrase("swap with a satellite: {name}", "permuter avec un satellite : {name}"),
    "super": Phrase("play a super-satellite", "jouer un super-satellite"),
    "spot": Phrase("spot a card", "repérer une carte"),
    "attack": Phrase("attack", "attaquer"),
    "recruit": Phrase("turn an agent", "retourner un agent"),
    "deal": Phrase("lay {name}", "poser {name}"),
}


class DarkAgentTabletop(Tabletop[Espionage]):
    @staticmethod
    def bot(table: Espionage, seat: str, strength: Strength, random: Random) -> Bot:
        return bot_for(strength, random)

    def seat_name(self, seat: str) -> Phrase:
        return COLOURS[SEATS.index(seat)]

    def has_secrets(self, table: Espionage) -> bool:
        return any(table.votes)

    def rules(self, table: Espionage) -> Iterator[tuple[Words, Words]]:
        yield from self.special_rules(print_theatre)
        yield from ((title, text) for title, lines in aid_parts([table.scenario]) for text, *_ in lines)

    def chapter(self, table: Espionage) -> Phrase:
        if any(isinstance(step, rounds.Launch) for step in table.steps):
            return SET_UP
        is_voting = isinstance(table.question, rounds.Vote | rounds.TieBreak)
        who = Phrase("the UN", "l’ONU") if is_voting else COLOURS[table.seat]
        return Phrase("Round {n}, {who}", "Manche {n}, {who}")(n=table.round, who=who)

    def closing(self, last: Move[Espionage]) -> Espionage:
        """A turn is shown before its spotting markers are taken off."""
        return last.before if last.before.spotted and not last.after.outcome else last.after

    def told(self, move: Move[Espionage], seat: str | None) -> Iterator[Phrase]:
        return account.told(move, seat)

    @cached_property
    def scene(self) -> Scene:
        scenario = operation_of(self.document).first
        spots = {str(scenario.position(at)): square(*looks.corner(scenario, at)) for at in range(len(scenario.zones))}
        top = looks.SPACE_TOP
        space = {column_name(at): square(looks.CELL * at, top, height=-top) for at in range(scenario.columns)}
        return Scene(looks.frame(scenario.columns, scenario.rows), space | spots)

    def pictures(self, view: Espionage, recent: Sequence[Move[Espionage]]) -> list[Picture]:
        catalogue, language = operation_of(self.document).catalogue, self.press.language
        parts = [looks.position(view, catalogue, language)]
        for event in (event for move in recent for event in move.after.events if event.kind == Happening.CAPTURED):
            if event.cell is not None and not view.grid[event.cell]:
                stamp = say(Phrase("CAPTURED", "CAPTURE"), language)
                parts.append(looks.captured(view.scenario, event.cell, event.name, stamp, catalogue, language))
        for cell, card in enumerate(view.grid):
            x, y = looks.corner(view.scenario, cell)
            if cell in view.spotted:
                colour = GREEN if cell in view.active else AMBER
                parts.append(f'<path d="M{x + 3} {y + 3}h94v94h-94z" fill="none" stroke="{colour}" stroke-width="6"/>')
            if card and (strength := captures.dice_of(view, cell) if view.piece_at(cell).dice else 0):
                colour = RED if card in view.attempts else INK
                parts.append(f'<rect x="{x + 72}" y="{y + 9}" width="19" height="19" rx="4" fill="{WHITE}"/>')
                parts.append(svg_text(strength, x + 81.5, y + 18.5, 17, colour))
            if card and view.piece_at(cell).type in ("agent", "neutral"):
                parts += [
                    svg_disc(x + 19, y + 19, 10, WHITE, rim_width=0),
                    svg_text(view.piece_at(cell).level, x + 19, y + 19, 17, INK),
                ]
        name = Phrase("Spotted cells", "Cases repérées")
        spotted = Layer("spotted", name, AMBER, dict.fromkeys(map(view.cell_name, view.spotted)))
        cards = {view.cell_name(cell): card for cell, card in enumerate(view.grid) if card}
        return [Picture(self.scene, "".join(parts), [spotted], cards=cards)]

    def panels(self, view: Espionage) -> Iterator[Panel]:
        scenario = view.scenario
        gauges = [Gauge(Phrase("Round", "Manche"), view.round, scenario.rounds)]
        gauges.append(Gauge(Phrase("Objectives", "Objectifs"), view.objectives_taken, scenario.required))
        gauges += counter_gauges(view.triggers, view.tracks)
        in_force = [Chip(view.title(card), state="done") for card in view.perks]
        yield Panel(Phrase("The theatre", "Le théâtre"), INK, gauges, in_force)
        tokens = {
            Phrase("First player", "Premier joueur"): view.first_player,
            Phrase("Double agent", "Agent double"): view.double_agent,
            Phrase("Latest objective", "Dernier objectif"): view.bonus_holder,
        }
        for at, (seat, points) in enumerate(zip(view.seats, view.scores, strict=True)):
            gauges = [Gauge(Phrase("Points", "Points"), points)]
            gauges.append(Gauge(Phrase("Super-satellites", "Super-satellites"), view.supers[at]))
            chips = [Chip(name) for name, holder in tokens.items() if holder == at]
            cards = [Held(card, view.title(card)) for card in (*view.hands[at], *view.captured[at])]
            cards += [Held(card, view.title(card), is_spent=True) for card in view.reserves[at]]
            yield Panel(COLOURS[at], looks.SEAT_COLOURS[at], gauges, chips, cards, view.turn == seat)

    def prompt(self, view: Espionage, begun: Action | None) -> Phrase:
        if isinstance(view.question, turns.OneVerb):
            return _PROMPTS[view.question.verb]
        verbs = {action.verb for action in view.options()}
        if "spot" in verbs and "move" in verbs:
            return Phrase("move another satellite, or ", "déplacez un autre satellite, ou ") + _PROMPTS["spot"]
        return _PROMPTS["spot" if "spot" in verbs else "move" if verbs & {"move", "swap"} else "act"]

    def words(self, view: Espionage, action: Action) -> Phrase:
        if not action.cells and action.verb in _BEGUN:
            return _BEGUN[action.verb](name=joined(map(view.title, action.names), ""))
        if action.verb in ("attack", "spot") and (card := view.grid[action.cells[0]]):
            words = view.said(action) + joined([", ", view.title(card)], "")
            odds = Phrase(" ({n}% chance)", " ({n} % de chances)")
            return (
                words + odds(n=round(100 * captures.odds_on(view, action.cells[0])))
                if action.verb == "attack"
                else words
            )
        return view.said(action)

    def spots(self, view: Espionage, action: Action) -> list[str]:
        return account.spots(view, action.verb, action.cells)

    def cell_at(self, view: Espionage, spot: str) -> Cell | None:
        places = view.scenario.places
        return places["cell"].get(spot.lower(), places["column"].get(spot.lower()))
