"""`--target cards`: sheets for a home printer, and the page that calibrates it."""

from collections.abc import Iterator, Sequence

from playproof.authoring.printing.cards.rendering import batches, bound
from playproof.authoring.printing.cards.sets import CardSet
from playproof.authoring.printing.cards.sheets import backs_of, home_pages
from playproof.authoring.printing.press import Press, Section
from playproof.authoring.printing.typesetter import Typesetter
from playproof.schemas.language import Phrase


def home_files(card_sets: Sequence[CardSet], title: str, typesetter: Typesetter) -> Iterator[tuple[str, bytes]]:
    press, parts = typesetter.press, []
    # One file goes through the printer one way: if a set has backs, every sheet needs a back.
    is_duplex = any(backs_of(card_set, press) == "duplex" for card_set in card_sets)
    for card_set in card_sets:
        pages = list(home_pages(card_set, press, "duplex" if is_duplex else backs_of(card_set, press)))
        parts += [typesetter.pdf([batch], title) for batch in batches(card_set, pages)]
    if parts:
        yield "cards.pdf", bound(parts)


def calibration(press: Press) -> Section:
    data = {
        "offset": press.options.offset,
        "title": Phrase("Line up the backs", "Aligner les dos"),
        "front": Phrase(
            "Print these two pages on one sheet, at actual size, flipping on the long edge. Then turn it over.",
            "Imprimez ces deux pages sur une feuille, en taille réelle, retournée sur le bord long. Retournez-la.",
        ),
        "back": Phrase(
            "Hold this side towards you, against a light. Read where the other side’s cross meets the X scale and "
            "the Y scale, and export with those two numbers, such as --offset=1.5,-0.5. "
            "The ring marks the offset now in use: when that is right, the cross runs through its centre.",
            "Tenez cette face vers vous, devant une lampe. Lisez où la croix de l’autre face coupe l’échelle X et "
            "l’échelle Y, puis exportez avec ces deux nombres, par exemple --offset=1.5,-0.5. "
            "L’anneau marque le décalage actuel : s’il est bon, la croix passe par son centre.",
        ),
    }
    return Section("calibration", data)
