"""The designer's notes: the deal of a winning game, and its captures."""

from collections.abc import Iterator

from playproof.authoring.printing.dark_agent import grid_picture
from playproof.authoring.printing.notes import notes_page
from playproof.authoring.printing.press import Press, Section
from playproof.engine.dark_agent.game import SETTING_UP, Match
from playproof.schemas.language import Phrase
from playproof.validators.dark_agent.theatres import Operation
from playproof.validators.solution import Proof


def notes(title: str, operation: Operation, proof: Proof, press: Press) -> Iterator[Section]:
    scenario, cards = operation.first, grid_picture.zones(operation, press.language)
    caption = Phrase(
        "Pale cells are dealt. Assumed: {assumed}.", "Les cases pâles sont distribuées. Hypothèses : {assumed}."
    )
    if proof.record:
        launched = next(table for table in Match(scenario).tables(proof.record) if table.stage not in SETTING_UP)
        cards = grid_picture.position(scenario, operation.kit, launched, press.language)
        caption = Phrase(
            "The deal of the win with {n} players. Assumed: {assumed}.",
            "La donne de la victoire à {n} joueurs. Hypothèses : {assumed}.",
        )
    picture = press.picture(grid_picture.frame(scenario, cards))
    lines = [Phrase(line.en.strip(), line.fr.strip()).capitalised() for line in proof.account]
    yield notes_page(title, proof.reason, picture, caption(n=scenario.players, assumed=proof.assumed), lines)
