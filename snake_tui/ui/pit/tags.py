"""The words beside snakes' heads. Each is whole, hides nothing, and moves with its snake."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from textual.geometry import Region

from snake_tui.engine import Cell
from snake_tui.ui.kit import words
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import SQUARE, Tile

FARTHEST = 4  # From its head, in cells.
CORNERS = 4  # The first places that are tried, which touch the head.


class Tag(NamedTuple):
    seat: int
    head: Cell
    text: str
    look: str


class Tags:
    """Places tags. One that touches its head keeps that side for as long as there is room."""

    def __init__(self) -> None:
        self.tiles: dict[Cell, Tile] = {}
        self._offsets: dict[int, Cell] = {}

    def place(self, tags: Iterable[Tag], view: Region, is_free: Callable[[Cell], bool]) -> None:
        """The earlier tags have first pick."""
        self.tiles, offsets = {}, {}
        left, top, right, bottom = view.corners
        for seat, (x, y), text, look in tags:
            tiles = _tiles(text, look)
            usual = _offsets(len(tiles))
            for dx, dy in (self._offsets.get(seat, usual[0]), *usual):
                start, row = max(left, min(x + dx, right - len(tiles))), y + dy
                cells = [(start + n, row) for n in range(len(tiles))]
                # A cell's gap at each end keeps two names from reading as one.
                with_gaps = (start - 1, row), *cells, (start + len(tiles), row)
                is_apart = self.tiles.keys().isdisjoint(with_gaps)
                if top <= row < bottom and is_apart and all(map(is_free, cells)):
                    self.tiles.update(zip(cells, tiles, strict=True))
                    if (dx, dy) in usual[:CORNERS]:
                        offsets[seat] = dx, dy
                    break
        self._offsets = offsets


@lru_cache(64)
def _tiles(text: str, look: str) -> list[Tile]:
    parts = words.in_cells(text, SQUARE.columns)
    return [Tile(Kind.FLOOR, text=part, snake=look) for part in parts]


@lru_cache(32)
def _offsets(width: int) -> list[Cell]:
    """Where a tag may begin, from a head, the nearest first. None is straight in its way."""

    def gap(offset: Cell) -> tuple[int, int, int]:
        dx, dy = offset
        return abs(dy) + max(dx, 1 - width - dx), dx, dy  # The left first: a dialog has the right.

    reach = range(1, FARTHEST + 1)
    across = [start for step in reach for start in (step, 1 - width - step)]
    beside = sorted(product(across, (*reach, *(-step for step in reach))), key=gap)
    return [*beside, *((-(width // 2), side * step) for step in reach for side in (-1, 1))]
