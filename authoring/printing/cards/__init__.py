"""Cards: fields and a layout in; home sheets, print-shop files and Tabletop Simulator sheets out.

A game's printer needs only `Card` and `print_cards`:

    cards = [
        Card({"title": gear.name, "text": gear.text, "icon": "key", "cost": 2}, document, ("gear", index), copies=3,
             paths={"title": ("gear", index, "name")})
        for index, gear in enumerate(document.model.gear)
    ]
    sections += print_cards(press, "contacts-equipment", Phrase("Equipment", "Équipement"), cards)

Put the result in `Printout.sections`, and call it when `press.measuring` too. `--target cards|shop|tts`, `--backs`,
`--only`, `--bleed` and `--low-ink` then work. `press.options.components` is "new" (print only the components that
are new in this scenario) or "all": the game chooses which cards to hand over.

A field's value is a user's `Text`, a `Phrase`, a str, an int, None for empty or, for an image box, an SVG's bytes.
Text takes `**bold**`, `*italic*`, line breaks and `<icon>`. Overflow, a missing glyph, an unknown icon or an unknown
colour is reported in the card's `document`: at `paths[field]`, else at `(*at, field)`, else at `at`. `--only` and file
names use the fields `id` and `title` (or `name`). `$deck` is the section's title.

A stock layout is content/layouts/NAME.yaml: see plain.yaml there, and schemas/layout.py for every key.
Its `size` is the cards' size, and its `back` their back. A game's own icons go in authoring/games/GAME/icons.svg.
"""

from collections.abc import Sequence

from playproof.authoring.printing.cards.card import Card
from playproof.authoring.printing.cards.sets import compose
from playproof.authoring.printing.cards.sheets import card_sections
from playproof.authoring.printing.press import Press, Section
from playproof.schemas.language import Phrase

__all__ = ["Card", "print_cards"]


def print_cards(press: Press, layout: str, title: Phrase | str, cards: Sequence[Card]) -> list[Section]:
    """The sheets of `cards` in the stock layout of that name: one section, or none if there is no card."""
    if not cards:
        return []
    from playproof.authoring.printing.cards.stencil import stock_stencil

    return card_sections(compose(press, stock_stencil(layout), title, cards), press)
