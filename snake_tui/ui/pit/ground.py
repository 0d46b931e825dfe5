"""The Pit's ground: floor, walls and gates, and what is past the edge."""

from snake_tui.engine import Cell
from snake_tui.pit import field
from snake_tui.pit.picture import Frame
from snake_tui.ui.board.scenes import textured
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import FLOOR, Tile

SCENERY = "space"
LATTICE = 5  # The floor has a mark every so many cells, by which the eye sees it move.
_GATE, _CLOSING = Tile(Kind.GATE), Tile(Kind.HAZARD)
_OUTSIDE = Tile(Kind.FLOOR, is_dim=True)
_LATTICE_POINT = Tile(Kind.FLOOR, "1")


def ground_at(cell: Cell, frame: Frame) -> Tile:
    (x, y), (left, top, right, bottom) = cell, frame.safe_bounds
    if left <= x <= right and top <= y <= bottom:
        if cell in field.walls():
            return textured(Kind.WALL, cell)
        if cell in field.GATES:
            return _GATE
        return FLOOR if x % LATTICE or y % LATTICE else _LATTICE_POINT
    left, top, right, bottom = frame.bounds
    beyond = max(left - x, x - right, top - y, y - bottom)
    if beyond > 1:
        return _OUTSIDE
    return textured(Kind.WALL, cell) if beyond == 1 or cell in field.walls() else _CLOSING


def is_bare(cell: Cell, frame: Frame) -> bool:
    """Whether the ground is open floor, on which something may be written."""
    return ground_at(cell, frame) in (FLOOR, _LATTICE_POINT)
