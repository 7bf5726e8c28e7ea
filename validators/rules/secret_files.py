"""1ers Contacts: Secret Files."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import FIX, PROBLEM, Example, Rule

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
)
