"""What a file of components prints by itself, in any game."""

from playproof.authoring.printing.press import Press
from playproof.schemas.document import ComponentsModel
from playproof.schemas.language import Phrase
from playproof.validators.document import Document

COMPONENTS_FOR = Phrase("Components for {game}", "Du matériel pour {game}")


def title_of_set(document: Document[ComponentsModel], press: Press) -> str:
    return press.text(document, ("name",), document.model.name) or press.say(Phrase("Components", "Matériel"))
