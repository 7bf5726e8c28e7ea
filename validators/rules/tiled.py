"""Maps imported from Tiled."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import FIX, PROBLEM, Rule

MALFORMED = Rule(
    "tiled-malformed",
    "error",
    Phrase("this can't be read as a Tiled map: {cause}", "ceci ne se lit pas comme une carte Tiled : {cause}"),
    Phrase(
        "open the map in Tiled, and save it again as .tmx or .tmj",
        "ouvrez la carte dans Tiled, et enregistrez-la de nouveau en .tmx ou .tmj",
    ),
    Phrase(
        "The file is damaged, or is something else, such as a tileset or a picture.",
        "Le fichier est abîmé, ou contient autre chose, comme un jeu de tuiles ou une image.",
    ),
    None,
)
UNMAPPED = Rule(
    "tiled-unmapped",
    "error",
    Phrase("these tiles have no terrain: {tiles}", "ces tuiles n’ont pas de terrain : {tiles}"),
    Phrase(
        "give each a class in Tiled, or add `--tile {gid}={example}` for one and `--other {example}` for the rest; "
        "choose from {words}",
        "donnez à chacune une classe dans Tiled, ou ajoutez `--tile {gid}={example}` pour l’une et `--other {example}` "
        "pour le reste ; choisissez parmi {words}",
    ),
    Phrase(
        "playproof does not look at a tile's picture: its class, a property or an option says what it stands for.",
        "playproof ne regarde pas l’image d’une tuile : sa classe, une propriété ou une option dit ce qu’elle figure.",
    ),
    None,
)
NOT_IMPORTED = Rule(
    "tiled-not-imported",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "The map is sound, but holds something that a hex map or a floor plan can't. Nothing is dropped in silence.",
        "La carte est saine, mais contient ce que nos documents ne peuvent pas dire. Rien n’est omis en silence.",
    ),
    None,
)
