import time
from datetime import UTC, datetime

import pytest
from textual.css.model import RuleSet
from textual.css.parse import parse

from snake_tui.levels import daily
from snake_tui.runs import setup
from snake_tui.storage import runs
from snake_tui.ui.kit import ticker
from tests.ui.player import CLOCK

read_time_zone = getattr(time, "tzset", lambda: None)  # Windows cannot change it.
# asyncio may skip a sleep that is shorter than a step of its clock, which is 16 ms on Windows.
SHORTEST_SLEEP_S = 0.002 + time.get_clock_info("monotonic").resolution


class FixedDay(datetime):
    @classmethod
    def now(cls, tz=None):
        return cls(2027, 1, 1, 12, tzinfo=tz)


_PARSED = {}


@pytest.fixture(autouse=True)
def styles_parsed_once(monkeypatch):
    """Textual parses every style sheet again for each app, and for each screen that adds one."""

    def parse_once(*source, variable_tokens, **options):
        values = tuple(token.value for tokens in variable_tokens.values() for token in tokens)
        if (key := (*source, *options.values(), values)) not in _PARSED:
            _PARSED[key] = list(parse(*source, variable_tokens=variable_tokens, **options))
        return _PARSED[key]

    monkeypatch.setattr("textual.css.stylesheet.parse", parse_once)


# Textual hashes a rule by its identity too, but in Python, and for every rule on every widget.
RuleSet.__hash__ = object.__hash__


@pytest.fixture(autouse=True)
def still_time(monkeypatch):
    """No timer runs, and the clock, the date and new seeds are fixed."""
    with monkeypatch.context() as patch:
        patch.setattr(ticker.Ticker, "schedule", lambda _: None)
        patch.setattr(ticker, "now", lambda: CLOCK.now)
        patch.setattr(setup, "new_seed", lambda: 5)
        patch.setattr(daily, "datetime", FixedDay)
        patch.setattr(runs, "now", lambda: FixedDay.now(UTC).isoformat())
        # The pilot's every key and pause sleeps this long at least twice. It is 20 ms by default.
        patch.setattr("textual._wait.SLEEP_GRANULARITY", SHORTEST_SLEEP_S)
        patch.chdir("/")  # Some screens show the folder.
        patch.setenv("TZ", "UTC")
        read_time_zone()
        yield
    read_time_zone()
