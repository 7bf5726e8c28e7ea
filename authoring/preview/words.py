"""The page's own words."""

from playproof.schemas.language import Phrase

WORDS = {
    "board": Phrase("Board", "Plateau"),
    "pages": Phrase("Pages", "Pages"),
    "page": Phrase("Page", "Page"),
    "pdf": Phrase("Open the PDF", "Ouvrir le PDF"),
    "step": Phrase("Step through the winning game", "Parcourir la partie gagnante"),
    "drawing": Phrase("Drawing…", "Dessin en cours…"),
    "checking": Phrase("Checking…", "Vérification en cours…"),
    "waiting": Phrase("Waiting for a file…", "En attente d’un fichier…"),
    "done": Phrase("Up to date", "À jour"),
    "faulty": Phrase("Errors to fix", "Erreurs à corriger"),
    "stopped": Phrase("The preview has stopped", "L’aperçu est arrêté"),
    "failed": Phrase("playproof itself failed: see the terminal", "playproof lui-même a échoué : voyez le terminal"),
    "stale": Phrase(
        "This is the last good picture. Fix the errors, and save.",
        "Ceci est la dernière image valable. Corrigez les erreurs, puis enregistrez.",
    ),
    "broken": Phrase(
        "Fix the errors and save, to see the picture.", "Corrigez les erreurs et enregistrez pour voir l’image."
    ),
    "nothing": Phrase(
        "Nothing here prints by itself: preview the deck or the scenario that uses it.",
        "Rien ici ne s’imprime seul : ouvrez l’aperçu du paquet ou du scénario qui s’en sert.",
    ),
    "clean": Phrase("No errors, no warnings.", "Aucune erreur, aucun avertissement."),
    "error": Phrase("error", "erreur"),
    "warning": Phrase("warning", "avertissement"),
    "solvable": Phrase("Solvable", "Faisable"),
    "unsolvable": Phrase("Unsolvable", "Infaisable"),
    "undecided": Phrase("Undecided", "Indécis"),
    "assumed": Phrase("What is assumed", "Hypothèses"),
}
