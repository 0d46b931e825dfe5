"""The Daily: a calendar, and the stage of the chosen day."""

from datetime import date
from math import ceil
from sqlite3 import Connection
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from snake_tui.engine import Game
from snake_tui.levels.daily import today, until_tomorrow
from snake_tui.levels.twist_names import twist_lines
from snake_tui.runs import wording
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.setup import Setup
from snake_tui.runs.tables import TableKey
from snake_tui.storage import scores
from snake_tui.storage.runs import StoredRun
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.board.widget import Board
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.daily.month import Month
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.midnight import seconds_to_next_minute
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.ticker import Ticker
from snake_tui.ui.look.tiles import HALF, SQUARE
from snake_tui.ui.pages.page import Page


class _Day(NamedTuple):
    setup: Setup
    best_ms: int | None
    first_try: StoredRun | None
    stars: dict[date, int]
    streak: int


def _read_day(db: Connection, day: date, now: date) -> _Day:
    setup = DAILY.setup(day)
    return _Day(
        setup,
        scores.best_time(db, setup),
        scores.first_try(db, setup),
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
        self._month, self._board = Month(today()), Board(None, (SQUARE, HALF), is_chequered=True)
        self.ticker = Ticker(self)

    def content(self) -> ComposeResult:
        with Horizontal(id="daily"):
            yield Vertical(self._month, Static(id="about"), id="calendar")
            yield self._board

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
        self.go(routes.RECORDS(TableKey.of(self._setup, self.context.settings.speed), ""))

    def _show(self, day: _Day) -> None:
        setup = day.setup
        self._month.show_stars(day.stars)
        self._board.scenery = setup.stage_info().scenery
        game = Game(setup.levels[0], seed=setup.seed)
        self._board.show(WorldScene(game.world))
        lines = [Content.styled(setup.stage_info().title, "bold $text-primary")]
        lines += map(Content, twist_lines(game))
        results = []
        if day.first_try and day.first_try.ending:
            results.append(tr("First try: {result}", result=_result(day.first_try)))
        if day.best_ms:
            results.append(tr("Your best: {time}", time=wording.exact(day.best_ms)))
        streak = tr_n("Streak: {count:,} day.", "Streak: {count:,} days.", day.streak)
        hours, minutes = divmod(ceil(until_tomorrow().total_seconds() / 60), 60)
        when = tr("Next in {hours} h {minutes} min", hours=hours, minutes=minutes)
        if setup.day != self._month.today:
            when = tr("A past day is not ranked.")
        facts = [
            *map(Content, results),
            Content.styled(streak, "$text-accent"),
            Content.styled(when, "dim"),
        ]
        self.query_one("#about", Static).update(Content("\n").join([*lines, *facts]), layout=False)


def _result(run: StoredRun) -> str:
    is_won = run.ending == wording.WON
    return wording.exact(run.time_ms) if is_won else tr("{score} pts", score=run.score)
