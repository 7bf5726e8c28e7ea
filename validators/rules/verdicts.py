"""Verdicts, and balance by bot play."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import FIX, PROBLEM, Example, Rule

UNSOLVABLE = Rule(
    "mission-unsolvable",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "It is proved that no game meets the goal, for the reason that is marked. Where the help says that it "
        "becomes solvable, that was confirmed by solving it. `export --draft` prints the design anyway.",
        "Il est prouvé qu’aucune partie n’atteint le but, pour la raison marquée. Quand l’aide dit qu’elle devient "
        "faisable, cela a été vérifié en la résolvant. `export --draft` imprime malgré tout.",
    ),
    Example(
        "mission:\n  text: Go east.\n  goal:\n    in_order:\n"
        "      - {camp: {cells: A8}}\n      - {camp: {cells: I2}, by_day: 2}",
        "mission:\n  text: Go east.\n  goal:\n    in_order:\n"
        "      - {camp: {cells: A8}}\n      - {camp: {cells: I2}, by_day: 5}",
    ),
    allowed_in_a_draft=True,
)
UNDECIDED = Rule(
    "mission-undecided",
    "warning",
    Phrase(
        "the search gave up before it found a win or a proof that there is none",
        "la recherche s’est arrêtée sans trouver ni victoire, ni preuve qu’il n’y en a pas",
    ),
    Phrase(
        "make the goal simpler or less tight; large counts are the hardest to settle",
        "simplifiez le but ou laissez-lui de la marge ; les grands nombres (`count`) sont les plus durs à trancher",
    ),
    Phrase(
        "A search has a budget of steps, the same on every machine. Running out proves nothing either way.",
        "Une recherche dispose d’un nombre d’étapes, le même sur toute machine. L’épuiser ne prouve rien.",
    ),
    None,
)

WRONG_LABEL = Rule(
    "label-disagrees",
    "warning",
    Phrase(
        "games by {strength} bots do not bear out `{key}: {declared}`",
        "les parties de robots {strength} ne confirment pas `{key}: {declared}`",
    ),
    Phrase(
        "write `{measured}`, or let `playproof tune` look for a change that makes the label true",
        "écrivez `{measured}`, ou laissez `playproof tune` chercher un changement qui rende la mention vraie",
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
