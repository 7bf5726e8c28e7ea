"""Dark Agent: theatres and cards."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import FIX, PROBLEM, Example, Rule


def _example(bad: str, good: str) -> Example:
    return Example(bad, good, "theatre")


_DEEP = "grid: |\n  1 E 2\n  E E E\n  E O E\n  E O E\n  O E E\nrounds: 2\n"

GRID = Rule(
    "theatre-grid",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "A theatre's grid has at least two rows, two columns and one objective (O). Each of the numbers 1 to 4 marks "
        "one player's first agent, and so stands once at most.",
        "La grille d’un théâtre a au moins deux rangées, deux colonnes et un objectif (O). Chacun des numéros 1 à 4 "
        "marque le premier agent d’un joueur, et n’y figure donc qu’une fois.",
    ),
    _example("grid: |\n  1 O E 1\n  E S E E", "grid: |\n  1 O E 2\n  E S E E"),
)
MISPLACED = Rule(
    "card-misplaced",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "A card belongs to one deck and one zone. A fixed card needs a cell of that zone to itself, and a copy in use.",
        "Une carte appartient à un paquet et à une zone. Une carte fixée demande une case de cette zone pour elle "
        "seule, et un exemplaire en jeu.",
    ),
    _example("fixed: {prisoner: C1}", "fixed: {prisoner: B1}"),
)
UNFILLED = Rule(
    "zone-not-filled",
    "error",
    Phrase(
        "{players}there are {cards} in the deck `{deck}` for {cells}",
        "{players}le paquet `{deck}` n’a que {cards} pour {cells}",
    ),
    Phrase(
        "add {missing} under `copies` or `decks`, or give as many cells to another zone",
        "ajoutez {missing} sous `copies` ou `decks`, ou donnez autant de cases à une autre zone",
    ),
    Phrase(
        "Every cell starts with a card, at every number of players. With fewer players, more neutral agents are dealt.",
        "Chaque case reçoit une carte, quel que soit le nombre de joueurs. Moins de joueurs, c’est plus de neutres.",
    ),
    _example("decks: {equipment: vest}\ncopies: {vest: 3}", "decks: {equipment: vest}\ncopies: {vest: 12}"),
)
RUNS_DRY = Rule(
    "deck-runs-dry",
    "warning",
    Phrase(
        "{players}the set-up leaves {spare} in the equipment deck, and {demand}",
        "{players}la mise en place laisse {spare} dans le paquet d’équipement, et {demand}",
    ),
    Phrase(
        "add {missing} under `copies`, or draw fewer `E` cells",
        "ajoutez {missing} sous `copies`, ou dessinez moins de cases `E`",
    ),
    Phrase(
        "Emptied cells are refilled with equipment, and stay empty when there is none. The deck should cover a round "
        "in which every satellite collects a card and, if discards are not reshuffled, one card for every turn.",
        "Les cases vidées reçoivent un équipement, et restent vides s’il n’y en a plus. Le paquet doit couvrir une "
        "manche où chaque satellite prend une carte et, si la défausse n’est pas remélangée, une carte par tour.",
    ),
    _example("decks: {equipment: vest}\ncopies: {vest: 6}", "decks: {equipment: vest}\ncopies: {vest: 12}"),
)
NO_ROOM = Rule(
    "satellites-do-not-fit",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "Space holds only so many satellites above each column, and every player must launch all of theirs.",
        "L’espace n’accueille qu’un certain nombre de satellites par colonne, et chacun doit lancer tous les siens.",
    ),
    _example("neutral_satellites: {2: [A, A, A, A]}", "neutral_satellites: {2: [A, A, A, B]}"),
)
JAMMED = Rule(
    "satellites-jammed",
    "warning",
    Phrase(
        "{players}the satellites can be launched so that a player has no legal change of orbit",
        "{players}les satellites peuvent être lancés de sorte qu’un joueur ne puisse pas changer d’orbite",
    ),
    Phrase("add a column, or use fewer satellites", "ajoutez une colonne, ou prenez moins de satellites"),
    Phrase(
        "A change of orbit is compulsory, but a full column takes no more, and three satellites of one colour can't "
        "be swapped. playproof lets a player who is stuck go on without moving.",
        "Changer d’orbite est obligatoire, mais une colonne pleine n’accueille plus rien, et trois satellites d’une "
        "couleur ne se permutent pas. playproof laisse un joueur bloqué continuer sans bouger.",
    ),
    _example("grid: |\n  1 2\n  O E", "grid: |\n  1 2 E\n  O E E"),
)
UNSEEN = Rule(
    "objective-never-spotted",
    "warning",
    PROBLEM,
    FIX,
    Phrase(
        "No satellite ever sees so far, even if every vote is for peace. If the game can't end without this "
        "objective, the theatre is unsolvable.",
        "Aucun satellite ne voit jamais si loin, même si tous les votes sont pour la paix. Si la partie ne peut pas "
        "finir sans cet objectif, le théâtre est infaisable.",
    ),
    _example(
        _DEEP + "decks: {objectives: [prisoner, scientist, nuclear-deterrent]}\n"
        "rules: {super_satellites: 0, satellites: 2}",
        _DEEP + "decks: {objectives: [prisoner, scientist, nuclear-deterrent]}",
    ),
)
GUARDED = Rule(
    "objective-always-guarded",
    "warning",
    PROBLEM,
    FIX,
    Phrase(
        "Its guard can't be captured, and no card in use moves a guard or gets past one.",
        "Son garde ne peut pas être capturé, et aucune carte en jeu ne déplace un garde ni ne le contourne.",
    ),
    _example(
        "grid: |\n  1 O 2 E O\n  E E E E E\ndecks: {equipment: vest, objectives: [scientist, control-centre]}\n"
        "copies: {vest: 12}",
        "grid: |\n  1 O 2 E O\n  E E E E E",
    ),
)
UNBEATEN = Rule(
    "objective-unbeatable",
    "warning",
    PROBLEM,
    FIX,
    Phrase(
        "The strongest attack that the cards in use allow has no chance against it. `solve` lists the odds.",
        "La plus forte attaque que permettent les cartes en jeu n’a aucune chance contre lui. `solve` donne les "
        "probabilités.",
    ),
    None,
)
LONG_SHOT = Rule(
    "win-needs-luck",
    "warning",
    Phrase(
        "{players}the likeliest win found needs dice that come up {chance}: its hardest capture is {name}, with an "
        "attack of {attack} and odds of {odds}",
        "{players}la victoire la plus probable qui a été trouvée demande des dés qui sortent {chance} : sa capture la "
        "plus dure est {name}, avec une attaque de {attack} et une probabilité de {odds}",
    ),
    Phrase(
        "allow more rounds, ask for fewer objectives, or use cards that strengthen an attack, such as `boat`",
        "accordez plus de manches, demandez moins d’objectifs, ou mettez en jeu des cartes qui renforcent l’attaque, "
        "comme `boat`",
    ),
    Phrase(
        "The theatre can be won, but in every win that the search found, the attacks have less than 1 chance in 100 "
        "of all turning out as needed. These are the odds of one game, with its deal: a likelier one may exist, and "
        "players who fail may try again. `balance` shows how bots fare with real dice.",
        "Le théâtre peut être gagné, mais dans chaque victoire trouvée, les attaques ont moins d’une chance sur 100 de "
        "toutes tourner comme il faut. Ce sont les chances d’une seule partie, avec sa donne : il peut en exister une "
        "plus probable, et un joueur qui échoue peut réessayer. `balance` montre ce que font des robots avec de vrais "
        "dés.",
    ),
    _example(
        "rounds: 1\ndecks: {equipment: vest, specials: sentinel, objectives: scientist}\ncopies: {vest: 12}",
        "rounds: 6\ndecks: {equipment: [vest, boat], specials: sentinel, objectives: scientist}\ncopies: {vest: 12}",
    ),
)
NO_ATTACK = Rule(
    "seat-cannot-attack",
    "warning",
    Phrase(
        "{players}{seats} can start with no way to attack: {cause}",
        "{players}{seats} : départ possible sans aucun moyen d’attaquer, car {cause}",
    ),
    FIX,
    Phrase(
        "An attack needs one of the player's agents and a target, both spotted, and a chance on the dice. "
        "Without that, a player has to wait for the right card while the others play.",
        "Une attaque demande un agent du joueur et une cible, tous deux repérés, et une chance aux dés. "
        "Sans cela, un joueur attend la bonne carte pendant que les autres jouent.",
    ),
    _example("players: [2, 3]", "players: [2, 3]\ngrid: |\n  1 O E 2\n  E S 3 E"),
)
