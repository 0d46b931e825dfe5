"""The Daily: one stage and one seed for everybody, ranked only on its own day."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from snake_tui.engine import Level
from snake_tui.levels.daily import (
    GENERATOR,
    GENERATORS,
    daily_level,
    daily_seed,
    daily_twists,
    origin_of,
    version3,
)
from snake_tui.levels.daily.version2 import WEEK
from snake_tui.runs.options import PlayOptions, RunKind
from snake_tui.runs.setup import Achieved, Admission, Admitted, Mode, Setup, StageInfo, Storing
from snake_tui.runs.table_info import TableInfo
from snake_tui.translation import tr, tr_noop

# Their number shares no factor with that of the layouts, or with seven.
_SCENERIES = ("orchard", "bakery", "space", "course", "clockwork", "fair", "classic", "caverns")


class DailyAdmission(Admission):
    def admit(
        self, setup: Setup, options: PlayOptions, achieved: Achieved, today: date
    ) -> Admitted:
        if options.kind is not RunKind.RANKED or setup != DAILY.setup(today):
            return Admitted(setup, options.unranked())
        return Admitted(setup, options, races_the_best=not options.ghosts)

    def is_still_open(self, setup: Setup, today: date) -> bool:
        return setup.day is None or (today - setup.day).days <= 1  # It may run past midnight.


class DailyStoring(Storing):
    def table_key(self, setup: Setup) -> str:
        return DAILY.table(setup.day, setup.generator) if setup.day else super().table_key(setup)

    def from_store(self, setup: Setup, table_key: str) -> Setup:
        return _dated(super().from_store(setup, table_key), _origin(table_key))

    def from_file(self, setup: Setup, pack: str) -> Setup:
        setup = super().from_file(setup, pack)
        return _dated(setup, origin_of(setup.levels[0], setup.seed, setup.revision_mark))


class DailyTable(TableInfo):
    @property
    def title(self) -> str:
        if not (origin := _origin(self.key)):
            return super().title
        title = tr_noop("Daily {date}") if origin[1] == GENERATOR else tr_noop("Old Daily {date}")
        return tr(title, date=origin[0].isoformat())

    @property
    def levels(self) -> tuple[Level, ...]:
        return (daily_level(*origin),) if (origin := _origin(self.key)) else ()


class Daily(Mode):
    name, label = "daily", tr_noop("Daily")
    has_briefing = has_one_seed = True
    admission = DailyAdmission()
    storing = DailyStoring()
    table_info = DailyTable

    def setup(self, day: date, generator: int = GENERATOR) -> Setup:
        level = daily_level(day, generator)
        setup = Setup(self, (level,), daily_seed(day), day=day, generator=generator)
        return setup.with_twists_at(daily_twists(generator))

    def table(self, day: date, generator: int = GENERATOR) -> str:
        """The key of a day's table. Each generator has its own."""
        return f"{day.isoformat()} v{generator}" if generator > 1 else day.isoformat()

    def stage_info(self, setup: Setup, stage: int) -> StageInfo:
        title, day = setup.table_info.title, setup.day
        if day is None:
            return StageInfo(title, "")
        if setup.generator == 2:
            idea = WEEK[day.weekday()]
            return StageInfo(title, idea.scenery, idea.words)
        name = version3.name_of(day) if setup.generator >= 3 else ""
        scenery = _SCENERIES[day.toordinal() % len(_SCENERIES)]
        return StageInfo(name or title, scenery, shared_name=name)


def _origin(table: str) -> tuple[date, int] | None:
    """A replay file may bring any level as a Daily. Its table then names no date."""
    day, _, version = table.partition(" v")
    with suppress(ValueError):
        origin = date.fromisoformat(day), int(version or 1)
        if origin[1] in GENERATORS and DAILY.table(*origin) == table:
            return origin
    return None


def _dated(setup: Setup, origin: tuple[date, int] | None) -> Setup:
    return replace(setup, day=origin[0], generator=origin[1]) if origin else setup


DAILY = Daily()
