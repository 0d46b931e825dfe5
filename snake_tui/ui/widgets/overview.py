"""The first tab of the statistics: totals, bests, recent scores and causes of death."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Grid, Vertical, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Sparkline, Static

from snake_tui.engine import Cause
from snake_tui.levels.builtin import STAGE_COUNT
from snake_tui.levels.daily import today
from snake_tui.play.setup import Mode
from snake_tui.storage import scores, statistics
from snake_tui.text import counted
from snake_tui.ui.words import ENDINGS, clock

if TYPE_CHECKING:
    from snake_tui.ui.app import SnakeApp

RECENT_RUNS = 30
BAR_COLUMNS = 14


class Overview(VerticalScroll):
    app: SnakeApp

    def compose(self) -> ComposeResult:
        read = self.app.store.read
        figures = read(statistics.overview, RECENT_RUNS)
        if not figures.runs:
            yield Static("Nothing to count yet.\nPlay a run, and come back.", classes="empty -on")
            return
        totals = {
            "Runs": f"{figures.runs:,}",
            "Time played": clock(figures.time_ms),
            "Distance": counted(figures.distance, "cell"),
            "Apples": f"{figures.apples:,}",
            "Gates": f"{figures.gates:,}",
            "Daily streak": counted(read(scores.daily_streak, today()), "day"),
        }
        best, stars = read(scores.bests), scores.total_stars(read(scores.clears))
        bests = {
            mode.title(): f"{best[mode]:,}" if mode in best else "-"
            for mode in Mode
            if mode is not Mode.PUZZLE
        } | {"Campaign stars": f"★ {stars} of {3 * STAGE_COUNT}"}
        recent = figures.recent_scores
        chart = Sparkline(recent) if len(recent) > 1 else Static("Finish two runs for a chart.")
        span = f", {min(recent):,} to {max(recent):,}" if len(recent) > 1 else ""
        with Grid():
            yield _box("Totals", _pairs(totals))
            yield _box("Best scores", _pairs(bests))
            yield _box(f"Recent scores{span}", chart)
            yield _box("Deaths", _bars(figures.deaths))


def _box(title: str, body: Widget) -> Widget:
    box = Vertical(body, classes="box")
    box.border_title = title
    return box


def _pairs(values: Mapping[str, str]) -> Static:
    lines = (
        Content.assemble(f"{name:<15}", (f"{value:>17}", "bold")) for name, value in values.items()
    )
    return Static(Content("\n").join(lines))


def _bars(deaths: Mapping[Cause, int]) -> Static:
    most = max(deaths.values())
    if not most:
        return Static("Not one. Well steered!")
    lines = (
        Content.assemble(
            f"{ENDINGS[cause]:<12}",
            ("■" * -(-count * BAR_COLUMNS // most), "$text-error"),
            (f" {count:,}", "bold"),
        )
        for cause, count in deaths.items()
    )
    return Static(Content("\n").join(lines))
