"""The wording of burncycle: its nouns, its actions, where a game stands, and why a line is refused."""

from playproof.engine.burncycle.table import Happening
from playproof.engine.core.actions import Refusal, Verb, refusal
from playproof.schemas.language import Phrase

DOOR = Phrase("door", "porte")
STRIKE = Phrase("wall strike", "brèche")
ATTEMPT = Phrase("attempt", "tentative")
POINT = Phrase("action point", "point d’action|points d’action")
CAUSES = {
    "threat": Phrase("the threat ran out", "la menace a atteint son terme"),
    "module": Phrase("the command module was shut down", "le module de commande s’est éteint"),
    "objective": Phrase("an objective was forfeited", "un objectif est devenu impossible"),
    "rule": Phrase("a special rule ended the mission", "une règle spéciale a mis fin à la mission"),
    "stalled": Phrase("the team made no more headway", "l’équipe n’avançait plus"),
    "budget": Phrase("the search ran out", "la recherche s’est arrêtée"),
}
DIFFICULTIES = {
    "simplified": Phrase("simplified", "simplifiée"),
    "standard": Phrase("standard", "standard"),
    "hard": Phrase("hard", "élevée"),
}
CHALLENGES = {
    "easy": Phrase("easy", "facile"),
    "medium": Phrase("medium", "moyen"),
    "hard": Phrase("hard", "difficile"),
}

# What the game waits for, by a question's topic.
TOPICS = {
    "draw": Phrase("a card or a guard to be drawn", "la pioche d’une carte ou d’un garde"),
    "bag": Phrase("the slot of the captain's chip", "l’emplacement du jeton Capitaine"),
    "action-dice": Phrase("a roll of the action dice", "un lancer des dés Action"),
    "burncycle-die": Phrase("a roll of the burncycle die", "un lancer du dé burncycle"),
    "inspection-die": Phrase("an inspection roll", "un lancer d’inspection"),
    "keypad-die": Phrase("a roll of the keypad die", "un lancer du dé Clavier"),
    "ping-die": Phrase("a roll of the ping die", "un lancer du dé Ping"),
    "equipment-die": Phrase("a roll of the equipment die", "un lancer du dé Équipement"),
    "own-die": Phrase("a roll of a special rule's die", "un lancer du dé d’une règle spéciale"),
    "move-to": Phrase("the cell that a robot is moved to", "la case où un robot est déplacé"),
    "reserve": Phrase("a starting reserve upgrade", "une amélioration de réserve de départ"),
    "place": Phrase("a unit to be placed", "le placement d’une unité"),
    "turn": Phrase("the next turn, or a reboot", "le tour suivant, ou un redémarrage"),
    "route": Phrase("energy to be routed", "le routage de l’énergie"),
    "pay": Phrase("a robot to pay one energy", "un robot qui paie une énergie"),
    "share": Phrase("a scarce chip to be shared out", "l’attribution d’un jeton rare"),
    "access": Phrase("an access point", "un point d’accès"),
    "captain": Phrase("the captain's chip to be resolved", "la résolution du jeton Capitaine"),
    "action": Phrase("an action", "une action"),
    "dice": Phrase("the basic, advanced and elite dice to roll", "les dés Basiques, Avancés et Élite à lancer"),
    "reroll": Phrase("a die to roll again", "un dé à relancer"),
    "adjust": Phrase("a die to turn", "un dé à tourner"),
    "pair": Phrase("the pairs of blanks to count", "les paires de faces vierges à compter"),
    "step": Phrase("a step", "un pas"),
    "free-step": Phrase("the free step", "le déplacement gratuit"),
    "push": Phrase("the cell to push the guard to", "la case où pousser le garde"),
    "cache": Phrase("the cache to be taken or left", "la cache, à prendre ou à laisser"),
    "post": Phrase("the new guard's post", "le poste du nouveau garde"),
    "mainframe": Phrase("the terminal that becomes a mainframe", "le terminal qui devient mainframe"),
    "keypad": Phrase("a way to open the keypad", "une façon d’ouvrir le clavier"),
    "ignore": Phrase("an input to ignore", "une entrée à ignorer"),
    "input": Phrase("a chip for an input", "un jeton pour une entrée"),
    "option": Phrase("the terminal's options", "les options du terminal"),
    "unlock": Phrase("a door to unlock", "une porte à déverrouiller"),
    "keep": Phrase("a card to keep", "une carte à garder"),
    "discard": Phrase("a card to discard", "une carte à défausser"),
    "drain": Phrase("a chip to lose to Drain", "un jeton à perdre par Drain"),
    "ping": Phrase("a ping to remove", "un ping à retirer"),
    "network": Phrase("a move on the network", "un déplacement sur le réseau"),
    "degrade": Phrase("a chip to degrade", "un jeton à dégrader"),
    "end": Phrase("the end of the turn", "la fin du tour"),
    "pursue": Phrase("the next guard to pursue", "le prochain garde à poursuivre"),
    "investigate": Phrase("the next token to be investigated", "le prochain jeton Vigilance à examiner"),
    "send": Phrase("the guard who investigates", "le garde qui examine"),
    "patrol": Phrase("the next guard to patrol", "le prochain garde à patrouiller"),
    "target": Phrase("the guard's target", "la cible du garde"),
    "way": Phrase("the guard's way", "le trajet du garde"),
}

VERBS = {
    "abandon": Verb("abandon", Phrase("Give up the imperative", "Renoncer à l’impératif")),
    "access": Verb(
        "access {piece} {word}", Phrase("{piece} takes access point {word}", "{piece} prend le point d’accès {word}")
    ),
    "actions": Verb("actions", Phrase("Go on to the actions", "Passer aux actions")),
    "adjust": Verb(
        "adjust {word}", Phrase("Turn die {word} to its best face", "Tourner le dé {word} sur sa meilleure face")
    ),
    "alter": Verb("alter {word} {words}", Phrase("Alter slot {word}", "Modifier l’emplacement {word}")),
    "breach": Verb(
        "breach {piece} {cell}", Phrase("{piece} strikes the wall to {cell}", "{piece} frappe le mur vers {cell}")
    ),
    "captain": Verb("captain", Phrase("Resolve the captain's chip", "Résoudre le jeton Capitaine")),
    "captain-chip": Verb("captain-chip {word}", Phrase("Captain's chip in slot {word}", "Jeton Capitaine en {word}")),
    "degrade": Verb("degrade {word}", Phrase("Degrade slot {word}", "Dégrader l’emplacement {word}")),
    "dice": Verb(
        "dice {words}", Phrase("Roll basic, advanced and elite dice", "Lancer des dés Basiques, Avancés et Élite")
    ),
    "discard": Verb("discard {card}", Phrase("Discard {card}", "Défausser {card}")),
    "do": Verb("do {piece} {card}", Phrase("{piece} tries “{card}”", "{piece} tente « {card} »")),
    "draw": Verb("draw {card}", Phrase("Draw {card}", "Piocher {card}")),
    "end": Verb("end", Phrase("End the turn", "Finir le tour")),
    "force": Verb("force", Phrase("Force the keypad", "Forcer le clavier")),
    "give": Verb("give {piece} {other} {cards}", Phrase("{piece} gives to {other}", "{piece} donne à {other}")),
    "ignore": Verb("ignore {word}", Phrase("Ignore an input", "Ignorer une entrée")),
    "inputs": Verb("inputs", Phrase("Resolve the inputs", "Résoudre les entrées")),
    "install": Verb("install {card}", Phrase("Install {card}", "Installer {card}")),
    "investigate": Verb("investigate {other}", Phrase("Investigate {other}'s token", "Examiner le jeton de {other}")),
    "ip": Verb("ip {word}", Phrase("Move the IP to {word}", "Déplacer l’IP en {word}")),
    "keep": Verb("keep {card}", Phrase("Keep {card}", "Garder {card}")),
    "keep-dice": Verb("keep", Phrase("Keep the dice as they are", "Garder les dés tels quels")),
    "key": Verb(
        "key {piece} {cell}", Phrase("{piece} uses a key toward {cell}", "{piece} utilise une clé vers {cell}")
    ),
    "keypad": Verb(
        "keypad {piece} {cell}", Phrase("{piece} tries the keypad to {cell}", "{piece} tente le clavier vers {cell}")
    ),
    "leave": Verb("leave", Phrase("Leave it", "Ne pas y toucher")),
    "lose": Verb("lose {piece} {word}", Phrase("{piece} loses a chip", "{piece} perd un jeton")),
    "mainframe": Verb("mainframe {cell}", Phrase("Make {cell} a mainframe", "Faire de {cell} un mainframe")),
    "move": Verb("move {word}", Phrase("Move", "Se déplacer")),
    "network": Verb("network", Phrase("Go on to the network", "Passer au réseau")),
    "network-card": Verb("network-card", Phrase("Draw a network card", "Piocher une carte Réseau")),
    "option": Verb("option {words}", Phrase("Take options", "Prendre des options")),
    "pair": Verb("pair {word}", Phrase("Count pairs of blanks", "Compter des paires de faces vierges")),
    "pass": Verb("pass", Phrase("Pass", "Passer")),
    "patrol": Verb("patrol {cell}", Phrase("The guard on {cell} patrols", "Le garde en {cell} patrouille")),
    "pay": Verb("pay {piece}", Phrase("{piece} pays one energy", "{piece} paie une énergie")),
    "place": Verb("place {piece} {cell}", Phrase("Place {piece} on {cell}", "Placer {piece} en {cell}")),
    "post": Verb("post {cell}", Phrase("Post the guard on {cell}", "Poster le garde en {cell}")),
    "pursue": Verb("pursue {cell}", Phrase("The guard on {cell} pursues", "Le garde en {cell} poursuit")),
    "push": Verb("push {cell}", Phrase("Push the guard to {cell}", "Pousser le garde en {cell}")),
    "ready": Verb("ready", Phrase("Finish routing energy", "Finir le routage de l’énergie")),
    "reboot": Verb("reboot", Phrase("Reboot", "Redémarrer")),
    "remove": Verb("remove {word}", Phrase("Remove the ping on {word}", "Retirer le ping en {word}")),
    "repair": Verb("repair {piece} {other} {word}", Phrase("{piece} repairs {other}", "{piece} répare {other}")),
    "reroll": Verb("reroll {word}", Phrase("Roll die {word} again", "Relancer le dé {word}")),
    "reserve": Verb("reserve {piece} {word}", Phrase("Enlarge {piece}'s reserve", "Agrandir la réserve de {piece}")),
    "roll": Verb("roll {words}", Phrase("Roll", "Lancer")),
    "route": Verb("route", Phrase("Go on to routing energy", "Passer au routage de l’énergie")),
    "scrap": Verb("scrap {card}", Phrase("Scrap {card} for energy", "Défausser {card} contre de l’énergie")),
    "send": Verb("send {cell}", Phrase("Send the guard on {cell}", "Envoyer le garde en {cell}")),
    "share": Verb("share {word} {piece}", Phrase("{piece} gets the chip", "{piece} reçoit le jeton")),
    "skip-to": Verb("skip-to {word}", Phrase("Skip to slot {word}", "Sauter à l’emplacement {word}")),
    "spend": Verb("spend {words}", Phrase("Spend a chip", "Dépenser un jeton")),
    "stay": Verb("stay", Phrase("Stay", "Rester")),
    "step": Verb(
        "step {piece} {cells}", Phrase("{piece} steps to {cells}", "{piece} va en {cells}"), shares_a_line=True
    ),
    "stop": Verb("stop", Phrase("End the move", "Finir le déplacement")),
    "strike": Verb(
        "strike {piece} {cell}", Phrase("{piece} strikes the unit on {cell}", "{piece} frappe l’unité en {cell}")
    ),
    "swap-ping": Verb(
        "swap-ping {card} {word}", Phrase("Swap with the ping on {word}", "Permuter avec le ping en {word}")
    ),
    "take": Verb("take", Phrase("Take the cache", "Prendre la cache")),
    "target": Verb("target {other} {cell}", Phrase("Pick the guard's target", "Choisir la cible du garde")),
    "terminal": Verb("terminal {piece}", Phrase("{piece} uses the terminal", "{piece} utilise le terminal")),
    "to-degrade": Verb("degrade", Phrase("Go on to degrading", "Passer à la dégradation")),
    "toward": Verb("toward {cell}", Phrase("The guard heads for {cell}", "Le garde se dirige vers {cell}")),
    "turn": Verb("turn {piece}", Phrase("Start {piece}'s turn", "Commencer le tour de {piece}")),
    "unlock": Verb("unlock {cell} {word}", Phrase("Unlock door {cell} {word}", "Déverrouiller la porte {cell} {word}")),
    "upgrade": Verb("upgrade {piece} {words}", Phrase("Upgrade {piece}", "Améliorer {piece}")),
    "use": Verb("use {card}", Phrase("Use {card}", "Utiliser {card}")),
    "use-key": Verb("key", Phrase("Use a key", "Utiliser une clé")),
}
# The plain words that actions hold, and the French of each.
PLAIN = {
    **{"physical": "physique", "utility": "utilitaire", "own": "de l’agent", "team": "de l’équipe", "key": "clé"},
    **{"north": "nord", "east": "est", "south": "sud", "west": "ouest", "marker": "marqueur", "plain": "sans bonus"},
    **{"advanced": "dé Avancé", "elite": "dé Élite", "promote": "promotion", "slot": "emplacement", "shock": "choc"},
    **{"swap": "permutation", "push": "poussée", "repair": "réparation", "reserve": "réserve", "ability": "capacité"},
    **{"alarm": "alarme", "open": "ouvert", "guard": "garde", "lock": "verrou", "imperative": "impératif"},
    **{"energy": "énergie", "blank": "vierge", "choose": "au choix", "threat": "menace", "level": "niveau"},
}

WHEN = Phrase(
    "on floor {floor} in round {round}, at threat {threat}", "à l’étage {floor}, manche {round}, menace {threat}"
)
WINS = Phrase("the team wins {when}", "l’équipe gagne {when}")
LOSES = Phrase("the team loses {when}: {cause}", "l’équipe perd {when} : {cause}")
GOES_ON = Phrase("play continues {when}, and waits for {what}", "la partie continue {when}, et attend {what}")
# The events that an account of a game tells, in the order that it tells those of one action.
TOLD: dict[str, Phrase] = {
    Happening.REBOOT: Phrase("the team reboots", "l’équipe redémarre"),
    Happening.UNLOCKED: Phrase("door {name} opens", "la porte {name} s’ouvre"),
    Happening.WALL_DOWN: Phrase("wall {name} falls", "le mur {name} tombe"),
    Happening.LOG_ON: Phrase("terminal {cell} is used", "le terminal {cell} est utilisé"),
    Happening.CACHE: Phrase("cache {cell} is taken", "la cache {cell} est prise"),
    Happening.UNIT_DOWN: Phrase("the unit on {cell} is shut down", "l’unité en {cell} est éteinte"),
    Happening.ACTION: Phrase("{robot} succeeds at “{name}” on {cell}", "{robot} réussit « {name} » en {cell}"),
    Happening.DETECTED: Phrase("{robot} is detected", "la sécurité repère {robot}"),
    Happening.ROBOT_DOWN: Phrase("{robot} shuts down", "{robot} s’éteint"),
    Happening.OBJECTIVE_MET: Phrase("done: “{name}”", "accompli : « {name} »"),
}

WRITE = Phrase("write {lines}", "écrivez {lines}")
NOT_A_VERB = Refusal(
    Phrase("{verb} is not a word of this game", "{verb} n’est pas un mot de ce jeu"),
    Phrase("a line starts with a word such as {close}", "une ligne commence par un mot comme {close}"),
)
GAME_OVER = Refusal(
    Phrase("the game is over: {how}", "la partie est finie : {how}"),
    Phrase("remove this line and those after it", "retirez cette ligne et les suivantes"),
)
NOT_NOW = refusal(
    "{line} can't be played here: the game waits for {what}", "{line} ne peut être joué ici : le jeu attend {what}"
)
NOT_ITS_TURN = refusal("{name} can't move in this turn", "{name} ne peut pas bouger pendant ce tour")
NO_WAY = refusal("{name} is on {here}, and can't step to {cell}", "{name} est en {here}, sans accès à {cell}")
LOCKED = refusal("the door from {here} to {cell} is locked", "la porte entre {here} et {cell} est verrouillée")
WALL = refusal("a wall stands between {here} and {cell}", "un mur sépare {here} de {cell}")
TAKEN = refusal("{cell} is taken", "{cell} est occupée")
TOO_FEW_POINTS = refusal("with {left} left, {name} can't leave {here}", "avec {left}, {name} ne peut quitter {here}")
