"""A figure over a whole run, as columns."""

from collections.abc import Sequence

from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.widgets.facts import upright_bar
from snake_tui.ui.kit.widgets.lines import Lines
from snake_tui.ui.look.kinds import Kind


class Chart(UsesContext, Lines):
    """Columns that stand on zero. Those of Textual's `Sparkline` stand on the least value."""

    def __init__(self, values: Sequence[int], kind: Kind, id: str) -> None:
        super().__init__(id=id)
        self._values, self._kind = values, kind

    def on_resize(self) -> None:
        (width, height), values = self.size, self._values
        shown = [values[x * (len(values) - 1) // max(1, width - 1)] for x in range(width)]
        top = max(1, *values)
        heights = [max(1, round(8 * height * value / top)) for value in shown]
        ink = self.context.skin.ink(self._kind)
        rows = (
            "".join(upright_bar(eighths, row) for eighths in heights)
            for row in reversed(range(height))
        )
        self.show_lines([((row, ink),) for row in rows])
