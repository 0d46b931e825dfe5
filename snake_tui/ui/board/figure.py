"""A snake as it is drawn: shaded toward the tail, and part way through its last move."""

from itertools import islice

from snake_tui.engine import Cell, Direction
from snake_tui.engine.snake import Snake
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import (
    BANDS,
    FLOOR,
    SHADES,
    TAPER_CELLS,
    WHOLE,
    Mood,
    Slide,
    Taper,
    Tile,
)

_WAYS = (None, *Direction)
TINT_GLOW = 7
TAIL_STEP = WHOLE // 4  # A tail is thin, so finer steps would cost much and show little.
JOINTS = {(a, b): "".join(sorted({w[0] for w in (a, b) if w})) for a in _WAYS for b in _WAYS}


class Figure:
    """A snake on screen. It trails the engine: only a move that has been made is drawn.

    Cells are numbered as the head enters them, so that a step costs the same at any length.
    """

    def __init__(
        self, snake: Snake, owner: int = 0, look: str = "", *, is_muted: bool = False
    ) -> None:
        self.snake, self._owner, self._look, self._is_muted = snake, owner, look, is_muted
        self.heading: Direction | None = None  # Shown in place of the snake's own, if set.
        self.mood = Mood.PLAIN
        self._tint: Kind | None = None
        self._cells: dict[int, Cell] = {}
        self._neck: Cell | None = None
        self._vacated: Cell | None = None
        self._under_head = self._old_tail = FLOOR
        self._parts = WHOLE
        self.renumber()

    @property
    def has_stepped(self) -> bool:
        """Whether the snake has made one plain move since it was last drawn."""
        snake, drawn = self.snake, len(self._cells)
        neck = next(islice(snake, 1, None), None)
        if neck is None:
            return drawn <= 2 and snake.head != self._cells[self._newest]
        is_onward = neck == self._cells[self._newest] and len(snake) <= drawn + 1
        return is_onward and snake.tail == self.cell_at(len(snake) - 2)

    def renumber(self) -> set[Cell]:
        """Number the segments after anything but a plain move, and give the cells to redraw."""
        changed = {*self._cells.values(), *self.snake, *self._stop()}
        self._cells = dict(enumerate(reversed(list(self.snake))))
        self._numbers = {cell: number for number, cell in self._cells.items()}
        self._newest = len(self._cells) - 1
        self._tail_way = self.snake.joints(self.snake.tail)[0]
        return changed

    def follow(self, under_head: Tile = FLOOR) -> set[Cell]:
        """Follow a move onto a cell that held `under_head`, and give the cells to redraw."""
        snake, changed, before = self.snake, self._stop(), len(self._cells)
        neck, oldest = self._cells[self._newest], self._newest + 1 - before
        left = [self._cells.pop(oldest + n) for n in range(before + 1 - len(snake))]
        for cell in left:
            del self._numbers[cell]
        self._newest += 1
        self._cells[self._newest], self._numbers[snake.head] = snake.head, self._newest
        self._neck, self._under_head = neck if neck in snake else None, under_head
        if len(left) == 1:
            way = self._tail_way or snake.heading
            shape, shade = JOINTS[way, way.opposite], (len(snake) - 1) * SHADES // len(snake)
            tail = self._tile(left[0], Kind.BODY, shape, Mood.PLAIN, shade)
            self._old_tail = tail._replace(taper=Taper(way, 0))
            self._vacated = left[0]
            if left == [snake.head]:
                self._vacated, self._under_head = None, self._old_tail
        self._tail_way = snake.joints(snake.tail)[0]
        edges = (-(-shade * len(snake) // SHADES) for shade in range(1, SHADES))
        slack = (0,) if before == len(snake) else (-1, 0, 1)
        changed.update(self.cell_at(edge + by) for edge in edges for by in slack)
        return changed | {neck, snake.head, *self._tail_cells(), *left}

    def tinted(self, tint: Kind | None) -> set[Cell]:
        """Give the head another colour. The body always keeps its own."""
        before, self._tint = self._tint, tint
        return {self.cell_at(0), self.cell_at(1)} if before != tint else set()

    def glide(self, progress: float) -> set[Cell]:
        """Draw so much of the last move."""
        parts, lag = self._parts, self._tail_lag
        self._parts = max(1, round(progress * WHOLE)) if self._neck or self._vacated else WHOLE
        changed = self._head_cells() if parts != self._parts else set()
        return changed | self._tail_cells() if lag != self._tail_lag else changed

    def cell_at(self, index: int) -> Cell:
        """Counted from the head, and stopping at either end."""
        return self._cells[self._newest - max(0, min(index, len(self._cells) - 1))]

    def tile(self, cell: Cell) -> Tile | None:
        number, parts, snake = self._numbers.get(cell), self._parts, self.snake
        if number is None:
            if cell != self._vacated or not self._tail_lag or not (taper := self._old_tail.taper):
                return None
            return self._old_tail._replace(taper=Taper(taper.way, self._tail_lag - WHOLE))
        if number == self._newest or (cell == self._neck and parts < WHOLE):
            mood = self.mood if number == self._newest else Mood.NECK
            heading = snake.joints(cell)[0] or self.heading or snake.heading
            return self._tile(cell, Kind.HEAD, heading, mood, 0)._replace(
                slide=Slide(parts, self._under_head) if parts < WHOLE else None,
                tint=self._tint,
                glow=TINT_GLOW if self._tint else 0,
            )
        index, (onward, back) = self._newest - number, snake.joints(cell)
        shade, from_tail = index * SHADES // len(self._cells), len(self._cells) - 1 - index
        tile = self._tile(cell, Kind.BODY, JOINTS[onward, back], self.mood, shade)
        if from_tail < TAPER_CELLS and onward and back in (None, onward.opposite):
            return tile._replace(taper=Taper(onward, from_tail * WHOLE + self._tail_lag))
        return tile

    def _tile(self, cell: Cell, kind: Kind, shape: str, mood: Mood, shade: int) -> Tile:
        """The pattern goes by the cell, so that a move does not redraw the whole body."""
        band, is_muted = sum(cell) % BANDS, self._is_muted
        return Tile(
            kind, shape, mood, self._owner, shade, snake=self._look, band=band, is_muted=is_muted
        )

    @property
    def _tail_lag(self) -> int:
        """The parts of its old cell that the tail has still to leave."""
        return (WHOLE - self._parts) // TAIL_STEP * TAIL_STEP if self._vacated else 0

    def _head_cells(self) -> set[Cell]:
        return {cell for cell in (self.snake.head, self._neck) if cell}

    def _tail_cells(self) -> set[Cell]:
        tail = {self.cell_at(len(self._cells) - 1 - back) for back in range(TAPER_CELLS)}
        return tail | {self._vacated} if self._vacated else tail

    def _stop(self) -> set[Cell]:
        changed = self._head_cells() | (self._tail_cells() if self._tail_lag else set())
        self._neck = self._vacated = None
        self._parts = WHOLE
        return changed
