"""The first tab of the statistics: totals, bests, recent scores and causes of death."""

from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from rich.cells import cell_len
from textual.containers import Grid, Vertical, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from snake_tui.engine import Cause
from snake_tui.levels.daily import today
from snake_tui.runs.modes import MODES
from snake_tui.runs.wording import ENDINGS, clock
from snake_tui.storage import progress, scores, statistics
from snake_tui.translation import tr, tr_n
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.sizes import follow_size
from snake_tui.ui.kit.widgets.lines import DIM, Lines
from snake_tui.ui.kit.words import apart, left, right
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line


class ScoreChart(UsesContext, Lines):
    def __init__(self, scores: Sequence[int]) -> None:
        super().__init__()
        self._scores = scores

    def on_mount(self) -> None:
        follow_size(self, self._draw)

    def _draw(self) -> None:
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


RECENT_RUNS = 30
BAR_COLUMNS = 12


class _Figures(NamedTuple):
    summary: statistics.PlayerStatistics
    bests: dict[str, int]
    stars: int
    streak: int


def _figures(db: Connection) -> _Figures:
    summary, stars = statistics.summary(db, RECENT_RUNS), progress.total_stars(db)
    return _Figures(summary, scores.bests(db), stars, scores.daily_streak(db, today()))


class OverviewTab(UsesContext, VerticalScroll):
    def on_mount(self) -> None:
        store = self.context.store
        self.load(lambda: store.read(_figures), lambda found: self.mount_all([_drawn(found)]))


def _drawn(figures: _Figures) -> Widget:
    summary, best, stars, streak = figures
    if not summary.runs:
        return Static(tr("Nothing to count yet.\nPlay a run, and come back."), classes="empty -on")
    totals = {
        tr("Runs"): f"{summary.runs:,}",
        tr("Time played"): clock(summary.time_ms),
        tr("Distance"): tr_n("{count:,} cell", "{count:,} cells", summary.distance),
        tr("Apples"): f"{summary.apples:,}",
        tr("Gates"): f"{summary.gates:,}",
        tr("Daily streak"): tr_n("{count:,} day", "{count:,} days", streak),
        tr("Campaign stars"): tr("★ {stars} of {most}", stars=stars, most=progress.MOST_STARS),
    }
    bests = {
        tr(mode.label): f"{best[name]:,}" if name in best else "-" for name, mode in MODES.items()
    }
    recent = summary.recent_scores
    chart = _box(tr("Recent scores"), Static(tr("Finish two runs for a chart.")))
    if len(recent) > 1:
        chart = _box(tr("Recent scores, in points"), ScoreChart(recent))
    return Grid(
        _box(tr("Totals"), _pairs(totals)),
        _box(tr("Best scores"), _pairs(bests)),
        chart,
        _box(tr("Deaths, by cause"), _bars(summary.deaths)),
    )


def _box(title: str, body: Widget) -> Widget:
    box = Vertical(body, classes="box")
    box.border_title = title
    return box


def _pairs(values: Mapping[str, str]) -> Static:
    lines = (
        Content.assemble(left(name, 15), (right(value, 17), "bold"))
        for name, value in values.items()
    )
    return Static(Content("\n").join(lines))


def _bars(deaths: Mapping[Cause, int]) -> Static:
    most = max(deaths.values())
    if not most:
        return Static(tr("Not one. Well steered!"))
    lines = (
        Content.assemble(
            left(tr(ENDINGS[cause].label), 12),
            ("■" * -(-count * BAR_COLUMNS // most), "$text-error"),
            (f" {count:,}", "bold"),
            (f" {count / sum(deaths.values()):.0%}" if count else "", "dim"),
        )
        for cause, count in deaths.items()
    )
    return Static(Content("\n").join(lines))
