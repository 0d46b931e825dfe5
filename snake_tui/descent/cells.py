"""A room's cells, and searches of its floor. An area is a number with a bit for each cell."""

from collections.abc import Sequence
from functools import lru_cache

from snake_tui.engine.bitboard import Bitboard
from snake_tui.engine.geometry import DIRECTIONS, Cell, Direction, disc, moved
from snake_tui.engine.terrain import Terrain

WIDTH, HEIGHT = 25, 21  # With square cells and the scoreboard, that fits 80x24.
_GRID = Bitboard((WIDTH, HEIGHT))
bit, bits, cells_in = _GRID.bit, _GRID.bits, _GRID.cells_in
spread, rings = _GRID.spread, _GRID.rings


@lru_cache(16)
def floor_of(terrain: Terrain) -> int:
    return _GRID.floor & ~bits(terrain.solid)


def space(start: Cell, free: int, body: Sequence[Cell], owed: int, enough: int) -> int:
    """How many cells a head at `start` can reach as its tail moves on, counted up to `enough`."""
    area = edge = bit(start)
    leaving = len(body) + owed
    while edge and area.bit_count() < enough:
        leaving -= 1
        if 0 <= leaving < len(body):
            free |= bit(body[leaving])
        edge = spread(edge) & free & ~area
        area |= edge
    return min(enough, area.bit_count())


def route(start: Cell, heading: Direction, goal: int, free: int) -> list[Cell]:
    """A shortest way to any cell of `goal`, which turns as late as it can. Empty if none."""
    layers, beside = [], spread(bit(start))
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


def is_border(cell: Cell) -> bool:
    return not (0 < cell[0] < WIDTH - 1 and 0 < cell[1] < HEIGHT - 1)


def line(start: Cell, end: Cell) -> list[Cell]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    return [
        (start[0] + round(dx * n / steps), start[1] + round(dy * n / steps))
        for n in range(steps + 1)
    ]


def enclosed(free: int) -> int:
    """The parts of an area that are cut off from its greatest."""
    areas, rest = [], free
    while rest:
        *_, area = rings(rest & -rest, rest)
        rest &= ~area
        areas.append(area)
    return free & ~max(areas, key=int.bit_count)
