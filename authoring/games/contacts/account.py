"""A move of 1ers Contacts in words, as one side hears of it."""

from collections.abc import Iterator

from playproof.authoring.games.contacts.printing.event_rules import token_title
from playproof.authoring.games.contacts.printing.wording import effect_words
from playproof.authoring.playing.tabletop import Move, counters_told
from playproof.engine.contacts.days import Roll
from playproof.engine.contacts.game import Hunt
from playproof.engine.contacts.referee import Said, Seen
from playproof.engine.contacts.set_up import Draw, Keep, Place
from playproof.engine.core.actions import Action
from playproof.schemas.language import COLON, OR, Phrase, joined, listed
from playproof.validators.trigger_words import counter_name

_DEEDS = {
    "recruit": Phrase("{name} joins the team", "{name} rejoint l’équipe"),
    "lend": Phrase("{name} is lent to the mimic", "l’imitateur emprunte {name}"),
    "deploy": Phrase("{name} starts on {cell}", "{name} commence en {cell}"),
    "place": Phrase("a token ({name}) is placed on {cell}", "un pion ({name}) est placé en {cell}"),
    "roll": Phrase("the die shows {name}", "le dé donne {name}"),
    "start": Phrase("the Alien starts on {cell}", "l’Alien part de {cell}"),
    "move": Phrase("the Alien camps on {cell}{way}", "l’Alien campe en {cell}{way}"),
    "trace": Phrase("the Alien has left a trace on {cell}", "l’Alien a laissé une trace en {cell}"),
    "becomes": Phrase("{piece} becomes {name}", "{piece} devient {name}"),
    "to": Phrase("{piece} goes to {cell}{way}", "{piece} va en {cell}{way}"),
    "carry": Phrase("{piece} sets a passenger down on {cell}", "{piece} dépose un passager en {cell}"),
    "detect": Phrase("{piece} searches{cells}", "{piece} cherche{cells}"),
    "capture": Phrase("{piece} tries a capture{cells}", "{piece} tente une capture{cells}"),
    "block": Phrase("{piece} bars {cell}", "{piece} barre {cell}"),
}
_UNSEEN = {
    "place": Phrase("a token is hidden", "un pion est caché"),
    "start": Phrase("the Alien picks its start camp", "l’Alien choisit son campement de départ"),
    "move": Phrase("the Alien moves in secret", "l’Alien se déplace en secret"),
}
_WITH_CARDS = {
    ("draw", "alien"): Phrase("the Alien draws {card}", "l’Alien pioche {card}"),
    ("draw", "agents"): Phrase("the Agents draw {card}", "les Agents piochent {card}"),
    ("keep", "alien"): Phrase("the Alien keeps {card}", "l’Alien garde {card}"),
    ("keep", "agents"): Phrase("the Agents keep {card}", "les Agents gardent {card}"),
    ("play", "alien"): Phrase("the Alien plays {card}", "l’Alien joue {card}"),
    ("play", "agents"): Phrase("the Agents play {card}", "les Agents jouent {card}"),
}
_IN_QUOTES = Phrase("“{name}”", "« {name} »")


def told(move: Move[Hunt], seat: str | None) -> Iterator[Phrase]:
    before, _, after = move
    yield from _deed(move, seat)
    if seat != "agents" and after.carried & ~before.carried:
        yield Phrase("it picks up the token there", "il y ramasse le pion")
    yield from _answers(move)
    for report in after.reports[len(before.reports) :]:
        yield from _special_rules(after, report.seen)
    own = after.scenario.triggers
    secret = own.secret_counters if seat == "agents" else ()
    yield from counters_told(own, before.changes.tracks, after.changes.tracks, secret)
    if after.day and not before.day and after.with_agents:
        zone = before.landscape.zone_at(after.camps[0])
        yield Phrase("the Alien's start camp is in zone {zone}", "l’Alien part de la zone {zone}")(zone=zone)


def _deed(move: Move[Hunt], seat: str | None) -> Iterator[Phrase]:
    table, action, _ = move
    asked, cells = table.question, list(map(table.cell_name, action.cells))
    names = [token_name(table) if isinstance(asked, Place) else table.title(name) for name in action.names]
    is_hidden = seat == "agents"
    if isinstance(asked, Place):
        is_hidden = seat is not None and asked.index in table.scenario.tokens_hidden_from(seat)
    if isinstance(asked, Draw | Keep):
        card = _IN_QUOTES(name=names[0]) if seat in (None, asked.deck.side) else Phrase("a card", "une carte")
        yield _WITH_CARDS[action.verb, asked.deck.side](card=card)
    elif action.verb == "play":
        targets = joined([*names[1:], *cells], ", ")
        yield _WITH_CARDS["play", table.turn](card=_IN_QUOTES(name=names[0]) + (COLON + targets if targets else ""))
    elif action.verb == "ask":
        yield Phrase("the Witness is asked", "on demande au Témoin") + COLON + question(table, action)
    elif action.verb in _UNSEEN and is_hidden:
        yield _UNSEEN[action.verb]
    elif action.verb in _DEEDS:
        way = Phrase(", by way of {cells}", ", en passant par {cells}")(cells=listed(cells[:-1])) if cells[1:] else ""
        on = Phrase(" on {cells}", " en {cells}")(cells=listed(cells)) if cells else ""
        values = {"piece": table.title(action.piece), "name": joined(names, ""), "cell": "".join(cells[-1:])}
        words = _DEEDS[action.verb](**values, way=way, cells=on)
        if isinstance(asked, Roll):
            face = table.scenario.catalogue.die[int(action.names[0]) - 1]
            words += COLON + (listed(effect_words(table.scenario, face)) or Phrase("no effect", "aucun effet"))
        is_foretold = len(move.after.announced) > len(table.announced)
        yield Phrase("foretold", "annoncé à l’Oracle") + COLON + words if is_foretold else words


def token_name(table: Hunt) -> Phrase:
    """That of the token that is being placed."""
    assert isinstance(table.question, Place)
    return token_title(table.scenario, table.question.index)


def question(table: Hunt, action: Action) -> Phrase:
    """A question to the Witness. One that is only begun has no value yet."""
    about, *values = action.names or ("",)
    forms = {
        "zone": Phrase("is the Alien in zone {what}", "l’Alien est-il en zone {what}"),
        "terrain": Phrase("is the Alien's cell {what}", "la case de l’Alien est-elle {what}"),
        "steps": Phrase("was the number of its last steps {what}", "le nombre de ses derniers pas était-il {what}"),
        "cells": Phrase("is the Alien on {what}", "l’Alien est-il en {what}"),
    }
    if about not in forms or values[1:]:
        return joined([*action.names, *map(table.cell_name, action.cells)], " ")
    named: list[Phrase | str] = [*map(str.upper, values), *map(table.cell_name, action.cells)]
    if about == "terrain":
        named = [table.landscape.look(terrain).one for terrain in values]
    return forms[about](what=listed(named, OR))


def _answers(move: Move[Hunt]) -> Iterator[Phrase]:
    """What the Alien must say aloud."""
    before, action, after = move
    clues = after.clues[len(before.clues) :]
    if action.verb == "ask":
        yield Phrase("yes", "oui") if clues[0].cells >= 0 else Phrase("no", "non")
    for clue in (clue for clue in clues if clue.about == "crossed" and clue.first_of):
        cell = after.cell_name(clue.cells.bit_length() - 1)
        yield Phrase("it says that it entered {cell}", "il annonce être entré en {cell}")(cell=cell)
    if after.detections > before.detections:
        yield Phrase("the Alien is detected", "l’Alien est détecté")
    elif after.is_spared and not before.is_spared:
        yield Phrase("the Alien is caught, and gets away", "l’Alien est pris, et s’échappe")
    elif action.verb in ("detect", "capture") and clues and not after.outcome:
        yield Phrase("nothing is found", "rien n’est trouvé")


def _special_rules(table: Hunt, seen: Seen) -> Iterator[Phrase]:
    scenario = table.scenario
    for mark in seen.marks:
        if mark.terrain and mark.cells:
            cells = listed(scenario.board.names(mark.cells), most=8)
            turned = Phrase("from day {day}, {terrain} on {cells}", "dès le jour {day}, {terrain} en {cells}")
            yield turned(day=mark.first_day, terrain=table.landscape.look(mark.terrain).name, cells=cells)
        elif mark.rules is not None:
            words = listed(effect_words(scenario, scenario.triggers.rule_changes[mark.rules]))
            yield Phrase("from day {day}, ", "dès le jour {day}, ")(day=mark.first_day) + words
    for slot, effect, *_ in seen.on_agents:
        yield listed(effect_words(scenario, effect, joined([table.title(table.team[slot].name)], "")))
    yield from filter(None, (_announcement(table, said) for said in seen.said))


def _announcement(table: Hunt, said: Said) -> Phrase | None:
    if said.is_counter:
        name = counter_name(said.about, table.scenario.triggers.counters)
        return Phrase("the Alien announces {name}", "l’Alien annonce {name}")(name=name) + COLON + str(said.number)
    if (day := len(table.routes) - 1 - said.number) < 0:
        return None
    camp = table.camps[day]
    landscape = table.scenario.landscapes[day if said.number else table.day]
    where = {"zone": f"zone {landscape.zone_at(camp)}", "terrain": landscape.look(landscape.terrain_at(camp)).name}
    announced = Phrase("the Alien announces its camp of day {day}", "l’Alien annonce son campement du jour {day}")
    return announced(day=day) + COLON + joined([where.get(said.about, table.cell_name(camp))], "")
