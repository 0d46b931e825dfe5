"""The Daily: a stage that is made from the date alone. A released generator never changes."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta

from snake_tui.engine import Level
from snake_tui.levels.daily import version1, version2, version3

GENERATORS: dict[int, Callable[[date], Level]] = {
    1: version1.daily_level,
    2: version2.daily_level,
    3: version3.daily_level,
}
GENERATOR = max(GENERATORS)


def today() -> date:
    """The date on this computer. On a server, that is the host's."""
    return datetime.now().date()


def until_tomorrow() -> timedelta:
    """The time until midnight, allowing for a change of the clocks."""
    now = datetime.now()
    midnight = datetime.combine(now.date() + timedelta(1), time())
    # Before Python 3.12, `astimezone` is an hour out where the clocks skip midnight.
    return timedelta(seconds=midnight.timestamp() - now.timestamp())


def daily_seed(day: date) -> int:
    """Everyone gets the same apples and gates as well as the same map."""
    return day.toordinal()


def daily_level(day: date, generator: int = GENERATOR) -> Level:
    return GENERATORS[generator](day)


def origin_of(level: Level, seed: int) -> tuple[date, int] | None:
    """The date and the generator of this Daily, if its seed or the calendar tells."""
    days = [date.fromordinal(seed)] if 1 <= seed <= date.max.toordinal() else []
    origins = ((day, generator) for day in (*days, today()) for generator in GENERATORS)
    return next((origin for origin in origins if daily_level(*origin) == level), None)
