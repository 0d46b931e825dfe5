"""Sets of a room's cells as the bits of one number, so that a search of the floor is quick."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from snake_tui.engine.geometry import DIRECTIONS, Cell, Direction, disc, moved, rectangle
from snake_tui.engine.terrain import Terrain

WIDTH, HEIGHT = 25, 21  # With square cells and the scoreboard, that fits 80x24.
_BITS = {cell: 1 << index for index, cell in enumerate(rectangle(WIDTH, HEIGHT))}


def bit(cell: Cell) -> int:
    return _BITS.get(cell, 0)


def bits(cells: Iterable[Cell]) -> int:
    found = 0
    for cell in cells:
        found |= _BITS.get(cell, 0)
    return found


def cells_in(area: int) -> list[Cell]:
    return [cell for cell, its in _BITS.items() if its & area]


@lru_cache(16)
def floor_of(terrain: Terrain) -> int:
    return bits(_BITS.keys() - terrain.solid)


def spread(area: int) -> int:
    """With its neighbours. The side walls stop one row from running into the next."""
    return area | area << 1 | area >> 1 | area << WIDTH | area >> WIDTH


def rings(start: int, free: int) -> Iterator[int]:
    """All that is within no moves of `start`, within one, and so on while there is more."""
    before = 0
    while start != before:
        yield start
        before, start = start, start | spread(start) & free


def space(start: Cell, free: int, body: Sequence[Cell], owed: int, enough: int) -> int:
    """How many cells a head at `start` can reach as its tail moves on, counted up to `enough`."""
    area = edge = bit(start)
    leaving = len(body) + owed
    while edge and area.bit_count() < enough:
        leaving -= 1
        if 0 <= leaving < len(body):
            free |= _BITS[body[leaving]]
        edge = spread(edge) & free & ~area
        area |= edge
    return min(enough, area.bit_count())


def route(start: Cell, heading: Direction, goal: int, free: int) -> list[Cell]:
    """A shortest way to any cell of `goal`, which turns as late as it can. Empty if none."""
    layers, beside = [], spread(bit(start)) & ~bit(start)
    for area in rings(goal & free, free):
        layers.append(area)
        if area & beside:
            break
    else:
        return []
    found = [start]
    for area in reversed(layers):
        heading = next(way for way in (heading, *DIRECTIONS) if bit(moved(found[-1], way)) & area)
        found.append(moved(found[-1], heading))
    return found[1:]


def around(centre: Cell, radius: int) -> list[Cell]:
    return [(centre[0] + dx, centre[1] + dy) for dx, dy in disc(radius)]


def lane(terrain: Terrain, start: Cell, way: Direction, most: int = WIDTH) -> list[Cell]:
    """The floor straight ahead, up to the first wall."""
    found: list[Cell] = []
    while len(found) < most and terrain.is_floor(start := moved(start, way)):
        found.append(start)
    return found


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def is_border(cell: Cell) -> bool:
    return not (0 < cell[0] < WIDTH - 1 and 0 < cell[1] < HEIGHT - 1)
