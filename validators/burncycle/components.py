"""Checks a file of components, and lays a document's own components over the stock ones."""

from typing import Any

from playproof.engine.core.squares import square_board
from playproof.schemas import limits
from playproof.schemas.burncycle.components import BY_NAME, Components, Recount, StandIn, title_of
from playproof.schemas.burncycle.floor_plan import Mat
from playproof.schemas.burncycle.security import Captain, Network, ThreatCard
from playproof.schemas.burncycle.team import Robot
from playproof.schemas.language import Phrase, quoted
from playproof.schemas.model import KeyPath
from playproof.validators.burncycle.rooms import check_room
from playproof.validators.cells import BOARD_LIMIT, on_board
from playproof.validators.components import has_all_components, is_usable_name, own_components
from playproof.validators.diagnostics import suggestion
from playproof.validators.document import Document
from playproof.validators.rules import files, values

TOKENS = {
    "terminals": Phrase("terminal", "terminal|terminaux"),
    "caches": Phrase("cache", "cache"),
    "guards": Phrase("guard", "garde"),
    "markers": Phrase("marker", "marqueur"),
}


def kit_of(document: Document[Any], stock: Components) -> Components:
    for linked in own_components(document):
        check_recounts(linked, stock)
    return stock.overlaid([linked.model for linked in own_components(document)])


def check_recounts(document: Document[Components], stock: Components) -> None:
    what = Phrase("in stock, so it needs more than a `count`", "une pièce fournie : il lui faut plus qu’un `count`")
    for key in BY_NAME:
        for name, piece in getattr(document.model, key).items():
            if isinstance(piece, Recount) and name not in getattr(stock, key) and document.intact(key, name):
                at, fix = document.tree.key_span(key, name), suggestion(name, getattr(stock, key))
                document.findings.append(values.UNKNOWN_NAME.at(at, name=quoted(name), what=what, fix=fix))
            elif isinstance(piece, StandIn) and piece.stand_in not in (None, *getattr(stock, key)):
                sort = Phrase("a stock piece of this sort", "une pièce fournie de cette sorte")
                document.knows((key, name, "stand_in"), str(piece.stand_in), getattr(stock, key), sort)


def kit_is_sound(document: Document[Any]) -> bool:
    """If not, a name that is missing from the kit may only be the echo of another mistake."""
    return has_all_components(document) and all(linked.once(read_components) for linked in own_components(document))


def tile_is_sound(document: Document[Any], name: str) -> bool:
    holders = [linked for linked in own_components(document) if name in linked.model.rooms]
    return not holders or name in holders[-1].once(_sound_tiles)


def _sound_tiles(document: Document[Components]) -> set[str]:
    """Those whose shape is known."""
    sound = set()
    for name, tile in document.model.rooms.items():
        path = ("rooms", name, "area")
        if any(not 0 <= length < limits.TILE_SIDE for area in tile.area for corner in area for length in corner):
            limit = Phrase("{n} cells a side for a tile, from A1", "{n} cases de côté par tuile, à partir de A1")
            document.report(files.OVER_LIMIT, path, limit=limit(n=limits.TILE_SIDE))
        elif document.intact(*path):
            check_room(document, ("rooms", name), tile, title_of(name, tile.name))
            sound.add(name)
    return sound


def read_components(document: Document[Components]) -> Components | None:
    kit = document.model
    document.once(_sound_tiles)
    paths: list[KeyPath] = [(key, name) for key in BY_NAME for name in getattr(kit, key)]
    for name, robot in kit.robots.items():
        if isinstance(robot, Robot):
            paths += [("robots", name, "agent", "abilities", ability) for ability in robot.agent.abilities]
    for path in paths:
        is_usable_name(document, path)
    _check_security(document)
    if kit.mat and document.intact("mat", "size"):
        _check_mat(document, kit.mat)
    if kit.network and document.intact("network", "layers"):
        _check_network(document, kit.network)
    return None if document.has_errors else kit


def _check_mat(document: Document[Components], mat: Mat) -> None:
    if mat.size.columns * mat.size.rows > limits.BOARD_CELLS:
        document.report(files.OVER_LIMIT, ("mat", "size"), limit=BOARD_LIMIT)
        return
    board = square_board(mat.size.columns, mat.size.rows)
    for index, area in enumerate(mat.outside):
        on_board(document, ("mat", "outside", index), board, area)
    for index, door in enumerate(mat.doors):
        on_board(document, ("mat", "doors", index), board, door.at)
    for index, post in enumerate(mat.posts):
        on_board(document, ("mat", "posts", index, "at"), board, post.at)
    for chip, cells in mat.icons:
        for index, at in enumerate(cells):
            on_board(document, ("mat", "icons", chip, index), board, at)


def _check_security(document: Document[Components]) -> None:
    for name, card in document.model.threat_cards.items():
        for side in ("standard", "simplified") if isinstance(card, ThreatCard) else ():
            for index, step in enumerate(getattr(card, side) or ()):
                if step.at >= card.limit:
                    problem = Phrase("the mission has failed by space {n}", "la mission a échoué dès la case {n}")
                    fix = Phrase("lower `at`, or raise `limit`", "diminuez `at`, ou augmentez `limit`")
                    path = ("threat_cards", name, side, index, "at")
                    document.report(values.CONFLICT, path, problem=problem(n=card.limit), fix=fix)
    for name, captain in document.model.captains.items():
        places = [(one.floor, one.post) for one in captain.security] if isinstance(captain, Captain) else []
        for index, (floor, post) in enumerate(places):
            if (floor, post) in places[:index]:
                twice = Phrase("post {post} of floor {floor}", "le poste {post} de l’étage {floor}")
                path = ("captains", name, "security", index, "post")
                document.report(values.REPEATED_NAME, path, name=twice(post=post, floor=floor))


def _check_network(document: Document[Components], network: Network) -> None:
    def exists(path: KeyPath, layer: int, place: int) -> None:
        if not 1 <= place <= (size := len(network.layers[layer - 1])):
            problem = Phrase("layer {layer} has no node {place}", "la couche {layer} n’a pas de nœud {place}")
            fix = Phrase("its nodes run from 1 to {size}", "ses nœuds vont de 1 à {size}")
            document.report(values.CONFLICT, path, problem=problem(layer=layer, place=place), fix=fix(size=size))

    for index, transfer in enumerate(network.transfers):
        for node in transfer:
            exists(("network", "transfers", index), *node)
    for index, place in enumerate(network.access):
        exists(("network", "access", index), 1, place)
    if network.layers[-1].count("hub") != 1:
        problem = Phrase("the last layer needs one hub, the core", "la dernière couche doit avoir un seul hub, le cœur")
        fix = Phrase("write `hub` once in it", "écrivez-y `hub` une fois")
        document.report(values.CONFLICT, ("network", "layers", 3), problem=problem, fix=fix)
