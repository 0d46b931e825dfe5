"""Recent scores as upright bars, with both axes labelled."""

from collections.abc import Sequence

from rich.cells import cell_len

from snake_tui.translation import tr
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.widgets.lines import DIM, Lines
from snake_tui.ui.kit.words import apart
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line


class ScoreChart(UsesContext, Lines):
    def __init__(self, scores: Sequence[int]) -> None:
        super().__init__()
        self._scores = scores

    def on_resize(self) -> None:
        top, rows = max(1, *self._scores), max(1, self.size.height - 2)
        gutter = cell_len(f"{top:,}")
        room = max(1, self.size.width - gutter - 1)
        scores = self._scores[-room:]
        step, ink = min(6, room // len(scores)), self.context.skin.ink(Kind.BODY)
        width = max(1, step - 1)

        def row(above_axis: int) -> Line:
            eighths = (round(8 * rows * score / top) - 8 * above_axis for score in scores)
            bars = ((" ▁▂▃▄▅▆▇█"[max(0, min(8, n))] * width).ljust(step) for n in eighths)
            is_marked = above_axis + 1 in (rows, rows // 2)
            label = f"{round(top * (above_axis + 1) / rows):,}┤" if is_marked else "│"
            return (label.rjust(gutter + 1), DIM), ("".join(bars), ink)

        span = max(step * len(scores), min(room, 24))
        ends = " " * (gutter + 1) + apart(tr("earlier runs"), tr("latest"), span)
        axis = "0".rjust(gutter) + "└" + "─" * span
        self.show_lines([*map(row, reversed(range(rows))), ((axis, DIM),), ((ends, DIM),)])
