"""Sets of cells as the bits of one integer, so that a flood fill takes a few shifts."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

from snake_tui.engine.geometry import DIRECTIONS, Cell, Direction, moved, rectangle

Passage = tuple[Cell, Direction, Cell]  # A move into a gate: its start, its way, and its end.


class Bitboard:
    """A board as bits. Each row has a spare bit, so that a shift cannot carry into the next.

    The searches call `bit`, `moves` and `spread` millions of times, so each is made to measure.
    """

    def __init__(
        self,
        size: tuple[int, int],
        wraps: bool = False,
        walls: frozenset[Cell] = frozenset(),
        passages: tuple[Passage, ...] = (),
    ) -> None:
        self._size, self._wraps, self.stride = size, wraps, size[0] + 1
        self._passages = {(start, way): end for start, way, end in passages}
        self.bit = cache(self._bit)
        self.moves = cache(self._moves)
        self.distance_with_gates = lru_cache(1 << 16)(self._distance_with_gates)
        self.whole = self.rows(range(size[1]))
        self.floor = self.whole & ~self.bits(walls)
        self.spread = self._spreader()
        self._jumps = {(self.bit(start), self.bit(end) & self.floor) for start, _, end in passages}
        self._entries = self.bits(start for start, _, _ in passages)
        self.spread_with_gates = self._spread_with_gates if passages else self.spread

    def bits(self, cells: Iterable[Cell]) -> int:
        found = 0
        for bit in map(self.bit, cells):
            found |= bit
        return found

    def rows(self, ys: Iterable[int]) -> int:
        whole_row = (1 << self._size[0]) - 1
        return sum(whole_row << y * self.stride for y in ys)

    def cell(self, bit: int) -> Cell:
        y, x = divmod(bit.bit_length() - 1, self.stride)
        return x, y

    def cells_in(self, area: int) -> list[Cell]:
        """The cells of an area, in reading order."""
        return [cell for cell in rectangle(*self._size) if self.bit(cell) & area]

    def rings(self, start: int, free: int) -> Iterator[int]:
        """The area within no moves of `start`, within one, and so on for as long as it grows."""
        before = 0
        while start != before:
            yield start
            before, start = start, start | self.spread(start) & free

    def distance(self, one: int, other: int) -> int:
        """The moves between two cells, were there no walls."""
        (a, b), (c, d) = self.cell(one), self.cell(other)
        across, down = abs(a - c), abs(b - d)
        if self._wraps:
            return min(across, self._size[0] - across) + min(down, self._size[1] - down)
        return across + down

    def _bit(self, cell: Cell) -> int:
        """A cell's bit, or 0 if it is off the board."""
        (x, y), (width, height) = cell, self._size
        return 1 << y * self.stride + x if 0 <= x < width and 0 <= y < height else 0

    def _distance_with_gates(self, one: int, other: int) -> int:
        by_gates = (
            self.distance(one, start) + 1 + self.distance(end, other)
            for start, end in self._jumps
            if end
        )
        return min((self.distance(one, other), *by_gates))

    def _spread_with_gates(self, cells: int) -> int:
        reached = self.spread(cells)
        if cells & self._entries:
            for start, end in self._jumps:
                if cells & start:
                    reached |= end
        return reached

    def _moves(self, bit: int) -> dict[int, Direction]:
        """The floor that a head can go to, and by which way."""
        start, (width, height), found = self.cell(bit), self._size, {}
        for way in DIRECTIONS:
            x, y = self._passages.get((start, way)) or moved(start, way)
            end = (x % width, y % height) if self._wraps else (x, y)
            if target := self.bit(end) & self.floor:
                found[target] = way
        return found

    def _spreader(self) -> Callable[[int], int]:
        """A function that gives the cells beside any of some cells. It leaves gates out."""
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
