"""Which mat a floor is laid on, and the markers that make that mat agree with the plan."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from playproof.authoring.printing.press import Press
from playproof.engine.burncycle.floor import Cells, Edge, Floor, Post, edge_between
from playproof.engine.core.board import cells_in
from playproof.engine.core.squares import square_board
from playproof.schemas.burncycle.floor_plan import Mat
from playproof.schemas.burncycle.rooms import SIDES
from playproof.validators.burncycle.shapes import next_to

# A larger mat would take a ream of paper, so the players are asked to draw its grid.
_MOST_CELLS_PRINTED = 1000


@dataclass(frozen=True)
class Underlay:
    """The mat under one floor."""

    # As a floor with no rooms.
    mat: Floor
    # Whether it is known what is printed on it. If not, players ignore all that, and mark everything.
    is_known: bool
    is_owned: bool
    is_printed: bool
    # What the plan has and the mat lacks.
    posts: frozenset[Post]
    icons: dict[int, str]
    doors: frozenset[Edge]
    # What the mat has and the plan lacks.
    covered: Cells
    walled: frozenset[Edge]

    @property
    def markers(self) -> Counter[str]:
        """By the names that `swatch` knows."""
        counts = Counter([*(f"post-{post.number}" for post in self.posts), *self.icons.values()])
        return counts + Counter(door=len(self.doors), blank=len(self.covered) + len(self.walled))


def printed_on(mat: Floor) -> object:
    """Equal for two mats that look the same."""
    marks = frozenset(mat.posts), frozenset(mat.icons.items()), mat.drawn_doors
    return mat.board.columns, mat.board.rows, mat.outside, marks


def as_floor(mat: Mat) -> Floor:
    board = square_board(mat.size.columns, mat.size.rows)
    cell_at = board.cell_at
    outside = frozenset(cell for area in mat.outside for cell in cells_in(board.area(area)))
    icons = {cell_at[at]: chip for chip, cells in mat.icons for at in cells}
    doors = [edge_between(cell_at[one.at], cell_at[next_to(*one)]) for one in mat.doors if next_to(*one) in cell_at]
    posts = [Post(cell_at[post.at], SIDES.index(post.facing), post.number) for post in mat.posts]
    return Floor(1, board, outside, icons, doors, posts, [])


@cache
def _usual_mat() -> Floor:
    """Assumed: the rulebook says only that the outside runs along the left and the bottom."""
    return as_floor(Mat.model_validate({"size": {"columns": "12", "rows": "10"}, "outside": ["A1-A10", "B10-L10"]}))


def underlay(floor: Floor, plan_is_owned: bool, described: Mat | None, press: Press) -> Underlay:
    """The plan's own mat if it is in the box; else the one described, or the usual one, if it fits; else a bare one."""
    board, everything = floor.board, press.options.components == "all"
    room_doors = {door for room in floor.rooms for door in room.doors}
    mat = as_floor(described) if described else _usual_mat()
    fits = (mat.board.columns, mat.board.rows, mat.outside) == (board.columns, board.rows, floor.outside)
    is_known, is_owned = bool(described), described.in_box if described else True
    if plan_is_owned:
        mat = Floor(1, board, floor.outside, floor.icons, floor.drawn_doors - room_doors, floor.posts, [])
        is_known = is_owned = True
    elif not fits or (everything and not described):
        mat, is_known, is_owned = Floor(1, board, floor.outside, {}, (), (), []), True, False
    is_owned &= not everything
    in_sight = floor.walkable - floor.room_at.keys()
    marked = {post.cell for post in floor.posts} | floor.icons.keys()
    return Underlay(
        mat,
        is_known,
        is_owned,
        not is_owned and len(board.positions) <= _MOST_CELLS_PRINTED,
        posts=frozenset(floor.posts) - set(mat.posts),
        icons={cell: chip for cell, chip in floor.icons.items() if cell in in_sight and mat.icons.get(cell) != chip},
        doors=floor.doors - room_doors - mat.drawn_doors,
        covered=(in_sight & ({post.cell for post in mat.posts} | mat.icons.keys())) - marked,
        walled=frozenset(door for door in mat.drawn_doors - floor.drawn_doors if floor.walkable.issuperset(door)),
    )
