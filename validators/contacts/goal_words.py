"""Goals and places in plain words, made from their definitions so that the printed rule is the one that was proved.

A designer's name for a thing has no known gender, so in French it always follows a noun of ours: un pion « œuf ».
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from playproof.engine.contacts import words
from playproof.engine.contacts.areas import SHAPES
from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.landscape import TerrainLook, terrain_look
from playproof.engine.contacts.scenario import Scenario
from playproof.schemas import nouns
from playproof.schemas.cells import Area
from playproof.schemas.contacts.goal import AgentsGoal, Goal, TimedGoal, Where
from playproof.schemas.contacts.triggers import Counter
from playproof.schemas.goals import COMBINATORS
from playproof.schemas.language import AND, NOTHING, OR, Phrase, counted, inflected, joined, listed
from playproof.schemas.model import KeyPath
from playproof.schemas.values import Text
from playproof.validators import trigger_words

THE_ALIEN = Phrase("the Alien", "l’Alien")
_HEADINGS = {
    "all": Phrase("do all of these, in any order:", "remplir tous ces objectifs, dans n’importe quel ordre :"),
    "any": Phrase("do at least one of these:", "remplir au moins un de ces objectifs :"),
    "in_order": Phrase(
        "do these in order, each on a later day:", "remplir ces objectifs dans l’ordre, à des jours différents :"
    ),
    "never": Phrase("in the whole game, never complete this:", "ne jamais accomplir ceci, de toute la partie :"),
}
_SHAPES = {
    "pair": Phrase(", side by side", ", côte à côte"),
    "triangle": Phrase(", touching in a triangle", ", qui se touchent en triangle"),
    "rhombus": Phrase(", touching in a rhombus", ", qui se touchent en losange"),
    "row": Phrase(", touching in a straight line", ", qui se suivent en ligne droite"),
    "flower": Phrase(", in a flower (a cell and the 6 around it)", ", en fleur (une case et ses 6 voisines)"),
}
_EDGE = Phrase("the edge of the map", "le bord du plan")
_SAID_WITH_A_VOWEL = re.compile(r"(?i)“?(?!uni|us[ae]|eu|one\b|ufo)([aeiouéœ]|hour|hon[eo])")

# What knows the printed names of tokens, terrains and counters. With None, they go by the names that were typed.
Names = Scenario | Catalogue | None
# Gives what to print of a rule, from its path, the designer's own wording of it and the generated one.
Reword = Callable[[KeyPath, Text | None, Phrase], Phrase]
# How many cells of a place are meant.
Count = int | Literal["every"]


class Clause(NamedTuple):
    depth: int
    # Its rank among parts that go in order; 0 elsewhere.
    number: int
    text: Phrase


def statement(
    names: Names, goal: TimedGoal, at: KeyPath, reword: Reword, depth: int = 0, number: int = 0
) -> Iterator[Clause]:
    """A goal as the lines of a list. One with a `text` of its own is one line, whatever its parts."""
    parts = goal.parts(at)
    is_short_ban = goal.verb == "never" and parts[0][1].verb not in (*COMBINATORS, "detected") and not parts[0][1].text
    if goal.text or not parts or is_short_ban:
        yield Clause(depth, number, reword(at, goal.text, in_words(names, goal).capitalised() + "."))
    elif len(parts) == 1 and goal.verb != "never":
        yield from statement(names, parts[0][1], parts[0][0], reword, depth, number)
    else:
        yield Clause(depth, number, _HEADINGS[goal.verb].capitalised())
        rank = 0
        for path, part in parts:
            # A ban holds for the whole game wherever it is written, so it takes no rank.
            ranked = goal.verb == "in_order" and part.verb not in ("never", "detected")
            rank += ranked
            yield from statement(names, part, path, reword, depth + 1, rank if ranked else 0)


def in_words(names: Names, goal: TimedGoal) -> Phrase:
    """One line, for a goal of any shape."""
    parts = [in_words(names, part) for _, part in goal.parts(())]
    if goal.verb == "never":
        banned = goal.parts(())[0][1]
        if banned.counter and not (banned.on_day or banned.by_day):
            ban = Phrase("never let {counter} reach {n}", "ne jamais laisser {counter} atteindre {n}")
            return ban(counter=counter_name(names, banned.counter), n=banned.at_least)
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
    return _deed(names, goal) + joined(days, ",")


def times(number: int) -> Phrase:
    return Phrase("once", "une fois") if number == 1 else Phrase("{n} times", "{n} fois")(n=number)


def _deed(names: Names, goal: TimedGoal) -> Phrase:
    if isinstance(goal, AgentsGoal) and goal.detect:
        return Phrase("detect the Alien {times}", "détecter l’Alien {times}")(times=times(goal.detect))
    if isinstance(goal, Goal) and goal.detected:
        if not goal.detected.at_most:
            return Phrase("never be detected", "ne jamais être détecté")
        return Phrase("be detected at most {times}", "être détecté au plus {times}")(times=times(goal.detected.at_most))
    if isinstance(goal, Goal) and goal.stay_free:
        return Phrase("stay free", "rester libre")
    if goal.counter:
        reach = Phrase("bring {counter} to {n} or more", "amener {counter} à {n} ou plus")
        if goal.on_day:
            reach = Phrase("have {counter} at {n} or more", "avoir {counter} à {n} ou plus")
        return reach(counter=counter_name(names, goal.counter), n=goal.at_least)
    where = goal.own_place()
    if isinstance(goal, Goal) and goal.cargo:
        tokens = Phrase("{n} “{name}” {noun}", "{n} {noun} « {name} »")(
            n=goal.count, name=token_name(names, goal.cargo), noun=inflected(goal.count, nouns.TOKEN)
        )
        if not where:
            return Phrase("pick up {tokens}", "ramasser {tokens}")(tokens=tokens)
        bring = Phrase("camp {there} while carrying {tokens}", "camper {there} en portant {tokens}")
        return bring(there=on_place(names, where[1]), tokens=tokens)
    assert where
    count, shape = len(SHAPES[goal.shape]) if goal.shape else goal.count, _SHAPES.get(goal.shape or "", NOTHING)
    if goal.verb == "cross":
        return Phrase("pass through ", "passer par ") + place(names, where[1], count) + shape
    going = Phrase("camp ", "camper ") if goal.verb == "camp" else Phrase("end an Agent's move ", "arrêter un Agent ")
    return going + on_place(names, where[1], count) + shape


def place(names: Names, where: Where, count: Count = 1, who: Phrase = THE_ALIEN) -> Phrase:
    """`a forest in zone B`, `2 different cities`, `E5 or F6`, `every lake`. `who` stands on `here`."""
    keys = narrowing_keys(where)
    if where.here:
        cell = Phrase("{who}'s cell", "la case {of}")(who=who, of=of(who))
        if keys == ["here"]:
            return cell
        also = place(names, where.model_copy(update={"here": False}), who=who)
        return cell + Phrase(" (if it is {place})", " (si c’est {place})")(place=also)
    if keys == ["cells"] and count in (1, "every") and all(area.first == area.last for area in where.cells):
        return listed((area.first for area in where.cells), OR if count == 1 else AND)
    details = joined(_details(names, where, who), "")
    # Without a comma, they would seem to be about the last of "a forest or a city" alone.
    return _sort_of_cell(names, where, count) + "," * bool(details and count == 1 and where.terrain[1:]) + details


def on_place(names: Names, where: Where, count: Count = 1, who: Phrase = THE_ALIEN) -> Phrase:
    """The place with its preposition: `on a forest`, `in zone B`, `within 2 hexes of a lake`."""
    keys = narrowing_keys(where) if count == 1 else None
    if keys == []:
        return Phrase("anywhere", "n’importe où")
    if keys == ["near"] and where.near and where.near.within == 1:
        centre = where.near.of
        spot = place(names, centre, who=who) if centre.here else _landmark(names, centre, who)
        return Phrase("on or next to {spot}", "sur {spot} ou à côté")(spot=spot)
    if keys in (["zone"], ["edge"]) or (keys == ["near"] and where.near and where.near.within):
        detail = next(_details(names, where, who))
        return Phrase(detail.en.lstrip(), detail.fr.lstrip())
    spot = _landmark(names, where, who) if keys == ["token"] else place(names, where, count, who)
    return Phrase("on ", "en " if spot.fr[0].isupper() else "sur ") + spot


def narrowing_keys(where: Where) -> list[str]:
    """The keys of a place that leave some cells out."""
    return [key for key in where.known_keys() if key != "anywhere" and getattr(where, key)]


def _sort_of_cell(names: Names, where: Where, count: Count) -> Phrase:
    if count == 1:
        return listed([look(names, terrain).one for terrain in where.terrain] or [Phrase("a cell", "une case")], OR)
    sorts = [look(names, terrain).noun for terrain in where.terrain] or [nouns.CELL]
    if count == "every":
        return Phrase("every ", "chaque ") + listed((inflected(1, noun) for noun in sorts), OR)
    plurals = listed((inflected(count, noun) for noun in sorts), OR)
    agreement = "s" if {"field", "lake"} & set(where.terrain) else "es"
    return Phrase("{n} different {nouns}", "{n} {nouns} différent{agreement}")(
        n=count, nouns=plurals, agreement=agreement
    )


def _details(names: Names, where: Where, who: Phrase) -> Iterator[Phrase]:
    """What follows the noun. None of it agrees with the noun, so it suits any."""
    if where.cells:
        yield Phrase(" ", " ") + listed(_within(where.cells), OR)
    if where.zone:
        yield Phrase(" in zone ", " en zone ") + _zones(where)
    if where.edge:
        yield Phrase(" on the edge of the map", " au bord du plan")
    if where.token:
        yield Phrase(" with ", " portant ") + a_token(names, *where.token)
    if where.agents:
        yield Phrase(" with an Agent on it", " où se trouve un Agent")
    if where.near:
        other, hexes = _landmark(names, where.near.of, who), counted(where.near.within, words.HEX)
        yield Phrase(" within {hexes} ", " à {hexes} au plus ")(hexes=hexes) + Phrase("of ", "") + of(other)
    if where.outside:
        yield _excluding(names, where.outside, who, is_clear=not where.near)


def _excluding(names: Names, where: Where, who: Phrase, is_clear: bool) -> Phrase:
    """`is_clear` if no other place has been named since the noun, which these words might seem to be about."""
    keys = narrowing_keys(where) if is_clear else None
    if keys == ["zone"] and len(where.zone) == 1:
        return Phrase(" outside zone ", " hors de la zone ") + _zones(where)
    if keys == ["token"]:
        return Phrase(" with no {names} token", " sans pion {names}")(names=quoted_tokens(names, where.token))
    if keys == ["agents"]:
        return Phrase(" with no Agent on it", " sans Agent")
    return Phrase(" (but not {place})", " (mais pas {place})")(place=place(names, where, who=who))


def _landmark(names: Names, where: Where, who: Phrase) -> Phrase:
    """The place as something to be near: `a “hut” token` for `a cell with a “hut” token`."""
    match narrowing_keys(where):
        case ["here"]:
            return who
        case ["agents"]:
            return Phrase("an Agent", "un Agent")
        case ["edge"]:
            return _EDGE
        case ["token"]:
            return a_token(names, *where.token)
        case ["zone"]:
            return Phrase("zone ", "la zone ") + _zones(where)
    return place(names, where, who=who)


def _within(areas: Sequence[Area]) -> Iterator[Phrase]:
    for area in (area for area in areas if area.first != area.last):
        if area.first.column == area.last.column:
            yield Phrase("in the column {area}", "de la colonne {area}")(area=area)
        elif area.first.row == area.last.row:
            yield Phrase("in the row {area}", "de la rangée {area}")(area=area)
        else:
            yield Phrase("in the rectangle {area}", "du rectangle {area}")(area=area)
    if cells := [area.first for area in areas if area.first == area.last]:
        yield (Phrase("among ", "parmi ") if cells[1:] else Phrase("on ", "en ")) + listed(cells)


def _zones(where: Where) -> Phrase:
    return listed((zone.upper() for zone in where.zone), OR)


def of(thing: Phrase) -> Phrase:
    """With the French « de », elided or contracted. `thing` starts with an article or a cell; its English is kept."""
    article, _, rest = thing.fr.partition(" ")
    joint = {"un": "d’un", "une": "d’une", "le": "du", "les": "des"}.get(article)
    return Phrase(thing.en, f"{joint} {rest}" if joint else f"de {thing.fr}")


def quoted_tokens(names: Names, called: Sequence[str]) -> Phrase:
    return listed((Phrase("“{name}”", "« {name} »")(name=token_name(names, name)) for name in called), OR)


def a_token(names: Names, *called: str) -> Phrase:
    quoted = quoted_tokens(names, called)
    return Phrase(f"{'an' if _SAID_WITH_A_VOWEL.match(quoted.en) else 'a'} {quoted.en} token", f"un pion {quoted.fr}")


def catalogue_of(names: Names) -> Catalogue | None:
    return names.catalogue if isinstance(names, Scenario) else names


def counters_of(names: Names) -> Mapping[str, Counter]:
    own = {name: one for pieces in getattr(catalogue_of(names), "own", ()) for name, one in pieces.counters.items()}
    return own | names.file.event.counters if isinstance(names, Scenario) else own


def counter_name(names: Names, name: str) -> Phrase:
    return Phrase("", "le compteur ") + trigger_words.counter_name(name, counters_of(names))


def look(names: Names, terrain: str) -> TerrainLook:
    catalogue = catalogue_of(names)
    return terrain_look(terrain, catalogue.terrains if catalogue else {})


def token_name(names: Names, name: str) -> Phrase | str:
    catalogue = catalogue_of(names)
    return catalogue.tokens[name].name.phrase if catalogue and name in catalogue.tokens else name


def card_code(name: str) -> str | None:
    """What is printed in the corner of an equipment card, as on the published ones: B03."""
    return name.upper() if len(name) <= 4 else None


def card_name(scenario: Scenario, name: str) -> Phrase | str:
    return card_code(name) or scenario.catalogue.equipment[name].name.phrase
