"""The statistics of one mode: totals, recent scores, and how and where its runs ended."""

from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll
from textual.widgets import Static

from snake_tui.levels.daily import today
from snake_tui.runs.modes import MODES, mode_named
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.wording import clock
from snake_tui.storage import lives, progress, scores, statistics
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.widgets.facts import Facts
from snake_tui.ui.kit.widgets.panel import retitle, titled
from snake_tui.ui.records.widgets.charts import RECENT_RUNS, DeathCauses, RunChart
from snake_tui.ui.records.widgets.death_map import DeathMap
from snake_tui.ui.records.widgets.drop_down import DropDown
from snake_tui.ui.records.widgets.pane import RecordsPane


class _Figures(NamedTuple):
    mode: str
    best: int
    totals: dict[str, str]
    summary: statistics.PlayerStatistics
    stages: list[statistics.DeadlyStage]


def _figures(db: Connection, mode: str) -> _Figures:
    summary = statistics.summary(db, mode, RECENT_RUNS)
    best = scores.bests(db).get(mode, 0)
    totals = {tr("Runs"): f"{summary.runs:,}"}
    if mode == CAMPAIGN.name:
        stars, most = progress.total_stars(db), progress.MOST_STARS
        totals[tr("Stars")] = tr("★ {stars} of {most}", stars=stars, most=most)
    elif mode == DAILY.name:
        streak = scores.daily_streak(db, today())
        totals[tr("Streak")] = tr_n("{count:,} day", "{count:,} days", streak)
    elif mode == lives.MODE:
        best = max(best, lives.best_hosted_score(db))
        catches, crowns = lives.totals(db)
        totals |= {tr("Catches"): f"{catches:,}", tr("Crowns"): f"{crowns:,}"}
    totals[tr("Time played")] = clock(summary.time_ms)
    totals[tr("Distance")] = tr_n("{count:,} cell", "{count:,} cells", summary.distance)
    totals[tr("Apples")] = f"{summary.apples:,}"
    if summary.gates:  # Some modes have none.
        totals[tr("Gates")] = f"{summary.gates:,}"
    return _Figures(mode, best, totals, summary, statistics.deadly_stages(db, mode))


class StatisticsTab(RecordsPane):
    """It opens on the mode that was played last."""

    BINDINGS = [bind("t", "list", tr_noop("Modes")), bind("d", "next_map", tr_noop("Next map"))]

    def compose(self) -> ComposeResult:
        with VerticalScroll(), Container(id="figures"):
            with Vertical(id="counts"):
                yield titled(Vertical(DropDown[str](), Facts(), id="mode"), tr("Mode"))
                yield titled(RunChart(id="scores"), tr("Recent scores"))
            with Vertical(id="deaths"):
                yield titled(DeathCauses(), tr("Deaths, by cause"))
                yield DeathMap()
                yield titled(RunChart(id="reach"))
        nothing = Static(tr("Nothing to count yet.\nPlay a run, and come back."), classes="empty")
        yield titled(nothing, tr("Statistics"))

    def reload(self) -> None:
        self.load(partial(self.context.store.read, statistics.modes_played), self._list)

    def on_select_changed(self) -> None:
        if mode := self.query_one(DropDown).selection:
            self.load(partial(self.context.store.read, _figures, mode), self._show)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.has_class("-empty"):
            return False
        return action != "next_map" or any(len(box.stages) > 1 for box in self.query(DeathMap))

    def action_list(self) -> None:
        self.query_one(DropDown).action_show_overlay()

    def action_next_map(self) -> None:
        self.query_one(DeathMap).show_next()

    def _list(self, modes: list[str]) -> None:
        choice = self.query_one(DropDown)
        wanted = choice.selection if choice.selection in modes else next(iter(modes), None)
        choice.offer({name: tr(mode_named(name).label) for name in MODES if name in modes}, wanted)
        self.set_class(not modes, "-empty")
        self.refresh_bindings()
        self.on_select_changed()

    def _show(self, figures: _Figures) -> None:
        summary, best = figures.summary, f"{figures.best:,}" if figures.best else "-"
        self.query_one(Facts).show(figures.totals, figure=best, caption=tr("Best"))
        self.query_one("#scores", RunChart).show(summary.recent_scores)
        self.query_one(DeathCauses).show(summary.deaths)
        self.query_one(DeathMap).show(figures.stages)
        self._show_reach(figures)
        self.refresh_bindings()

    def _show_reach(self, figures: _Figures) -> None:
        """Where there is no map of deaths, how far the recent runs came takes its place."""
        chart = self.query_one("#reach", RunChart)
        chart.display = not figures.stages
        if mode_named(figures.mode).deck:
            retitle(chart, tr("Rooms reached"))
            chart.show(figures.summary.recent_stages)
        else:
            retitle(chart, tr("Lengths reached"))
            chart.show(figures.summary.recent_lengths)
