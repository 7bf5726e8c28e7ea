"""The wording of Dark Agent: its nouns, its actions, how a game stands, and why a line is refused."""

from playproof.engine.core.actions import Refusal, Verb, refusal
from playproof.schemas.language import Phrase

COLOURS = (Phrase("Blue", "Bleu"), Phrase("Green", "Vert"), Phrase("Red", "Rouge"), Phrase("Yellow", "Jaune"))
OBJECTIVE = Phrase("objective", "objectif")
NEUTRAL = Phrase("neutral", "neutre")
SIDES = {"peace": Phrase("peace", "la paix"), "war": Phrase("war", "la guerre")}

GOING_ON = Phrase("the game is not over", "la partie n’est pas finie")
TIED = Phrase("the game ends in a tie", "la partie finit sur une égalité")
WON = Phrase("{colour} has won", "{colour} a gagné")
SUMMARY = Phrase(
    "{head}: round {round}, {taken} of {required} captured; points: {points}",
    "{head} : manche {round}, {taken} sur {required} ; points : {points}",
)

VERBS = {
    "deal": Verb("deal {cell} {card}", Phrase("Lay {card} on {cell}", "Poser {card} en {cell}")),
    "draw": Verb("draw {card}", Phrase("Draw {card}", "Piocher {card}")),
    "discard": Verb("discard {card}", Phrase("Discard {card}", "Défausser {card}")),
    "launch": Verb("launch {column}", Phrase("Launch a satellite over {column}", "Lancer un satellite en {column}")),
    "move": Verb("move {column} {column2}", Phrase("Move from {column} to {column2}", "Aller de {column} à {column2}")),
    "swap": Verb(
        "swap {column} {column2} {other}",
        Phrase("Swap from {column} to {column2}, with {other}", "Permuter de {column} à {column2}, avec {other}"),
    ),
    "super": Verb("super {column}", Phrase("Super-satellite over {column}", "Super-satellite en {column}")),
    "spot": Verb("spot {cell}", Phrase("Spot {cell}", "Repérer {cell}")),
    "use": Verb("use {card} {cell} {cell2}", Phrase("Use {card}", "Utiliser {card}")),
    "recruit": Verb("recruit {cell}", Phrase("Turn the agent on {cell}", "Retourner l’agent en {cell}")),
    "attack": Verb("attack {cell}", Phrase("Attack {cell}", "Attaquer {cell}")),
    "roll": Verb("roll {words}", Phrase("Roll {words}", "Obtenir {words}")),
    "end": Verb("end", Phrase("End the turn", "Finir le tour")),
    "vote": Verb("vote {word}", Phrase("Vote for {word}", "Voter pour {word}")),
}

# Lines that can't be read: an example of each verb's values, and what each sort of blank takes.
EXAMPLES = {"deal": "B2 vest", "move": "A C", "swap": "A C green", "use": "jet-pack A1 C2", "roll": "2 1 4 4"}
EXAMPLES |= {"launch": "C", "super": "C", "spot": "C2", "recruit": "C2", "attack": "C2", "end": "", "vote": "peace"}
EXAMPLES |= {"draw": "vest", "discard": "vest"}
BLANKS = {
    "cell": Phrase("a cell of this theatre", "une case de ce théâtre"),
    "column": Phrase("a column of this theatre", "une colonne de ce théâtre"),
    "card": Phrase("a card in use", "une carte en jeu"),
    "other": Phrase("a player's colour or `neutral`", "la couleur d’un joueur ou `neutral`"),
    "words": Phrase("a number", "un nombre"),
    "word": Phrase("`peace` or `war`", "`peace` ou `war`"),
}
NOT_AN_ACTION = Refusal(
    Phrase("{word} is not an action of this game", "{word} n’est pas une action de ce jeu"),
    Phrase("start the line with {verbs}", "commencez la ligne par {verbs}"),
)
_LIKE_THIS = Phrase("write, for example, `{example}`", "écrivez par exemple `{example}`")
MISWRITTEN = Refusal(
    Phrase("this is not how `{verb}` is written", "ce n’est pas ainsi que s’écrit `{verb}`"), _LIKE_THIS
)
WRONG_WORD = Refusal(Phrase("{word} is not {what}", "{word} n’est pas {what}"), _LIKE_THIS)

# The order of play.
LEGAL_HERE = Phrase("legal here, for example: {lines}", "sont permis ici, par exemple : {lines}")
GAME_OVER = Refusal(Phrase("{summary}", "{summary}"), Phrase("remove this line", "retirez cette ligne"))
NOT_NOW = refusal("this action has no place at this point of the game", "cette action n’a pas sa place à ce moment")
MUST_MOVE = refusal("the change of orbit is compulsory", "le changement d’orbite est obligatoire")
UNRESOLVED = refusal("a spotted special must be resolved first", "il faut d’abord résoudre une carte spéciale repérée")
BAD_DEAL = refusal("that card can't be dealt to that cell now", "cette carte ne peut pas être posée là maintenant")
BAD_DRAW = refusal("that card is not in the equipment deck", "cette carte n’est pas dans la pioche d’équipement")
BAD_DISCARD = refusal("the player does not hold that card", "le joueur ne détient pas cette carte")
BAD_ROLL = refusal("these are not the dice to be rolled", "ce ne sont pas les dés à lancer")

# Satellites.
FULL = refusal("that column has no room for another satellite", "cette colonne n’a plus de place pour un satellite")
NONE_TO_MOVE = refusal(
    "the player has no satellite there that can still move", "le joueur n’y a aucun satellite qui puisse encore bouger"
)
NO_MORE_MOVES = refusal("no more satellites may move this turn", "aucun autre satellite ne peut bouger à ce tour")
NO_CHANGE = refusal(
    "the player's satellites must end in new orbits", "les satellites du joueur doivent changer d’orbite"
)
NO_PARTNER = refusal(
    "that column has no such rival or neutral satellite", "cette colonne n’a pas ce satellite adverse ou neutre"
)
PROTECTED = refusal(
    "three satellites of one colour in a column can't be swapped",
    "trois satellites d’une même couleur dans une colonne ne peuvent pas être permutés",
)
NO_SATELLITE = refusal(
    "the player has no satellite left to use in that column", "le joueur n’a plus de satellite libre dans cette colonne"
)
NO_SUPER = refusal("the player has no super-satellite token", "le joueur n’a plus de pion super-satellite")
SEES_ALL = refusal("the player already sees that whole column", "le joueur voit déjà toute cette colonne")
TOO_DEEP = refusal(
    "the satellites of that column don't see so far", "les satellites de la colonne ne voient pas si loin"
)
SPOTTED = refusal("that cell is already spotted", "cette case est déjà repérée")

# Captures.
NO_AGENT = refusal("none of the player's agents is spotted", "aucun agent du joueur n’est repéré")
NOT_SPOTTED = refusal("that cell is not spotted", "cette case n’est pas repérée")
NO_TARGET = refusal("there is nothing to capture on that cell", "il n’y a rien à capturer sur cette case")
INVULNERABLE = refusal("that card is invulnerable", "cette carte est invulnérable")
GUARDED = refusal("that objective has a guard next to it", "cet objectif a un garde à côté de lui")
NO_TOKEN = refusal("the player does not hold the double agent's token", "le joueur n’a pas le pion agent double")
NOT_A_SPY = refusal("only a rival or neutral agent can be turned", "seul un agent adverse ou neutre peut être retourné")

# Cards.
NOT_HELD = refusal("the player can't use that card now", "le joueur ne peut pas utiliser cette carte maintenant")
CELLS_WANTED = (
    refusal("that card takes no cell", "cette carte ne demande aucune case"),
    refusal("that card takes one cell", "cette carte demande une case"),
    refusal("that card takes two cells", "cette carte demande deux cases"),
)
WRONG_TARGET = refusal("that card can't act on that cell", "cette carte ne peut pas agir sur cette case")
OUT_OF_REACH = refusal("that is beyond the card's reach", "c’est hors de portée de la carte")
NO_RESERVE = refusal("the player's board has no agent left", "il ne reste aucun agent sur le plateau du joueur")
NO_RIVAL = refusal("no rival satellite is above that column", "aucun satellite adverse ne survole cette colonne")
BORROWED = {
    "column": refusal(
        "a satellite of that column was already borrowed this turn",
        "un satellite de cette colonne a déjà été emprunté à ce tour",
    ),
    "row": refusal(
        "a satellite was already borrowed for that row this turn",
        "un satellite a déjà été emprunté pour cette rangée à ce tour",
    ),
}
MOVED = refusal("that figure has already been moved this turn", "ce personnage a déjà été déplacé à ce tour")
