"""The statistics of one mode: totals, recent scores, and how and where its runs ended."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from math import ceil
from sqlite3 import Connection
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Select, Static

from snake_tui.engine import Cause
from snake_tui.levels.daily import today
from snake_tui.runs.modes import MODES, mode_named
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.wording import ENDINGS, clock
from snake_tui.storage import progress, scores, statistics
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui.kit import waiting
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.words import left, right
from snake_tui.ui.records.widgets.death_map import DeathMap
from snake_tui.ui.records.widgets.score_chart import ScoreChart

RECENT_RUNS = 30
BAR_COLUMNS, NAME_COLUMNS, FIGURE_COLUMNS = 6, 13, 13


class _Figures(NamedTuple):
    summary: statistics.PlayerStatistics
    own_totals: dict[str, str]
    stages: list[statistics.DeadlyStage]


def _figures(db: Connection, mode: str) -> _Figures:
    best = scores.bests(db).get(mode)
    totals = {tr("Best score"): f"{best:,}" if best else "-"}
    if mode == CAMPAIGN.name:
        stars, most = progress.total_stars(db), progress.MOST_STARS
        totals[tr("Stars")] = tr("★ {stars} of {most}", stars=stars, most=most)
    elif mode == DAILY.name:
        streak = scores.daily_streak(db, today())
        totals[tr("Streak")] = tr_n("{count:,} day", "{count:,} days", streak)
    summary = statistics.summary(db, mode, RECENT_RUNS)
    return _Figures(summary, totals, statistics.deadly_stages(db, mode))


class StatisticsTab(UsesContext, Vertical):
    """It opens on the mode that was played last."""

    BINDINGS = [bind("t", "list", tr_noop("Modes")), bind("d", "next_map", tr_noop("Next map"))]

    def compose(self) -> ComposeResult:
        yield Select[str]([], compact=True, prompt="")
        yield VerticalScroll()
        yield Static(tr("Nothing to count yet.\nPlay a run, and come back."), classes="empty")

    def on_mount(self) -> None:
        self.reload()

    def reload(self) -> None:
        self.load(partial(self.context.store.read, statistics.modes_played), self._list)

    def on_select_changed(self) -> None:
        if mode := self.query_one(Select).selection:
            self.load(partial(self.context.store.read, _figures, mode), self._show)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "list":
            return not self.has_class("-empty")
        return action != "next_map" or any(len(box.stages) > 1 for box in self.query(DeathMap))

    def action_list(self) -> None:
        self.query_one(Select).focus().action_show_overlay()

    def action_next_map(self) -> None:
        self.query_one(DeathMap).show_next()

    def _list(self, modes: list[str]) -> None:
        select = self.query_one(Select)
        wanted = select.selection if select.selection in modes else next(iter(modes), Select.NULL)
        with select.prevent(Select.Changed):
            select.set_options(
                (tr(mode_named(name).label), name) for name in MODES if name in modes
            )
            select.value = wanted
        self.set_class(not modes, "-empty")
        self.refresh_bindings()
        self.on_select_changed()

    async def _show(self, figures: _Figures) -> None:
        page = self.query_one(VerticalScroll)
        await waiting.mounted(page)
        await page.remove_children()
        await page.mount_all([_drawn(figures)])
        self.refresh_bindings()
        if self.display:
            page.focus()


def _drawn(figures: _Figures) -> Widget:
    summary, own_totals, stages = figures
    totals = {
        tr("Runs"): f"{summary.runs:,}",
        **own_totals,
        tr("Time played"): clock(summary.time_ms),
        tr("Distance"): tr_n("{count:,} cell", "{count:,} cells", summary.distance),
        tr("Apples"): f"{summary.apples:,}",
        tr("Gates"): f"{summary.gates:,}",
    }
    chart: Widget = Static(tr("Finish two runs for a chart."))
    if len(summary.recent_scores) > 1:
        chart = ScoreChart(summary.recent_scores)
    counts = Vertical(
        _box(tr("Totals"), _pairs(totals), "-snug"), _box(tr("Recent scores"), chart), id="counts"
    )
    deaths = [_box(tr("Deaths, by cause"), _bars(summary.deaths), "-snug")]
    if stages:
        deaths.append(DeathMap(stages))
    return Container(counts, Vertical(*deaths, id="deaths"), id="figures")


def _box(title: str, body: Widget, classes: str = "") -> Widget:
    box = Vertical(body, classes=f"box {classes}")
    box.border_title = title
    return box


def _pairs(values: Mapping[str, str]) -> Static:
    lines = (
        Content.assemble(left(name, NAME_COLUMNS), (right(value, FIGURE_COLUMNS), "bold"))
        for name, value in values.items()
    )
    return Static(Content("\n").join(lines))


def _bars(deaths: Mapping[Cause, int]) -> Static:
    """Each cause that there has been, two to a line."""
    if not (most := max(deaths.values())):
        return Static(tr("Not one. Well steered!"))
    bars = [
        Content.assemble(
            left(tr(ENDINGS[cause].label), 12),
            ("■" * ceil(count * BAR_COLUMNS / most), "$text-error"),
            (f" {count:,}", "bold"),
        ).truncate(23, pad=True)
        for cause, count in Counter(deaths).most_common()
        if count
    ]
    lines = (Content().join(bars[at : at + 2]) for at in range(0, len(bars), 2))
    return Static(Content("\n").join(lines))
