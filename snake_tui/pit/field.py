"""The Pit's one map, and the part of it that is open."""

from functools import cache
from itertools import product
from typing import NamedTuple

from snake_tui.engine.chance import Chance
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import AppleRules, Level

WIDTH, HEIGHT = 161, 97
MIDDLE = MIDDLE_X, MIDDLE_Y = WIDTH // 2, HEIGHT // 2
MOST_REACH = MIDDLE_Y - 1


def _from_middle(dx: int, dy: int) -> Cell:
    return MIDDLE_X + dx, MIDDLE_Y + dy


# Each gate's twin lies across the middle, so the two are always open together.
_GATE_OFFSETS = (26, 0), (0, 15), (44, 25), (-44, 25), (68, 0), (0, 40)
GATES = {
    _from_middle(side * dx, side * dy): _from_middle(-side * dx, -side * dy)
    for dx, dy in _GATE_OFFSETS
    for side in (1, -1)
}


class Bounds(NamedTuple):
    """The first and last column and row of the open floor."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, reach: int) -> "Bounds":
        """The floor within so many rows of the middle."""
        across = reach * 5 // 3
        return cls(*_from_middle(-across, -reach), *_from_middle(across, reach))

    def holds(self, cell: Cell) -> bool:
        return self.left <= cell[0] <= self.right and self.top <= cell[1] <= self.bottom

    def random_cell(self, chance: Chance, margin: int = 0) -> Cell:
        x = chance.between(self.left + margin, self.right - margin)
        return x, chance.between(self.top + margin, self.bottom - margin)


def _mirrored(offsets: set[Cell]) -> set[Cell]:
    return {(a * dx, b * dy) for dx, dy in offsets for a, b in product((1, -1), repeat=2)}


_COURT = _mirrored({(7, y) for y in range(3, 6)} | {(x, 5) for x in range(3, 8)} | {(0, 0)})
_LANDMARKS = (
    _mirrored({(0, 0), (1, 0), (2, 0), (0, 1), (0, 2)}),  # A cross.
    _mirrored({(3, 2), (3, 3), (2, 3), (2, 2)}),  # Four pillars.
    _mirrored({(0, 0), (1, 0), (2, 0), (0, 1), (1, 1)}),  # A boulder.
    {(x, -2) for x in range(-5, 2)} | {(x, 2) for x in range(-1, 6)},  # Two hedges.
    {(x, y) for x in (-4, 0, 4) for y in (-1, 0, 1)},  # Three posts.
)


@cache
def walls() -> frozenset[Cell]:
    """A court in the middle, and a landmark in most squares of a grid. None has a dead end."""
    chance = Chance("pit/map")
    cells = {_from_middle(*offset) for offset in _COURT}
    for x, y in product(range(8, WIDTH, 18), range(9, HEIGHT, 13)):
        shape = chance.choice(_LANDMARKS)
        centre_x = x + chance.between(-2, 2)
        centre_y = y + chance.between(-1, 1)
        landmark = {(centre_x + dx, centre_y + dy) for dx, dy in shape}
        if not any(map(_is_kept_bare, landmark)):
            cells |= landmark
    return frozenset(cells)


def _is_kept_bare(cell: Cell) -> bool:
    """Whether a cell is too near the court or a gate for a landmark."""
    squares = [(MIDDLE, 12), *((gate, 5) for gate in GATES)]
    return any(max(abs(cell[0] - x), abs(cell[1] - y)) <= radius for (x, y), radius in squares)


@cache
def level(tick_ms: int) -> Level:
    return Level(
        name="",
        width=WIDTH,
        height=HEIGHT,
        snake=(_from_middle(2, 2),),
        walls=walls(),
        tick_ms=tick_ms,
        fill_wins=False,
        apples=AppleRules(count=0),
    )
