"""A snake in block characters, which can cover a cell in eighths.

The body is slimmer than its cell, so that coils lie apart and the head stands out. The head comes
to a snout, and the tail to a point. Each function gives a cell's characters row by row. `None` is
one that the snake leaves alone. A "line" is the characters that lie across the snake's way.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import TAPER_CELLS, WHOLE, CellSize, Mood, Taper, Tile, owner_mark

_FROM_LEFT, _FROM_BOTTOM = " ▏▎▍▌▋▊▉", " ▁▂▃▄▅▆▇"
_BOTH_EYES = {"up": "¨", "right": ":", "down": "¨", "left": ":"}
_EYE, _CORNERS = "•", ("▗▖", "▝▘")
_ACROSS, _ONWARD = ("left", "right"), ("right", "down")
BODY_GIRTH, SNOUT_GIRTH = 3 / 4, 5 / 8  # As shares of a cell.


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
    grid = _tail(tile.taper, size) if tile.taper else _body(tile, size)
    if mark := tile.text or (mark if tile.band % 2 and not tile.taper else ""):
        grid[-1][(size.columns - 1) // 2] = Block(mark, True)
    return grid


def _body(tile: Tile, size: CellSize) -> Grid:
    """A segment with a margin on each side where it is not joined. A swollen one has none."""
    joints, girth = tile.shape, 1 if tile.mood is Mood.SWOLLEN else BODY_GIRTH
    downward = _band(girth, size.rows, is_across=True)
    sideways = _band(girth, size.columns, is_across=False)

    def block(column: int, row: int) -> Block | None:
        is_open_above_or_below = ("u" if row == 0 else "d") in joints
        is_left, is_right = 2 * column + 1 < size.columns, 2 * column + 1 >= size.columns
        is_open_beside = (is_left and "l" in joints) or (is_right and "r" in joints)
        if not is_open_above_or_below and downward[row] != _FULL:
            is_outer_corner = size.rows > 1 and not is_open_beside and sideways[column] != _FULL
            return (
                Block(_CORNERS[row][1 if is_right else 0], False)
                if is_outer_corner
                else downward[row]
            )
        return _FULL if is_open_beside else sideways[column]

    return [[block(column, row) for column in range(size.columns)] for row in range(size.rows)]


def _tail(taper: Taper, size: CellSize) -> Grid:
    lines = _depth(taper.way, size)
    from_tip = (taper.back / WHOLE + (line + 0.5) / lines for line in range(lines))
    girths = [BODY_GIRTH * min(1, 0.2 + far / TAPER_CELLS) if far > 0 else 0 for far in from_tip]
    return _shaped(girths, taper.way, size)


def _head(tile: Tile, size: CellSize) -> Grid:
    """The head's cell, or the one that it is leaving. The eyes are on the foremost whole line."""
    way, parts = tile.shape, tile.slide.parts if tile.slide else WHOLE
    lines, is_neck = _depth(way, size), tile.mood is Mood.NECK
    if lines == 1:
        return _short_head(tile, size, parts)
    snout = lines // 2
    front = lines * (parts / WHOLE + 1 if is_neck else parts / WHOLE)
    to_front = [front - line for line in range(lines)]
    girths = [1 if far > snout else max(0, SNOUT_GIRTH * far / snout**0.5) for far in to_front]
    grid = _shaped(girths, way, size)
    if 0 <= (eyes := ceil(front) - snout - 1) < lines:
        _draw_face(grid, tile, size, eyes if way in _ONWARD else lines - 1 - eyes)
    return grid


def _short_head(tile: Tile, size: CellSize, parts: int) -> Grid:
    """A cell that is one line deep has no room for a snout.

    The eyes cross into it when it is half covered, and from then on it is covered whole.
    """
    has_crossed, is_neck = parts >= WHOLE // 2, tile.mood is Mood.NECK
    block: Block | None = _FULL
    if not (has_crossed or is_neck):
        is_across = tile.shape in _ACROSS
        block = _part(ceil(8 * parts / WHOLE), is_across, tile.shape in ("right", "up"))
    grid = [[block] * size.columns]
    if has_crossed != is_neck:
        _draw_face(grid, tile, size, 0)
    return grid


def _draw_face(grid: Grid, tile: Tile, size: CellSize, line: int) -> None:
    """Two eyes. In a match the snake's number stands between them, or else in their place."""
    number = owner_mark(tile.owner) if tile.owner else ""
    if tile.shape in _ACROSS:
        face = [number or _BOTH_EYES[tile.shape]] if size.rows == 1 else [number or _EYE, _EYE]
        places = [(line, row) for row in range(size.rows)]
    else:
        face = {
            1: [number or _BOTH_EYES[tile.shape]],
            2: [number, _BOTH_EYES[tile.shape]] if number else [_EYE, _EYE],
            3: [_EYE, number or " ", _EYE],
            4: [_EYE, number or " ", " ", _EYE],
        }[size.columns]
        places = [(column, line) for column in range(size.columns)]
    for (column, row), char in zip(places, face, strict=True):
        grid[row][column] = Block(char, True)


def _depth(way: str, size: CellSize) -> int:
    return size.columns if way in _ACROSS else size.rows


def _shaped(girths: Sequence[float], way: str, size: CellSize) -> Grid:
    """A straight piece whose lines have these girths, from its back to its front."""
    girths = girths if way in _ONWARD else girths[::-1]
    if way not in _ACROSS:
        return [_band(girth, size.columns, is_across=False) for girth in girths]
    lines = [_band(girth, size.rows, is_across=True) for girth in girths]
    return [list(row) for row in zip(*lines, strict=True)]


def _band(girth: float, count: int, *, is_across: bool) -> list[Block | None]:
    """One line of `count` characters, covered in its middle. A lone one is covered from an edge."""
    if count == 1:
        return [_part(round(8 * girth), not is_across, True)]
    margin, band = round(4 * count * (1 - girth)), []
    for place in range(count):
        is_far_half = 2 * place >= count
        eighths = 8 * (count - place if is_far_half else place + 1) - margin
        band.append(_part(eighths, not is_across, is_far_half != is_across))
    return band


def _part(eighths: int, is_upright: bool, is_from_origin: bool) -> Block | None:
    """Part of a character, with an upright or a level edge.

    Unicode has eighths from the left and the bottom only. The others are their negatives.
    """
    if not 0 < eighths < 8:
        return _FULL if eighths > 0 else None
    partials = _FROM_LEFT if is_upright else _FROM_BOTTOM
    return Block(partials[eighths if is_from_origin else 8 - eighths], not is_from_origin)
