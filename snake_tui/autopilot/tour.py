"""The pilot for open boards with an odd side: one fixed tour, with short cuts along it.

The body always lies in tour order, so the cell after the head is free or is the tail. A board with
an odd number of cells has no tour: there one corner shares its place with its diagonal neighbour.
"""

from __future__ import annotations

from collections import deque
from itertools import pairwise, product

from snake_tui.autopilot.open_floor import OpenFloor
from snake_tui.autopilot.sight import Sight
from snake_tui.engine import Cell, Direction, Level
from snake_tui.engine.geometry import DIRECTIONS, moved

# A short cut leaves gaps in the body. This much free tour ahead lets a solid tail close them.
SOLID_TAIL_MARGIN = 30


class TourPilot:
    def __init__(self, level: Level, place: dict[Cell, int]) -> None:
        self._place = place
        self._length = max(place.values()) + 1
        self._margin = SOLID_TAIL_MARGIN if level.solid_tail else 0
        self._plan: deque[tuple[Direction, Cell]] = deque()

    @classmethod
    def fitting(cls, level: Level, area: OpenFloor) -> TourPilot | None:
        """A pilot whose tour the starting snake already lies along, if there is one."""
        tour = _tour(area.width, area.height)
        fits, length = [], max(tour.values()) + 1
        for flip_x, flip_y, sign in product((False, True), (False, True), (1, -1)):
            place = {area.cell(*at, flip_x, flip_y): sign * n % length for at, n in tour.items()}
            pilot = cls(level, place)
            gaps = [pilot._gap(back, front) for front, back in pairwise(level.snake)]
            behind = moved(level.snake[0], level.heading.opposite)
            must_reverse = behind in place and pilot._gap(level.snake[0], behind) == 1
            if sum(gaps) < length - 1 and all(gaps) and not must_reverse:
                fits.append((sum(gaps), pilot))
        return min(fits, key=lambda fit: fit[0])[1] if fits else None

    def choose(self, sight: Sight) -> Direction:
        if not self._plan:
            self._plan_ahead(sight)
        return self._plan.popleft()[0] if self._plan else sight.snake.heading

    def path(self) -> list[Cell]:
        return [cell for _, cell in self._plan]

    def _gap(self, start: Cell, end: Cell) -> int:
        return (self._place[end] - self._place[start]) % self._length

    def _plan_ahead(self, sight: Sight) -> None:
        body, heading = deque(sight.snake), sight.snake.heading
        for _ in range(min(self._length, 200)):
            move = self._best_move(sight, body, heading)
            if move is None:
                return
            self._plan.append(move)
            heading, cell = move
            if cell in sight.apples:
                return
            body.appendleft(cell)
            body.pop()

    def _best_move(
        self, sight: Sight, body: deque[Cell], heading: Direction
    ) -> tuple[Direction, Cell] | None:
        head = body[0]
        to_tail = self._gap(head, body[-1]) or self._length
        to_apple = min((self._gap(head, cell) or self._length for cell in sight.apples), default=1)
        longest = 1
        if 2 * len(body) < self._length:
            longest = max(1, min(to_apple, to_tail - len(body) - self._margin - 1))
        moves = []
        for way in DIRECTIONS:
            cell = moved(head, way)
            if way is not heading.opposite and cell in self._place:
                gap = self._gap(head, cell)
                # Where two cells share a place, the apple's is reached only from the place before.
                passes_apple = gap == to_apple > 1 and cell not in sight.apples
                if 1 <= gap <= longest and not passes_apple:
                    moves.append((gap, cell in sight.apples, way, cell))
        return max(moves)[2:] if moves else None


def _tour(width: int, height: int) -> dict[Cell, int]:
    """Each cell's place in a tour: back and forth along the rows, then home up the first column."""
    if height % 2 and not width % 2:
        return {(x, y): place for (y, x), place in _tour(height, width).items()}
    cells = []
    for y in range(height - 3 if height % 2 else height):
        cells += [(x, y) for x in range(1, width)][:: -1 if y % 2 else 1]
    if height % 2:
        # The last two rows are swept together, up and down, leaving out the far corner.
        cells += [(x, height - 3) for x in range(1, width)] + [(width - 1, height - 2)]
        for x in range(width - 2, 0, -1):
            cells += [(x, height - 2), (x, height - 1)][:: 1 if x % 2 else -1]
    cells += [(0, y) for y in reversed(range(height))]
    places = {cell: place for place, cell in enumerate(cells)}
    if height % 2:
        places[width - 1, height - 1] = places[width - 2, height - 2]
    return places
