"""Says why a mission can't be won, at the line to change."""

from playproof.engine.burncycle import words
from playproof.engine.burncycle.proofs import Need, Shortage, TooManyWalls
from playproof.engine.burncycle.scenario import STRIKES, Scenario
from playproof.schemas import nouns
from playproof.schemas.burncycle.mission import Mission
from playproof.schemas.language import Phrase, counted, joined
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


def unsolvable(document: Document[Mission], scenario: Scenario, obstacle: Shortage | TooManyWalls) -> Finding:
    if isinstance(obstacle, Shortage):
        (at, reason), *others = [(need.at, _shortage(need, found)) for need, found in obstacle.needs]
        fix = _THINGS[obstacle.needs[0][0].what][1] + Phrase(", or ask for less", ", ou demandez moins")
    else:
        at, *places = obstacle.places
        others = [(place, _also(place[-1] == "plan")) for place in places]
        reason = _walls(obstacle)
        fix = Phrase("put a door in one of the walls on the way", "percez une porte dans l’un des murs du trajet")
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


def _shortage(need: Need, found: int) -> Phrase:
    return Phrase("this takes {wanted}, and it has {found}", "il faut ici {wanted}, et il en a {found}")(
        wanted=counted(need.number, _THINGS[need.what][0]), found=found
    )


def _also(is_safety: bool) -> Phrase:
    if is_safety:
        return Phrase("and getting every robot to a safe zone", "et mener chaque robot en zone sécurisée")
    return Phrase("and this objective", "et cet objectif")


def _walls(obstacle: TooManyWalls) -> Phrase:
    if len(obstacle.places) > 1:
        what = Phrase("doing all that is marked", "faire tout ce qui est marqué")
    elif obstacle.places[0][-1] == "plan":
        what = Phrase("getting every robot to a safe zone", "mener chaque robot en zone sécurisée")
    else:
        what = Phrase("this objective", "cet objectif")
    more = joined([Phrase("more than", "plus de"), counted(STRIKES, words.STRIKE)], " ")
    return Phrase(
        "{what} takes {strikes}, and a floor allows {most}", "{what} demande {strikes}, et un étage en permet {most}"
    )(what=what, strikes=counted(obstacle.strikes, words.STRIKE) if obstacle.strikes else more, most=STRIKES)
