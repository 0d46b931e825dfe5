"""The Daily: one stage and one seed for everybody, ranked only on its own day."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import date

from snake_tui.engine import Level
from snake_tui.levels.daily import (
    GENERATOR,
    GENERATORS,
    daily_level,
    daily_seed,
    origin_of,
    version3,
)
from snake_tui.levels.daily.version2 import WEEK, Idea
from snake_tui.levels.stage_words import StageWords
from snake_tui.runs.options import GrantedOptions, PlayOptions
from snake_tui.runs.setup import Mode, Setup
from snake_tui.translation import tr, tr_noop

# Their number shares no factor with that of the layouts, or with seven.
_SCENERIES = ("orchard", "bakery", "space", "course", "clockwork", "fair", "classic", "caverns")


class Daily(Mode):
    name, label = "daily", tr_noop("Daily")
    has_briefing = has_one_seed = True

    def setup(self, day: date) -> Setup:
        return Setup(self, (daily_level(day),), daily_seed(day), day=day, generator=GENERATOR)

    def admit(
        self, setup: Setup, options: PlayOptions, cleared: Collection[int], today: date
    ) -> GrantedOptions:
        if not options.is_ranked or setup != self.setup(today):
            return GrantedOptions(options.unranked())
        return GrantedOptions(options, races_the_best=not options.ghosts)

    def is_still_open(self, setup: Setup, today: date) -> bool:
        return setup.day is None or (today - setup.day).days <= 1  # It may run past midnight.

    def table(self, day: date, generator: int = GENERATOR) -> str:
        """The key of a day's table. Each generator has its own."""
        return f"{day.isoformat()} v{generator}" if generator > 1 else day.isoformat()

    def score_table(self, setup: Setup) -> str:
        return self.table(setup.day, setup.generator) if setup.day else super().score_table(setup)

    def levels_of(self, table: str) -> tuple[Level, ...]:
        return (daily_level(*origin),) if (origin := _origin(table)) else ()

    def from_store(self, setup: Setup, table: str) -> Setup:
        return _dated(setup, _origin(table))

    def from_file(self, setup: Setup, pack: str) -> Setup:
        return _dated(super().from_file(setup, pack), origin_of(setup.levels[0], setup.seed))

    def title(self, table: str, stored_title: str) -> str:
        if not (origin := _origin(table)):
            return super().title(table, stored_title)
        title = tr_noop("Daily {date}") if origin[1] == GENERATOR else tr_noop("Old Daily {date}")
        return tr(title, date=origin[0].isoformat())

    def stage_words(self, setup: Setup, stage: int) -> StageWords | None:
        return idea.words if (idea := _idea(setup)) else None

    def scenery(self, setup: Setup) -> str:
        if idea := _idea(setup):
            return idea.scenery
        return _SCENERIES[setup.day.toordinal() % len(_SCENERIES)] if setup.day else ""

    def own_name(self, setup: Setup) -> str:
        return version3.name_of(setup.day) if setup.day and setup.generator == 3 else ""

    def level_title(self, setup: Setup, stage: int = 1) -> str:
        return self.own_name(setup) or super().level_title(setup, stage)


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


def _idea(setup: Setup) -> Idea | None:
    return WEEK[setup.day.weekday()] if setup.day and setup.generator == 2 else None


DAILY = Daily()
