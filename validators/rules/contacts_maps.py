"""1ers Contacts: maps."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import Rule
from playproof.validators.rules.drawings import GOOD_GRID, map_example

_ZONES = "zones: A A B B / A A B B / A A B B"

NO_ZONE = Rule(
    "cell-without-zone",
    "error",
    Phrase("no zone is given for {cells}", "aucune zone n’est donnée pour {cells}"),
    Phrase("write the zone's letter here", "écrivez ici la lettre de la zone"),
    Phrase(
        "The Alien announces its zone and the Witness may ask for it, so every cell needs one, lakes included.",
        "L’Alien annonce sa zone et le Témoin peut la demander : il en faut une à chaque case, lacs compris.",
    ),
    map_example("zones: A A B B / A - B B / A A B B", _ZONES),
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
    map_example("zones: A A B B / A A B B / A A B A", _ZONES),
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
    map_example("grid: c . l l / . . l c / c . l l", GOOD_GRID),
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
    map_example("grid: c l f . / l . . c / c . . .", GOOD_GRID),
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
    map_example("grid: . . m c / m m . c / c . . .", GOOD_GRID),
)
FEW_CITIES = Rule(
    "too-few-cities",
    "error",
    Phrase("the map has {cities} for {agents}", "le plan a {cities} pour {agents}"),
    Phrase("add cities (`c`) to the map, or use fewer Agents", "ajoutez des villes (`c`) au plan, ou ôtez des Agents"),
    Phrase("Each Agent starts on a city of its own.", "Chaque Agent part d’une ville différente."),
    map_example("grid: . . f . / . . . . / . . . .", GOOD_GRID),
)
