"""A page of the designer's notes, which show secrets."""

from collections.abc import Sequence

from playproof.authoring.printing.press import Section
from playproof.schemas.language import Phrase

FOR_THE_DESIGNER = Phrase("Designer's notes: keep them from the players", "Notes de l’auteur : à cacher aux joueurs")


def notes_page(
    title: Phrase | str,
    lead: Phrase,
    picture: str,
    caption: Phrase,
    lines: Sequence[Phrase] = (),
    bookmark: Phrase | None = None,
) -> Section:
    """`picture` is a file of the press."""
    data = {"title": title, "lead": lead.capitalised() + ".", "picture": picture, "caption": caption, "lines": lines}
    return Section("notes", {"kicker": FOR_THE_DESIGNER, **data}, bookmark or title)
