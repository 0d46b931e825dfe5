"""The walls of a room. Each kind is one symmetric figure, whose measures vary with the seed.

None has a dead end, or stands in the first cells behind a door.
"""

from collections.abc import Callable
from itertools import product

from snake_tui.descent.cells import HEIGHT, WIDTH
from snake_tui.engine.chance import Chance
from snake_tui.engine.geometry import Cell

Walls = set[Cell]
RIGHT, BOTTOM = WIDTH - 1, HEIGHT - 1
MIDDLE_X, MIDDLE_Y = RIGHT // 2, BOTTOM // 2


def _block(left: int, top: int, right: int, bottom: int) -> Walls:
    return set(product(range(left, right + 1), range(top, bottom + 1)))


def _mirrored(quarter: Walls) -> Walls:
    return {cell for x, y in quarter for cell in product((x, RIGHT - x), (y, BOTTOM - y))}


def _turned(half: Walls) -> Walls:
    return half | {(RIGHT - x, BOTTOM - y) for x, y in half}


def pillars(chance: Chance) -> Walls:
    columns, top = chance.choice(((4, 9), (3, 8), (4, 8))), chance.between(4, 5)
    rows = (top, MIDDLE_Y)
    spots = product(columns, rows)
    return _mirrored(set().union(*(_block(x, y, x + 1, min(y + 1, MIDDLE_Y)) for x, y in spots)))


def cross(chance: Chance) -> Walls:
    arms = _block(chance.between(3, 6), MIDDLE_Y, MIDDLE_X, MIDDLE_Y)
    corner = chance.between(4, 6)
    stud = _block(corner, 4, corner + chance.between(1, 2), 5)
    return _mirrored(arms | _block(MIDDLE_X, 7, MIDDLE_X, MIDDLE_Y) | stud)


def courtyard(chance: Chance) -> Walls:
    left, top = chance.between(4, 6), chance.between(4, 6)
    side_end = chance.choice((MIDDLE_Y, MIDDLE_Y - 2))
    return _mirrored(_block(left, top, MIDDLE_X - 3, top) | _block(left, top, left, side_end))


def aisles(chance: Chance) -> Walls:
    outer, inner = chance.between(3, 5), chance.between(3, 6)
    gap = chance.choice((0, 2))
    return _mirrored(_block(5, outer, 5, MIDDLE_Y - gap) | _block(9, inner, 9, MIDDLE_Y - 2 + gap))


def pinwheel(chance: Chance) -> Walls:
    start, hook = chance.between(3, 5), chance.between(0, 2)
    across = _block(start, 7, 11, 7) | _block(start, 7 - hook, start, 7)
    down = _block(16, 3, 16, 9) | _block(16, 3, 16 + 2 * hook, 3)
    return _turned(across | down)


def diamond(chance: Chance) -> Walls:
    left, steps = chance.between(4, 5), chance.between(3, 4)
    stairs = {(left + n + dx, 8 - n) for n in range(steps + 1) for dx in (0, 1)}
    return _mirrored(stairs | _block(MIDDLE_X - chance.below(2), MIDDLE_Y, MIDDLE_X, MIDDLE_Y))


def brackets(chance: Chance) -> Walls:
    left, top = chance.between(3, 5), chance.between(3, 4)
    arms = _block(left, top, left + chance.between(2, 4), top) | _block(left, top, left, top + 3)
    return _mirrored(arms | _block(MIDDLE_X - chance.below(3), 9, MIDDLE_X, MIDDLE_Y))


def chambers(chance: Chance) -> Walls:
    door, post = chance.between(3, 5), chance.between(4, 6)
    divide = _block(1, MIDDLE_Y, MIDDLE_X, MIDDLE_Y) - _block(door, MIDDLE_Y, door + 3, MIDDLE_Y)
    return _mirrored(divide | _block(MIDDLE_X, 7, MIDDLE_X, MIDDLE_Y) | _block(6, post, 7, post))


def shelves(chance: Chance) -> Walls:
    end, stub = chance.between(10, 13), chance.between(3, 5)
    return _turned(_block(1, 7, end, 7) | _block(stub + 14, 3, stub + 16, 4))


def islands(chance: Chance) -> Walls:
    x, y = chance.between(5, 7), chance.between(5, 6)
    island = _block(x - 1, y, x + 1, y) | _block(x, y - 1, x, y + 1)
    middle = _block(MIDDLE_X - 2, MIDDLE_Y, MIDDLE_X, MIDDLE_Y) | {(MIDDLE_X, MIDDLE_Y - 1)}
    return _mirrored(island | middle if chance.below(2) else island)


Layout = Callable[[Chance], Walls]
