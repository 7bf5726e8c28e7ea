"""Rooms as shapes on the mat, where a cell is the unit square at its column and row."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from playproof.schemas.burncycle.rooms import SIDES, STEP_TO, Side
from playproof.schemas.cells import Position, Rectangle


def next_to(at: Position, side: Side) -> Position:
    return Position(at.column + STEP_TO[side][0], at.row + STEP_TO[side][1])


def shape_of(areas: Iterable[Rectangle]) -> BaseGeometry:
    boxes = []
    for area in areas:
        (left, right), (top, bottom) = (sorted(ends) for ends in zip(*area, strict=True))
        boxes.append(shapely.box(left, top, right + 1, bottom + 1))
    return shapely.union_all(boxes)


def positions_in(shape: BaseGeometry) -> list[Position]:
    if not shape.area:
        return []
    left, top, right, bottom = map(round, shape.bounds)
    around = [Position(column, row) for row, column in product(range(top, bottom), range(left, right))]
    inside = shapely.contains_xy(shape, [at.column + 0.5 for at in around], [at.row + 0.5 for at in around])
    return [at for at, is_inside in zip(around, inside, strict=True) if is_inside]


def rectangles(cells: Iterable[Position]) -> Iterator[Rectangle]:
    """A few rectangles that cover the cells exactly."""
    left = set(cells)
    for first in sorted(left, key=lambda at: at[::-1]):
        if first in left:
            column, row = first
            while (column + 1, row) in left:
                column += 1
            while all((across, row + 1) in left for across in range(first.column, column + 1)):
                row += 1
            yield (rectangle := Rectangle(first, Position(column, row)))
            left.difference_update(rectangle.positions())


def corners(shape: BaseGeometry) -> Rectangle:
    left, top, right, bottom = map(round, shape.bounds)
    return Rectangle(Position(left, top), Position(right - 1, bottom - 1))


def pieces(shape: BaseGeometry) -> int:
    return int(shapely.get_num_geometries(shape))


def overlaps(shapes: Sequence[BaseGeometry]) -> Iterator[tuple[int, int, list[Position]]]:
    """Each shape that covers an earlier one, the first such, and the cells that they share."""
    tree = shapely.STRtree(shapes)
    for later, shape in enumerate(shapes):
        for earlier in sorted(int(index) for index in tree.query(shape) if index < later):
            if shared := positions_in(shape.intersection(shapes[earlier])):
                yield later, earlier, shared
                break


def walls_of(cells: Iterable[Position]) -> list[list[tuple[float, ...]]]:
    """The closed lines around some cells, and around any holes among them."""
    shape = shape_of(Rectangle(at, at) for at in cells).simplify(0)
    return [list(ring.coords) for ring in shapely.get_rings(shapely.get_parts(shape))]


class Placement:
    """Turns a shape clockwise, then slides it until its top left corner is on a cell."""

    def __init__(self, shape: BaseGeometry, at: Position | None = None, turn: int = 0) -> None:
        self._turn = turn
        # Rows count downwards, which makes shapely's positive angles clockwise.
        left, top, _, _ = affinity.rotate(shape, turn, origin=(0, 0)).bounds
        self._slide = (at.column - left, at.row - top) if at else None

    def shape(self, shape: BaseGeometry) -> BaseGeometry:
        if not self._slide:
            return shape
        return affinity.translate(affinity.rotate(shape, self._turn, origin=(0, 0)), *self._slide)

    def position(self, at: Position) -> Position:
        return corners(self.shape(shape_of([Rectangle(at, at)]))).first if self._slide else at

    def side(self, side: Side) -> Side:
        return SIDES[(SIDES.index(side) + self._turn // 90) % 4]
