"""A snake in block characters, which can cover a cell in eighths.

Each function gives a cell's characters row by row. `None` is one that the snake leaves alone.
"""

from typing import NamedTuple

from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import WHOLE, CellSize, Mood, Slide, Tile, owner_mark

_FROM_LEFT, _FROM_BOTTOM = " ▏▎▍▌▋▊▉", " ▁▂▃▄▅▆▇"
_BOTH_EYES = {"up": "¨", "right": ":", "down": "¨", "left": ":"}
_EYE = "•"
_BEHIND = {"up": "down", "right": "left", "down": "up", "left": "right"}


class Block(NamedTuple):
    """A character that is drawn in the snake's colour, or with `is_cut_out`, on it."""

    char: str
    is_cut_out: bool


_FULL = Block(" ", True)
Grid = list[list[Block | None]]


def blocks(tile: Tile, size: CellSize, mark: str = "") -> Grid:
    """A tile drawn in blocks. `mark` is the pattern on the body."""
    if tile.kind is Kind.HEAD:
        return _head(tile, size)
    body = _body(tile, size, tile.text or mark * (tile.band % 2))
    if tile.slide is None:
        return body
    return [
        [whole if part == _FULL else part for whole, part in zip(*rows, strict=True)]
        for rows in zip(body, _covered(tile.slide, size), strict=True)
    ]


def _body(tile: Tile, size: CellSize, mark: str) -> Grid:
    """A seam along the top and the right, unless it is joined there, keeps coils apart."""

    def block(column: int, row: int) -> Block:
        if mark and (column, row) == ((size.columns - 1) // 2, size.rows - 1):
            return Block(mark, True)
        if row == 0 and "u" not in tile.shape:
            return Block("▇", False)
        if column == size.columns - 1 and "r" not in tile.shape:
            return Block("▊", False)
        return _FULL

    return [[block(column, row) for column in range(size.columns)] for row in range(size.rows)]


def _head(tile: Tile, size: CellSize) -> Grid:
    """The eyes need whole characters. They cross into the new cell by the time it is half covered.

    So a cell that is only one character deep is covered whole from then on.
    """
    slide = tile.slide or Slide(_BEHIND[tile.shape], WHOLE, tile)
    lines = size.columns if tile.shape in ("left", "right") else size.rows
    if lines == 1 and slide.parts >= WHOLE // 2:
        slide = slide._replace(parts=WHOLE)
    covered = _eighths(slide, lines) // 8
    if tile.mood is Mood.NECK:
        slide, covered = slide._replace(parts=WHOLE), 0 if covered else lines
    grid = _covered(slide, size)
    if covered:
        front = covered - 1 if tile.shape in ("right", "down") else lines - covered
        for (column, row), char in _face(tile, size, front).items():
            grid[row][column] = Block(char, True)
    if tile.owner and size.columns == 2 and tile.shape in ("left", "right"):
        # The number follows the eyes, which for half of the move are in the cell ahead.
        is_ahead = tile.mood is Mood.NECK and tile.slide and tile.slide.parts >= WHOLE // 2
        if is_ahead or covered == 2:
            grid[0][(tile.shape == "left") != bool(is_ahead)] = Block(owner_mark(tile.owner), True)
    return grid


def _face(tile: Tile, size: CellSize, front: int) -> dict[tuple[int, int], str]:
    """Two eyes on the foremost line, and in a match the snake's number."""
    number = owner_mark(tile.owner) if tile.owner else ""
    is_across = tile.shape in ("left", "right")
    if size.columns == 1:
        return {(0, 0): number or _BOTH_EYES[tile.shape]}
    if size.rows == 1 and is_across:
        return {(front, 0): _BOTH_EYES[tile.shape]}
    if size.rows == 1:
        return {
            (0, 0): number or _EYE,
            (size.columns - 1, 0): _BOTH_EYES[tile.shape] if number else _EYE,
        }
    eyes = ((front, 0), (front, 1)) if is_across else ((0, front), (3, front))
    behind = front + (1 if tile.shape == "left" else -1)
    place = (behind, 0) if is_across else (1, front)
    return dict.fromkeys(eyes, _EYE) | ({place: number} if number and place[0] in range(4) else {})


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
