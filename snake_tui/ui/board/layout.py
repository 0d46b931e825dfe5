"""How large the cells can be, and where the scoreboard goes, in a terminal of a given size."""

from enum import StrEnum
from functools import partial
from typing import NamedTuple

from snake_tui.ui.look.tiles import CELL_SIZES, HALF, LARGE, NARROW, SQUARE, CellSize

PANEL_COLUMNS, PANEL_ROWS = 28, 15
LARGEST_PANEL = 34, 23
STRIP_COLUMNS, STRIP_ROWS = 78, 6
FULL_LINES = 3  # In so many rows, the scoreboard's shortest form still has everything.


class Panel(StrEnum):
    BESIDE = "beside"
    BELOW = "below"
    LINE = "line"


class Layout(NamedTuple):
    """An arena's sizes, in columns and rows. A `board` too small for its map scrolls."""

    cell: CellSize
    panel: Panel
    board: tuple[int, int]
    scoreboard: tuple[int, int]


def choose_layout(
    room: tuple[int, int],
    map_size: tuple[int, int],
    *,
    wanted: str = "auto",
    allow_half: bool = True,
    extra_rows: int = 0,
    largest_panel: tuple[int, int] = LARGEST_PANEL,
) -> Layout:
    """The best that fits. `extra_rows` are kept free under the scoreboard."""
    arrange = partial(_arrange, room, map_size, extra_rows, largest_panel)
    whole = (Panel.BESIDE, Panel.BELOW)
    # Square cells are worth having only with the whole scoreboard; glyphs are worth more than it.
    choices = [(cell, panel) for cell in (LARGE, SQUARE) for panel in whole]
    if room[0] >= STRIP_COLUMNS and room[1] - extra_rows - map_size[1] >= FULL_LINES:
        choices.append((SQUARE, Panel.LINE))
    choices += [(NARROW, panel) for panel in Panel]
    choices += [(HALF, panel) for panel in Panel if allow_half]
    fallback = NARROW
    if wanted in CELL_SIZES and (allow_half or CELL_SIZES[wanted] != HALF):
        fallback = CELL_SIZES[wanted]
        choices = [(fallback, panel) for panel in Panel]
    for cell, panel in choices:
        layout = arrange(cell, panel)
        if layout and layout.board == cell.measure(*map_size):
            return layout
    scrolling = room[0] >= STRIP_COLUMNS and arrange(fallback, Panel.BESIDE)
    layout = scrolling or arrange(fallback, Panel.LINE)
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
    largest_panel: tuple[int, int],
    cell: CellSize,
    panel: Panel,
) -> Layout | None:
    (columns, rows), (width, height) = room, cell.measure(*map_size)
    if panel is Panel.BESIDE:
        if rows - extra_rows < PANEL_ROWS or columns <= PANEL_COLUMNS:
            return None
        board = min(width, columns - PANEL_COLUMNS), min(height, rows)
        tall = min(rows, max(height, largest_panel[1])) - extra_rows
        return Layout(cell, panel, board, (min(largest_panel[0], columns - board[0]), tall))
    least = STRIP_ROWS if panel is Panel.BELOW else 1
    if panel is Panel.BELOW and columns < STRIP_COLUMNS:
        return None
    board = min(width, columns), max(1, min(height, rows - extra_rows - least))
    tall = max(least, min(FULL_LINES, rows - extra_rows - board[1]))
    return Layout(cell, panel, board, (min(columns, max(width, STRIP_COLUMNS)), tall))
