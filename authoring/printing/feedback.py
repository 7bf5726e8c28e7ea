"""`export --playtest`: the form that players fill in for the designer."""

from collections.abc import Sequence
from typing import Any

from playproof.authoring.kinds import kind_of
from playproof.authoring.printing.press import Press, Section
from playproof.schemas.language import NOTHING, Phrase
from playproof.validators.document import Document

# A pack with more scenarios than this leaves their names to the players.
_ROWS = 5
_HEADING = Phrase("Playtest feedback", "Fiche de test")
_BLANKS = [
    Phrase("Date", "Date"),
    Phrase("Your name, if you like", "Votre nom, si vous voulez"),
    Phrase("Times played before", "Parties déjà jouées"),
]
_COLUMNS = [
    Phrase("Game", "Partie"),
    Phrase("Players", "Joueurs"),
    Phrase("Your side", "Votre camp"),
    Phrase("Who won, and how", "Qui a gagné, et comment"),
    Phrase("Last turn", "Dernier tour"),
    Phrase("Minutes", "Minutes"),
]
# Each with the two ends of its scale.
_SCALES = [
    (Phrase("Setting up", "Mise en place"), Phrase("a chore", "laborieuse"), Phrase("easy", "facile")),
    (Phrase("The rules", "Les règles"), Phrase("confusing", "confuses"), Phrase("clear", "claires")),
    (Phrase("Winning", "Gagner"), Phrase("too easy", "trop facile"), Phrase("too hard", "trop dur")),
    (Phrase("The length", "La durée"), Phrase("too short", "trop courte"), Phrase("too long", "trop longue")),
    (Phrase("Your choices", "Vos choix"), Phrase("obvious", "évidents"), Phrase("gripping", "prenants")),
    (Phrase("Play again?", "Rejouer ?"), Phrase("never", "jamais"), Phrase("right now", "tout de suite")),
]
_QUESTIONS = [
    Phrase("What was the best moment?", "Quel a été le meilleur moment ?"),
    Phrase(
        "Which rule did you have to guess, and how did you play it?", "Quelle règle avez-vous dû deviner, et comment ?"
    ),
    Phrase("Did one trick, card or place decide the game?", "Une ruse, une carte ou un lieu a-t-il décidé de tout ?"),
    Phrase("If you could change one thing, what would it be?", "Si vous pouviez changer une seule chose, laquelle ?"),
]


def feedback_form(documents: Sequence[Document[Any]], title: str, press: Press) -> Section:
    members = dict.fromkeys(member for document in documents for member in document.family())
    scenarios = [press.text(one, ("title",), one.model.title) for one in members if kind_of(one).episode]
    scenarios = [] if scenarios[_ROWS:] else scenarios
    author = documents[0].model.author
    thanks = Phrase("Thank you! Please send this page to {author}.", "Merci ! Envoyez cette page à {author}.")
    data = {
        "kicker": _HEADING,
        "title": title,
        "version": Phrase("Version {n}", "Version {n}")(n=press.version) if press.version else NOTHING,
        "blanks": _BLANKS,
        "columns": _COLUMNS,
        "games": [*scenarios, *[""] * (_ROWS - len(scenarios))],
        "scales": _SCALES,
        "questions": _QUESTIONS,
        "thanks": thanks(author=author) if author else Phrase("Thank you!", "Merci !"),
    }
    return Section("feedback", data, _HEADING, Phrase("One for each player.", "Une par joueur."))
