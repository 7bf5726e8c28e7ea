"""The wording of 1ers Contacts: its nouns, its actions, how a game ends, and why a line is refused."""

from playproof.engine.core.actions import Refusal, Verb, refusal
from playproof.schemas.contacts.hex_map import Terrain
from playproof.schemas.language import Phrase

DAY = Phrase("day", "jour")
HEX = Phrase("hex|hexes", "case")
AGENT = Phrase("Agent", "Agent")

TERRAIN: dict[Terrain, Phrase] = {
    "field": Phrase("field", "champ"),
    "forest": Phrase("forest", "forêt"),
    "city": Phrase("city|cities", "ville"),
    "lake": Phrase("lake", "lac"),
    "mountain": Phrase("mountain", "montagne"),
}
A_TERRAIN: dict[Terrain, Phrase] = {
    "field": Phrase("a field", "un champ"),
    "forest": Phrase("a forest", "une forêt"),
    "city": Phrase("a city", "une ville"),
    "lake": Phrase("a lake", "un lac"),
    "mountain": Phrase("a mountain", "une montagne"),
}

WINNERS = {
    "alien": Phrase("the Alien wins", "l’Alien gagne"),
    "agents": Phrase("the Agents win", "les Agents gagnent"),
    "neither": Phrase("neither side wins", "personne ne gagne"),
}
ENDINGS = {
    "captured": Phrase("the Alien is captured on day {day}", "l’Alien est capturé au jour {day}"),
    "cornered": Phrase("the Alien has no legal move on day {day}", "l’Alien ne peut plus bouger au jour {day}"),
    "no-start": Phrase("the Alien has nowhere to start", "l’Alien n’a nulle part d’où partir"),
    "agents-goal": Phrase("they meet their goal on day {day}", "ils atteignent leur but au jour {day}"),
    "mission-ends-game": Phrase("it meets its mission on day {day}", "il accomplit sa mission au jour {day}"),
    "trigger": Phrase(
        "a rule of this file ends the game on day {day}", "une règle du dossier finit la partie au jour {day}"
    ),
    "mission-met": Phrase("it is free, and its mission is met", "il est libre, sa mission accomplie"),
    "mission-missed": Phrase(
        "the Alien is free, but has not met its mission", "l’Alien est libre, mais sans sa mission"
    ),
}
WITHOUT_THEIR_GOAL = Phrase(", but the Agents' goal is not met", ", mais le but des Agents manque")
GOING_ON = Phrase("the game is not over: it is day {day}", "la partie n’est pas finie : c’est le jour {day}")

VERBS = {
    "recruit": Verb("recruit {other}", Phrase("Recruit {other}", "Recruter {other}")),
    "lend": Verb("lend {other}", Phrase("Lend {other} to the mimic", "Prêter {other} à l’imitateur")),
    "draw": Verb("draw {card}", Phrase("Draw {card}", "Piocher {card}")),
    "keep": Verb("keep {card}", Phrase("Keep {card}", "Garder {card}")),
    "place": Verb("place {other} {cell}", Phrase("Place {other} on {cell}", "Placer {other} en {cell}")),
    "deploy": Verb("deploy {other} {cell}", Phrase("{other} starts on {cell}", "{other} commence en {cell}")),
    "roll": Verb("roll {word}", Phrase("The die shows {word}", "Le dé donne {word}")),
    "start": Verb("start {cell}", Phrase("Start on {cell}", "Partir de {cell}")),
    "move": Verb("move {cells}", Phrase("Move", "Se déplacer")),
    "trace": Verb("trace {cell}", Phrase("Own up to a trace on {cell}", "Avouer une trace en {cell}")),
    "end": Verb("end", Phrase("End the turn", "Finir le tour")),
    "play": Verb("play {card} {others} {cells}", Phrase("Play {card}", "Jouer {card}")),
    "ask": Verb("ask {words} {cells}", Phrase("Ask the Witness", "Interroger le Témoin")),
    "becomes": Verb("{piece} becomes {other}", Phrase("{piece} becomes {other}", "{piece} devient {other}")),
    "to": Verb("{piece} to {cells}", Phrase("{piece} moves", "{piece} se déplace")),
    "carry": Verb("{piece} carry {cells}", Phrase("{piece} flies with a passenger", "{piece} vole avec un passager")),
    "detect": Verb("{piece} detect {cells}", Phrase("{piece} tries a detection", "{piece} tente une détection")),
    "capture": Verb("{piece} capture {cells}", Phrase("{piece} tries a capture", "{piece} tente une capture")),
    "block": Verb("{piece} block {cell}", Phrase("{piece} bars {cell}", "{piece} barre {cell}")),
    "pass": Verb("{piece} pass", Phrase("{piece} uses no skill", "{piece} n’utilise pas de compétence")),
}
AGENT_VERBS = [verb for verb, form in VERBS.items() if form.notation.startswith("{piece}")]
SIDE_VERBS = [verb for verb in VERBS if verb not in AGENT_VERBS]

# Lines that can't be read.
COULD_WRITE = Phrase("here you could write {lines}", "vous pourriez écrire {lines}")
NOT_AN_ACTION = Refusal(
    Phrase("{text} is not an action", "{text} n’est pas une action"),
    Phrase(
        "start with one of {verbs}, or with an Agent and one of {agent_verbs}",
        "commencez par l’un de {verbs}, ou par un Agent suivi de l’un de {agent_verbs}",
    ),
)
NOT_A_CELL = Refusal(
    Phrase("{word} is not a cell of this map", "{word} n’est pas une case de ce plan"),
    Phrase("write a column letter and a row number", "écrivez une lettre de colonne et un numéro de rangée"),
)
GAME_OVER = Refusal(
    Phrase("the game is over: {how}", "la partie est finie : {how}"),
    Phrase("remove this line and those after it", "retirez cette ligne et les suivantes"),
)

# Set-up.
MUST_RECRUIT = refusal(
    "the team must first be completed from the reserve, the Alien picking first if the file says so",
    "l’équipe doit d’abord être complétée depuis la réserve, l’Alien choisissant en premier si le dossier le dit",
)
MUST_LEND = refusal(
    "the mimic's player must now pick, from the reserve, the Agents that it can become",
    "le joueur de l’imitateur doit maintenant choisir, dans la réserve, les Agents qu’il pourra devenir",
)
MUST_DRAW = refusal(
    "a card is drawn here, from those left in the deck: Mission cards before equipment, the Agents' first",
    "une carte est piochée ici, parmi celles du paquet : les Missions avant l’équipement, les Agents d’abord",
)
MUST_KEEP = refusal("one of the cards just drawn is kept here", "l’une des cartes piochées est gardée ici")
MUST_PLACE = refusal(
    "a token is placed here, on a free cell that the event allows",
    "un pion est placé ici, sur une case libre permise par l’événement",
)
MUST_START = refusal(
    "the Alien now picks its start camp, on a field or a forest that the event allows",
    "l’Alien choisit maintenant son campement de départ, sur un champ ou une forêt permis par l’événement",
)
MUST_DEPLOY = refusal(
    "each Agent now starts on a city, and no two on the same one",
    "chaque Agent se place maintenant sur une ville, jamais deux sur la même",
)

# The Alien's turn.
MUST_ROLL = refusal("this day starts with a roll of the Alien die", "cette journée commence par un lancer du dé Alien")
MUST_DRIFT = refusal(
    "this day starts with a roll for each token that drifts", "on lance d’abord un dé par pion qui dérive"
)
MUST_MOVE = refusal("it is the Alien's turn, and it must move", "c’est au tour de l’Alien, et il doit se déplacer")
MUST_END = refusal(
    "the Alien holds a card, so it must now play it or write `end`",
    "l’Alien a une carte en main : il doit maintenant la jouer ou écrire `end`",
)
NOT_ADJACENT = Refusal(
    Phrase("{cell} is not next to {here}", "{cell} n’est pas à côté de {here}"),
    Phrase(
        "list each cell that the move enters, in order, without the camp that it leaves",
        "donnez dans l’ordre chaque case où entre le déplacement, sans le campement quitté",
    ),
)
CANNOT_ENTER = Refusal(
    Phrase("the Alien can't enter {cell}, {why}", "l’Alien ne peut pas entrer en {cell}, {why}"),
    Phrase("go round it", "contournez cette case"),
)
AGENT_THERE = Phrase("where an Agent stands", "où se tient un Agent")
BARRED = Phrase("which a barrier or a token closes", "fermée par une barrière ou un pion")
TWIN_CLOSED = Phrase("a stargate whose other end is closed", "une porte dont l’autre extrémité est fermée")
MUST_JUMP = Refusal(
    Phrase("the stargate on {cell} always leads to {twin}", "la porte en {cell} mène toujours en {twin}"),
    Phrase("write `{cell} {twin}`", "écrivez `{cell} {twin}`"),
)
TOO_FAR = Refusal(
    Phrase(
        "this move costs {spent} steps, and the Alien has {steps}",
        "ce déplacement coûte {spent} pas, et l’Alien en a {steps}",
    ),
    Phrase("stop sooner, or take cheaper ground", "arrêtez-vous plus tôt, ou prenez un terrain moins coûteux"),
)
_ELSEWHERE = Phrase("end the move on another cell", "terminez le déplacement sur une autre case")
CAMPED_BEFORE = Refusal(
    Phrase(
        "the Alien has camped on {cell} before, and never camps twice on a cell",
        "l’Alien a déjà campé en {cell}, et ne campe jamais deux fois sur une case",
    ),
    _ELSEWHERE,
)
CAMP_ON_AGENT = Refusal(
    Phrase("the Alien can't stop on {cell}, an Agent's cell", "l’Alien ne peut finir sur l’Agent en {cell}"), _ELSEWHERE
)
MUST_TRACE = refusal(
    "the dog has found a trail: the Alien names a sniffed cell that it crossed on the latest such day",
    "le chien a une piste : l’Alien nomme une case flairée qu’il a traversée le jour le plus récent",
)

# The Agents' turn.
AGENTS_MUST_MOVE = refusal(
    "it is the Agents' turn: each one moves once, and then they may play a card or write `end`",
    "c’est au tour des Agents : chacun se déplace une fois, puis ils jouent une carte ou écrivent `end`",
)
BAD_AGENT_MOVE = refusal(
    "an Agent must move to another free cell, within its steps and over ground that it can enter",
    "un Agent doit gagner une autre case libre, dans la limite de ses pas et sur un terrain qui lui est permis",
)
MUST_FINISH = refusal("{name} must finish its turn first", "{name} doit d’abord finir son tour")
MUST_BECOME = refusal(
    "a mimic first becomes one of its Agents that is face up",
    "un imitateur devient d’abord l’un de ses Agents face visible",
)
PINNED = refusal("this Agent can't move today", "cet Agent ne peut pas se déplacer aujourd’hui")
ROUTE_MATTERS = Refusal(
    Phrase("this Agent's route matters to its skill", "le trajet de cet Agent compte pour sa compétence"),
    Phrase("list each cell that it enters", "donnez chaque case traversée"),
)
MUST_USE_SKILL = refusal(
    "this Agent now uses one of its skills within its reach, or passes",
    "cet Agent utilise maintenant une de ses compétences, dans sa portée, ou passe",
)

# Cards.
ONE_CARD = refusal("a side plays at most one card in a turn", "un camp joue au plus une carte par tour")
NOT_IN_HAND = refusal("this side does not hold {card}", "ce camp n’a pas {card} en main")
TOO_LATE = refusal("this card is played before the Alien's move", "cette carte se joue avant le déplacement")
BAD_TARGET = refusal("this card can't be played on that", "cette carte ne peut pas être jouée ainsi")
MUST_ASK = refusal(
    "the Witness asks one question, about where the Alien is or the steps of its last move",
    "le Témoin pose une question, sur la case de l’Alien ou les pas de son dernier déplacement",
)
SECRET_QUESTION = Refusal(
    Phrase(
        "the Witness may not ask about the saucer or a secret token",
        "le Témoin ne peut rien demander sur la soucoupe ni sur un pion secret",
    ),
    Phrase("ask about cells, terrain or a zone", "interrogez sur des cases, un terrain ou une zone"),
)
NOT_ON_THE_BOARD = refusal("this question names what is not on the board", "ce qui est nommé n’est pas en jeu")
