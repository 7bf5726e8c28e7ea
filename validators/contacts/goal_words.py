"""A goal in plain words, made from the goal itself so that the printed rule is the one that was proved."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from playproof.engine.contacts import words
from playproof.engine.contacts.scenario import Scenario
from playproof.schemas import nouns
from playproof.schemas.contacts.goal import AgentsGoal, Goal, TimedGoal, Where
from playproof.schemas.goals import COMBINATORS
from playproof.schemas.language import OR, Phrase, counted, inflected, joined, listed

_HEADINGS = {
    "all": Phrase("do all of these, in any order:", "tout ceci, dans n’importe quel ordre :"),
    "any": Phrase("do at least one of these:", "au moins un point parmi :"),
    "in_order": Phrase("do these in order, each on a later day:", "dans l’ordre, chaque point un jour ultérieur :"),
    "never": Phrase("in the whole game, never complete this:", "de toute la partie, ne jamais accomplir ceci :"),
}
_GOING = {
    "camp": Phrase("camp on {place}", "camper sur {place}"),
    "cross": Phrase("pass through {place}", "passer par {place}"),
    "visit": Phrase("end an Agent's move on {place}", "arrêter un Agent sur {place}"),
}


class Clause(NamedTuple):
    depth: int
    # Its rank among parts that go in order; 0 elsewhere.
    number: int
    text: Phrase


def statement(scenario: Scenario | None, goal: TimedGoal, depth: int = 0, number: int = 0) -> Iterator[Clause]:
    parts = [part for _, part in goal.parts(())]
    if not parts or (goal.verb == "never" and parts[0].verb not in (*COMBINATORS, "detected")):
        yield Clause(depth, number, in_words(scenario, goal).capitalised() + ".")
    elif len(parts) == 1 and goal.verb != "never":
        yield from statement(scenario, parts[0], depth, number)
    else:
        yield Clause(depth, number, _HEADINGS[goal.verb].capitalised())
        rank = 0
        for part in parts:
            # A ban holds for the whole game wherever it is written, so it takes no rank.
            ranked = goal.verb == "in_order" and part.verb not in ("never", "detected")
            rank += ranked
            yield from statement(scenario, part, depth + 1, rank if ranked else 0)


def in_words(scenario: Scenario | None, goal: TimedGoal) -> Phrase:
    """One line, for a goal of any shape. Without a scenario, tokens go by the names that were typed."""
    parts = [in_words(scenario, part) for _, part in goal.parts(())]
    if goal.verb == "never":
        return Phrase("never {deed}", "ne jamais {deed}")(deed=parts[0])
    if parts:
        link = {"all": Phrase(" and ", " et "), "any": OR, "in_order": Phrase(", then ", ", puis ")}[goal.verb]
        return Phrase("({parts})", "({parts})")(parts=joined(parts, link))
    days = [
        phrase(day=day)
        for phrase, day in (
            (Phrase(" on day {day}", " au jour {day}"), goal.on_day),
            (Phrase(" by day {day}", " au plus tard au jour {day}"), goal.by_day),
        )
        if day
    ]
    return _deed(scenario, goal) + joined(days, ",")


def _times(number: int) -> Phrase:
    return Phrase("once", "une fois") if number == 1 else Phrase("{n} times", "{n} fois")(n=number)


def _deed(scenario: Scenario | None, goal: TimedGoal) -> Phrase:
    if isinstance(goal, AgentsGoal) and goal.detect:
        return Phrase("detect the Alien {times}", "détecter l’Alien {times}")(times=_times(goal.detect))
    if isinstance(goal, Goal) and goal.detected:
        if not goal.detected.at_most:
            return Phrase("never be detected", "ne jamais être détecté")
        return Phrase("be detected at most {times}", "être détecté au plus {times}")(
            times=_times(goal.detected.at_most)
        )
    where = goal.own_place()
    if isinstance(goal, Goal) and goal.cargo:
        tokens = Phrase("{n} “{name}” {noun}", "{n} {noun} « {name} »")(
            n=goal.count, name=token_name(scenario, goal.cargo), noun=inflected(goal.count, nouns.TOKEN)
        )
        if not where:
            return Phrase("pick up {tokens}", "ramasser {tokens}")(tokens=tokens)
        bring = Phrase("camp on {place} while carrying {tokens}", "camper sur {place} avec {tokens} en sa possession")
        return bring(place=place(scenario, where[1]), tokens=tokens)
    assert where
    return _GOING[goal.verb](place=place(scenario, where[1], goal.count))


def place(scenario: Scenario | None, where: Where, count: int | Literal["every"] = 1) -> Phrase:
    """`a forest in zone B`, `2 different cities`, `E5 or F6`, `every lake`."""
    names = [
        area.first if area.first == area.last else Phrase("the block {area}", "le bloc {area}")(area=area)
        for area in where.cells
    ]
    only_cells = where.given(*where.known_keys()) == ["cells"]
    if only_cells and count == 1 and all(area.first == area.last for area in where.cells):
        return listed(names, OR)
    if count == "every":
        sorts = [inflected(1, noun) for noun in [words.TERRAIN[terrain] for terrain in where.terrain] or [nouns.CELL]]
        text = Phrase("every {noun}", "chaque {noun}")(noun=listed(sorts, OR))
    elif count == 1:
        sorts = [words.A_TERRAIN[terrain] for terrain in where.terrain] or [Phrase("a cell", "une case")]
        text = listed(sorts, OR)
    else:
        sorts = [inflected(count, words.TERRAIN[terrain]) for terrain in where.terrain] or [Phrase("cells", "cases")]
        agreement = "s" if {"field", "lake"} & set(where.terrain) else "es"
        text = Phrase("{n} different {nouns}", "{n} {nouns} différent{agreement}")
        text = text(n=count, nouns=listed(sorts, OR), agreement=agreement)
    if where.token:
        tokens = listed((token_name(scenario, name) for name in where.token), OR)
        text += Phrase(" with a “{tokens}” token", " portant un pion « {tokens} »")(tokens=tokens)
    if names:
        text += Phrase(" among {cells}", " parmi {cells}")(cells=listed(names))
    if where.zone:
        text += Phrase(" in zone {zones}", " en zone {zones}")(zones=listed((zone.upper() for zone in where.zone), OR))
    if where.near:
        near = Phrase(" within {hexes} of {other}", " à {hexes} au plus {other}")
        other = place(scenario, where.near.of)
        other = Phrase(other.en, ("d’" if other.fr.startswith("un") else "de ") + other.fr)
        if where.near.within == 1:
            near = Phrase(" on or next to {other}", " au contact {other}")
        text += near(hexes=counted(where.near.within, words.HEX), other=other)
    return text


def token_name(scenario: Scenario | None, name: str) -> Phrase | str:
    token_type = scenario.catalogue.tokens.get(name) if scenario else None
    return token_type.name.phrase if token_type else name


def card_code(name: str) -> str | None:
    """What is printed in the corner of an equipment card, as on the published ones: B03."""
    return name.upper() if len(name) <= 4 else None


def card_name(scenario: Scenario, name: str) -> Phrase | str:
    return card_code(name) or scenario.catalogue.equipment[name].name.phrase
