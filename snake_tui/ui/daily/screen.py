"""The Daily: a calendar, and the stage of the chosen day."""

from datetime import date
from math import ceil
from sqlite3 import Connection
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from snake_tui.levels.daily import today, until_tomorrow
from snake_tui.runs import wording
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.setup import Setup
from snake_tui.runs.tables import TableKey
from snake_tui.storage import scores
from snake_tui.storage.runs import StoredRun
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.daily.month import Month
from snake_tui.ui.daily.stage import DayPanel
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.midnight import seconds_to_next_minute
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.ticker import Ticker
from snake_tui.ui.kit.widgets.facts import Facts
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.pages.page import Page


class _Day(NamedTuple):
    """Its results are those of `played`, which is an Old Daily if only that was tried."""

    setup: Setup
    played: Setup
    best_ms: int | None
    first_try: StoredRun | None
    stars: dict[date, int]
    streak: int


def _read_day(db: Connection, day: date, now: date) -> _Day:
    played = scores.played_daily(db, day)
    return _Day(
        DAILY.setup(day),
        played,
        scores.best_time(db, played),
        scores.first_try(db, played),
        scores.daily_stars(db, day),
        scores.daily_streak(db, now),
    )


class DailyScreen(Page[None]):
    CSS_PATH = sheets("daily")
    AUTO_FOCUS = "Month"
    BINDINGS = [
        bind("p", "play", "", show=False),
        bind("t", "scores", tr_noop("Best runs")),
    ]
    heading = tr_noop("Daily")

    def __init__(self) -> None:
        super().__init__()
        self._month, self._streak, self._stage = Month(today()), Facts(), DayPanel()
        self._note = Static(classes="note", markup=False)
        self.ticker = Ticker(self)

    def beside_heading(self) -> ComposeResult:
        yield self._note

    def content(self) -> ComposeResult:
        with Horizontal(id="daily", classes="row"):
            with Vertical(id="calendar"):
                yield titled(self._month, tr("Calendar"))
                yield titled(self._streak, tr("Streak"))
            yield titled(self._stage)

    @property
    def _setup(self) -> Setup:
        return DAILY.setup(self._month.day)

    def on_screen_resume(self) -> None:
        self._follow_clock()

    def on_screen_suspend(self) -> None:
        self.ticker.stop()

    def _follow_clock(self) -> None:
        """Wake at each whole minute, and so also at midnight."""
        self._month.set_today(today())
        self.on_month_moved()
        self.ticker.start(seconds_to_next_minute(), self._follow_clock)

    def on_month_moved(self) -> None:
        store, day, now = self.context.store, self._month.day, self._month.today
        self.load(lambda: store.read(_read_day, day, now), self._show)

    def action_play(self) -> None:
        self.go(routes.PLAY(self._setup, PlayOptions()))

    def action_scores(self) -> None:
        """Today's table is the one that is open, with friends' runs and a server's."""
        store, day = self.context.store, self._month.day
        if day == self._month.today:
            self._open_table(self._setup)
        else:
            self.load(lambda: store.read(scores.played_daily, day), self._open_table)

    def _open_table(self, setup: Setup) -> None:
        self.go(routes.RECORDS(TableKey.of(setup, self.context.settings.speed), ""))

    def _show(self, day: _Day) -> None:
        self._month.show_stars(day.stars)
        days = tr_n("day in a row", "days in a row", day.streak)
        self._streak.show({}, figure=f"{day.streak:,}", caption=days)
        self._stage.show(day.setup, _results(day))
        is_today = day.setup.day == self._month.today
        self._note.update(_time_to_next() if is_today else tr("A past day is not ranked."))


def _time_to_next() -> str:
    hours, minutes = divmod(ceil(until_tomorrow().total_seconds() / 60), 60)
    return tr("Next in {hours} h {minutes} min", hours=hours, minutes=minutes)


def _results(day: _Day) -> list[str]:
    """The best time, and the first try if that was not the best."""
    results = [tr("Best {time}", time=wording.exact(day.best_ms))] if day.best_ms else []
    if (first := day.first_try) and first.ending:
        if first.ending != wording.WON:
            results.append(tr("First try: {result}", result=tr("{score} pts", score=first.score)))
        elif first.time_ms != day.best_ms:
            results.append(tr("First try: {result}", result=wording.exact(first.time_ms)))
    if results and day.played != day.setup:
        results[0] = f"{day.played.table_info.title}: {results[0]}"
    return results
