"""Checks that a Secret File can be set up on its map, and gives the rulebook's advice."""

from playproof.engine.contacts import words
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.core.board import holds
from playproof.engine.core.goals import TooIntricateError
from playproof.schemas import limits
from playproof.schemas.cells import Position
from playproof.schemas.contacts_components import Components
from playproof.schemas.contacts_goal import Where
from playproof.schemas.language import OR, Phrase, counted, listed, quoted
from playproof.schemas.model import KeyPath, with_value
from playproof.schemas.secret_file import GOAL_PATH, SecretFile
from playproof.validators.cells import on_board
from playproof.validators.contacts.maps import read_map
from playproof.validators.document import Document
from playproof.validators.rules import contacts_maps, files, secret_files, values

SMALL_MAP_DAYS, LARGE_MAP_DAYS, MOST_AGENTS_ON_SMALL_MAP = 6, 8, 3


def read_secret_file(document: Document[SecretFile], components: Components) -> Scenario | None:
    """The scenario, unless a mistake leaves its map, event or goal in doubt. Others need not hide a verdict."""
    file = document.model
    map_document = document.linked.get(("map",))
    drawn = map_document.once(read_map) if map_document else None
    landscape = drawn.landscape if drawn else None
    sound = landscape if drawn and drawn.is_sound else None
    _check_team(document, components, sound)
    _check_equipment(document, components)
    errors_elsewhere = len(document.findings)
    _check_tokens(document, components, landscape, sound)
    for path, where in file.places():
        _check_where(document, path, where, landscape, sound)
    damaged = document.tree.has_dropped_keys or not (document.intact("event") and document.intact(*GOAL_PATH))
    if not sound or damaged or len(document.findings) > errors_elsewhere:
        return None
    named = tuple(name for name in file.agents.named if name in components.agents)
    scenario = Scenario(with_value(file, ("agents", "named"), named), sound, components)
    return scenario if _is_within_limits(document, scenario) else None


def _check_team(document: Document[SecretFile], components: Components, landscape: Landscape | None) -> None:
    team = document.model.agents
    for index, name in enumerate(team.named):
        path = ("agents", "named", index)
        if document.knows(path, name, components.agents, Phrase("an Agent", "un Agent")) and name in team.named[:index]:
            document.report(values.REPEATED_NAME, path, name=quoted(name))
    agents = counted(team.size, words.AGENT)
    if team.size > len(components.agents):
        document.report(secret_files.NOT_IN_THE_BOX, ("agents",), wanted=agents, owned=len(components.agents))
    elif landscape and (cities := landscape.terrain["city"].bit_count()) < team.size:
        cities_found = counted(cities, words.TERRAIN["city"])
        document.report(contacts_maps.FEW_CITIES, ("agents",), cities=cities_found, agents=agents)


def _check_equipment(document: Document[SecretFile], components: Components) -> None:
    for side, deal in document.model.equipment:
        if deal.draw > (owned := components.rules.equipment_cards):
            wanted = counted(deal.draw, Phrase("card", "carte"))
            document.report(secret_files.NOT_IN_THE_BOX, ("equipment", side, "draw"), wanted=wanted, owned=owned)


def _check_tokens(
    document: Document[SecretFile], components: Components, landscape: Landscape | None, sound: Landscape | None
) -> None:
    taken: set[Position] = set()
    for index, token in enumerate(document.model.event.tokens):
        path: KeyPath = ("event", "tokens", index)
        known = document.knows((*path, "type"), token.type, components.tokens, Phrase("a token", "un pion"))
        if known and components.tokens[token.type].jumps and len(token.at) != 2:
            problem = Phrase("a stargate has two ends, not {n}", "une porte des étoiles a deux extrémités, et non {n}")
            fix = Phrase("write `at: [A1, E5]`, once for each pair", "écrivez `at: [A1, E5]`, une fois par paire")
            document.report(secret_files.TOKEN_PLACE, (*path, "at"), problem=problem(n=len(token.at)), fix=fix)
        for place, at in enumerate(token.at):
            if not landscape or not on_board(document, (*path, "at", place), landscape.board, at):
                continue
            cell = landscape.board.cell_at[at]
            free = landscape.of(list(components.rules.alien_costs))
            if at in taken:
                problem = Phrase("{cell} holds a token already", "{cell} porte déjà un pion")(cell=at)
            elif sound and not holds(free, cell):
                problem = Phrase(
                    "a token can't stand on {cell}, {terrain}", "un pion ne peut être en {cell}, {terrain}"
                )
                problem = problem(cell=at, terrain=words.A_TERRAIN[landscape.terrain_at(cell)])
            else:
                taken.add(at)
                continue
            others = (landscape.board.positions[other] for other in landscape.board.nearest_first(free, cell))
            nearby = [other for other in others if other not in taken][:3]
            fix = Phrase("move it, for example to {cells}", "déplacez-le, par exemple en {cells}")
            document.report(
                secret_files.TOKEN_PLACE, (*path, "at", place), problem=problem, fix=fix(cells=listed(nearby, OR))
            )


def _check_where(
    document: Document[SecretFile], path: KeyPath, where: Where, landscape: Landscape | None, sound: Landscape | None
) -> None:
    for index, area in enumerate(where.cells if landscape else ()):
        assert landscape
        on_board(document, (*path, "cells", index), landscape.board, area)
    for index, zone in enumerate(where.zone if sound else ()):
        assert sound
        what = Phrase("a zone of this map", "une zone de ce plan")
        document.knows((*path, "zone", index), zone.upper(), sound.zones, what)
    placed = dict.fromkeys(name for token in document.model.event.tokens for name in (token.type, token.name) if name)
    for index, name in enumerate(where.token if document.intact("event", "tokens") else ()):
        what = Phrase("a token that `event` places", "un pion placé par `event`")
        document.knows((*path, "token", index), name, placed, what)


def _is_within_limits(document: Document[SecretFile], scenario: Scenario) -> bool:
    try:
        if sum(1 for _ in scenario.file.mission.goal.walk(GOAL_PATH)) <= limits.GOAL_PARTS and scenario.automaton:
            return True
        limit = Phrase("{n} parts in a goal", "{n} parties par but")(n=limits.GOAL_PARTS)
    except TooIntricateError:
        limit = Phrase(
            "{n} ways to choose among the `never` parts of `any`", "{n} façons de choisir entre les `never` des `any`"
        )(n=limits.GOAL_VARIANTS)
    document.report(files.OVER_LIMIT, GOAL_PATH, limit=limit)
    return False


def give_advice(document: Document[SecretFile], scenario: Scenario) -> None:
    team, days = scenario.file.agents, scenario.landscape.days
    if days <= SMALL_MAP_DAYS and team.size > MOST_AGENTS_ON_SMALL_MAP:
        document.report(secret_files.CROWDED, ("agents",), n=team.size, days=days, most=MOST_AGENTS_ON_SMALL_MAP)
    scanners = [name for name, agent in scenario.components.agents.items() if agent.scans]
    team_picks = team.size > len(team.named) + team.alien_chooses
    if days >= LARGE_MAP_DAYS and not team_picks and not set(scanners) & set(team.named):
        document.report(secret_files.NO_SCANNER, ("agents",), days=days, scanners=listed(map(quoted, scanners), OR))
