"""A board as one integer with a bit for each cell, so that a flood fill takes a few shifts."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from snake_tui.engine import Cell, Direction
from snake_tui.engine.geometry import DIRECTIONS, moved, rectangle
from snake_tui.matches.rivals.view import RivalView


class Grid:
    """A board as bits. Each row has a spare bit, so that a shift cannot carry into the next."""

    def __init__(
        self,
        size: tuple[int, int],
        wraps: bool,
        walls: frozenset[Cell],
        passages: tuple[tuple[Cell, Direction, Cell], ...],
    ) -> None:
        self._size, self._wraps, self.stride = size, wraps, size[0] + 1
        self._passages = {(start, way): end for start, way, end in passages}
        whole_row = (1 << size[0]) - 1
        self.floor = sum(whole_row << y * self.stride for y in range(size[1])) & ~self.bits(walls)
        self.spread = self._spreader()
        self.moves, self.distance_with_gates = (
            cache(self._moves),
            lru_cache(1 << 16)(self._shortest),
        )
        self._jumps = {
            (self.bit(start), self.bits([end]) & self.floor) for start, _, end in passages
        }
        self._entries = sum({start for start, _ in self._jumps})
        self.spread_with_gates = self._spread_with_gates if passages else self.spread

    def bit(self, cell: Cell) -> int:
        return 1 << cell[1] * self.stride + cell[0]

    def bits(self, cells: Iterable[Cell]) -> int:
        (width, height), stride = self._size, self.stride
        return sum(1 << y * stride + x for x, y in set(cells) if 0 <= x < width and 0 <= y < height)

    def distance(self, one: int, other: int) -> int:
        """Between two cells, were there no walls."""
        (a, b), (c, d) = (divmod(bit.bit_length() - 1, self.stride) for bit in (one, other))
        down, across = abs(a - c), abs(b - d)
        if self._wraps:
            return min(across, self._size[0] - across) + min(down, self._size[1] - down)
        return across + down

    def _shortest(self, one: int, other: int) -> int:
        by_gates = (
            self.distance(one, start) + 1 + self.distance(end, other)
            for start, end in self._jumps
            if end
        )
        return min((self.distance(one, other), *by_gates))

    def _spread_with_gates(self, cells: int) -> int:
        reached = self.spread(cells)
        for start, end in self._jumps if cells & self._entries else ():
            if cells & start:
                reached |= end
        return reached

    def _moves(self, bit: int) -> dict[int, Direction]:
        """The floor that a head can go to, and by which way."""
        (y, x), (width, height) = divmod(bit.bit_length() - 1, self.stride), self._size
        found = {}
        for way in DIRECTIONS:
            a, b = self._passages.get(((x, y), way)) or moved((x, y), way)
            if (
                target := self.bits([(a % width, b % height) if self._wraps else (a, b)])
                & self.floor
            ):
                found[target] = way
        return found

    def _spreader(self) -> Callable[[int], int]:
        """What gives the cells beside any of some cells. Gates are left out of it."""
        (width, height), stride = self._size, self.stride
        if not self._wraps:
            return lambda cells: cells << 1 | cells >> 1 | cells << stride | cells >> stride
        left, top = self.bits(rectangle(1, height)), self.bits(rectangle(width, 1))
        across, down = width - 1, stride * (height - 1)
        return lambda cells: (
            (cells << 1 | cells >> 1 | cells << stride | cells >> stride)
            | ((cells & left) << across | (cells >> across) & left)
            | ((cells & top) << down | cells >> down)
        )


_grids = lru_cache(8)(Grid)


def grid_for(view: RivalView) -> Grid:
    return _grids(view.size, view.wraps, view.walls, view.passages)
