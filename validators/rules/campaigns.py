"""Campaigns."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import FIX, PROBLEM, Example, Rule

_TWO = "episodes:\n  - scenario: salad-days\n    after: {after}\n  - the-march"

UNREACHED = Rule(
    "episode-unreachable",
    "error",
    Phrase("no way through the campaign reaches this episode", "aucun parcours de la campagne n’atteint cet épisode"),
    Phrase(
        "write `next: {name}` in a branch that can be taken, or remove the episode",
        "écrivez `next: {name}` dans une branche qui peut être suivie, ou retirez l’épisode",
    ),
    Phrase(
        "Players would print a scenario that they never play, whoever wins and whatever the counters.",
        "Les joueurs imprimeraient un scénario qu’ils ne joueraient jamais, quels que soient vainqueurs et compteurs.",
    ),
    Example(_TWO.format(after="{next: end}"), _TWO.format(after="{winner: agents, next: end}"), "pack"),
    allowed_in_a_draft=True,
)
ENDLESS = Rule(
    "campaign-never-ends",
    "error",
    Phrase(
        "from this episode on, the campaign may have no way to end",
        "après cet épisode, la campagne peut être sans issue",
    ),
    Phrase(
        "give `{name}` a branch that leads out of the loop, such as `next: end`",
        "donnez à `{name}` une branche qui sort de la boucle, par exemple `next: end`",
    ),
    Phrase(
        "An episode may be played again, but some result must always lead on to the end.",
        "Un épisode peut se rejouer, mais un résultat au moins doit toujours mener vers la fin.",
    ),
    Example(
        "episodes: {scenario: salad-days, after: {next: salad-days}}",
        "episodes: {scenario: salad-days, after: {winner: agents, next: salad-days}}",
        "pack",
    ),
    allowed_in_a_draft=True,
)
NEVER_TAKEN = Rule(
    "branch-never-taken",
    "warning",
    Phrase("this branch is never taken", "cette branche n’est jamais suivie"),
    Phrase(
        "only the first branch that fits is taken: move this one up, or loosen its `if`",
        "seule la première branche qui convient est suivie : remontez celle-ci, ou assouplissez son `if`",
    ),
    Phrase(
        "Either the branches above it take every game that it would, or the counters never pass its tests.",
        "Soit les branches du dessus prennent toutes ses parties, soit les compteurs ne passent jamais ses tests.",
    ),
    Example(
        _TWO.format(after="[{text: Onwards.}, {winner: agents, next: end}]"),
        _TWO.format(after="[{winner: agents, next: end}, {text: Onwards.}]"),
        "pack",
    ),
)
PERHAPS_UNSOLVABLE = Rule(
    "episode-may-be-unsolvable",
    "warning",
    PROBLEM,
    FIX,
    Phrase(
        "It is proved that the episode can't be won from this start. The start depends on the value that a counter "
        "has at the end of an earlier game, and playproof has not proved that a game can leave it there. If none can, "
        "accept this warning with `allow`.",
        "Il est prouvé que l’épisode est infaisable avec ce début. Celui-ci dépend de la valeur d’un compteur à la fin "
        "d’une partie précédente, et playproof n’a pas prouvé qu’une partie peut l’y laisser. Si aucune ne le peut, "
        "acceptez cet avertissement avec `allow`.",
    ),
    None,
)
