"""What a deck adds to a pack."""

from playproof.authoring.decks.reading import ReadDeck
from playproof.authoring.printing.cards.sets import compose
from playproof.authoring.printing.cards.sheets import card_sections, size_in_words
from playproof.authoring.printing.packs import credits_of
from playproof.authoring.printing.press import Facts, Press, Printout, Section
from playproof.schemas.deck import Deck
from playproof.schemas.language import Phrase, joined
from playproof.validators.document import Document


def print_deck(document: Document[Deck], deck: ReadDeck, press: Press) -> Printout:
    name = press.text(document, ("name",), document.model.name)
    card_set = compose(press, deck.stencil, name, deck.cards, deck.size, deck.by_type)
    card_set.is_a_deck = True
    fronts = list(dict.fromkeys(card.front for card in card_set.cards))
    facts: Facts = [
        (Phrase("Cards", "Cartes"), str(card_set.total)),
        (Phrase("Different cards", "Cartes différentes"), str(len(fronts))),
        (Phrase("Size", "Format"), size_in_words(deck.size)),
    ]
    hand = fronts if len(fronts) < 3 else [fronts[0], fronts[len(fronts) // 2], fronts[-1]]
    art = Section("cards", card_set.drawings(hand)) if hand and not press.measuring else None
    layouts = dict.fromkeys(layer for stencil in (deck.stencil, *deck.by_type.values()) for layer in stencil.layers)
    of_layout = joined(dict.fromkeys(line for layout in layouts for line in credits_of(layout, press)), " · ")
    credits = [Phrase("Layout: ", "Maquette : ") + of_layout] if of_layout else []
    sort = Phrase("A deck of cards", "Un paquet de cartes")
    return Printout(name, sort, card_sections(card_set, press), facts, art, credits=credits)
