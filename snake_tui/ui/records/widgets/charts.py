"""The statistics' bar charts: a figure of each recent run, and deaths by their cause."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil

from rich.cells import cell_len

from snake_tui.engine import Cause
from snake_tui.runs.wording import ENDINGS
from snake_tui.translation import tr
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.widgets.facts import upright_bar
from snake_tui.ui.kit.widgets.lines import BLANK, BOLD, DIM, PLAIN, FlowingLines, Lines, padded
from snake_tui.ui.kit.words import apart, centred, left
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line

RECENT_RUNS = 30
WIDEST_STEP = 12  # From one upright bar to the next.
CAUSE_COLUMNS = 23  # The least for a cause's name, its bar and its count.


def axis_top(highest: int) -> int:
    """A round number that is at least `highest`, and whose half is round too."""
    unit: int = 2 * 10 ** max(0, len(str(highest)) - 2)
    return max(1, ceil(highest / unit)) * unit


class RunChart(UsesContext, Lines):
    """A figure of each recent run as upright bars, with both axes labelled."""

    _values: Sequence[int] = ()

    def show(self, values: Sequence[int]) -> None:
        self._values = values
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.size
        if self._values:
            chart = self._chart(width, height)
            self.show_lines([*[BLANK] * (height - len(chart)), *chart])
        else:
            advice = centred(tr("Finish a run for a chart."), width)
            self.show_lines([*[BLANK] * (height // 2), ((advice, DIM),)])

    def _chart(self, width: int, height: int) -> list[Line]:
        rows = max(2, (height - 2) // 2 * 2)  # Even, so that half of the top has a row.
        top = axis_top(max(self._values))
        gutter = cell_len(f"{top:,}")
        room = max(1, width - gutter - 1)
        values = self._values[-max(1, room // 2) :]
        step, ink = min(WIDEST_STEP, room // len(values)), self.context.skin.ink(Kind.BODY)
        labels = {rows: f"{top:,}┤", rows // 2: f"{top // 2:,}┤"}

        def row(number: int) -> Line:
            eighths = (ceil(8 * rows * value / top) for value in values)
            bars = (" " + upright_bar(n, number - 1) * (step - 1) for n in eighths)
            return (labels.get(number, "│").rjust(gutter + 1), DIM), ("".join(bars), ink)

        span = max(step * len(values), min(room, 24))
        ends = apart(tr("earlier runs"), tr("latest"), span) if len(values) > 1 else ""
        axis = "0".rjust(gutter) + "└" + "─" * room
        below = [((axis, DIM),), ((" " * (gutter + 1) + ends, DIM),)]
        return [*map(row, range(rows, 0, -1)), *below]


class DeathCauses(FlowingLines):
    """Each cause that there has been, the commonest first, and two to a line where they fit."""

    COMPONENT_CLASSES = {"death-causes--bar"}
    _deaths: Sequence[tuple[Cause, int]] = ()

    def show(self, deaths: Mapping[Cause, int]) -> None:
        self._deaths = [(cause, count) for cause, count in Counter(deaths).most_common() if count]
        self.reflow()

    def lines_for(self, width: int) -> list[Line]:
        if not self._deaths:
            return [((tr("Not one. Well steered!"), PLAIN),)]
        across = 2 if len(self._deaths) > 1 and width >= 2 * CAUSE_COLUMNS - 2 else 1
        columns, most = width // across, self._deaths[0][1]
        names = {cause: tr(ENDINGS[cause].label) + " " for cause, _ in self._deaths}
        name_columns = max(map(cell_len, names.values()))
        longest = max(1, columns - name_columns - len(f" {most:,} "))
        ink = self.get_component_rich_style("death-causes--bar", partial=True)

        def bar(cause: Cause, count: int) -> Line:
            name, filled = left(names[cause], name_columns), "■" * ceil(count * longest / most)
            return padded(((name, PLAIN), (filled, ink), (f" {count:,}", BOLD)), columns)

        bars = [bar(cause, count) for cause, count in self._deaths]
        return [sum(bars[at : at + across], BLANK) for at in range(0, len(bars), across)]
