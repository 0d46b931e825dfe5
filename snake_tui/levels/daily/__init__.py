"""The Daily: a stage that is made from the date alone. A released generator never changes."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta

from snake_tui.engine import Level
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.levels.daily import version1, version2, version3, version4
from snake_tui.levels.twist_revisions import REVISIONS
from snake_tui.revisions import Revision

GENERATORS: dict[int, Callable[[date], Level]] = {
    1: version1.daily_level,
    2: version2.daily_level,
    3: version3.daily_level,
    4: version4.daily_level,
}
GENERATOR = max(GENERATORS)
_TWIST_MARKS = {1: "", 2: "", 3: "", 4: "r2"}  # The first revision has no mark.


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


def daily_twists(generator: int = GENERATOR) -> Revision[TwistTuning]:
    """The revision of the twists by which a generator's stages are played, and their par is set."""
    return REVISIONS.marked(_TWIST_MARKS[generator])


def origin_of(level: Level, seed: int, twist_mark: str) -> tuple[date, int] | None:
    """The date and the generator of this Daily, if its seed or the calendar tells.

    Two generators may make the same level, and then the revision of its twists tells them apart.
    """
    generators = [number for number in GENERATORS if daily_twists(number).mark == twist_mark]
    days = [date.fromordinal(seed)] if 1 <= seed <= date.max.toordinal() else []
    origins = ((day, generator) for day in (*days, today()) for generator in generators)
    return next((origin for origin in origins if daily_level(*origin) == level), None)
