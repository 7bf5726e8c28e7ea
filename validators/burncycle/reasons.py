"""Says why a mission can't be won, at the line to change."""

from collections.abc import Sequence
from typing import NamedTuple

from playproof.engine.burncycle import words
from playproof.engine.burncycle.dead_ends import Forbidden, ThreatRunsOut
from playproof.engine.burncycle.objectives import cells_of
from playproof.engine.burncycle.proofs import Need, Obstacle, Shortage, TooManyWalls
from playproof.engine.burncycle.scenario import STRIKES, Level, Scenario
from playproof.schemas import nouns
from playproof.schemas.burncycle.mission import Mission
from playproof.schemas.language import Phrase, counted, joined
from playproof.schemas.model import KeyPath
from playproof.validators.burncycle.components import TOKENS
from playproof.validators.diagnostics import Finding, Label
from playproof.validators.document import Document
from playproof.validators.rules import verdicts

# What a need counts, and how to get more of it.
_THINGS = {
    "terminals": (TOKENS["terminals"], Phrase("add terminals to the plan", "ajoutez des terminaux au plan")),
    "caches": (TOKENS["caches"], Phrase("add caches to the plan", "ajoutez des caches au plan")),
    "cells": (nouns.CELL, Phrase("name a larger place", "désignez un lieu plus grand")),
    "safe": (
        Phrase("safe cell", "case sécurisée|cases sécurisées"),
        Phrase("give the plan a larger safe zone", "donnez au plan une plus grande zone sécurisée"),
    ),
    "start": (
        Phrase("free start cell", "case de départ libre|cases de départ libres"),
        Phrase("start in a larger place", "partez d’un lieu plus grand"),
    ),
    "guard": (TOKENS["guards"], Phrase("add guards under `setup`", "ajoutez des gardes sous `setup`")),
    "captain": (
        Phrase("captain", "capitaine"),
        Phrase("place the captain under `setup: guards`", "placez le capitaine sous `setup: guards`"),
    ),
    "hubs": (Phrase("hub", "hub"), Phrase("name a layer that has one", "indiquez une couche qui en a")),
}


class _Why(NamedTuple):
    at: KeyPath
    reason: Phrase
    fix: Phrase
    others: Sequence[tuple[KeyPath, Phrase]] = ()


def unsolvable(document: Document[Mission], scenario: Scenario, obstacle: Obstacle) -> Finding:
    match obstacle:
        case Shortage():
            first, *rest = (_shortage(scenario.levels[obstacle.level], *short) for short in obstacle.needs)
            at, reason, fix, others = first._replace(others=[*first.others, *((why.at, why.reason) for why in rest)])
        case TooManyWalls():
            at, reason, fix, others = _walls(obstacle)
        case Forbidden():
            at, reason, fix, others = _forbidden(obstacle)
        case ThreatRunsOut():
            at, reason, fix, others = _threat(scenario, obstacle.level)
    problem = Phrase(
        "with {players}, floor {floor} can't be finished: {reason}",
        "à {players}, l’étage {floor} ne peut pas être terminé : {reason}",
    )(
        players=counted(scenario.players, nouns.PLAYER),
        floor=scenario.levels[obstacle.level].floor.number,
        reason=reason,
    )
    related = [Label(document.span(*place), text) for place, text in others]
    return verdicts.UNSOLVABLE.at(document.span(*at), problem=problem, fix=fix, related=related)


def _shortage(level: Level, need: Need, found: int) -> _Why:
    if not found and need.what == "cells" and _is_outside(level, need.at):
        reason = Phrase(
            "this place is outside, where robots can go on floor 1 only",
            "ce lieu est à l’extérieur, où les robots ne vont qu’à l’étage 1",
        )
        fix = Phrase(
            "name a place indoors, such as a safe zone", "désignez un lieu intérieur, une zone sécurisée par exemple"
        )
        return _Why(need.at, reason, fix)
    noun, more = _THINGS[need.what]
    reason = Phrase("this takes {wanted}, and it has {found}", "il faut ici {wanted}, et il en a {found}")
    others = []
    if need.after:
        reason = Phrase(
            "`win` counts only after the objectives, so together they take {wanted}, and it has {found}",
            "`win` ne compte qu’après les objectifs : il faut en tout {wanted}, et il en a {found}",
        )
        others = [(need.after, Phrase("what this uses can't serve again", "ce qui sert ici ne peut pas resservir"))]
    fix = more + Phrase(", or ask for less", ", ou demandez moins")
    return _Why(need.at, reason(wanted=counted(need.number, noun), found=found), fix, others)


def _is_outside(level: Level, at: KeyPath) -> bool:
    goals = {path: goal for task in level.tasks for path, goal in task.aim.goals(task.at)}
    place = goals[at[:-1]].place
    return bool(place and cells_of(level.floor, place, level.floor.outside))


def _threat(scenario: Scenario, index: int) -> _Why:
    reason = Phrase(
        "its set-up advances the threat by {n}, and the mission fails at {limit}",
        "sa mise en place avance la menace de {n}, et la mission échoue à {limit}",
    )(n=scenario.levels[index].setup.threat, limit=scenario.threat_card.limit)
    fix = Phrase(
        "lower `threat`, or choose a longer `threat_card`", "diminuez `threat`, ou prenez une `threat_card` plus longue"
    )
    return _Why(("floors", index, "setup", "threat"), reason, fix)


def _forbidden(obstacle: Forbidden) -> _Why:
    fix = Phrase("narrow the `never`, or remove it", "restreignez le `never`, ou retirez-le")
    others = [(ban, Phrase("this is forbidden", "ceci est interdit")) for ban in obstacle.bans]
    if isinstance(obstacle.at, tuple):
        reason = Phrase("this can't be done without doing what is forbidden", "ceci oblige à faire ce qui est interdit")
        return _Why(obstacle.at, reason, fix, others)
    reason = {
        "start": Phrase(
            "a robot must start where this forbids it to be", "un robot doit débuter là où ceci l’interdit"
        ),
        "safe": Phrase(
            "a robot must reach a safe zone, and this leaves it none",
            "un robot doit gagner une zone sécurisée, et ceci ne lui en laisse aucune",
        ),
    }[obstacle.at]
    return _Why(obstacle.bans[0], reason, fix, others[1:])


def _also(place: KeyPath) -> Phrase:
    if "captives" in place:
        return Phrase("and getting to this captive", "et rejoindre ce captif")
    if place[-1] == "plan":
        return Phrase("and getting every robot to a safe zone", "et mener chaque robot en zone sécurisée")
    return Phrase("and this objective", "et cet objectif")


def _walls(obstacle: TooManyWalls) -> _Why:
    if len(obstacle.places) > 1:
        what = Phrase("doing all that is marked", "faire tout ce qui est marqué")
    elif obstacle.places[0][-1] == "plan":
        what = Phrase("getting every robot to a safe zone", "mener chaque robot en zone sécurisée")
    elif "captives" in obstacle.places[0]:
        what = Phrase("getting to this captive", "rejoindre ce captif")
    else:
        what = Phrase("this objective", "cet objectif")
    more = joined([Phrase("more than", "plus de"), counted(STRIKES, words.STRIKE)], " ")
    reason = Phrase(
        "{what} takes {strikes}, and a floor allows {most}", "{what} demande {strikes}, et un étage en permet {most}"
    )(what=what, strikes=counted(obstacle.strikes, words.STRIKE) if obstacle.strikes else more, most=STRIKES)
    fix = Phrase("put a door in one of the walls on the way", "percez une porte dans l’un des murs du trajet")
    at, *places = obstacle.places
    return _Why(at, reason, fix, [(place, _also(place)) for place in places])
