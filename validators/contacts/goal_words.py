"""Goals and places in plain words, made from their definitions so that the printed rule is the one that was proved.

A designer's name for a thing has no known gender, so in French it always follows a noun of ours: un pion Œuf.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from playproof.engine.contacts import placements, words
from playproof.engine.contacts.areas import SHAPES
from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.landscape import TerrainLook, terrain_look
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.core.board import cells_in, holds
from playproof.schemas import nouns
from playproof.schemas.cells import Area, Position, column_name
from playproof.schemas.contacts.goal import AgentsGoal, Goal, TimedGoal, Where
from playproof.schemas.contacts.hex_map import STOCK_TERRAINS
from playproof.schemas.contacts.pieces import TokenType
from playproof.schemas.contacts.triggers import Counter
from playproof.schemas.goals import COMBINATORS
from playproof.schemas.language import AND, NOTHING, OR, Phrase, counted, inflected, joined, listed, verbatim
from playproof.schemas.model import KeyPath
from playproof.schemas.values import Text
from playproof.validators import trigger_words

THE_ALIEN, IT = Phrase("the Alien", "l’Alien"), Phrase("it", "il")
_HEADINGS = {
    "all": Phrase("do all of these, in any order:", "remplir tous ces objectifs, dans n’importe quel ordre :"),
    "any": Phrase("do one of these:", "remplir l’un de ces objectifs :"),
    "in_order": Phrase(
        "do these in this order, on separate days:", "remplir ces objectifs dans l’ordre, à des jours différents :"
    ),
    "never": Phrase("never complete the following:", "ne jamais accomplir ce qui suit :"),
}
# The same, to end a sentence such as "To win, the Alien must".
_MANNERS = {
    "all": Phrase(", in any order:", ", dans n’importe quel ordre :"),
    "any": Phrase(" do one of these:", ", au choix :"),
    "in_order": Phrase(", in this order and on separate days:", ", dans cet ordre et à des jours différents :"),
}
_SHAPES = {
    "pair": Phrase(", side by side", ", côte à côte"),
    "triangle": Phrase(", touching in a triangle", ", qui se touchent en triangle"),
    "rhombus": Phrase(", touching in a rhombus", ", qui se touchent en losange"),
    "row": Phrase(", touching in a straight line", ", qui se suivent en ligne droite"),
    "flower": Phrase(", in a flower (a cell and the 6 around it)", ", en fleur (une case et ses 6 voisines)"),
}
# Rectangles of more cells than this go by their columns and rows.
_MOST_CELLS_LISTED = 12
_EDGE = Phrase("the edge of the map", "le bord du plan")
_SAID_WITH_A_VOWEL = re.compile(r"(?i)(?!uni|us[ae]|eu|one\b|ufo)([aeiouéœ]|hour|hon[eo])")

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


def statement(names: Names, goal: TimedGoal, at: KeyPath, reword: Reword, lead: Phrase) -> tuple[Phrase, list[Clause]]:
    """A goal as a sentence that starts with `lead`, such as "To win, the Alien must", and the list that ends it."""
    while not goal.text and goal.verb in _MANNERS and len(parts := goal.parts(at)) == 1:
        at, goal = parts[0]
    clauses, manner = list(_clauses(names, goal, at, reword)), Phrase(":", " :")
    if goal.text or goal.verb not in _MANNERS:
        return lead + manner, clauses
    undated = [part for _, part in goal.parts(at) if not (_is_ban(part) or part.on_day)]
    if goal.verb != "all" or undated[1:]:
        manner = _MANNERS[goal.verb]
    return lead + manner, [clause._replace(depth=clause.depth - 1) for clause in clauses[1:]]


def _is_ban(goal: TimedGoal) -> bool:
    """A ban holds for the whole game wherever it is written, so it has no place in an order."""
    return goal.verb in ("never", "detected")


def _clauses(
    names: Names, goal: TimedGoal, at: KeyPath, reword: Reword, depth: int = 0, number: int = 0
) -> Iterator[Clause]:
    """A goal with a `text` of its own is one line, whatever its parts."""
    parts = goal.parts(at)
    is_short_ban = goal.verb == "never" and parts[0][1].verb not in (*COMBINATORS, "detected") and not parts[0][1].text
    if goal.text or not parts or is_short_ban:
        line = in_words(names, goal) if parts else joined([*_days(goal), _deed(names, goal)], ", ")
        yield Clause(depth, number, reword(at, goal.text, line.capitalised() + "."))
    elif len(parts) == 1 and goal.verb != "never":
        yield from _clauses(names, parts[0][1], parts[0][0], reword, depth, number)
    else:
        yield Clause(depth, number, _HEADINGS[goal.verb].capitalised())
        rank = 0
        for path, part in parts:
            ranked = goal.verb == "in_order" and not _is_ban(part)
            rank += ranked
            yield from _clauses(names, part, path, reword, depth + 1, rank if ranked else 0)


def in_words(names: Names, goal: TimedGoal) -> Phrase:
    """One line, for a goal of any shape."""
    parts = [in_words(names, part) for _, part in goal.parts(())]
    if goal.verb == "never":
        banned = goal.parts(())[0][1]
        if banned.counter and not (banned.on_day or banned.by_day):
            ban = Phrase("never let the {counter} counter reach {n}", "ne jamais laisser {counter} atteindre {n}")
            return ban(counter=counter_name(names, banned.counter), n=banned.at_least)
        return Phrase("never {deed}", "ne jamais {deed}")(deed=parts[0])
    if parts:
        link = {"all": Phrase(" and ", " et "), "any": OR, "in_order": Phrase(", then ", ", puis ")}[goal.verb]
        return Phrase("({parts})", "({parts})")(parts=joined(parts, link))
    return joined([_deed(names, goal), *_days(goal)], " ")


def _days(goal: TimedGoal) -> list[Phrase]:
    on, by = Phrase("on day {day}", "le jour {day}"), Phrase("by day {day}", "au plus tard le jour {day}")
    return [phrase(day=day) for phrase, day in ((on, goal.on_day), (by, goal.by_day)) if day]


def times(number: int) -> Phrase:
    few = {1: Phrase("once", "une fois"), 2: Phrase("twice", "deux fois")}
    return few.get(number) or Phrase("{n} times", "{n} fois")(n=number)


def _deed(names: Names, goal: TimedGoal) -> Phrase:
    if isinstance(goal, AgentsGoal) and goal.detect:
        return Phrase("detect the Alien at least ", "détecter l’Alien au moins ") + times(goal.detect)
    if isinstance(goal, Goal) and goal.detected:
        if not goal.detected.at_most:
            return Phrase("never be detected", "ne jamais être détecté")
        return Phrase("be detected no more than ", "ne pas être détecté plus ") + of(times(goal.detected.at_most))
    if isinstance(goal, Goal) and goal.stay_free:
        return Phrase("stay free to the end", "rester libre jusqu’à la fin")
    if goal.counter:
        reach = Phrase("raise the {counter} counter to {n} or more", "faire monter {counter} à {n} ou plus")
        if goal.on_day:
            reach = Phrase("have the {counter} counter at {n} or more", "avoir {counter} à {n} ou plus")
        return reach(counter=counter_name(names, goal.counter), n=goal.at_least)
    where = goal.own_place()
    if isinstance(goal, Goal) and goal.cargo:
        several = Phrase("{n} {name} tokens", "{n} pions {name}")(n=goal.count, name=token_labels(names, [goal.cargo]))
        tokens = several if goal.count > 1 else a_token(names, goal.cargo)
        if not where:
            return Phrase("pick up {tokens}", "ramasser {tokens}")(tokens=tokens)
        bring = Phrase("camp {there} while carrying {tokens}", "camper {there} en transportant {tokens}")
        return bring(there=on_place(names, where[1]), tokens=tokens)
    assert where
    count, shape = len(SHAPES[goal.shape]) if goal.shape else goal.count, _SHAPES.get(goal.shape or "", NOTHING)
    if goal.verb == "cross":
        return Phrase("pass through ", "passer par ") + _spot(names, where[1], count, THE_ALIEN) + shape
    going = Phrase("end a move " if count == 1 else "end moves ", "terminer un déplacement ")
    going = Phrase("camp ", "camper ") if goal.verb == "camp" else going
    return going + on_place(names, where[1], count) + shape


def place(names: Names, where: Where, count: Count = 1, who: Phrase = THE_ALIEN) -> Phrase:
    """`a forest cell in zone B`, `2 different city cells`, `E5 or F6`, `every lake cell`. `who` stands on `here`."""
    keys = narrowing_keys(where)
    if where.here:
        whose = Phrase("{who}'s cell", "la case {who}")(who=Phrase(who.en, of(who).fr))
        cell = Phrase("its cell", "sa case") if who == IT else whose
        if keys == ["here"]:
            return cell
        also = place(names, where.model_copy(update={"here": False}), who=who)
        return cell + Phrase(" (if it is {place})", " (si c’est {place})")(place=also)
    if keys == ["cells"] and count in (1, "every") and (cells := _few_cells(names, where.cells)):
        return listed(cells, OR if count == 1 else AND)
    return joined([cells_of(names, where.terrain, count), *_details(names, where, who, count)], " ")


def on_place(names: Names, where: Where, count: Count = 1, who: Phrase = THE_ALIEN) -> Phrase:
    """The place with its preposition: `on a forest cell`, `in zone B`, `within 2 hexes of a lake`."""
    keys = set(narrowing_keys(where))
    if count == 1 and not keys:
        return Phrase("anywhere", "n’importe où")
    # These say where by themselves, with no noun before them.
    standalone = {"zone", "edge", "near", *(() if _few_cells(names, where.cells) else ["cells"])}
    if count == 1 and keys <= standalone:
        return joined(_details(names, where, who), ", ")
    spot = _spot(names, where, count, who)
    return Phrase("on ", "en " if spot.fr[0].isupper() else "sur ") + spot


def _spot(names: Names, where: Where, count: Count, who: Phrase) -> Phrase:
    is_a_token = count == 1 and narrowing_keys(where) == ["token"]
    return a_token(names, *where.token) if is_a_token else place(names, where, count, who)


def narrowing_keys(where: Where) -> list[str]:
    """The keys of a place that leave some cells out."""
    return [key for key in where.known_keys() if key != "anywhere" and getattr(where, key)]


def cells_of(names: Names, terrains: Sequence[str], count: Count | None = 1) -> Phrase:
    """`a forest or city cell`, `3 different cells`, `every lake cell` or, with no count, `lake cells`."""
    sorts = [look(names, terrain).name for terrain in terrains]
    sort = listed((Phrase(name.en, name.capitalised().fr) for name in sorts), OR)
    noun = inflected(1 if count in (1, "every") else 2, nouns.CELL)
    cells = Phrase("{sort} {noun}", "{noun} {sort}")(sort=sort, noun=noun) if sorts else noun
    if count == 1:
        return Phrase(_with_a(cells.en), f"une {cells.fr}")
    if count == "every":
        return Phrase("every ", "chaque ") + cells
    some = Phrase("{n} different {cells}", "{n} {cells} différentes") if count else Phrase("{cells}", "des {cells}")
    return some(n=count, cells=cells)


def _with_a(noun: str) -> str:
    return f"{'an' if _SAID_WITH_A_VOWEL.match(noun) else 'a'} {noun}"


def _details(names: Names, where: Where, who: Phrase, count: Count | None = None) -> Iterator[Phrase]:
    """All but the terrain. `count` is that of the noun that they follow, if they follow one."""
    if cells := _few_cells(names, where.cells):
        yield (Phrase("among ", "parmi ") if cells[1:] else Phrase("on ", "en ")) + listed(cells)
    elif where.cells:
        yield listed((_in_rectangle(names, area) for area in where.cells), OR)
    if where.zone:
        yield Phrase("in zone ", "en zone ") + _zones(where)
    if where.edge:
        yield Phrase("on the edge of the map", "au bord du plan")
    if where.token:
        yield Phrase("with ", "portant ") + a_token(names, *where.token)
    if where.agents:
        yield Phrase("with an Agent on it", "où se trouve un Agent")
    if where.near:
        yield _near(names, where, who, count)
    if where.outside:
        yield _excluding(names, where.outside, who, is_clear=not where.near)


def _near(names: Names, where: Where, who: Phrase, count: Count | None) -> Phrase:
    assert where.near
    centre, within = where.near.of, where.near.within
    if within != 1:
        near = Phrase("within {hexes} of ", "à {hexes} au plus ")(hexes=counted(within, words.HEX))
        return near + of(_landmark(names, centre, who))
    other = of(place(names, centre, who=who) if centre.here else _landmark(names, centre, who))
    if _is_only_next_to(names, where, centre):
        return Phrase("next to ", "à côté ") + other
    lying = "" if not count else "située " if count in (1, "every") else "situées "
    return Phrase("on or next to ", f"{lying}sur ou à côté ") + other


def _is_only_next_to(names: Names, where: Where, centre: Where) -> bool:
    """Whether "on" would add no cell: it is of another terrain, or each cell of the centre touches another."""
    if narrowing_keys(centre) != ["terrain"]:
        return False
    if where.terrain and not set(where.terrain) & set(centre.terrain):
        return True
    if not isinstance(names, Scenario) or any(one.terrain or one.spread for one in names.triggers.effects):
        return False
    return all(
        any(holds(cells, other) for other in names.board.neighbours[cell])
        for cells in {landscape.of(centre.terrain) for landscape in names.landscapes}
        for cell in cells_in(cells)
    )


def _excluding(names: Names, where: Where, who: Phrase, is_clear: bool) -> Phrase:
    """`is_clear` if no other place has been named since the noun, which these words might seem to be about."""
    keys = narrowing_keys(where) if is_clear else None
    if keys == ["zone"] and len(where.zone) == 1:
        return Phrase("outside zone ", "hors de la zone ") + _zones(where)
    if keys == ["token"]:
        return Phrase("with no {names} token", "sans pion {names}")(names=token_labels(names, where.token))
    if keys == ["agents"]:
        return Phrase("with no Agent on it", "sans Agent")
    return Phrase("(but not {place})", "(mais pas {place})")(place=place(names, where, who=who))


def _landmark(names: Names, where: Where, who: Phrase) -> Phrase:
    """The place as something to be near: `a Hut token` for `a cell with a Hut token`."""
    match narrowing_keys(where):
        case ["here"] if who != IT:
            return who
        case ["terrain"] if set(where.terrain) <= set(STOCK_TERRAINS):
            return listed((look(names, terrain).one for terrain in where.terrain), OR)
        case ["agents"]:
            return Phrase("an Agent", "un Agent")
        case ["edge"]:
            return _EDGE
        case ["token"]:
            return a_token(names, *where.token)
        case ["zone"]:
            return Phrase("zone ", "la zone ") + _zones(where)
    return place(names, where, who=who)


def _few_cells(names: Names, areas: Sequence[Area]) -> list[Position]:
    """The cells of some rectangles, unless they make a long list that was not typed as one."""
    if sum(area.size for area in areas) > max(_MOST_CELLS_LISTED, len(areas)):
        return []
    cells = list(dict.fromkeys(at for area in areas for at in sorted(area.positions())))
    return [at for at in cells if not isinstance(names, Scenario) or at in names.board.cell_at] or cells


def _in_rectangle(names: Names, area: Area) -> Phrase:
    """`in columns B to D (rows 2 to 5)`. A side that spans the whole map goes without saying."""
    first, last = (Position(*map(pick, *area)) for pick in (min, max))
    if first == last:
        return Phrase("on ", "en ") + str(first)
    board = names.board if isinstance(names, Scenario) else None
    columns = _span(Phrase("column", "colonne"), [column_name(at) for at in range(first.column, last.column + 1)])
    rows = _span(nouns.ROW, range(first.row + 1, last.row + 2))
    if board and last.row - first.row + 1 == board.rows:
        return Phrase("in ", "dans ") + columns
    if board and last.column - first.column + 1 == board.columns:
        return Phrase("in ", "dans ") + rows
    return Phrase("in ", "dans ") + columns + " (" + Phrase(rows.en, rows.fr.partition(" ")[2]) + ")"


def _span(noun: Phrase, lines: Sequence[object]) -> Phrase:
    """`column B`, `columns B and C`, `columns B to F`."""
    which = listed(lines) if len(lines) < 3 else joined([lines[0], lines[-1]], Phrase(" to ", " à "))
    return Phrase("", "les " if lines[1:] else "la ") + inflected(len(lines), noun) + " " + which


def _zones(where: Where) -> Phrase:
    return listed((zone.upper() for zone in where.zone), OR)


def of(thing: Phrase) -> Phrase:
    """With the French « de », elided or contracted. `thing` starts with an article or a cell; its English is kept."""
    article, _, rest = thing.fr.partition(" ")
    joint = {"un": "d’un", "une": "d’une", "le": "du", "les": "des"}.get(article)
    return Phrase(thing.en, f"{joint} {rest}" if joint else f"de {thing.fr}")


def token_label(token_type: TokenType, name: str | None = None) -> Phrase:
    """`Stargate` or, for those with a `name` of their own, `Stargate (alpha)`."""
    return token_type.name.phrase.capitalised() + (f" ({name})" if name else "")


def token_labels(names: Names, called: Sequence[str]) -> Phrase:
    catalogue, tokens = catalogue_of(names), names.tokens if isinstance(names, Scenario) else ()
    labels = {token.name: token_label(kind, token.name) for token, kind in tokens}
    labels |= {name: token_label(catalogue.tokens[name]) for name in called if catalogue and name in catalogue.tokens}
    return listed((labels.get(name) or verbatim(name).capitalised() for name in called), OR)


def a_token(names: Names, *called: str) -> Phrase:
    """`an Egg token`, or `the Egg token` if the scenario has no other."""
    label = token_labels(names, called)
    if isinstance(names, Scenario):
        entries = [index for index, (token, _) in enumerate(names.tokens) if any(map(token.is_called, called))]
        if sum(placements.token_count(names, index) for index in entries) == 1:
            return Phrase("the {name} token", "le pion {name}")(name=label)
    return Phrase(_with_a(f"{label.en} token"), f"un pion {label.fr}")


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
    return name.upper() if len(name) <= 4 and name[-1].isdigit() else None


def card_name(scenario: Scenario, name: str) -> Phrase | str:
    return card_code(name) or scenario.catalogue.equipment[name].name.phrase
