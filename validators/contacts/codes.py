"""1ers Contacts: maps, Secret Files and design flaws."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import FIX, PROBLEM, Example, Rule
from playproof.validators.rules.drawings import GOOD_GRID, map_example

_ZONES = "zones: A A B B / A A B B / A A B B"
_WADER = "agents:\n  wader: {name: Wader, move: {steps: 2, onto: marsh}}"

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
UNDEFINED_TERRAIN = Rule(
    "terrain-not-defined",
    "warning",
    Phrase(
        "{name} is a terrain neither of the rulebook nor of this file",
        "{name} n’est un terrain ni du livret ni de ce fichier",
    ),
    Phrase(
        "add it to `terrains`; if a map or an event defines it, check this file together with its Secret File",
        "ajoutez-le à `terrains` ; si un plan ou un événement le définit, vérifiez ce fichier avec son Dossier Secret",
    ),
    Phrase(
        "A piece may name a terrain of the map that it is played on. With no Secret File to say which map that is, "
        "such a name can't be told from a mistake.",
        "Une pièce peut citer un terrain du plan sur lequel on la joue. Sans Dossier Secret qui désigne ce plan, "
        "rien ne distingue ce nom d’une erreur.",
    ),
    Example(_WADER, f"{_WADER}\nterrains: {{marsh: {{cost: 2}}}}", "contacts-components"),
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

TOKEN_PLACE = Rule(
    "token-misplaced",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "A token stands on a cell of its own that the Alien can enter, and a stargate has exactly two ends.",
        "Un pion occupe seul une case où l’Alien peut entrer, et une porte des étoiles a exactement deux extrémités.",
    ),
    Example("event:\n  tokens: {type: stargate, at: [A8]}", "event:\n  tokens: {type: stargate, at: [A8, I2]}"),
)
CROWDED = Rule(
    "too-many-agents",
    "warning",
    Phrase("{n} Agents are a lot for a map of {days} days", "{n} Agents, c’est beaucoup pour un plan de {days} jours"),
    Phrase("use at most {most} Agents, or a larger map", "prenez au plus {most} Agents, ou un plus grand plan"),
    Phrase(
        "The rulebook advises no more than three Agents on the small map, which lasts six days.",
        "Le livret déconseille plus de trois Agents sur le petit plan, qui dure six jours.",
    ),
    Example("agents: [yellow, green, pink, red]", "agents: [yellow, green, pink]"),
)
NO_SCANNER = Rule(
    "no-scanning-agent",
    "warning",
    Phrase(
        "none of these Agents has a scan, on a map of {days} days",
        "aucun de ces Agents n’a de scan, sur un plan de {days} jours",
    ),
    Phrase("bring in {scanners}", "faites venir {scanners}"),
    Phrase(
        "The rulebook advises an Agent with a scan on the large map, which lasts eight days.",
        "Le livret conseille un Agent doté d’un scan sur le grand plan, qui dure huit jours.",
    ),
    Example("map: three-rivers\nagents: [pink, red]", "map: three-rivers\nagents: [pink, yellow]"),
)
UNWINNABLE_PLACEMENT = Rule(
    "placement-unwinnable",
    "error",
    Phrase(
        "the Alien does not choose this placement, and can't win with {placements}",
        "l’Alien ne choisit pas ce placement, et ne peut pas gagner avec {placements}",
    ),
    Phrase(
        "narrow `among` to leave those cells out, or write `by: alien`",
        "resserrez `among` pour exclure ces cases, ou écrivez `by: alien`",
    ),
    Phrase(
        "Chance or the Agents could set up a game that is lost before it begins.",
        "Le hasard ou les Agents pourraient mettre en place une partie perdue d’avance.",
    ),
    Example(
        *(
            f"event:\n  start: {{zone: A}}\n  tokens: {{type: saucer, by: chance, among: {{cells: [D5, {cell}]}}}}\n"
            "mission:\n  text: Get back.\n  goal: {camp: {token: saucer}, by_day: 1}"
            for cell in ("I3", "E6")
        )
    ),
    allowed_in_a_draft=True,
)


def _agents_mission(goal: str) -> str:
    return f"agents_mission: {{text: Search., goal: {goal}}}"


def _mission(goal: str, more: str = "") -> str:
    return f"{more}mission:\n  text: Find a way home.\n  goal: {goal}"


_OPEN_GOAL = "{camp: {terrain: forest}, count: 2}"

_PARADE = (
    "event: {tokens: {type: demonstration, route: [F2, E2, D4, D5, E6, G6]}}\nmission: {text: Hide., goal: stay free}"
)
_WALLED = _mission(
    "{camp: {cells: [C1, B2]}}",
    "event:\n  rules: {days: 3}\n  start: {cells: A1-B2}\n"
    "  changes: {terrain: {of: {cells: [D1, C2, C3, B4, A5, B5]}, becomes: mountain}}\n",
)

AMBUSH = Rule(
    "ambush",
    "warning",
    Phrase(
        "every win camps on {places} {when}{setting}, and the Agents can be waiting there{unless}: {plan}",
        "toute victoire passe par un campement en {places} {when}{setting}, et les Agents peuvent l’y attendre"
        "{unless} : {plan}",
    ),
    Phrase(
        "give the Alien more cells or days to choose from, or let it place its target in secret",
        "laissez à l’Alien plus de cases ou de jours au choix, ou laissez-le placer sa cible en secret",
    ),
    Phrase(
        "The mission is read aloud. If it forces the Alien onto cells that the team can cover in time, "
        "the Agents need not hunt. No card that is given or can be drawn opens another way to win.",
        "La mission est lue à voix haute. Si elle force l’Alien sur des cases que l’équipe couvre à temps, "
        "les Agents n’ont pas à le traquer. Aucune carte donnée ou piochée n’ouvre d’autre victoire.",
    ),
    Example(_mission("{camp: {cells: E5}, on_day: 4}"), _mission("{camp: {cells: B4-E6}, on_day: 4}")),
)
REFUGE = Rule(
    "refuge",
    "warning",
    Phrase(
        "the Alien can win by camping where this team can never capture it{setting}: {plan}",
        "l’Alien peut gagner en campant là où cette équipe ne peut jamais le capturer{setting} : {plan}",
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
BLOCKADE = Rule(
    "blockade",
    "warning",
    Phrase(
        "the Agents can cut off every way to win{setting}: {plan}",
        "les Agents peuvent couper toute route vers la victoire{setting} : {plan}",
    ),
    Phrase(
        "open a second way, or let the Alien get through before the Agents arrive",
        "ouvrez un second passage, ou laissez l’Alien passer avant l’arrivée des Agents",
    ),
    Phrase(
        "The Alien can't walk through an Agent or a barrier. If the team can hold the cells that every win needs, it "
        "has no hunting to do. No card that is given or can be drawn gets the Alien past.",
        "L’Alien ne traverse ni un Agent ni une barrière. Si l’équipe peut tenir les cases dont toute victoire a "
        "besoin, elle n’a pas à le traquer. Aucune carte donnée ou piochée ne le fait passer.",
    ),
    Example(
        "agents: turquoise\n" + _mission("{cross: {cells: E5}, on_day: 4}"),
        "agents: turquoise\n" + _mission("{cross: {cells: B4-E6}, on_day: 4}"),
    ),
)
RUSH = Rule(
    "rush",
    "warning",
    Phrase(
        "the Agents can win on day {day} without hunting, before the Alien can{setting}: {plan}",
        "les Agents peuvent gagner au jour {day} sans traquer l’Alien, et avant lui{setting} : {plan}",
    ),
    Phrase(
        "ask the Agents for more, or for a detection as well",
        "demandez-en plus aux Agents, ou exigez aussi une détection",
    ),
    Phrase(
        "A goal that ends the game, and that the Agents meet by walking, is a race. Here the Alien can't win it.",
        "Un but qui termine la partie et se remplit en marchant est une course. Ici, l’Alien ne peut pas la gagner.",
    ),
    Example(
        _agents_mission("{visit: {terrain: lake}}, ends_game: true"),
        _agents_mission("{all: [{visit: {terrain: lake}}, {detect: 3}]}, ends_game: true"),
    ),
)
HEAD_START = Rule(
    "head-start",
    "warning",
    Phrase(
        "the Alien can win on day {day}, before the Agents can stop it{setting}: {plan}",
        "l’Alien peut gagner au jour {day}, avant que les Agents puissent l’arrêter{setting} : {plan}",
    ),
    Phrase(
        "ask for something that takes more days, or let the game go on to its last day",
        "demandez quelque chose qui prenne plus de jours, ou laissez la partie aller à son terme",
    ),
    Phrase(
        "The Alien moves first, and a move that ends the game can't be answered. Wherever the Agents start, and "
        "however the dice fall, it has a way that they can't close in time.",
        "L’Alien joue en premier, et un déplacement qui termine la partie reste sans réponse. D’où que partent les "
        "Agents, et quels que soient les dés, il a une route qu’ils ne peuvent fermer à temps.",
    ),
    Example(
        _mission("{camp: {terrain: forest}}\n  ends_game: true"),
        _mission("{camp: {terrain: forest}, count: 4}\n  ends_game: true"),
    ),
)
FREE_RIDE = Rule(
    "free-ride",
    "warning",
    Phrase(
        "the Alien can win on a token where the Agents can't capture it, so all that they can do is stand in its "
        "way{setting}: {plan}",
        "l’Alien peut gagner sur un pion où les Agents ne peuvent le capturer, et il ne leur reste qu’à lui barrer la "
        "route{setting} : {plan}",
    ),
    Phrase(
        "add an Agent who captures from afar, or send the Alien away from the token",
        "ajoutez un Agent qui capture de loin, ou éloignez l’Alien du pion",
    ),
    Phrase(
        "A token that blocks only the Agents shelters the Alien that camps on it. This warning proves that no camp of "
        "the plan can be raided. Unlike `refuge`, it does not prove that the Agents can't get in the way first.",
        "Un pion qui ne bloque que les Agents abrite l’Alien qui y campe. Cet avertissement prouve qu’aucun campement "
        "du plan ne peut être pris. À la différence de `refuge`, il ne prouve pas qu’on ne puisse lui barrer la route.",
    ),
    Example(f"agents: [yellow, green]\n{_PARADE}", f"agents: [yellow, blue]\n{_PARADE}"),
)
AGENTS_HOPELESS = Rule(
    "agents-goal-impossible",
    "warning",
    Phrase("this team can never meet its goal{so}", "cette équipe ne peut jamais atteindre son but{so}"),
    Phrase(
        "add an Agent who can, or ask for less",
        "ajoutez un Agent qui en soit capable, ou demandez-en moins",
    ),
    Phrase(
        "The goal is out of reach of every Agent who could join the team, with every card that can be played.",
        "Le but est hors de portée de tout Agent qui pourrait rejoindre l’équipe, quelles que soient les cartes.",
    ),
    Example(_agents_mission("{visit: {terrain: mountain}}"), _agents_mission("{visit: {terrain: lake}}")),
)
AGENTS_FOREGONE = Rule(
    "agents-goal-always-met",
    "warning",
    Phrase(
        "the Agents meet this goal with their first move, whatever it is, and can't spoil it",
        "les Agents atteignent ce but dès leur premier déplacement, quel qu’il soit, et ne peuvent le gâcher",
    ),
    Phrase("ask for rarer cells, or more of them", "demandez des cases plus rares, ou plus nombreuses"),
    Phrase(
        "A goal that can't be missed gives the Agents no choice to make.",
        "Un but impossible à manquer ne laisse aucun choix aux Agents.",
    ),
    Example(
        _agents_mission("{never: {visit: {terrain: mountain}}}"), _agents_mission("{never: {visit: {terrain: lake}}}")
    ),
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
