"""`--target cards`: sheets for a home printer, and the page that calibrates it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from playproof.authoring.printing.cards.rendering import batches, bound, filled_in
from playproof.authoring.printing.cards.sets import CardSet
from playproof.authoring.printing.cards.sheets import CardSection, backs_of, home_pages
from playproof.authoring.printing.press import Press, Section
from playproof.authoring.printing.typesetter import Typesetter
from playproof.schemas.language import Phrase


def home_files(card_sets: Sequence[CardSet], title: str, typesetter: Typesetter) -> Iterator[tuple[str, Path]]:
    press, parts = typesetter.press, []
    # One file goes through the printer one way: if a set has backs, every sheet needs a back.
    is_duplex = any(backs_of(card_set, press) == "duplex" for card_set in card_sets)
    for card_set in card_sets:
        parts += _sheets(card_set, "duplex" if is_duplex else backs_of(card_set, press), title, typesetter)
    if parts:
        yield "cards.pdf", bound(parts)


def _sheets(card_set: CardSet, backs: str, title: str, typesetter: Typesetter) -> list[Path]:
    pages = list(home_pages(card_set, typesetter.press, backs))
    return [typesetter.pdf_file([batch], title) for batch in batches(card_set, pages, typesetter)]


def pdf_with_cards(sections: Sequence[Section], title: str, typesetter: Typesetter) -> Path:
    """A large set's pages are left blank at first, which keeps the contents right, and then filled in by batches."""
    pdf = typesetter.pdf_file(sections, title)
    large = [section.cards for section in sections if isinstance(section, CardSection) and section.data["left_blank"]]
    if not large:
        return pdf
    starts = typesetter.blank_pages()
    sheets = [_sheets(card_set, backs_of(card_set, typesetter.press), title, typesetter) for card_set in large]
    return filled_in(pdf, dict(zip(starts, sheets, strict=True)))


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
