"""Says where the planner's attempts ended, at the line most to blame, with advice that fits the cause."""

from collections import Counter
from collections.abc import Sequence
from statistics import median_low

from playproof.engine.burncycle import words
from playproof.engine.burncycle.scenario import Scenario
from playproof.engine.burncycle.solver import Ending
from playproof.schemas import nouns
from playproof.schemas.burncycle.mission import Mission
from playproof.schemas.language import SEMICOLON, Phrase, counted, joined
from playproof.validators.diagnostics import Finding, Label
from playproof.validators.document import Document
from playproof.validators.rules import verdicts

_ASK_FOR_LESS = Phrase(
    "make sure that this can be done after what comes before it, or ask for less",
    "vérifiez que c’est encore faisable après ce qui précède, ou demandez moins",
)
_ADVICE = {
    "threat": Phrase(
        "ask for less, shorten the way, unlock a door or choose a longer `threat_card`",
        "demandez moins, raccourcissez le trajet, déverrouillez une porte ou prenez une `threat_card` plus longue",
    ),
    "module": Phrase(
        "post fewer guards, add hiding spots or raise the rewards",
        "postez moins de gardes, ajoutez des cachettes ou augmentez les récompenses",
    ),
    "objective": Phrase(
        "loosen its `never` or `detected`, or open a way that keeps to it",
        "assouplissez son `never` ou son `detected`, ou ouvrez un chemin qui le respecte",
    ),
    "rule": Phrase(
        "allow more before the trigger that ends it with `lose`", "laissez plus de marge avant le déclencheur `lose`"
    ),
    "stalled": _ASK_FOR_LESS,
    "budget": _ASK_FOR_LESS,
}


def _alike(losses: Sequence[Ending]) -> list[tuple[Ending, int]]:
    """The three commonest endings, each with its median round, and how often it came."""
    sorts = [ending._replace(round=0) for ending in losses]
    return [
        (sort._replace(round=median_low(one.round for one in losses if one._replace(round=0) == sort)), count)
        for sort, count in Counter(sorts).most_common(3)
    ]


def _told(ending: Ending, count: int) -> Phrase:
    cause = words.CAUSES[ending.cause]
    if ending.task:
        forfeited = Phrase("“{text}” was forfeited", "« {text} » est devenu impossible")
        unmet = Phrase("{cause} with “{text}” still to do", "{cause} avant d’accomplir « {text} »")
        cause = (forfeited if ending.cause == "objective" else unmet)(cause=cause, text=ending.task.aim.text.phrase)
    return Phrase(
        "{n} on floor {floor} around round {round}, where {cause}",
        "{n} à l’étage {floor} vers la manche {round}, où {cause}",
    )(n=count, floor=ending.floor, round=ending.round, cause=cause)


def undecided(document: Document[Mission], lost: Sequence[tuple[Scenario, Sequence[Ending]]]) -> Finding:
    deaths = [
        Phrase("with {players}, {attempts} ended: {places}", "à {players}, {attempts} sans succès : {places}")(
            players=counted(scenario.players, nouns.PLAYER),
            attempts=counted(len(losses), words.ATTEMPT),
            places=joined([_told(*ending) for ending in _alike(losses)], ", "),
        )
        for scenario, losses in lost
    ]
    message = Phrase(
        "the planner found no win, which does not prove that there is none: {deaths}",
        "le planificateur n’a pas trouvé de victoire, ce qui ne prouve pas qu’il n’y en a pas : {deaths}",
    )(deaths=joined(deaths, SEMICOLON))
    scenario, losses = lost[0]
    (usual, _), *_ = _alike(losses)
    used_up = Phrase("this uses up {n} of the track's {limit} spaces", "ceci prend {n} des {limit} cases de la piste")
    related = tuple(
        Label(document.span("floors", index, "setup", "threat"), used_up(n=threat, limit=scenario.threat_card.limit))
        for index, level in enumerate(scenario.levels[: usual.storey + 1])
        if usual.cause == "threat" and (threat := level.setup.threat)
    )
    fix = _ADVICE[usual.cause]
    if related:
        fix = Phrase("lower the set-up's `threat`, ", "diminuez le `threat` de la mise en place, ") + fix
    fix += Phrase("; or `replay` a game that you won", " ; ou passez à `replay` une partie que vous avez gagnée")
    at = (
        (*usual.task.at, "goal" if usual.task.aim.goal else "finish_with")
        if usual.task
        else ("floors", usual.storey, "plan")
    )
    return Finding(verdicts.UNDECIDED, document.span(*at), message, fix, related=related)
