"""What is shown of the Daily and the weekly run follows the date."""

import time
from datetime import datetime, timedelta

import pytest

from snake_tui.levels import daily
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.modes.descent import WEEKLY
from snake_tui.runs.options import PlayOptions
from snake_tui.storage import runs
from snake_tui.ui import routes
from tests.helpers import autoplayed, crashed
from tests.server.local import visit_server
from tests.ui.player import playing, store

SANTIAGO = "<-04>4<-03>,M9.1.6/24,M4.1.6/24"  # Its clocks change at midnight.


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(*moment, fold=0):
        class Clock(datetime):
            @classmethod
            def now(cls, tz=None):
                return cls(*moment, tzinfo=tz, fold=fold)

        monkeypatch.setattr(daily, "datetime", Clock)

    return set_to


def line_with(player, words):
    return next(line for line in player.lines if words in line)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change its time zone")
@pytest.mark.parametrize(
    ("moment", "fold", "minutes"),
    [
        ((2027, 9, 4, 23, 30), 0, 30),  # Midnight is skipped.
        ((2027, 9, 5, 1, 0), 0, 23 * 60),
        ((2027, 4, 3, 23, 30), 0, 90),  # The last hour comes twice.
        ((2027, 4, 3, 23, 30), 1, 30),
    ],
)
def test_the_countdown_allows_for_clocks_that_change_at_midnight(
    monkeypatch, set_clock, moment, fold, minutes
):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", SANTIAGO)
        time.tzset()
        set_clock(*moment, fold=fold)
        assert daily.until_tomorrow() == timedelta(minutes=minutes)


async def test_the_title_notices_midnight(set_clock):
    store(crashed(autoplayed(DAILY.setup(daily.today()), 60)))
    async with playing() as player:
        await player.press("down")
        await player.tick()
        assert "best" in line_with(player, "Daily")
        set_clock(2027, 1, 2)
        await player.tick()
        assert "new" in line_with(player, "Daily")
        assert player.screen.query_one("Menu").highlighted == 1


async def test_a_daily_that_was_played_for_no_points_is_not_new():
    store(attempt := crashed(Attempt(DAILY.setup(daily.today()), PlayOptions())))
    assert attempt.run.score == 0
    async with playing() as player:
        assert "tried" in line_with(player, "Daily")


async def test_descents_page_notices_the_new_week(set_clock):
    attempt = autoplayed(WEEKLY.of(daily.today()), 40)
    async with playing() as player:
        player.app.context.store.write(
            attempt.uid, runs.Snapshot(attempt, "Ann", give_up=True).save
        )
        await player.choose("Descent")
        assert "best" in line_with(player, "Weekly run")
        set_clock(2027, 1, 4)
        await player.tick()
        assert "best" not in line_with(player, "Weekly run")


async def test_a_servers_tables_open_on_the_daily_of_the_day_on_which_they_are_asked_for(set_clock):
    async with playing() as player:
        await visit_server(player)
        await player.go(routes.ROOMS())
        set_clock(2027, 1, 2)
        player.app.context.store.keep(crashed(autoplayed(DAILY.setup(daily.today()), 60)), "Ann")
        await player.click("Tables")
        player.sees("Daily 2027-01-02")
