"""The colours, icons and names that Dark Agent's pages share."""

from typing import NamedTuple

from playproof.authoring.printing.icons import stock_icons
from playproof.engine.dark_agent.scenario import DECKS, NOBODY, Piece
from playproof.engine.dark_agent.words import COLOURS
from playproof.schemas.language import Phrase
from playproof.validators.dark_agent.grids import POSTS
from playproof.validators.dark_agent.kit import Kit
from playproof.validators.dark_agent.theatres import Operation

GAME = "Dark Agent"
SEAT_COLOURS = ("#1f63b5", "#1f7f4a", "#c0362c", "#a87400")
NEUTRAL = "#69727d"


class Look(NamedTuple):
    name: Phrase
    colour: str
    icon: str
    # On the set-up diagram: whether the card is known, or dealt.
    fixed: bool = True


TYPES = {
    "agent": Look(Phrase("Agent", "Agent"), NEUTRAL, "spy"),
    "neutral": Look(Phrase("Agent of no agency", "Agent sans agence"), NEUTRAL, "spy"),
    "sentinel": Look(Phrase("Guard", "Garde"), "#5b4a3a", "sentry"),
    "dark-agent": Look(Phrase("Most wanted", "Ennemi public"), "#15181d", "spy"),
    "special": Look(Phrase("Special", "Carte spéciale"), "#6d3fa0", "star"),
    "equipment": Look(Phrase("Equipment", "Équipement"), "#17707a", "gear"),
    "objective": Look(Phrase("Objective", "Objectif"), "#c2560f", "flag"),
}
ZONE_NAMES = {
    "dark_agent": Phrase("Dark Agent", "Dark Agent"),
    "neutrals": Phrase("Agents", "Agents"),
    "equipment": Phrase("Equipment", "Équipement"),
    "objectives": Phrase("Objectives", "Objectifs"),
    "specials": Phrase("Specials, sentinels", "Spéciales, sentinelles"),
}
_EFFECT_ICONS = {
    "attack": "sword",
    "boost": "bolt",
    "protect": "shield",
    "ignore-guards": "dynamite",
    "super-satellites": "satellite",
    "double-agent": "mask",
    "vote": "briefcase",
    "attempts": "binoculars",
    "borrow-satellite": "briefcase",
    "snipe": "crosshair",
    "reinforce": "parachute",
    "swap": "jet-pack",
    "move": "news-camera",
}


def colour_of(piece: Piece) -> str:
    return TYPES[piece.type].colour if piece.owner == NOBODY else SEAT_COLOURS[piece.owner]


def icon_of(piece: Piece, kit: Kit) -> str:
    """An unknown icon is reported where the card is printed."""
    own = kit.cards[piece.key].card.icon
    return own if own and own in stock_icons() else _EFFECT_ICONS.get(piece.effect, TYPES[piece.type].icon)


def set_up_looks(operation: Operation) -> list[Look]:
    """For each cell: its fixed card, its player's agent, or its zone."""
    scenario, looks = operation.first, []
    for cell, (zone, symbol) in enumerate(zip(scenario.zones, operation.grid.symbols, strict=True)):
        look = TYPES[DECKS[zone][0]]
        if cell in scenario.fixed:
            piece = scenario.pieces[scenario.fixed[cell]]
            looks.append(Look(piece.name, colour_of(piece), icon_of(piece, operation.kit)))
        elif symbol in POSTS and (seat := POSTS.index(symbol)) < max(operation.scenarios):
            looks.append(Look(COLOURS[seat], SEAT_COLOURS[seat], look.icon))
        else:
            looks.append(look._replace(name=ZONE_NAMES[zone], fixed=False))
    return looks
