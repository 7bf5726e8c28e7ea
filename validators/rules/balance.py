"""Balance by bot play."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import Rule

WRONG_LABEL = Rule(
    "label-disagrees",
    "warning",
    Phrase(
        "games by {strength} bots do not bear out `{key}: {declared}`",
        "les parties de robots {strength} ne confirment pas `{key}: {declared}`",
    ),
    Phrase(
        "write `{key}: {measured}`, or let `playproof tune` look for a change that makes the label true",
        "écrivez `{key}: {measured}`, ou laissez `playproof tune` chercher un changement qui rende la mention vraie",
    ),
    Phrase(
        "Players choose a scenario by its label. `balance` warns only when the whole 95% interval lies outside what "
        "the label means. Bots are not people: if your own games say otherwise, trust them.",
        "Les joueurs choisissent un scénario sur cette mention. `balance` n’avertit que si tout l’intervalle à 95 % "
        "sort de ce qu’elle annonce. Les robots ne sont pas des humains : si vos parties disent autre chose, "
        "croyez-les.",
    ),
    None,
)
