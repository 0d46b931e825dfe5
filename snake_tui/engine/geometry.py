"""Cells and directions. (0, 0) is the top left, and y grows downward."""

from __future__ import annotations

from enum import StrEnum
from functools import cache

Cell = tuple[int, int]


class Direction(StrEnum):
    UP = "up"
    RIGHT = "right"
    DOWN = "down"
    LEFT = "left"

    @property
    def clockwise(self) -> Direction:
        return _CLOCKWISE[self]

    @property
    def opposite(self) -> Direction:
        return OPPOSITE[self]

    @property
    def counter_clockwise(self) -> Direction:
        return OPPOSITE[_CLOCKWISE[self]]


DIRECTIONS = UP, RIGHT, DOWN, LEFT = Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT
OPPOSITE = {UP: DOWN, RIGHT: LEFT, DOWN: UP, LEFT: RIGHT}
OFFSET = {UP: (0, -1), RIGHT: (1, 0), DOWN: (0, 1), LEFT: (-1, 0)}
_CLOCKWISE = {UP: RIGHT, RIGHT: DOWN, DOWN: LEFT, LEFT: UP}


def named_direction(name: object) -> Direction:
    """The direction of this name, in any case. Anything else raises `ValueError`."""
    if not (isinstance(name, str) and name.lower() in OFFSET):
        raise ValueError(f"{name!r} is not a direction; use 'up', 'down', 'left' or 'right'")
    return Direction(name.lower())


def moved(cell: Cell, direction: Direction, steps: int = 1) -> Cell:
    dx, dy = OFFSET[direction]
    return cell[0] + dx * steps, cell[1] + dy * steps


def direction_between(start: Cell, end: Cell) -> Direction:
    """The way from a cell to its neighbour."""
    return next(direction for direction in DIRECTIONS if moved(start, direction) == end)


def rectangle(width: int, height: int) -> list[Cell]:
    """Every cell of a board, in reading order."""
    return [(x, y) for y in range(height) for x in range(width)]


@cache
def disc(radius: int) -> list[Cell]:
    """The offsets of the cells within a circle."""
    reach = range(-radius, radius + 1)
    return [(x, y) for y in reach for x in reach if x * x + y * y <= radius * (radius + 1)]


def distance(one: Cell, other: Cell) -> int:
    """The moves between two cells, with no walls and no wrapping."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
