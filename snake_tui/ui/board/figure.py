"""A snake as it is drawn: shaded toward the tail, and part way through its last move."""

from itertools import islice

from snake_tui.engine import Cell, Direction
from snake_tui.engine.snake import Snake
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import BANDS, FLOOR, SHADES, WHOLE, Mood, Slide, Tile

_WAYS = (None, *Direction)
TINT_GLOW = 4
JOINTS = {(a, b): "".join(sorted({w[0] for w in (a, b) if w})) for a in _WAYS for b in _WAYS}


class Figure:
    """A snake on screen. It trails the engine: only a move that has been made is drawn.

    Cells are numbered as the head enters them, so that a step costs the same at any length.
    """

    def __init__(self, snake: Snake, owner: int = 0, look: str = "") -> None:
        self.snake, self._owner, self._look = snake, owner, look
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
            self._old_tail = self._tile(
                left[0], Kind.BODY, shape, Mood.PLAIN, shade, Slide(way, 0, FLOOR)
            )
            self._vacated = left[0]
            if left == [snake.head]:
                self._vacated, self._under_head = None, self._old_tail._replace(slide=None)
        self._tail_way = snake.joints(snake.tail)[0]
        edges = (-(-shade * len(snake) // SHADES) for shade in range(1, SHADES))
        slack = (0,) if before == len(snake) else (-1, 0, 1)
        changed.update(self.cell_at(edge + by) for edge in edges for by in slack)
        return changed | {neck, snake.head, snake.tail, *left}

    def tinted(self, tint: Kind | None) -> set[Cell]:
        before, self._tint = self._tint, tint
        return {*self._cells.values()} if before != tint else set()

    def glide(self, progress: float) -> set[Cell]:
        """Draw so much of the last move."""
        before = self._parts
        self._parts = max(1, round(progress * WHOLE)) if self._neck or self._vacated else WHOLE
        return self._moving_cells() if before != self._parts else set()

    def cell_at(self, index: int) -> Cell:
        """Counted from the head, and stopping at either end."""
        return self._cells[self._newest - max(0, min(index, len(self._cells) - 1))]

    def tile(self, cell: Cell) -> Tile | None:
        number, parts, snake = self._numbers.get(cell), self._parts, self.snake
        if number is None:
            if cell != self._vacated or parts == WHOLE or not (slide := self._old_tail.slide):
                return None
            return self._old_tail._replace(slide=slide._replace(parts=WHOLE - parts))
        if number == self._newest or (cell == self._neck and parts < WHOLE):
            is_head = number == self._newest
            heading = snake.joints(cell)[0] or self.heading or snake.heading
            slide = Slide(heading.opposite, parts, self._under_head) if parts < WHOLE else None
            return self._tile(
                cell, Kind.HEAD, heading, self.mood if is_head else Mood.NECK, 0, slide
            )
        shade = (self._newest - number) * SHADES // len(self._cells)
        return self._tile(cell, Kind.BODY, JOINTS[snake.joints(cell)], self.mood, shade, None)

    def _tile(
        self, cell: Cell, kind: Kind, shape: str, mood: Mood, shade: int, slide: Slide | None
    ) -> Tile:
        """The pattern goes by the cell, so that a move does not redraw the whole body."""
        band = sum(cell) % BANDS
        tile = Tile(kind, shape, mood, self._owner, shade, slide, snake=self._look, band=band)
        return tile._replace(tint=self._tint, glow=TINT_GLOW) if self._tint else tile

    def _moving_cells(self) -> set[Cell]:
        return {cell for cell in (self.snake.head, self._neck, self._vacated) if cell}

    def _stop(self) -> set[Cell]:
        changed = self._moving_cells()
        self._neck = self._vacated = None
        self._parts = WHOLE
        return changed
