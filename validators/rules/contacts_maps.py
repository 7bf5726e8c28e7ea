"""1ers Contacts: maps."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import FIX, PROBLEM, Example, Rule


def _example(bad: str, good: str) -> Example:
    """Each drawing is given on one line, with `/` between its rows."""

    def drawn(text: str) -> str:
        key, _, rows = text.partition(": ")
        lines = (" " * (index % 2) + row for index, row in enumerate(rows.split(" / ")))
        return f"{key}: |\n" + "\n".join(f"  {line}" for line in lines)

    return Example(drawn(bad), drawn(good), "hex-map")


_GRID = "grid: c . f . / . . . c / c . . ."
_ZONES = "zones: A A B B / A A B B / A A B B"

SYMBOL = Rule(
    "unknown-symbol",
    "error",
    Phrase("{symbol} means nothing in this drawing", "{symbol} ne veut rien dire dans ce dessin"),
    FIX,
    Phrase(
        "Every character of a drawing, other than a space, is one cell. A drawing can't hold comments.",
        "Dans un dessin, tout caractère autre qu’une espace est une case. Il ne peut pas contenir de commentaire.",
    ),
    _example("grid: c . x . / . . . c / c . . .", _GRID),
)
SHAPE = Rule(
    "drawing-shape",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "With a symbol missing, the rest of its row would slide onto the wrong cells. "
        "Every row of `grid` and `zones` has the same number of symbols; `-` stands where there is no cell.",
        "S’il manquait un symbole, le reste de sa rangée glisserait sur les mauvaises cases. Toutes les rangées "
        "de `grid` et de `zones` ont le même nombre de symboles ; `-` marque l’absence de case.",
    ),
    _example("grid: c . f . / . . c / c . . .", _GRID),
)
NO_ZONE = Rule(
    "cell-without-zone",
    "error",
    Phrase("no zone is given for {cells}", "aucune zone n’est donnée pour {cells}"),
    Phrase("write the zone's letter here", "écrivez ici la lettre de la zone"),
    Phrase(
        "The Alien announces its zone and the Witness may ask for it, so every cell needs one, lakes included.",
        "L’Alien annonce sa zone et le Témoin peut la demander : il en faut une à chaque case, lacs compris.",
    ),
    _example("zones: A A B B / A - B B / A A B B", _ZONES),
)
SPLIT_ZONE = Rule(
    "zone-in-pieces",
    "warning",
    Phrase("zone {zone} is in {n} pieces: this one holds {cells}", "la zone {zone} est en {n} morceaux, dont {cells}"),
    Phrase("join the pieces, or give these cells another zone", "reliez les morceaux, ou changez ces cases de zone"),
    Phrase(
        "A zone is read on the board as one stretch of land between rivers. A stray letter is usually a slip.",
        "Sur le plateau, une zone se lit comme une seule terre entre des rivières. Une lettre isolée est "
        "souvent une faute de frappe.",
    ),
    _example("zones: A A B B / A A B B / A A B A", _ZONES),
)
ZONE_WITHOUT_START = Rule(
    "zone-without-start",
    "warning",
    Phrase("the Alien has nowhere to start in zone {zone}", "l’Alien n’a aucun départ possible dans la zone {zone}"),
    Phrase("give the zone a field or a forest", "donnez à la zone un champ ou une forêt"),
    Phrase(
        "The start camp is on a field or a forest. A zone with neither is never announced.",
        "Le campement de départ est sur un champ ou une forêt. Une zone qui n’en a pas n’est jamais annoncée.",
    ),
    _example("grid: c . l l / . . l c / c . l l", _GRID),
)
ALIEN_CUT_OFF = Rule(
    "alien-cannot-reach",
    "warning",
    Phrase("the Alien can never walk to {cells}", "l’Alien ne peut jamais marcher jusqu’à {cells}"),
    Phrase("open a way through the lakes and mountains", "ouvrez un passage entre les lacs et les montagnes"),
    Phrase(
        "Lakes and mountains cut these cells off from every other start camp. Stargates are not counted.",
        "Lacs et montagnes coupent ces cases de tout autre campement de départ. Les portes ne sont pas comptées.",
    ),
    _example("grid: c l f . / l . . c / c . . .", _GRID),
)
AGENTS_CUT_OFF = Rule(
    "agents-cannot-reach",
    "warning",
    Phrase("no Agent can walk from a city to {cells}", "aucun Agent ne peut marcher d’une ville jusqu’à {cells}"),
    Phrase("open a pass in the mountains, or add a city there", "ouvrez un col, ou ajoutez-y une ville"),
    Phrase(
        "Agents start on cities and most can't cross mountains, so an Alien on these cells is out of their hands.",
        "Les Agents partent des villes et la plupart ne franchissent pas les montagnes : un Alien sur ces cases "
        "leur échappe.",
    ),
    _example("grid: . . m c / m m . c / c . . .", _GRID),
)
FEW_CITIES = Rule(
    "too-few-cities",
    "error",
    Phrase("the map has {cities} for {agents}", "le plan a {cities} pour {agents}"),
    Phrase("add cities (`c`) to the map, or use fewer Agents", "ajoutez des villes (`c`) au plan, ou ôtez des Agents"),
    Phrase("Each Agent starts on a city of its own.", "Chaque Agent part d’une ville différente."),
    _example("grid: . . f . / . . . . / . . . .", _GRID),
)
