"""Checks of a Secret File's event: its tokens, and the places and the days that it names."""

from collections.abc import Collection, Mapping
from typing import Any

from playproof.engine.contacts import placements
from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.landscape import Landscape
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.core.board import holds
from playproof.schemas import limits, nouns
from playproof.schemas.cells import Position
from playproof.schemas.contacts.event import Token
from playproof.schemas.contacts.goal import Goal, Where
from playproof.schemas.contacts.pieces import TokenType
from playproof.schemas.contacts.secret_file import GOAL_PATH, SecretFile
from playproof.schemas.language import OR, Phrase, counted, listed, quoted
from playproof.schemas.model import KeyPath
from playproof.validators.cells import on_board
from playproof.validators.contacts import codes
from playproof.validators.document import Document
from playproof.validators.rules import files, values

NOT_PLACED_IN_PLAY = Phrase(
    "a token that is carried or that jumps can't be placed during play",
    "un pion qui se transporte ou qui téléporte ne peut être posé en cours de partie",
)
SWITCH_INSTEAD = Phrase(
    "set it up with `at`, and let triggers use `switch_off` and `switch_on`",
    "posez-le avec `at`, et laissez des déclencheurs employer `switch_off` et `switch_on`",
)


def is_placed(holder: Document[Any], path: KeyPath, name: str, file: Document[SecretFile]) -> bool:
    placed = dict.fromkeys(name for token in file.model.event.tokens for name in (token.type, token.name) if name)
    what = Phrase("a token that `event` places", "un pion placé par `event`")
    return file.intact("event", "tokens") and holder.knows(path, name, placed, what)


def check_where(
    holder: Document[Any],
    path: KeyPath,
    where: Where,
    file: Document[SecretFile],
    landscape: Landscape | None,
    sound: Landscape | None,
    spared: Collection[str] = (),
) -> None:
    """`holder` is the document in which the WHERE is written. A `landscape` may be patched; a `sound` one is not.

    The `spared` types of token may be named though the scenario has none.
    """
    if landscape:
        for index, area in enumerate(where.cells):
            on_board(holder, (*path, "cells", index), landscape.board, area)
    zones: Mapping[str, int] = sound.zones if sound else {}
    for index, zone in enumerate(where.zone if sound else ()):
        holder.knows((*path, "zone", index), zone.upper(), zones, Phrase("a zone of this map", "une zone de ce plan"))
    for index, name in enumerate(where.token):
        if name not in spared:
            is_placed(holder, (*path, "token", index), name, file)


def check_tokens(
    document: Document[SecretFile], catalogue: Catalogue, landscape: Landscape | None, scenario: Scenario | None
) -> None:
    taken: set[Position] = set()
    for index, token in enumerate(document.model.event.tokens):
        path: KeyPath = ("event", "tokens", index)
        document.knows((*path, "type"), token.type, catalogue.tokens, Phrase("a token", "un pion"))
        if token_type := catalogue.tokens.get(token.type):
            _check_suits_its_type(document, path, token, token_type)
        key, cells = ("route", token.route) if token.route else ("at", token.at)
        for place, at in enumerate(cells):
            if landscape and on_board(document, (*path, key, place), landscape.board, at) and scenario:
                may_perch = bool(token_type and token_type.detects is not None)
                _check_cell(
                    document, (*path, key, place), at, set() if place and token.route else taken, may_perch, scenario
                )
    for path, goal in document.model.mission.goal.walk(GOAL_PATH):
        if goal.cargo:
            check_carried(document, cargo_path(path, goal), goal.cargo, document, catalogue)
    _check_drifting(document, catalogue)
    _check_ground_places(document)


def _check_suits_its_type(document: Document[SecretFile], path: KeyPath, token: Token, token_type: TokenType) -> None:
    def refuse(key: str, problem: Phrase, fix: Phrase) -> None:
        document.report(codes.TOKEN_PLACE, (*path, key), problem=problem, fix=fix)

    if token_type.jumps and (ends := len(token.at) or (token.count if token.given("count") else 2)) != 2:
        problem = Phrase("a stargate has two ends, not {n}", "une porte des étoiles a deux extrémités, et non {n}")
        fix = Phrase("write `at: [A1, E5]`, once for each pair", "écrivez `at: [A1, E5]`, une fois par paire")
        refuse("at" if token.at else "count", problem(n=ends), fix)
    if token.route and not token_type.moves:
        problem = Phrase("this type of token does not move", "ce type de pion ne se déplace pas")
        refuse(
            "route", problem, Phrase("use `at`, or a type that has `moves`", "utilisez `at`, ou un type avec `moves`")
        )
    if token.spare and token_type.is_fixed_at_set_up:
        refuse("spare", NOT_PLACED_IN_PLAY, SWITCH_INSTEAD)
    if token.secret and token_type.is_felt_by_all:
        problem = Phrase(
            "a token that jumps, blocks, detects, hides or drifts can't be secret: both sides must know where it is",
            "un pion qui téléporte, bloque, détecte, cache ou dérive ne peut être secret : tous doivent le voir",
        )
        refuse("secret", problem, Phrase("remove `secret`", "retirez `secret`"))
    if token.secret and token.by == "agents" and token_type.carried:
        problem = Phrase(
            "the Alien can't pick up a token without knowing where it is",
            "l’Alien ne peut pas ramasser un pion sans savoir où il est",
        )
        refuse(
            "secret",
            problem,
            Phrase("remove `secret`, or write `by: chance`", "retirez `secret`, ou mettez `by: chance`"),
        )
    if token.by and not token.label.replace("-", "").isalnum():
        problem = Phrase("a record could not name this token", "une partie enregistrée ne pourrait pas nommer ce pion")
        refuse(
            "name",
            problem,
            Phrase("use only letters, digits and spaces", "n’utilisez que lettres, chiffres et espaces"),
        )


def _check_cell(
    document: Document[SecretFile],
    path: KeyPath,
    at: Position,
    taken: set[Position],
    may_perch: bool,
    scenario: Scenario,
) -> None:
    board, cell = scenario.board, scenario.board.cell_at[at]
    if at in taken:
        problem = Phrase("{cell} holds a token already", "{cell} porte déjà un pion")(cell=at)
    elif not may_perch and not holds(scenario.standable, cell):
        problem = Phrase("a token can't stand on {cell}, {terrain}", "un pion ne peut être en {cell}, {terrain}")
        problem = problem(cell=at, terrain=scenario.landscape.look(scenario.landscape.terrain_at(cell)).one)
    else:
        taken.add(at)
        return
    others = (board.positions[other] for other in board.nearest_first(scenario.standable, cell))
    fix = Phrase("move it, for example to {cells}", "déplacez-le, par exemple en {cells}")
    nearby = listed([other for other in others if other not in taken][:3], OR)
    document.report(codes.TOKEN_PLACE, path, problem=problem, fix=fix(cells=nearby))


def cargo_path(at: KeyPath, goal: Goal) -> KeyPath:
    return (*at, "deliver", "token") if goal.deliver else (*at, "fetch")


def check_carried(
    holder: Document[Any],
    path: KeyPath,
    name: str,
    file: Document[SecretFile],
    catalogue: Catalogue,
    spared: Collection[str] = (),
) -> None:
    if name in spared or is_placed(holder, path, name, file):
        types = [token.type for token in file.model.event.tokens if token.is_called(name)] or [name]
        if not all(catalogue.tokens[one].carried for one in types if one in catalogue.tokens):
            problem = Phrase("{token} can't be carried", "{token} ne se transporte pas")(token=quoted(name))
            fix = Phrase(
                "use a type with `carried: true`, such as `part`, or write `camp: {token: …}`",
                "prenez un type avec `carried: true`, tel `part`, ou écrivez `camp: {token: …}`",
            )
            holder.report(values.CONFLICT, path, problem=problem, fix=fix)


def _check_drifting(document: Document[SecretFile], catalogue: Catalogue) -> None:
    types = (catalogue.tokens.get(token.type) for token in document.model.event.tokens)
    drifting = [index for index, token_type in enumerate(types) if token_type and token_type.drifts]
    for index in drifting[limits.DRIFTING_TOKENS :][:1]:
        limit = Phrase("{n} entries of tokens that drift", "{n} entrées de pions qui dérivent")
        fix = Phrase(
            "list their cells in one `at`, and one die moves them all",
            "mettez leurs cases dans un même `at` : un seul dé les déplace tous",
        )
        document.report(files.OVER_LIMIT, ("event", "tokens", index), limit=limit(n=limits.DRIFTING_TOKENS), help=fix)


def _check_ground_places(document: Document[SecretFile]) -> None:
    event = document.model.event
    for path, where in (*event.ground_places(), *(event.start.walk(("event", "start")) if event.start else ())):
        for index, name in enumerate(where.token):
            called = [token for token in event.tokens if token.is_called(name)]
            is_aside = called and not any(token.at or token.route or token.by for token in called)
            if is_aside or (path[1] != "start" and any(token.by for token in called)):
                problem = Phrase(
                    "{token} is not on the board yet at this point", "{token} n’est pas encore posé à ce stade"
                )
                fix = Phrase("name cells, or a token that has `at`", "nommez des cases, ou un pion qui a `at`")
                document.report(values.CONFLICT, (*path, "token", index), problem=problem(token=quoted(name)), fix=fix)


def check_room_for_tokens(document: Document[SecretFile], scenario: Scenario) -> None:
    order = placements.placing_order(scenario)
    for rank, index in enumerate(order):
        area = scenario.placing_area(index)
        crowding = (
            min(placements.how_many(scenario, other), (area & scenario.placing_area(other)).bit_count())
            for other in order[:rank]
        )
        if (free := max(0, area.bit_count() - sum(crowding))) < (needed := placements.how_many(scenario, index)):
            problem = Phrase(
                "this may leave {cells} for {n} to place", "il peut ne rester que {cells} pour {n} à placer"
            )
            fix = Phrase("widen `among`, to cells that the Alien can enter", "élargissez `among` à des cases permises")
            problem = problem(cells=counted(free, nouns.CELL), n=counted(needed, nouns.TOKEN))
            document.report(codes.TOKEN_PLACE, ("event", "tokens", index, "among"), problem=problem, fix=fix)


def check_days(document: Document[SecretFile], scenario: Scenario) -> None:
    event = scenario.file.event
    named: list[tuple[KeyPath, int]] = [(("event", "die", index), day) for index, day in enumerate(event.die)]
    named += [(("event", "changes", index, "from_day"), change.from_day) for index, change in enumerate(event.changes)]
    for path, day in named:
        check_day(document, path, day, scenario)


def check_day(document: Document[SecretFile], path: KeyPath, day: int, scenario: Scenario) -> None:
    if day > scenario.days:
        problem = Phrase("the game is over before day {day}", "la partie finit avant le jour {day}")(day=day)
        fix = Phrase("name a day from 1 to {last}", "indiquez un jour de 1 à {last}")(last=scenario.days)
        document.report(values.CONFLICT, path, problem=problem, fix=fix)
