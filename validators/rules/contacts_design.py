"""1ers Contacts: design flaws."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import Example, Rule


def _mission(goal: str, more: str = "") -> str:
    return f"{more}mission:\n  text: Find a way home.\n  goal: {goal}"


_OPEN_GOAL = "{camp: {terrain: forest}, count: 2}"

_WALLED = _mission(
    "{camp: {cells: [C1, B2]}}",
    "event:\n  rules: {days: 3}\n  start: {cells: A1-B2}\n"
    "  changes: {terrain: {of: {cells: [D1, C2, C3, B4, A5, B5]}, becomes: mountain}}\n",
)

AMBUSH = Rule(
    "ambush",
    "warning",
    Phrase(
        "every win camps on {cells} {when}, and the Agents can be waiting there{unless}",
        "toute victoire passe par un campement en {cells} {when}, et les Agents peuvent l’y attendre{unless}",
    ),
    Phrase(
        "give the Alien more cells or days to choose from, or let it place its target in secret",
        "laissez à l’Alien plus de cases ou de jours au choix, ou laissez-le placer sa cible en secret",
    ),
    Phrase(
        "The mission is read aloud. If it forces the Alien onto one cell, or onto one of up to three on a given day, "
        "the Agents need not hunt. No card that is given or can be drawn opens another way to win.",
        "La mission est lue à voix haute. Si elle force l’Alien sur une case, ou sur l’une de trois au plus un jour "
        "donné, les Agents n’ont pas à le traquer. Aucune carte donnée ou piochée n’ouvre d’autre victoire.",
    ),
    Example(_mission("{camp: {cells: E5}, on_day: 4}"), _mission("{camp: {cells: B4-E6}, on_day: 4}")),
)
REFUGE = Rule(
    "refuge",
    "warning",
    Phrase(
        "the Alien can win by camping on {cells}, where this team can never capture it",
        "l’Alien peut gagner en campant en {cells}, où cette équipe ne peut jamais le capturer",
    ),
    Phrase(
        "open a way there, add an Agent who can get there or capture from afar, or send the Alien elsewhere",
        "ouvrez-y un passage, ajoutez un Agent capable d’y aller ou de capturer de loin, ou envoyez l’Alien ailleurs",
    ),
    Phrase(
        "On cells that no Agent can ever stand on or reach with a skill, the Alien wins whatever the Agents do. "
        "Every card that they are given or can draw is counted, and so is the worst roll of the die.",
        "Sur des cases qu’aucun Agent ne peut ni occuper ni atteindre d’une compétence, l’Alien gagne quoi que "
        "fassent les Agents. Toute carte qu’ils reçoivent ou peuvent piocher est comptée, comme le pire jet du dé.",
    ),
    Example(f"agents: [yellow, green]\n{_WALLED}", f"agents: [yellow, brown]\n{_WALLED}"),
)
GIVEAWAY = Rule(
    "giveaway",
    "warning",
    Phrase(
        "announcing zone {zone} all but names the start: only {cells} can win there",
        "annoncer la zone {zone} trahit presque le départ : on n’y gagne que depuis {cells}",
    ),
    Phrase("allow more starts, or ease the mission", "permettez plus de départs, ou allégez la mission"),
    Phrase(
        "The Alien announces its zone. With two winning starts or fewer there, the Agents know where to look.",
        "L’Alien annonce sa zone. S’il n’y a là que deux départs gagnants ou moins, les Agents savent où chercher.",
    ),
    Example("event: {start: {cells: [B4, C4]}}", "event: {start: {zone: A}}"),
)
HOPELESS_ZONE = Rule(
    "zone-cannot-win",
    "warning",
    Phrase("no start in zone {zone} can win ({cells})", "aucun départ de la zone {zone} ne peut gagner ({cells})"),
    Phrase(
        "ease the mission, or rule that zone out with `start`",
        "allégez la mission, ou excluez cette zone avec `start`",
    ),
    Phrase(
        "An Alien that starts there has lost before its first move, and does not know it.",
        "Un Alien qui part de là a perdu avant son premier déplacement, sans le savoir.",
    ),
    Example(_mission("{camp: {cells: A6-A8}, by_day: 1}"), _mission("{camp: {cells: A6-A8}, by_day: 3}")),
)
FOREGONE = Rule(
    "mission-always-met",
    "warning",
    Phrase(
        "every game meets this mission anyway, wherever the Alien goes among {cells}",
        "toute partie remplit cette mission, où que l’Alien aille parmi {cells}",
    ),
    Phrase(
        "ask for rarer cells, more of them, or a deadline",
        "demandez des cases plus rares, plus nombreuses, ou un délai",
    ),
    Phrase(
        "A mission that can't be failed gives the Alien no choice to make, and the Agents nothing to deduce.",
        "Une mission impossible à rater ne laisse aucun choix à l’Alien, ni rien à déduire aux Agents.",
    ),
    Example(_mission("{camp: {terrain: [field, forest, city]}}"), _mission(_OPEN_GOAL)),
)
NO_SLACK = Rule(
    "no-day-to-spare",
    "warning",
    Phrase(
        "this mission takes until day {day}, the last, even on a quickest line: {cells}",
        "cette mission prend jusqu’au jour {day}, le dernier, même au plus vite : {cells}",
    ),
    Phrase("add a day, or ask for less", "ajoutez un jour, ou demandez-en moins"),
    Phrase(
        "One detour round an Agent loses the game. A goal that is set on the last day with `on_day` is not counted.",
        "Un seul détour devant un Agent fait perdre. Un but fixé au dernier jour par `on_day` n’est pas compté.",
    ),
    Example(_mission("{camp: {terrain: forest}, count: 6}"), _mission("{camp: {terrain: forest}, count: 4}")),
)
