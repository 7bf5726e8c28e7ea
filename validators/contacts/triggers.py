"""Checks of triggers, in a Secret File and on its pieces: it refuses what the referee would ignore or get wrong."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.deals import may_play
from playproof.engine.contacts.scenario import Scenario
from playproof.schemas import nouns
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.goal import TimedGoal, Where
from playproof.schemas.contacts.secret_file import GOAL_PATH, SecretFile
from playproof.schemas.contacts.triggers import AGENTS_EVENTS, Consequence, Trigger
from playproof.schemas.language import Phrase, counted, quoted
from playproof.schemas.model import KeyPath
from playproof.validators import triggers as shared
from playproof.validators.components import own_components
from playproof.validators.contacts import events
from playproof.validators.contacts.pieces_in_play import OwnedTrigger, counters_of, triggers_of
from playproof.validators.document import Document
from playproof.validators.rules import values

_NO_AGENT = Phrase("no Agent is concerned by `when: {event}`", "aucun Agent n’est concerné par `when: {event}`")


class Fault(NamedTuple):
    """Values that make no sense together. `at` leads from the trigger to the one to mark."""

    at: KeyPath
    problem: Phrase
    fix: Phrase


def _report(one: OwnedTrigger, faults: Iterable[Fault]) -> None:
    for at, problem, fix in faults:
        one.document.report(values.CONFLICT, (*one.at, *at), problem=problem, fix=fix)


def check_outside_triggers(document: Document[Any], places: Iterable[tuple[KeyPath, Where]]) -> None:
    """`here` and `agents` mean nothing in the places of goals, of the set-up and of dated changes."""
    for path, where in places:
        for word in where.given("here", "agents"):
            problem = Phrase("`{word}` is a place only in a trigger", "`{word}` n’est un lieu que dans un déclencheur")
            fix = Phrase(
                "name cells, or let a trigger test this and `add` to a counter",
                "nommez des cases, ou laissez un déclencheur tester cela et changer un compteur avec `add`",
            )
            document.report(values.CONFLICT, (*path, word), problem=problem(word=word), fix=fix)


def check_by_itself(one: OwnedTrigger) -> None:
    """What is wrong with a trigger in any scenario."""
    if one.document.is_whole(*one.at):
        _report(one, _faults_by_itself(one.trigger, one.owner.key == "agents"))


def _faults_by_itself(trigger: Trigger, is_on_an_agent: bool) -> Iterator[Fault]:
    event = trigger.when.event
    has_agent = is_on_an_agent or event in AGENTS_EVENTS
    for path, where in () if has_agent else trigger.tested_places(()):
        if where.here:
            problem = Phrase(
                "`here` is the Alien's own cell, so it can't be tested",
                "`here` est la case même de l’Alien : on ne peut donc pas la tester",
            )
            fix = Phrase("name other cells, or write `anywhere`", "nommez d’autres cases, ou écrivez `anywhere`")
            yield Fault((*path, "here"), problem, fix)
    for index, effect in enumerate(trigger.then):
        at: KeyPath = ("then", index)
        for key in effect.given("rules", "agent", "survive"):
            if not (value := getattr(effect, key)) or value == Effect():
                problem = Phrase("this `{key}` changes nothing", "ce `{key}` ne change rien")(key=key)
                yield Fault((*at, key), problem, Phrase("complete it, or remove it", "complétez-le, ou retirez-le"))
        if effect.agent and not has_agent:
            fix = Phrase(
                "write `rules` to change every Agent, or put this trigger on an Agent's card",
                "écrivez `rules` pour changer tous les Agents, ou mettez ce déclencheur sur la carte d’un Agent",
            )
            yield Fault((*at, "agent"), _NO_AGENT(event=event), fix)
        elif effect.agent and event in AGENTS_EVENTS and not effect.days:
            for key in effect.agent.given("agent_extra_steps", "no_move", "moves_twice")[:1]:
                problem = Phrase("by then the Agent has made its move", "l’Agent s’est alors déjà déplacé")
                fix = Phrase(
                    "add `days: 1` beside `agent`, for its next turn",
                    "ajoutez `days: 1` à côté de `agent`, pour son prochain tour",
                )
                yield Fault((*at, "agent", key), problem, fix)


def check_names(file: Document[SecretFile], catalogue: Catalogue) -> None:
    """The counters that a scenario's triggers and goals name, and the limits on their number."""
    counters, written = counters_of(file), triggers_of(file, catalogue)
    is_whole = file.is_whole("event", "counters") and not file.tree.has_dropped_keys
    shared.check_triggers(counters, [one.located for one in written], is_whole)
    goals: list[tuple[Document[Any], KeyPath, TimedGoal | None]] = [(file, GOAL_PATH, file.model.mission.goal)]
    goals += [(file, ("agents_mission", "goal"), own.goal)] if (own := file.model.agents_mission) else []
    for pieces in own_components(file):
        for name, card in pieces.model.mission_cards.items():
            if card is catalogue.mission_cards[name]:
                goals += [(pieces, ("mission_cards", name, key), getattr(card, key)) for key in ("goal", "agents_goal")]
    named = [
        (holder, (*path, "counter"), part.counter)
        for holder, at, goal in goals
        for path, part in (goal.walk(at) if goal else ())
    ]
    named += [
        (one.document, (*one.at, "then", index, "announce", "counter"), effect.announce.counter)
        for one in written
        for index, effect in enumerate(one.trigger.then)
        if effect.announce
    ]
    for holder, path, counter in named if is_whole else ():
        if counter:
            shared.knows_counter(holder, path, counter, counters)


def check_in_scenario(file: Document[SecretFile], scenario: Scenario) -> None:
    """The tokens, places and days that each trigger names. A piece serves many scenarios, so it is asked for less."""
    for one in triggers_of(file, scenario.catalogue):
        if not may_play(scenario, one.owner):
            continue
        holder, trigger, is_a_piece = one.document, one.trigger, one.owner.key != "event"
        # A piece may wait for a type of token that this scenario does without.
        spared = scenario.catalogue.tokens if is_a_piece else ()
        for path, where in trigger.places(one.at) if is_a_piece else ():
            events.check_where(holder, path, where, file, scenario.landscape, scenario.landscape, spared)
        carried: list[tuple[KeyPath, str | None]] = [(("when", "fetch"), trigger.when.fetch)]
        carried += [(("if", index, "carrying"), test.carrying) for index, test in enumerate(trigger.conditions)]
        for path, name in carried:
            if name:
                events.check_carried(holder, (*one.at, *path), name, file, scenario.catalogue, spared)
        for index, effect in enumerate(trigger.then):
            at: KeyPath = ("then", index)
            named = [(key, tokens.token) for key, tokens in effect.tokens.items()]
            if all(events.is_placed(holder, (*one.at, *at, key, "token"), name, file) for key, name in named):
                _report(one, _token_faults(scenario, at, effect))
            _report(one, _place_faults(scenario, at, effect))
            if not is_a_piece and file.is_whole("event"):
                _report(one, _idle_effects(scenario, at, trigger, effect))
        for index, day in enumerate(() if is_a_piece else trigger.on_days):
            events.check_day(file, (*one.at, "on_days", index), day, scenario)


def _token_faults(scenario: Scenario, at: KeyPath, effect: Consequence) -> Iterator[Fault]:
    if not (placing := effect.place):
        return
    name, path = quoted(placing.token), (*at, "place", "token")
    called = [index for index, (token, _) in enumerate(scenario.tokens) if token.is_called(placing.token)]
    spare = [index for index in called if scenario.tokens[index][0].spare]
    if not spare and any(scenario.tokens[index][1].is_fixed_at_set_up for index in called):
        yield Fault(path, events.NOT_PLACED_IN_PLAY, events.SWITCH_INSTEAD)
    elif not spare:
        problem = Phrase("there is no spare {name} to place", "il n’y a aucun {name} en réserve à poser")
        fix = Phrase("give it `spare: 3` in `event.tokens`", "donnez-lui `spare: 3` dans `event.tokens`")
        yield Fault(path, problem(name=name), fix)
    elif len(spare) > 1:
        problem = Phrase(
            "several entries of `tokens` have a spare {name}", "plusieurs entrées de `tokens` ont un {name} en réserve"
        )
        fix = Phrase("give each a `name`, and use that here", "donnez un `name` à chacune, et employez-le ici")
        yield Fault(path, problem(name=name), fix)
    elif is_settled(scenario, placing.at):
        token = scenario.tokens[spare[0]][0]
        owned = token.spare + (token.count if token.by else len(token.at))
        if (cells := min(scenario.select(placing.at, day).bit_count() for day in range(1, scenario.days + 1))) > owned:
            problem = Phrase(
                "this is {cells} for {tokens}, so none would be placed",
                "cela fait {cells} pour {tokens} : aucun ne serait posé",
            )(cells=counted(cells, nouns.CELL), tokens=counted(owned, nouns.TOKEN))
            fix = Phrase("name fewer cells, or raise `spare`", "nommez moins de cases, ou augmentez `spare`")
            yield Fault((*at, "place", "at"), problem, fix)


def _place_faults(scenario: Scenario, at: KeyPath, effect: Consequence) -> Iterator[Fault]:
    for path, where in effect.places(at):
        key = str(path[len(at)])
        changed = effect.tokens[key].token if key in effect.tokens else ""
        for index, name in enumerate(where.token):
            called = [(token, kind) for token, kind in scenario.tokens if token.is_called(name)]
            if any(token.secret and not token.is_called(changed) for token, _ in called):
                problem = Phrase(
                    "this would show where the secret {name} lies",
                    "cela montrerait où se trouve {name}, qui est secret",
                )
                fix = Phrase(
                    "name the token in `when` and write `here`, or remove `secret`",
                    "nommez le pion dans `when` et écrivez `here`, ou retirez `secret`",
                )
            elif key == "terrain" and any(token.spare or token.route or kind.drifts for token, kind in called):
                problem = Phrase(
                    "`of` is read on the map as it is at the start, so it can't follow {name}",
                    "`of` se lit sur le plan tel qu’il est au départ : il ne peut pas suivre {name}",
                )
                fix = Phrase("write `here`, or name cells", "écrivez `here`, ou nommez des cases")
            else:
                continue
            yield Fault((*path, "token", index), problem(name=quoted(name)), fix)


def _idle_effects(scenario: Scenario, at: KeyPath, trigger: Trigger, effect: Consequence) -> Iterator[Fault]:
    """Effects that have nothing to act on, in any game."""
    effects, event = scenario.triggers.effects, scenario.file.event
    if effect.switch_on:
        called = [token for token in event.tokens if token.is_called(effect.switch_on.token)]
        if called and not any(
            token.is_called(one.switch_off.token) for one in effects if one.switch_off for token in called
        ):
            problem = Phrase("no trigger switches this token off", "aucun déclencheur ne désactive ce pion")
            fix = Phrase(
                "tokens start face up: add a trigger with `switch_off`",
                "les pions commencent face visible : ajoutez un déclencheur avec `switch_off`",
            )
            yield Fault((*at, "switch_on"), problem, fix)
    if effect.spread:
        changes = [*(one.terrain for one in event.changes), *(one.terrain for one in effects)]
        made = [change.becomes for change in changes if change]
        if not (effect.spread.terrain in made or scenario.landscape.of([effect.spread.terrain])):
            problem = Phrase(
                "no cell has this terrain to spread from", "aucune case n’a ce terrain, d’où il s’étendrait"
            )
            fix = Phrase(
                "draw it on the map, or start it with a `terrain` change",
                "dessinez-le sur le plan, ou faites-le apparaître avec un changement `terrain`",
            )
            yield Fault((*at, "spread"), problem, fix)
    most = max(trigger.on_days or [scenario.days]) - trigger.when.morning
    if effect.announce and effect.announce.days_ago > most:
        problem = Phrase(
            "there is never a camp that old to announce", "il n’y a jamais de campement si ancien à annoncer"
        )
        fix = Phrase("write `days_ago: {most}` or less", "écrivez `days_ago: {most}` ou moins")(most=most)
        yield Fault((*at, "announce", "days_ago"), problem, fix)


def is_settled(scenario: Scenario, where: Where) -> bool:
    """Whether the cells of a place are known for each day before the game is set up."""
    parts = [part for _, part in where.walk(())]
    placed = (
        token.is_called(name) for token, _ in scenario.tokens if token.by for part in parts for name in part.token
    )
    return not (any(part.here or part.agents for part in parts) or any(placed) or scenario.may_change(where))
