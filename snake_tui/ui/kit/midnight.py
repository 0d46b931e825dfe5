"""Waking a screen when the date changes."""

from collections.abc import Callable

from snake_tui.levels.daily import today, until_tomorrow
from snake_tui.ui.kit.ticker import Ticker


def seconds_to_next_minute() -> float:
    return until_tomorrow().total_seconds() % 60 + 0.1


def call_at_midnight(ticker: Ticker, callback: Callable[[], None]) -> None:
    """Look at the date each minute: one long timer would be late after the computer has slept."""
    day = today()

    def look() -> None:
        if today() == day:
            ticker.start(seconds_to_next_minute(), look)
        else:
            ticker.stop()
            callback()

    look()
