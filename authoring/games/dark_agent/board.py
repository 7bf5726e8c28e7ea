"""A theatre's grid under its satellites: the set-up as it is printed, then a winning game turn by turn."""

from typing import Any

from playproof.authoring.games.dark_agent.printing import looks
from playproof.authoring.games.dark_agent.reading import operation_of
from playproof.authoring.games.dark_agent.tabletop import DarkAgentTabletop
from playproof.authoring.playing.accounts import chapters, moves_of
from playproof.authoring.preview.boards import SET_UP, Board, Step
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.printing.press import Press
from playproof.engine.core.records import Record
from playproof.engine.dark_agent.game import Espionage
from playproof.schemas.language import Language, Phrase, joined
from playproof.validators.document import Document


def draw(document: Document[Any], language: Language) -> Board:
    operation, tabletop = operation_of(document), DarkAgentTabletop(document, Press(PrintOptions(), language))
    caption = Phrase("With {n} players. Pale cells are dealt.", "À {n} joueurs. Les cases pâles sont distribuées.")
    steps = [Step(SET_UP, overlay=looks.zones(operation, language), caption=caption(n=operation.first.players))]
    if record := document.proof and document.proof.record:
        start = Espionage.begin(operation.first)
        for title, picture, sentences in chapters(tabletop, start, moves_of(start, Record.parse(record))):
            shown = Phrase("The deal", "La donne") if title == SET_UP else title
            steps.append(Step(shown, 0, picture.overlay, joined(sentences, " "), picture.layers))
    return Board([tabletop.scene], steps)
