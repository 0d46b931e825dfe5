"""A map that is being generated, and the ways to put things on it. Generator 2 relies on them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

from snake_tui.engine import Cell, Level
from snake_tui.engine.chance import Chance
from snake_tui.engine.geometry import distance
from snake_tui.levels.drawing import BODY, FLOOR, HEAD, LEGEND, WALL, read_map
from snake_tui.levels.things import PATROL, THINGS, TRACK

WIDTH, HEIGHT = 25, 21  # With square cells and the scoreboard, that fits 80x24.
RUNWAY = 9  # Cells from the left wall that are kept clear for the start.

Area = tuple[int, int, int, int]  # Left, top, right and bottom, all included.
WHOLE = (1, 1, WIDTH - 2, HEIGHT - 2)

# None has a pocket, so none can trap a careful snake.
_SHAPES = (
    "#",
    "## ##",
    "####",
    "# # #",
    "### #.. #..",
    "..# ..# ###",
    ".#. ### .#.",
    "### ### ###",
    "##. .##",
    "### .#.",
    "##### #####",
    "## ## ## ##",
)


def cells_in(area: Area) -> list[Cell]:
    left, top, right, bottom = area
    return list(product(range(left, right + 1), range(top, bottom + 1)))


class Sketch:
    """A walled board with the snake near its top left. `finish` may flip it either way."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.chars = dict.fromkeys(cells_in((0, 0, WIDTH - 1, HEIGHT - 1)), WALL)
        for cell in cells_in(WHOLE):
            del self.chars[cell]
        self.chars |= {(2, 2): BODY, (3, 2): BODY, (4, 2): BODY, (5, 2): HEAD}
        self._kept_clear = set(cells_in((1, 2, RUNWAY, 2)))
        self._wraps = False

    def fill(self, area: Area, char: str = WALL) -> None:
        self.chars |= dict.fromkeys(cells_in(area), char)

    def open_edges(self) -> None:
        """Gaps in the border, which lead to the other side."""
        self._wraps, reach = True, self.chance.between(1, 3)
        for n in range(-reach, reach + 1):
            for cell in (
                (0, HEIGHT // 2 + n),
                (WIDTH - 1, HEIGHT // 2 + n),
                (WIDTH // 2 + n, 0),
                (WIDTH // 2 + n, HEIGHT - 1),
            ):
                del self.chars[cell]

    def patrol(self, area: Area) -> None:
        """Add a patrol's track, along a line, or round the edge of a rectangle."""
        left, top, right, bottom = area
        track = [(x, y) for x, y in cells_in(area) if x in (left, right) or y in (top, bottom)]
        self.chars |= dict.fromkeys(track, TRACK) | {self.chance.choice(track): PATROL}

    def decorate(self, groups: int) -> None:
        """Symmetric groups of walls, each with two cells of floor all round it."""
        is_turned = self.chance.below(3) == 0
        for _ in range(60 * groups):
            left, top = (
                self.chance.between(3, WIDTH // 2),
                self.chance.between(3, HEIGHT // 2 + (6 if is_turned else 0)),
            )
            rows = self.chance.choice(_SHAPES).split()
            shape = {
                (left + x, top + y)
                for y, row in enumerate(rows)
                for x, char in enumerate(row)
                if char == WALL
            }
            copies = [{(WIDTH - 1 - x, HEIGHT - 1 - y) for x, y in shape}]
            if not is_turned:
                copies += (
                    {(WIDTH - 1 - x, y) for x, y in shape},
                    {(x, HEIGHT - 1 - y) for x, y in shape},
                )
            walls = shape.union(*copies)
            is_apart = all(copy == shape or copy.isdisjoint(_around(shape, 2)) for copy in copies)
            if groups and is_apart and self._has_room(walls):
                self.chars |= dict.fromkeys(walls, WALL)
                groups -= 1

    def scatter(self, chars: Iterable[str], area: Area = WHOLE, apart: int = 4) -> None:
        """Draw each character on open floor, as nearly as can be `apart` from the others."""
        placed: list[Cell] = []
        for char in chars:
            free = self._free(area)
            far = [cell for cell in free if all(distance(cell, other) >= apart for other in placed)]
            placed.append(self.chance.choice(far or free))
            self.chars[placed[-1]] = char

    def chain(self, chars: str, areas: Sequence[Area], step: int) -> None:
        """Draw characters, each about `step` moves from the one before, in each of the `areas` in
        turn.
        """
        last = (5, 2)
        for n, char in enumerate(chars):
            misses = {
                cell: abs(distance(cell, last) - step) for cell in self._free(areas[n % len(areas)])
            }
            least = min(misses.values())
            last = self.chance.choice([cell for cell, miss in misses.items() if miss <= least + 2])
            self.chars[last] = char

    def finish(self, name: str) -> Level:
        xs = range(WIDTH)[:: self.chance.choice((1, -1))]
        ys = range(HEIGHT)[:: self.chance.choice((1, -1))]
        rows = [(0, "".join(self.chars.get((x, y), FLOOR) for x in xs)) for y in ys]
        return replace(read_map(rows, name, LEGEND + THINGS), wrap=self._wraps)

    def _has_room(self, walls: set[Cell]) -> bool:
        near = {self.chars.get(cell, FLOOR) for cell in _around(walls, 1)}
        further = {self.chars.get(cell, FLOOR) for cell in _around(walls, 2)}
        is_inside = all(3 <= x < WIDTH - 3 and 3 <= y < HEIGHT - 3 for x, y in walls)
        return (
            is_inside
            and near == {FLOOR}
            and WALL not in further
            and self._kept_clear.isdisjoint(walls)
        )

    def _free(self, area: Area) -> list[Cell]:
        """Floor with nothing next to it, so that what lies there is safe to take."""
        taken = _around(self.chars, 1) | self._kept_clear
        return [cell for cell in cells_in(area) if cell not in taken]


def _around(cells: Iterable[Cell], reach: int) -> set[Cell]:
    steps = range(-reach, reach + 1)
    return {(x + dx, y + dy) for x, y in cells for dx in steps for dy in steps}
