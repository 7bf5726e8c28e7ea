"""burncycle: floor plans and missions."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import FIX, PROBLEM, Example, Rule

_PLAN, _MISSION = "floor-plan", "burncycle-mission"

OVERLAP = Rule(
    "rooms-overlap",
    "error",
    Phrase("{room} overlaps {other} on {cells}", "{room} chevauche {other} en {cells}"),
    Phrase("move one of them, or make it smaller", "déplacez l’un des deux, ou réduisez-le"),
    Phrase(
        "A cell is outside, in a corridor or in one room.", "Une case est à l’extérieur, en couloir ou dans une salle."
    ),
    Example(
        "rooms:\n  - {name: Lobby, area: C2-E4}\n  - {name: Stores, area: E4-F5}",
        "rooms:\n  - {name: Lobby, area: C2-E4}\n  - {name: Stores, area: F4-G5}",
        _PLAN,
    ),
)
OFF_THE_MAT = Rule(
    "room-off-mat",
    "error",
    Phrase("{room} would run from {first} to {last}, off the mat", "{room} irait de {first} à {last}, hors du tapis"),
    Phrase(
        "the mat ends at {corner}; `at` is the tile's top left corner once it is turned",
        "le tapis s’arrête en {corner} ; `at` est le coin haut gauche de la tuile une fois tournée",
    ),
    Phrase("A tile must lie wholly on the mat.", "Une tuile doit tenir tout entière sur le tapis."),
    Example("rooms: {tile: archive, at: L2}", "rooms: {tile: archive, at: H2}", _PLAN),
)
IN_PIECES = Rule(
    "room-in-pieces",
    "error",
    Phrase("{room} falls in {n} pieces", "{room} est en {n} morceaux"),
    Phrase(
        "join them side to side, or make them separate rooms", "reliez-les par un côté, ou faites-en plusieurs salles"
    ),
    Phrase(
        "A room is one tile. Cells that touch at a corner are not joined.",
        "Une salle est d’un seul tenant. Des cases qui se touchent par un coin ne sont pas reliées.",
    ),
    Example("rooms: {name: Lobby, area: [C2-D3, E4]}", "rooms: {name: Lobby, area: [C2-D3, E3]}", _PLAN),
)
DOOR_ON_NO_WALL = Rule(
    "door-on-no-wall",
    "error",
    Phrase("there is no wall at {door} to put a door in", "il n’y a pas de mur en {door} où placer une porte"),
    FIX,
    Phrase(
        "Walls stand between the outside, the corridors and each room. A door is a cell and its walled side.",
        "Les murs séparent l’extérieur, les couloirs et chaque salle. Une porte est une case et le côté du mur.",
    ),
    Example(
        "rooms: {name: Lobby, area: C2-E4, doors: D3 east}", "rooms: {name: Lobby, area: C2-E4, doors: E3 east}", _PLAN
    ),
)
MISPLACED = Rule(
    "piece-misplaced",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "What a room lists lies in that room, numbered posts lie in corridors, and action icons lie outside.",
        "Ce qu’une salle énumère se trouve dans cette salle, les postes numérotés dans les couloirs, "
        "et les icônes d’action à l’extérieur.",
    ),
    Example(
        "rooms: {name: Lobby, area: C2-E4, terminals: F3}", "rooms: {name: Lobby, area: C2-E4, terminals: E3}", _PLAN
    ),
)
TILE_TWICE = Rule(
    "tile-used-twice",
    "error",
    Phrase("the tile {tile} is on this floor already", "la tuile {tile} est déjà à cet étage"),
    Phrase(
        "choose another tile, or write this room in place with `area`",
        "choisissez une autre tuile, ou décrivez cette salle sur place avec `area`",
    ),
    Phrase("The box holds one of each tile.", "La boîte ne contient qu’un exemplaire de chaque tuile."),
    Example(
        "rooms:\n  - {tile: archive, at: C2}\n  - {tile: archive, at: H2}",
        "rooms:\n  - {tile: archive, at: C2}\n  - {tile: workshop, at: H2}",
        _PLAN,
    ),
)
CUT_OFF = Rule(
    "corridor-cut-off",
    "warning",
    Phrase("no door leads to the corridor at {cells}", "aucune porte ne mène au couloir en {cells}"),
    Phrase(
        "add a door, or move a room to join it to the rest", "ajoutez une porte, ou déplacez une salle pour le relier"
    ),
    Phrase(
        "Rooms wall this corridor off from the rest of the floor, so getting there takes one of three wall strikes.",
        "Des salles séparent ce couloir du reste de l’étage : y aller coûte l’une des trois brèches.",
    ),
    Example(
        "rooms: {name: Vault, area: [K1-K2, L2], doors: K2 south}",
        "rooms: {name: Vault, area: [K1-K2, L2], doors: [K2 south, K1 east]}",
        _PLAN,
    ),
)
MISSING_POST = Rule(
    "post-missing",
    "error",
    Phrase(
        "captain {captain} needs corridor post {posts} on floor {floor}, and this plan has no such post",
        "le capitaine {captain} demande le poste de couloir {posts} à l’étage {floor}, absent de ce plan",
    ),
    Phrase(
        "add it under the plan's `posts`, or name another `captain`",
        "ajoutez-le sous `posts` dans le plan, ou nommez un autre `captain`",
    ),
    Phrase(
        "The captain's card puts guards on numbered posts. The stock captain uses posts 1 to 3.",
        "La carte du capitaine place des gardes sur les postes numérotés. Celui par défaut occupe les postes 1 à 3.",
    ),
    None,
)
MISALIGNED = Rule(
    "safe-zones-misaligned",
    "error",
    Phrase(
        "no safe zone of this floor lines up with {zones} on the floor before",
        "aucune zone sécurisée de cet étage ne prolonge {zones}, à l’étage précédent",
    ),
    Phrase(
        "put a safe zone on the same cells of both plans",
        "placez une zone sécurisée sur les mêmes cases des deux plans",
    ),
    Phrase(
        "Robots go up in their safe zone, and come out of the one in the same place.",
        "Les robots montent dans leur zone sécurisée, et ressortent de celle qui se trouve à la même place.",
    ),
    Example("floors: [{plan: halcyon-1}, {plan: verdigris-2}]", "floors: [{plan: halcyon-1}]", _MISSION),
)
WATCHED_START = Rule(
    "start-watched",
    "warning",
    Phrase(
        "the guard on {guard} may see the start cells {cells} before anyone has moved",
        "le garde en {guard} peut voir les cases de départ {cells} avant tout déplacement",
    ),
    Phrase("start somewhere else, or move the post", "partez d’ailleurs, ou déplacez le poste"),
    Phrase(
        "A robot that starts under a guard's awareness is detected at once. The keenest guard of the level is assumed.",
        "Un robot qui débute sous la vigilance d’un garde est aussitôt repéré. On suppose le garde le plus vigilant.",
    ),
    Example("start: Guard room", "start: Reception", _MISSION),
)
FLOOR_ORDER = Rule(
    "floors-out-of-order",
    "warning",
    Phrase(
        "this plan is floor {floor}, and comes after floor {before}",
        "ce plan est l’étage {floor}, et vient après l’étage {before}",
    ),
    Phrase(
        "set `floor` in each plan, and list them from the ground up",
        "indiquez `floor` dans chaque plan, et donnez-les de bas en haut",
    ),
    Phrase(
        "A plan's own `floor` sets its guards, its keypads and its printed number, wherever the mission lists it.",
        "Le `floor` d’un plan fixe ses gardes, ses claviers et son numéro imprimé, où que la mission le place.",
    ),
    Example("floors: [{plan: halcyon-1}, {plan: halcyon-1}]", "floors: [{plan: halcyon-1}]", _MISSION),
)
PLAN_ONLY = Rule(
    "components-unused",
    "warning",
    Phrase(
        "only the plan names {file}, so the mission is played and printed without its {keys}",
        "seul le plan nomme {file} : la mission est donc jouée et imprimée sans ce qui s’y trouve sous {keys}",
    ),
    Phrase("name {file} under the mission's `components` too", "nommez aussi {file} sous `components` dans la mission"),
    Phrase(
        "A plan takes its tiles from its own `components`, and a mission takes everything else from its own.",
        "Un plan prend ses tuiles dans ses propres `components`, et une mission prend tout le reste dans les siens.",
    ),
    None,
)
NEVER_APPLIES = Rule(
    "objective-never-applies",
    "warning",
    Phrase(
        "this objective applies at none of the mission's player counts ({players})",
        "cet objectif ne vaut pour aucun des nombres de joueurs de la mission ({players})",
    ),
    Phrase("change its `players`, or the mission's", "changez son `players`, ou celui de la mission"),
    Phrase(
        "It is printed on the card, but no game plays it and no verdict covers it.",
        "Il est imprimé sur la carte, mais aucune partie ne le joue et aucun verdict ne le couvre.",
    ),
    Example(
        "players: 2\nfloors: {plan: halcyon-1, objectives: {text: Go., goal: {caches: 1}, players: 4}}",
        "players: 2\nfloors: {plan: halcyon-1, objectives: {text: Go., goal: {caches: 1}, players: 2+}}",
        _MISSION,
    ),
)
SHARED_NAME = Rule(
    "room-name-shared",
    "warning",
    Phrase(
        "{n} rooms of this floor are called {name}, at {cells}, and any of them will do",
        "{n} salles de cet étage s’appellent {name}, en {cells}, et n’importe laquelle convient",
    ),
    Phrase("give each a `name` of its own in the plan", "donnez à chacune son propre `name` dans le plan"),
    Phrase(
        "A name stands for every room that bears it, so the mission may be easier than it was meant to be.",
        "Un nom désigne toutes les salles qui le portent : la mission peut être plus facile que prévu.",
    ),
    None,
)
IDLE_THREAT = Rule(
    "idle-threat",
    "warning",
    Phrase("the threat hardly mattered in these games", "la menace n’a presque pas compté dans ces parties"),
    Phrase(
        "choose a shorter `threat_card`, such as `closing-time`, `roll-call` or `lockdown`, add `firewall` to "
        "`components` for a tighter network, or start with some `threat` under `setup`",
        "prenez une `threat_card` plus courte, comme `closing-time`, `roll-call` ou `lockdown`, ajoutez `firewall` aux "
        "`components` pour un réseau plus serré, ou partez avec de la menace (`threat`, sous `setup`)",
    ),
    Phrase(
        "The threat is the mission's clock. `balance` warns when, in 20 games or more, it stayed under half of its "
        "track in nine out of ten, and ran out in at most one out of fifty. The team can then take its time, and the "
        "card's later events are hardly ever played.",
        "La menace est l’horloge de la mission. `balance` avertit quand, sur 20 parties ou plus, elle est restée sous "
        "la moitié de sa piste neuf fois sur dix, et a fait perdre au plus une partie sur cinquante. L’équipe peut "
        "alors prendre son temps, et les derniers événements de la carte ne sont presque jamais joués.",
    ),
    None,
)
