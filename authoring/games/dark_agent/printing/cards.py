"""Dark Agent's cards, through the shared card printer."""

from collections.abc import Iterable
from dataclasses import replace

from playproof.authoring.games.dark_agent.printing.card_words import rule_of
from playproof.authoring.games.dark_agent.printing.looks import GAME, TYPES, colour_of, icon_of
from playproof.authoring.games.dark_agent.reading import read_kit
from playproof.authoring.printing.cards import Card, print_cards
from playproof.authoring.printing.cards.card import Place
from playproof.authoring.printing.components import COMPONENTS_FOR, title_of_set
from playproof.authoring.printing.press import Facts, Press, Printout, Section
from playproof.engine.dark_agent.scenario import NOBODY, SEATS, Piece
from playproof.engine.dark_agent.words import COLOURS
from playproof.schemas.dark_agent.components import Components
from playproof.schemas.language import Phrase
from playproof.validators.dark_agent.kit import Kit
from playproof.validators.document import Document

_TITLE = Phrase("Cards", "Cartes")


def _card(piece: Piece, kit: Kit) -> Card:
    entry = kit.cards[piece.key]

    def place(key: str) -> Place:
        source = entry.sources.get(key, entry.sources["type"])
        return Place(source, ("cards", piece.key, key))

    rule, sort = rule_of(piece, kit.settings), TYPES[piece.type].name
    if piece.owner != NOBODY:
        sort = Phrase("{colour} agent", "Agent du joueur {colour}")(colour=COLOURS[piece.owner])
    fields = {
        "id": piece.label,
        "title": entry.card.name,
        "sort": sort,
        "colour": colour_of(piece),
        "icon": entry.card.icon or icon_of(piece, kit),
        "rule": rule,
        "text": entry.card.flavour,
        "words": "yes" if rule or entry.card.flavour else None,
        "level": piece.level if piece.type in ("agent", "neutral") else None,
        "points": piece.points or None,
        "dice": piece.dice or None,
    }
    home = place("type")
    story = place("flavour" if entry.card.flavour else "effect")
    paths = {"title": place("name"), "icon": place("icon"), "text": story, "rule": story}
    return Card(fields, home.document, home.path[:-1], piece.count, paths)


def card_sections(pieces: Iterable[Piece], kit: Kit, press: Press) -> list[Section]:
    in_order = sorted(pieces, key=lambda piece: list(TYPES).index(piece.type))
    return print_cards(press, "dark-agent-card", _TITLE, [_card(piece, kit) for piece in in_order])


def new_copies(piece: Piece, kit: Kit) -> int:
    """All the copies of a card that a designer made or changed; otherwise, those beyond the stock number."""
    entry = kit.cards[piece.key]
    if any(not source.stock for key, source in entry.sources.items() if key != "count"):
        return piece.count
    in_stock = entry.sources["type"].model.cards[piece.key].count
    return max(0, piece.count - (1 if in_stock is None else in_stock))


def print_components(document: Document[Components], press: Press) -> Printout:
    kit = document.sound(read_kit)
    names = kit.cards if press.options.components == "all" else document.model.cards
    cards = [kit.cards[name].piece(name) for name in names]
    pieces = [
        replace(card, owner=owner)
        for card in cards
        for owner in (range(len(SEATS)) if card.type == "agent" else [NOBODY])
    ]
    title = title_of_set(document, press)
    sort = COMPONENTS_FOR(game=GAME)
    facts: Facts = [(_TITLE, str(sum(piece.count for piece in pieces)))]
    return Printout(title, sort, card_sections(pieces, kit, press), facts, games=[GAME])
