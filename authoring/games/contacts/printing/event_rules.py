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
from playproof.schemas.contacts.pieces import TokenType
from playproof.schemas.contacts.secret_file import SecretFile
from playproof.schemas.language import COLON, NOTHING, SEMICOLON, Phrase, counted, joined, listed
from playproof.validators.components import defined_in, own_components
from playproof.validators.contacts.goal_words import Names, catalogue_of, counter_name, look, on_place, place
from playproof.validators.document import Document

_MOST_CELLS_LISTED = 14
_PLACED_BY = {
    ("alien", False): Phrase("the Alien places {them} {there}", "l’Alien place {them} {there}"),
    ("alien", True): Phrase("the Alien secretly notes {them} {there}", "l’Alien note en secret {them} {there}"),
    ("agents", False): Phrase("the Agents place {them} {there}", "les Agents placent {them} {there}"),
    ("agents", True): Phrase("the Agents secretly note {them} {there}", "les Agents notent en secret {them} {there}"),
    ("chance", False): Phrase("place {them} at random {there}", "placez {them} au hasard {there}"),
    ("chance", True): Phrase(
        "the Alien secretly places {them} at random {there}", "l’Alien place {them} au hasard et en secret {there}"
    ),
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
    if rules := reword(("event", "rules"), event.rules.text, sentences(wording.effect_words(scenario, event.rules))):
        yield Line(rules)
    # In the order in which they are put on the board.
    fixed = [index for index, (token, _) in enumerate(scenario.tokens) if not token.by]
    order = [*fixed, *placements.placing_order(scenario)]
    yield from (_token_line(document, scenario, index, press) for index in order)
    if event.start:
        yield Line(Phrase("The Alien starts ", "L’Alien commence ") + on_place(scenario, event.start) + ".")
    for index, change in enumerate(event.changes):
        yield Line(reword(("event", "changes", index), change.text, _change_line(scenario, change)))
    if event.die:
        yield Line(_die_line(scenario))
    yield from (
        Line(_counter_line(scenario, name, name in document.carried_counters)) for name in scenario.triggers.counters
    )
    for number, text in enumerate(trigger_lines(scenario, event.triggers, ("event",), reword), 1):
        yield Line(text, number if scenario.triggers.written[1:] else 0)


def _die_line(scenario: Scenario) -> Phrase:
    roll = Phrase(
        "Start each of these days with the Alien die: {days}.", "Lancez le dé Alien au début de ces jours : {days}."
    )
    faces = (
        Phrase("On a {n}: {effect}", "Sur un {n} : {effect}")(
            n=face, effect=joined(wording.effect_words(scenario, effect), ", ") or Phrase("nothing", "rien")
        )
        for face, effect in enumerate(scenario.catalogue.die, 1)
    )
    return joined([roll(days=listed(sorted(set(scenario.file.event.die)))), *faces], "\n")


def _counter_line(scenario: Scenario, name: str, is_carried: bool) -> Phrase:
    counter = scenario.triggers.counters[name]
    carried = Phrase("the value on the campaign sheet", "la valeur notée sur la feuille de campagne")
    line = Phrase(
        "the {name} counter starts at {start}, and stays between 0 and {most}",
        "{name} commence à {start}, et reste entre 0 et {most}",
    )(name=counter_name(scenario, name), start=carried if is_carried else counter.start, most=counter.max)
    if name in scenario.triggers.secret_counters:
        secret = Phrase(
            "the Alien keeps it secret on its tracking sheet", "l’Alien le tient en secret sur sa feuille de route"
        )
        return sentences([line, secret])
    return sentences([line + Phrase(", on a track that all can see", ", sur une piste visible de tous")])


def token_title(token: Token, token_type: TokenType) -> Phrase:
    return token_type.name.phrase.capitalised() + (f" ({token.name})" if token.name else "")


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
        parts.append(Phrase("Roll another die for these.", "Lancez un autre dé pour ces pions."))
    if "switch_off" in done:
        parts.append(Phrase("Face down, it counts as not there.", "Face cachée, ce pion compte comme absent."))
    if token.spare and "remove" in done:
        parts.append(Phrase("Removed ones go back to the reserve.", "Les pions retirés retournent à la réserve."))
    title = token_title(token, token_type) + COLON
    return Line(joined(filter(None, parts), " "), has_compass=is_first and bool(token_type.drifts), title=title)


def _reserve(scenario: Scenario, token: Token) -> Phrase:
    kept = Phrase("keep {n} in reserve", "gardez-en {n} en réserve")
    if token.secret and token.by != "agents":
        kept = Phrase(
            "the Alien has {n} in reserve, to note on its tracking sheet",
            "l’Alien en a {n} en réserve, à noter sur sa feuille de route",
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
    elif token.route:
        stops = [scenario.board.names(scenario.token_cells(index, day))[0] for day in range(1, scenario.days + 1)]
        where = Phrase("from day 1, each morning on {cells}", "dès le jour 1, chaque matin en {cells}")(
            cells=", ".join(stops)
        )
    else:
        where = listed(token.at)
    return where


def _changed_cells(scenario: Scenario, where: Where) -> Phrase:
    cells = scenario.select(where)
    if 0 < cells.bit_count() <= _MOST_CELLS_LISTED:
        return listed(scenario.board.names(cells))
    # The cells are those of the set-up, though a token may have moved since, or another change come first.
    is_one_of_many = sum(bool(change.terrain) for change in scenario.file.event.changes) > 1
    may_shift = any(part.token or (part.terrain and is_one_of_many) for _, part in where.walk(()))
    return place(scenario, where, "every") + (Phrase(" at set-up", " à la mise en place") if may_shift else NOTHING)


def _change_line(scenario: Scenario, change: Change) -> Phrase:
    last = min(change.to_day or scenario.days, scenario.days)
    days = Phrase("Days {first} to {last}", "Jours {first} à {last}")(first=change.from_day, last=last)
    if last == change.from_day:
        days = Phrase("Day {day}", "Jour {day}")(day=last)
    parts = list(wording.effect_words(scenario, change))
    if change.terrain:
        turns = Phrase("treat {cells} as {terrain}", "traitez {cells} comme {terrain}")
        terrain = look(scenario, change.terrain.becomes).one
        parts.insert(0, turns(cells=_changed_cells(scenario, change.terrain.of), terrain=terrain))
    return days + COLON + joined(parts, SEMICOLON) + "."
