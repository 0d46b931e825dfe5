import time
from datetime import UTC, datetime

import pytest

from snake_tui.levels import daily
from snake_tui.play import setup
from snake_tui.storage import runs
from snake_tui.ui.kit import ticker
from tests.ui.player import CLOCK

read_time_zone = getattr(time, "tzset", lambda: None)  # Windows cannot change it.


class FixedDay(datetime):
    @classmethod
    def now(cls, tz=None):
        return cls(2027, 1, 1, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def still_time(monkeypatch):
    """No timer runs, and the clock, the date and new seeds are fixed."""
    with monkeypatch.context() as patch:
        patch.setattr(ticker.Ticker, "schedule", lambda _: None)
        patch.setattr(ticker, "now", lambda: CLOCK.now)
        patch.setattr(setup, "new_seed", lambda: 5)
        patch.setattr(daily, "datetime", FixedDay)
        patch.setattr(runs, "now", lambda: FixedDay.now().isoformat())
        # The pilot's every key and pause sleeps this long at least twice. It is 20 ms by default.
        patch.setattr("textual._wait.SLEEP_GRANULARITY", 0.002)
        patch.chdir("/")  # Some screens show the folder.
        patch.setenv("TZ", "UTC")
        read_time_zone()
        yield
    read_time_zone()
