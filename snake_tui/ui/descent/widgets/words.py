"""Words and numbers that stand on a room's floor for a moment."""

from collections.abc import Iterator

from snake_tui.descent.cells import around
from snake_tui.engine import Cell
from snake_tui.ui.board import effects
from snake_tui.ui.board.effects import Effect, Touch
from snake_tui.ui.board.scenes import Scene
from snake_tui.ui.kit.words import in_cells

FARTHEST = 4  # Cells from what they are about.
_NEAREST_FIRST = sorted(around((0, 0), FARTHEST), key=lambda at: (at[0] ** 2 + at[1] ** 2, at[1]))


class FloorWriter:
    """Finds bare floor for each of one tick's words. `columns` is the width of a cell."""

    def __init__(self, scene: Scene, columns: int) -> None:
        self._scene, self._columns = scene, columns
        self._used: set[Cell] = set()

    def keep_clear(self, cells: list[Cell]) -> None:
        self._used.update(cells)

    def write(self, text: str, near: Cell, touch: Touch, duration_s: float) -> Iterator[Effect]:
        """The words as near to a cell as they fit, if they do."""
        parts = in_cells(text, self._columns)
        for dx, dy in _NEAREST_FIRST[1:]:
            left, y = near[0] + dx - len(parts) // 2, near[1] + dy
            word = [(left + n, y) for n in range(len(parts))]
            if self._used.isdisjoint(word) and effects.is_bare(self._scene, word):
                self._used.update(word, [(left - 1, y), (left + len(parts), y)])
                yield effects.written(word, parts, touch, duration_s)
                return
