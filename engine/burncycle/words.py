"""The game's nouns, and where a game stands, in both languages."""

from playproof.engine.burncycle.rules.asking import Question, Rolls
from playproof.engine.burncycle.rules.table import WON, Table
from playproof.schemas.language import OR, Phrase, listed, quoted, verbatim

DOOR = Phrase("door", "porte")
STRIKE = Phrase("wall strike", "brèche")
ATTEMPT = Phrase("attempt", "tentative")
POINT = Phrase("action point", "point d’action|points d’action")
CAUSES = {
    "threat": Phrase("the threat ran out", "la menace a atteint son terme"),
    "module": Phrase("the command module was shut down", "le module de commande s’est éteint"),
    "objective": Phrase("an objective was forfeited", "un objectif est devenu impossible"),
    "stalled": Phrase("the team made no more headway", "l’équipe n’avançait plus"),
    "budget": Phrase("the search ran out", "la recherche s’est arrêtée"),
}
DIFFICULTIES = {
    "simplified": Phrase("simplified", "simplifiée"),
    "standard": Phrase("standard", "standard"),
    "hard": Phrase("hard", "élevée"),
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


def standing(table: Table, question: Question) -> Phrase:
    when = Phrase(
        "on floor {floor} in round {round}, at threat {threat}", "à l’étage {floor}, manche {round}, menace {threat}"
    )(floor=table.floor.number, round=table.round, threat=table.threat)
    if table.outcome == WON:
        return Phrase("the team wins {when}", "l’équipe gagne {when}")(when=when)
    if table.cause:
        return Phrase("the team loses {when}: {cause}", "l’équipe perd {when} : {cause}")(
            when=when, cause=CAUSES[table.cause]
        )
    return Phrase("play continues {when}, and waits for {what}", "la partie continue {when}, et attend {what}")(
        when=when, what=TOPICS[question.topic] + " (" + possible(question) + ")"
    )


def possible(question: Question, verb: str = "") -> Phrase:
    """Some of the lines that can come next: those that start with `verb`, or else one of each verb."""
    if isinstance(rolls := question.options, Rolls):
        faces = [" / ".join(dict.fromkeys(die)) for die in rolls.dice]
        return verbatim("`roll " + " ".join(f"({choice})" for choice in faces) + "`")
    lines = list(dict.fromkeys(question.options))
    by_verb = {line.partition(" ")[0]: line for line in reversed(lines)}
    if verb in by_verb:
        lines = [line for line in lines if line.partition(" ")[0] == verb]
    elif len(lines) > 9:
        lines = [line for line in lines if line in by_verb.values()] if len(by_verb) > 1 else lines
    return listed(map(quoted, lines), OR, most=12)
