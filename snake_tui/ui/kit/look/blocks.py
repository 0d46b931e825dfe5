"""A snake in block characters, which can cover a cell in eighths.

Each function gives a cell's characters row by row. `None` is one that the snake leaves alone.
"""

from typing import NamedTuple

from snake_tui.ui.kit.look.kinds import Kind
from snake_tui.ui.kit.look.tiles import WHOLE, CellSize, Mood, Slide, Tile

_FROM_LEFT, _FROM_BOTTOM = " ▏▎▍▌▋▊▉", " ▁▂▃▄▅▆▇"
_FACES = {"up": "▲", "right": "►", "down": "▼", "left": "◄"}
_BEHIND = {"up": "down", "right": "left", "down": "up", "left": "right"}


class Block(NamedTuple):
    """A character that is drawn in the snake's colour, or with `is_cut_out`, on it."""

    char: str
    is_cut_out: bool


_FULL = Block(" ", True)
Grid = list[list[Block | None]]


def blocks(tile: Tile, size: CellSize) -> Grid:
    if tile.kind is Kind.HEAD:
        return _head(tile, size)
    body = _body(tile, size)
    if tile.slide is None:
        return body
    return [
        [whole if part == _FULL else part for whole, part in zip(*rows, strict=True)]
        for rows in zip(body, _covered(tile.slide, size), strict=True)
    ]


def _body(tile: Tile, size: CellSize) -> Grid:
    """A seam along the top and the right, unless it is joined there, keeps coils apart."""

    def block(column: int, row: int) -> Block:
        if tile.text and (column, row) == ((size.columns - 1) // 2, size.rows - 1):
            return Block(tile.text, True)
        if row == 0 and "u" not in tile.shape:
            return Block("▇", False)
        if column == size.columns - 1 and "r" not in tile.shape:
            return Block("▊", False)
        return _FULL

    return [[block(column, row) for column in range(size.columns)] for row in range(size.rows)]


def _head(tile: Tile, size: CellSize) -> Grid:
    """The face is on the foremost characters that are wholly covered, be they the neck's."""
    slide = tile.slide or Slide(_BEHIND[tile.shape], WHOLE, tile)
    is_across = tile.shape in ("left", "right")
    lines = size.columns if is_across else size.rows
    covered = _eighths(slide, lines) // 8
    if tile.mood is Mood.NECK:
        slide, covered = slide._replace(parts=WHOLE), 0 if covered else lines
    grid = _covered(slide, size)
    if covered:
        front = covered - 1 if tile.shape in ("right", "down") else lines - covered
        sides = (0, size.columns - 1) if size.columns % 2 == 0 else (size.columns // 2,)
        places = (
            [(front, y) for y in range(size.rows)] if is_across else [(x, front) for x in sides]
        )
        for column, row in places:
            grid[row][column] = Block(_FACES[tile.shape], True)
    return grid


def _eighths(slide: Slide, lines: int) -> int:
    return -(-slide.parts * 8 * lines // WHOLE)


def _covered(slide: Slide, size: CellSize) -> Grid:
    is_across = slide.side in ("left", "right")
    lines = size.columns if is_across else size.rows
    partials = _FROM_LEFT if is_across else _FROM_BOTTOM

    def block(column: int, row: int) -> Block | None:
        line = column if is_across else row
        depth = line if slide.side in ("left", "up") else lines - 1 - line
        eighths = _eighths(slide, lines) - 8 * depth
        if not 0 < eighths < 8:
            return _FULL if eighths > 0 else None
        # Unicode has eighths from the left and the bottom only. The others are their negatives.
        is_negative = slide.side in ("right", "up")
        return Block(partials[8 - eighths if is_negative else eighths], is_negative)

    return [[block(column, row) for column in range(size.columns)] for row in range(size.rows)]
