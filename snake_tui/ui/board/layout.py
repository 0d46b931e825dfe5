"""How large the cells can be, and where the scoreboard goes, in a terminal of a given size."""

from enum import StrEnum
from functools import partial
from typing import NamedTuple

from snake_tui.ui.look.tiles import CELL_SIZES, HALF, LARGE, NARROW, SQUARE, CellSize

# Sizes of a panel include its border.
PANEL_COLUMNS, PANEL_ROWS = 28, 15
USUAL_PANEL = 36, 16  # Its greatest width, and its height beside a board that is lower than that.
STRIP_COLUMNS, STRIP_ROWS, TALLEST_STRIP = 78, 6, 8
MARGIN = GAP = 1  # Columns at the window's edges and beside the board, where they can be spared.
BANNER_ROWS = 2
FULL_LINES = 3  # In so many rows, the scoreboard's shortest form still has everything.


class Placement(StrEnum):
    BESIDE = "beside"
    BELOW = "below"
    LINE = "line"


class Layout(NamedTuple):
    """An arena's sizes, in columns and rows. A `board` too small for its map scrolls."""

    cell: CellSize
    placement: Placement
    board: tuple[int, int]
    scoreboard: tuple[int, int]
    gap: int = 0
    banner_rows: int = 0  # Kept free above the board, and below it.


def choose_layout(
    room: tuple[int, int],
    map_size: tuple[int, int],
    *,
    wanted: str = "auto",
    allow_half: bool = True,
    extra_rows: int = 0,
    wanted_panel: tuple[int, int] = USUAL_PANEL,
) -> Layout:
    """The best that fits. `extra_rows` are kept free under the scoreboard."""
    arrange = partial(_arrange, room, map_size, extra_rows, wanted_panel)
    whole = (Placement.BESIDE, Placement.BELOW)
    # Square cells are worth having only with the whole scoreboard; glyphs are worth more than it.
    choices = [(cell, placement) for cell in (LARGE, SQUARE) for placement in whole]
    if room[0] >= STRIP_COLUMNS and room[1] - extra_rows - map_size[1] >= FULL_LINES:
        choices.append((SQUARE, Placement.LINE))
    choices += [(NARROW, placement) for placement in Placement]
    choices += [(HALF, placement) for placement in Placement if allow_half]
    fallback = NARROW
    if wanted in CELL_SIZES and (allow_half or CELL_SIZES[wanted] != HALF):
        fallback = CELL_SIZES[wanted]
        choices = [(fallback, placement) for placement in Placement]
    for cell, placement in choices:
        layout = arrange(cell, placement)
        if layout and layout.board == cell.measure(*map_size):
            return layout
    scrolling = room[0] >= STRIP_COLUMNS and arrange(fallback, Placement.BESIDE)
    layout = scrolling or arrange(fallback, Placement.LINE)
    assert layout is not None
    return layout


def least_for_squares(room: tuple[int, int], map_size: tuple[int, int]) -> tuple[int, int]:
    """The least growth of `room` that gives square cells, with the scoreboard beside or below."""
    width, height = SQUARE.measure(*map_size)
    beside = width + PANEL_COLUMNS, max(height, PANEL_ROWS)
    below = max(width, STRIP_COLUMNS), height + FULL_LINES
    grown = [(max(room[0], columns), max(room[1], rows)) for columns, rows in (beside, below)]
    return min(grown, key=lambda size: size[0] * size[1])


def _arrange(
    room: tuple[int, int],
    map_size: tuple[int, int],
    extra_rows: int,
    wanted_panel: tuple[int, int],
    cell: CellSize,
    placement: Placement,
) -> Layout | None:
    (columns, rows), (width, height) = room, cell.measure(*map_size)
    if placement is Placement.BESIDE:
        if rows - extra_rows < PANEL_ROWS or columns <= PANEL_COLUMNS:
            return None
        board = min(width, columns - PANEL_COLUMNS), min(height, rows)
        spare = max(0, columns - board[0] - PANEL_COLUMNS - 2 * MARGIN)
        gap = min(GAP, spare)
        wide = min(wanted_panel[0], PANEL_COLUMNS + spare - gap)
        tall = min(rows, max(height, wanted_panel[1] + extra_rows)) - extra_rows
        banner_rows = min(BANNER_ROWS, (rows - tall - extra_rows) // 2)
        return Layout(cell, placement, board, (wide, tall), gap, banner_rows)
    least, most = (STRIP_ROWS, TALLEST_STRIP) if placement is Placement.BELOW else (1, FULL_LINES)
    if placement is Placement.BELOW and columns < STRIP_COLUMNS:
        return None
    board = min(width, columns), max(1, min(height, rows - extra_rows - least))
    tall = max(least, min(most, rows - extra_rows - board[1]))
    return Layout(cell, placement, board, (min(columns, max(width, STRIP_COLUMNS)), tall))
