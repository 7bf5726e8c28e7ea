"""The rules of a Secret File's event, as the lines that are read aloud."""

from collections.abc import Iterator
from typing import NamedTuple

from playproof.authoring.games.contacts.printing import wording
from playproof.authoring.games.contacts.printing.trigger_words import trigger_lines
from playproof.authoring.games.contacts.printing.wording import sentences
from playproof.authoring.printing.press import Press
from playproof.engine.contacts import placements, words
from playproof.engine.contacts.scenario import Scenario
from playproof.schemas.contacts.components import Components
from playproof.schemas.contacts.event import Change, Token
from playproof.schemas.contacts.goal import Where
from playproof.schemas.contacts.secret_file import SecretFile
from playproof.schemas.contacts.triggers import TerrainChange
from playproof.schemas.language import COLON, NOTHING, SEMICOLON, Phrase, counted, joined, listed
from playproof.validators.components import defined_in, own_components
from playproof.validators.contacts.goal_words import Names, catalogue_of, cells_of, on_place, place, token_label
from playproof.validators.document import Document
from playproof.validators.trigger_words import counter_name

_MOST_CELLS_LISTED = 14
_PLACED_BY = {
    ("alien", False): Phrase("the Alien places {them} {there}", "l’Alien place {them} {there}"),
    ("alien", True): Phrase("the Alien hides {them} {there}", "l’Alien cache {them} {there}"),
    ("agents", False): Phrase("the Agents place {them} {there}", "les Agents placent {them} {there}"),
    ("agents", True): Phrase("the Agents hide {them} {there}", "les Agents cachent {them} {there}"),
    ("chance", False): Phrase("place {them} at random {there}", "placez {them} au hasard {there}"),
    ("chance", True): Phrase("the Alien hides {them} at random {there}", "l’Alien cache {them} au hasard {there}"),
}


class Line(NamedTuple):
    """One rule of the event."""

    text: Phrase
    # The rank of one of the event's triggers, where their order can matter; else 0.
    number: int = 0
    has_compass: bool = False
    # The name of the token that it is about, to be printed before it.
    title: Phrase = NOTHING


def event_rules(document: Document[SecretFile], scenario: Scenario, press: Press) -> Iterator[Line]:
    event, reword = scenario.file.event, wording.rewording(press, document)
    if event.rules.days:
        yield Line(Phrase("The game lasts {days}.", "La partie dure {days}.")(days=counted(scenario.days, words.DAY)))
    if generated := wording.run_together(wording.effect_words(scenario, event.rules)):
        generated = Phrase("For the whole game, ", "Pendant toute la partie, ") + generated + "."
    if rules := reword(("event", "rules"), event.rules.text, generated):
        yield Line(rules)
    # In the order in which they are put on the board.
    fixed = [index for index, (token, _) in enumerate(scenario.tokens) if not token.by]
    order = [*fixed, *placements.placing_order(scenario)]
    yield from (_token_line(document, scenario, index, press) for index in order)
    if event.start:
        yield Line(Phrase("The Alien must start ", "L’Alien doit commencer ") + on_place(scenario, event.start) + ".")
    for index, change in enumerate(event.changes):
        yield Line(reword(("event", "changes", index), change.text, _change_line(scenario, change)))
    if event.die:
        yield Line(_die_line(scenario))
    yield from (_counter_line(scenario, name, name in document.carried_counters) for name in scenario.triggers.counters)
    for number, text in enumerate(trigger_lines(scenario, event.triggers, ("event",), reword), 1):
        yield Line(text, number if scenario.triggers.written[1:] else 0)


def _die_line(scenario: Scenario) -> Phrase:
    days = sorted(set(scenario.file.event.die))
    roll = Phrase(
        "Roll the Alien die at the start of {days}. For that day only:",
        "Lancez le dé Alien au début {days}. Pour la journée :",
    )(days=(Phrase("days ", "des jours ") if days[1:] else Phrase("day ", "du jour ")) + listed(days))
    nothing = Phrase("no effect", "aucun effet")
    faces = (
        joined(
            [f"**{face}**", sentences([wording.run_together(wording.effect_words(scenario, effect)) or nothing])], " – "
        )
        for face, effect in enumerate(scenario.catalogue.die, 1)
    )
    return joined([roll, *faces], "\n")


def _counter_line(scenario: Scenario, name: str, is_carried: bool) -> Line:
    counter = scenario.triggers.counters[name]
    carried = Phrase("the value on the campaign sheet", "la valeur notée sur la feuille de campagne")
    line = Phrase(
        "this counter starts at {start}, and can't go above {most}. ",
        "ce compteur commence à {start} et ne peut pas dépasser {most}. ",
    )(start=carried if is_carried else counter.start, most=counter.max)
    kept = Phrase("Keep its track where all can see it.", "Gardez sa piste à la vue de tous.")
    if name in scenario.triggers.secret_counters:
        kept = Phrase(
            "The Alien keeps it secret on its tracking sheet.", "L’Alien le tient en secret sur sa feuille de route."
        )
    return Line(line + kept, title=counter_name(name, scenario.triggers.counters) + COLON)


def token_title(scenario: Scenario, index: int) -> Phrase:
    token, token_type = scenario.tokens[index]
    return token_label(token_type, token.name)


def token_rules(names: Names, document: Document[Components] | None, name: str, press: Press) -> Phrase:
    """All that a type of token does. `document` defines it, unless it is a stock one."""
    catalogue, at = catalogue_of(names), ("tokens", name)
    assert catalogue
    token_type = catalogue.tokens[name]
    reword = wording.rewording(press, document) if document else wording.as_generated
    triggers = trigger_lines(names, token_type.triggers, at, wording.as_generated if token_type.text else reword)
    rules = filter(None, [sentences(wording.token_words(token_type)), *triggers])
    return reword(at, token_type.text, joined(rules, " "))


def _token_line(document: Document[SecretFile], scenario: Scenario, index: int, press: Press) -> Line:
    token, token_type = scenario.tokens[index]
    effects = scenario.triggers.effects
    done = {key for effect in effects for key, tokens in effect.tokens.items() if token.is_called(tokens.token)}
    set_up = joined(filter(None, [_placed(scenario, index), _reserve(scenario, token)]), SEMICOLON) + "."
    parts = [wording.rewording(press, document)(("event", "tokens", index), token.text, set_up)]
    is_first = all(other.type != token.type for other, _ in scenario.tokens[:index])
    if is_first:
        defining = defined_in(own_components(document), ["tokens"])["tokens"].get(token.type)
        parts.append(token_rules(scenario, defining, token.type, press))
    elif token_type.drifts:
        parts.append(
            Phrase("Same rules, with a die roll of their own.", "Mêmes règles, avec leur propre lancer de dé.")
        )
    elif token_type.text or token_type.triggers or any(wording.token_words(token_type)):
        parts.append(Phrase("Same rules.", "Mêmes règles."))
    if "switch_off" in done:
        parts.append(Phrase("Ignore a token that is face down.", "Ignorez un pion face cachée."))
    if token.spare and "remove" in done:
        parts.append(Phrase("A removed token goes back to the reserve.", "Un pion retiré retourne à la réserve."))
    title = token_title(scenario, index) + COLON
    return Line(joined(filter(None, parts), " "), has_compass=is_first and bool(token_type.drifts), title=title)


def _reserve(scenario: Scenario, token: Token) -> Phrase:
    kept = Phrase("keep {n} in reserve", "gardez-en {n} en réserve")
    if token.secret and token.by != "agents":
        kept = Phrase(
            "the Alien has {n} in reserve, and notes on its tracking sheet where they go",
            "l’Alien en a {n} en réserve, et note leurs cases sur sa feuille de route",
        )
    short = Phrase(
        " (if too few are left for a rule, place none)", " (s’il en manque pour une règle, n’en posez aucun)"
    )
    placings = (one.place for one in scenario.triggers.effects if one.place and token.is_called(one.place.token))
    may_need_several = any(not placing.at.here for placing in placings)
    return kept(n=token.spare) + (short if may_need_several else NOTHING) if token.spare else NOTHING


def _placed(scenario: Scenario, index: int) -> Phrase:
    token, token_type = scenario.tokens[index]
    if token.by:
        count = placements.how_many(scenario, index)
        them = Phrase("them", "ces pions") if count > 1 else Phrase("it", "ce pion")
        there = on_place(scenario, token.among or Where.model_construct(anywhere=True), count)
        where = _PLACED_BY[token.by, token.secret](them=them, there=there)
        if "agents" in token_type.blocks:
            where += Phrase(", but not on a city", ", mais pas sur une ville")
        if token.secret:
            noting = Phrase(", noting {cells} in secret", ", en notant {cells} en secret")
            where += noting(cells=Phrase("the cells", "leurs cases") if count > 1 else Phrase("the cell", "sa case"))
    elif token.route:
        stops = [scenario.board.names(scenario.token_cells(index, day))[0] for day in range(1, scenario.days + 1)]
        later = [
            Phrase("{cell} (day {day})", "{cell} (jour {day})")(cell=at, day=n) for n, at in enumerate(stops[1:], 2)
        ]
        where = Phrase("place on ", "à poser en ") + stops[0]
        if later:
            where += Phrase(". Each morning, move it on: ", ". Chaque matin, avancez ce pion : ") + joined(later, ", ")
    else:
        where = Phrase("place on ", "à poser en ") + listed(token.at) if token.at else NOTHING
    return where


def _turning(scenario: Scenario, change: TerrainChange) -> Phrase:
    where, cells = change.of, scenario.select(change.of)
    if 1 < cells.bit_count() <= _MOST_CELLS_LISTED:
        become = Phrase(" become ", " deviennent ") + cells_of(scenario, [change.becomes], None)
        return Phrase("cells ", "les cases ") + listed(scenario.board.names(cells)) + become
    # The cells are those of the set-up, though a token may have moved since, or another change come first.
    is_one_of_many = sum(bool(other.terrain) for other in scenario.file.event.changes) > 1
    may_shift = any(part.token or (part.terrain and is_one_of_many) for _, part in where.walk(()))
    every = place(scenario, where, "every") + (Phrase(" at set-up", " à la mise en place") if may_shift else NOTHING)
    subject = listed(scenario.board.names(cells)) if cells.bit_count() == 1 else every
    return subject + Phrase(" becomes ", " devient ") + cells_of(scenario, [change.becomes])


def _change_line(scenario: Scenario, change: Change) -> Phrase:
    first, last = change.from_day, min(change.to_day or scenario.days, scenario.days)
    if first == last:
        days = Phrase("On day {first} only", "Le jour {first} seulement")
    elif last < scenario.days:
        days = Phrase("From day {first} to day {last}", "Du jour {first} au jour {last}")
    else:
        days = Phrase("From day {first} on", "À partir du jour {first}")
        days = days if first > 1 else Phrase("From the start", "Dès le début")
    parts = [*([_turning(scenario, change.terrain)] if change.terrain else []), *wording.effect_words(scenario, change)]
    return days(first=first, last=last) + ", " + wording.run_together(parts) + "."
