"""Checks that a Secret File can be set up on its map, and gives the rulebook's advice."""

from playproof.engine.contacts import missions, placements, words
from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.scenario import Owner, Scenario
from playproof.engine.core.automaton import Automaton
from playproof.engine.core.goals import TooIntricateError
from playproof.schemas import limits, nouns
from playproof.schemas.contacts.hex_map import LARGE_MAP_DAYS, SMALL_MAP_DAYS
from playproof.schemas.contacts.secret_file import GOAL_PATH, SIDES, SecretFile
from playproof.schemas.language import OR, Phrase, counted, listed, quoted
from playproof.schemas.model import KeyPath, with_value
from playproof.validators.components import own_components
from playproof.validators.contacts import codes, events, pieces_in_play, terrains, triggers
from playproof.validators.contacts.maps import read_map
from playproof.validators.contacts.pieces_in_play import OwnedTrigger
from playproof.validators.diagnostics import Label
from playproof.validators.document import Document
from playproof.validators.edits import Fix, Move
from playproof.validators.rules import files, syntax, values

MOST_AGENTS_ON_SMALL_MAP = 3


def read_secret_file(document: Document[SecretFile], catalogue: Catalogue | None) -> Scenario | None:
    """The scenario, unless a mistake leaves its map, event or goal in doubt. Others need not hide a verdict.

    `catalogue` is None if the file's own components could not be read.
    """
    file = document.model
    map_document = document.linked.get(("map",))
    drawn = map_document.once(read_map) if map_document else None
    landscape = drawn.landscape.knowing(terrains.terrains_of(document)) if drawn else None
    sound = landscape if drawn and drawn.is_sound else None
    if catalogue:
        _check_team(document, catalogue)
        _check_draws(document, catalogue)
    errors_elsewhere = _errors(document)
    terrains.check_scenario(document)
    has_terrains = _errors(document) == errors_elsewhere and not any(one.has_errors for one in own_components(document))
    for path, where in file.places():
        events.check_where(document, path, where, document, landscape, sound)
    triggers.check_outside_triggers(document, file.places_outside_triggers())
    for index, trigger in enumerate(file.event.triggers):
        triggers.check_by_itself(OwnedTrigger(document, ("event", "triggers", index), trigger, Owner("event")))
    for key, mission in (("mission", file.mission), ("agents_mission", file.agents_mission)):
        if mission and mission.is_house_rule and document.is_whole(key):
            _check_goal_is_meant_to_lack(document, key)
        elif mission and mission.goal and mission.goal.text:
            _point_at_story_in_goal(document, key)
    if not catalogue:
        return None
    named = tuple(name for name in dict.fromkeys(file.agents.named) if name in catalogue.agents)
    cards_exist = _check_given_cards(document, catalogue)
    scenario = (
        Scenario(with_value(file, ("agents", "named"), named), sound, catalogue)
        if sound and cards_exist and has_terrains
        else None
    )
    events.check_tokens(document, catalogue, landscape, scenario)
    triggers.check_names(document, catalogue)
    if scenario and all(token.type in catalogue.tokens for token in file.event.tokens):
        triggers.check_in_scenario(document, scenario)
        pieces_in_play.leave_house_rules_to_players(document, scenario)
    vital: list[KeyPath] = [("event",), GOAL_PATH, ("mission", "ends_game"), ("equipment", "alien"), ("mission_cards",)]
    damaged = document.tree.has_dropped_keys or not all(document.intact(*path) for path in vital)
    if scenario and not damaged and _errors(document) == errors_elsewhere:
        events.check_days(document, scenario)
        events.check_room_for_tokens(document, scenario)
        _check_limits(document, scenario)
    is_sound = not damaged and _errors(document) == errors_elsewhere
    if sound and file.agents.size <= len(catalogue.agents):
        _check_cities(document, (scenario.cities if scenario and is_sound else sound.terrain["city"]).bit_count())
    # A misspelt `goal` must not pass for a house rule.
    vital += [("mission",)] * file.mission.is_house_rule
    is_as_written = not document.has_doubtful_keys and all(document.is_whole(*path) for path in vital)
    return scenario if is_sound and is_as_written else None


def _errors(document: Document[SecretFile]) -> int:
    return sum(finding.is_error for finding in document.findings)


def _check_goal_is_meant_to_lack(document: Document[SecretFile], key: str) -> None:
    """A mission with no `goal` is a house rule, unless its `goal:` is empty or has slipped into the text above."""
    findings, node = document.findings, document.tree.at(key)
    text = node.at("text").span
    in_text = (one for one in findings if one.rule is syntax.KEY_IN_TEXT and text.start <= one.span.start < text.end)
    if node.find_key("goal"):
        findings.append(values.MISSING_KEY.at(document.tree.key_span(key, "goal"), key="goal"))
    elif slipped := next((one for one in in_text if one.span.text.startswith("goal")), None):
        related = [Label(slipped.span, slipped.message)]
        missing = values.MISSING_KEY.at(
            document.tree.key_span(key), key="goal", help=slipped.help, related=related, fixes=slipped.fixes
        )
        findings[findings.index(slipped)] = missing


def _point_at_story_in_goal(document: Document[SecretFile], key: str) -> None:
    """A goal may have its own `text`. Where the mission has none, it is the mission's, indented too far."""
    missing = values.MISSING_KEY.at(document.tree.key_span(key), key="text")
    if missing in document.findings:
        fix = Phrase("it goes beside `goal`, not inside it", "sa place est à côté de `goal`, et non dedans")
        span = document.tree.key_span(*(path := (key, "goal", "text")))
        move = Fix(Phrase("move it there", "l’y déplacer"), span.source, (Move(span, path, (key, "text")),))
        misplaced = values.UNKNOWN_KEY.at(span, key=quoted("text"), fix=fix, fixes=[move])
        document.findings[document.findings.index(missing)] = misplaced


def _check_team(document: Document[SecretFile], catalogue: Catalogue) -> None:
    team, owned = document.model.agents, len(catalogue.agents)
    document.knows_each(("agents", "named"), team.named, catalogue.agents, Phrase("an Agent", "un Agent"))
    if team.size > owned:
        document.report(values.NOT_IN_THE_BOX, ("agents",), wanted=counted(team.size, words.AGENT), owned=owned)


def _check_cities(document: Document[SecretFile], cities: int) -> None:
    if cities < (size := document.model.agents.size):
        found, agents = counted(cities, words.TERRAIN["city"]), counted(size, words.AGENT)
        document.report(codes.FEW_CITIES, ("agents",), cities=found, agents=agents)


def _check_draws(document: Document[SecretFile], catalogue: Catalogue) -> None:
    for key, deck in (("equipment", catalogue.deck), ("mission_cards", catalogue.mission_deck)):
        for side in SIDES:
            deal = getattr(document.model, key).of(side)
            if deal.draw and deal.draw > (owned := len(set(deck(side)) - set(deal.given_cards))):
                wanted = counted(deal.draw, nouns.CARD)
                document.report(values.NOT_IN_THE_BOX, (key, side, "draw"), wanted=wanted, owned=owned)


def _check_given_cards(document: Document[SecretFile], catalogue: Catalogue) -> bool:
    what, all_exist = Phrase("a card of this side's deck", "une carte du paquet de ce camp"), True
    for key, deck in (("equipment", catalogue.deck), ("mission_cards", catalogue.mission_deck)):
        for side in SIDES:
            if given := getattr(document.model, key).of(side).given_cards:
                all_exist &= document.knows_each((key, side, "given"), given, deck(side), what)
    return all_exist


def _check_limits(document: Document[SecretFile], scenario: Scenario) -> None:
    if placements.count(scenario, placements.bearing(scenario)) > placements.MOST_PLACEMENTS:
        limit = Phrase(
            "{n} ways to place the tokens that the mission depends on", "{n} placements des pions utiles à la mission"
        )
        fix = Phrase("narrow `among`, or place fewer tokens", "resserrez `among`, ou placez moins de pions")
        document.report(files.OVER_LIMIT, ("event", "tokens"), limit=limit(n=placements.MOST_PLACEMENTS), help=fix)
    sides = {GOAL_PATH: scenario.file.mission, ("agents_mission", "goal"): scenario.file.agents_mission}
    for path, mission in sides.items():
        if mission and mission.goal and sum(1 for _ in mission.goal.walk(path)) > limits.GOAL_PARTS:
            limit = Phrase("{n} parts in a goal", "{n} parties par but")
            document.report(files.OVER_LIMIT, path, limit=limit(n=limits.GOAL_PARTS))
            return
    try:
        Automaton(missions.alien_goal(scenario, scenario.given_missions))
        for goal in missions.agents_goals(scenario, ()).values():
            Automaton(goal)
    except TooIntricateError:
        limit = Phrase(
            "{n} ways to choose among the `never` parts of `any`", "{n} façons de choisir entre les `never` des `any`"
        )
        document.report(files.OVER_LIMIT, GOAL_PATH, limit=limit(n=limits.GOAL_VARIANTS))


def give_advice(document: Document[SecretFile], scenario: Scenario) -> None:
    team, days = scenario.file.agents, scenario.landscape.days
    if days <= SMALL_MAP_DAYS and team.size > MOST_AGENTS_ON_SMALL_MAP:
        document.report(codes.CROWDED, ("agents",), n=team.size, days=days, most=MOST_AGENTS_ON_SMALL_MAP)
    if days >= LARGE_MAP_DAYS and team.size == len(team.named) + team.alien_chooses:
        agents = scenario.catalogue.agents
        scanners = [name for name in agents if any(skill.detect and skill.detect.scan for skill in agents[name].skills)]
        if not set(scanners) & set(team.named):
            document.report(codes.NO_SCANNER, ("agents",), days=days, scanners=listed(map(quoted, scanners), OR))
