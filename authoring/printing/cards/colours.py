"""A colour that a card or a layout names."""

from collections.abc import Mapping

from playproof.authoring.printing.cards.card import Place
from playproof.schemas.colours import shade_of
from playproof.schemas.language import Phrase, quoted
from playproof.validators.diagnostics import did_you_mean, nearest
from playproof.validators.rules import values


def find_colour(word: str, palette: Mapping[str, str], place: Place) -> str | None:
    """As `#rrggbb`. An unknown one is reported at `place`."""
    if shade := shade_of(word, palette):
        return shade
    fix = Phrase(
        'write a name such as `red`, or `"#b8382b"`, or add it to the layout\'s `colours`',
        'écrivez un nom comme `rouge`, ou `"#b8382b"`, ou ajoutez-le aux `colours` de la maquette',
    )
    fix = did_you_mean(close) if (close := nearest(word, palette, 0.75)) else fix
    what = Phrase("a colour", "une couleur")
    place.document.report(values.UNKNOWN_NAME, place.path, name=quoted(word), what=what, fix=fix)
    return None
