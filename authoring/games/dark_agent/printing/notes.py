"""The designer's notes: the deal of a winning game, and its captures."""

from collections.abc import Iterator

from playproof.authoring.games.dark_agent.printing import grid_picture
from playproof.authoring.printing.notes import notes_page
from playproof.authoring.printing.press import Press, Section
from playproof.engine.core import new_records as records
from playproof.engine.core.records import Record
from playproof.engine.dark_agent.game import Espionage
from playproof.engine.dark_agent.turns import ORBIT
from playproof.schemas.language import Phrase
from playproof.validators.dark_agent.theatres import Operation
from playproof.validators.solution import Proof


def notes(title: str, operation: Operation, proof: Proof, press: Press) -> Iterator[Section]:
    scenario, cards = operation.first, grid_picture.zones(operation, press.language)
    caption = Phrase(
        "Pale cells are dealt. Assumed: {assumed}.", "Les cases pâles sont distribuées. Hypothèses : {assumed}."
    )
    if proof.record:
        played = records.play(Espionage.begin(scenario), Record.parse(proof.record))
        launched = next(table for _, table in played if table.question == ORBIT)
        cards = grid_picture.position(launched, operation.kit, press.language)
        caption = Phrase(
            "The deal of the win with {n} players. Assumed: {assumed}.",
            "La donne de la victoire à {n} joueurs. Hypothèses : {assumed}.",
        )
    picture = press.picture(grid_picture.frame(scenario, cards))
    lines = [Phrase(line.en.strip(), line.fr.strip()).capitalised() for line in proof.account]
    yield notes_page(title, proof.reason, picture, caption(n=scenario.players, assumed=proof.assumed), lines)
