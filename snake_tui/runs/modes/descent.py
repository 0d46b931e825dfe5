"""Descent: generated rooms in one life. The weekly run has one seed and all the cards."""

from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from snake_tui.descent.edition import Edition
from snake_tui.descent.editions import (
    EDITIONS,
    NEWEST_VERSION,
    first_room,
    new_plan,
    parse_plan,
    unmarked_plan,
    weekly_plan,
)
from snake_tui.descent.plan import Plan, week_of, weekly_seed
from snake_tui.descent.room import Room
from snake_tui.descent.unlocks import Unlocks, feats_of
from snake_tui.engine import Game
from snake_tui.engine.game import Move
from snake_tui.errors import not_ours
from snake_tui.revisions import joined, number_of, split_mark
from snake_tui.runs import setup as setups
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.setup import (
    Achieved,
    Admission,
    Admitted,
    Mode,
    Retries,
    Setup,
    Stages,
    Storing,
)
from snake_tui.runs.strip import CRASH, QUICK, STEADY, UNREACHED
from snake_tui.runs.table_info import TableInfo
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop

_ENDLESS = " endless"
BOSS_BEATEN = "👑"


class DescentStages(Stages):
    are_several = are_generated = True
    tick_cost = 8

    def game(self, setup: Setup, number: int, cleared: Game | None) -> Game:
        if isinstance(cleared, Room):
            return cleared.following()
        return first_room(parse_plan(setup.mode_data), setup.seed)

    def last(self, setup: Setup) -> int:
        return parse_plan(setup.mode_data).room_count

    def is_idle(self, game: Game, move: Move) -> bool:
        return super().is_idle(game, move) and not (isinstance(game, Room) and game.is_choosing)


class DescentRetries(Retries):
    def next_try(self, setup: Setup, stage: int) -> Setup:
        if setup.mode.has_one_seed:
            return self.with_same_seed(setup, stage)
        plan = parse_plan(setup.mode_data)
        return DESCENT.setup(plan.depth, snake=plan.snake)

    def with_same_seed(self, setup: Setup, stage: int) -> Setup:
        return _replanned(setup, replace(parse_plan(setup.mode_data), is_endless=False))


class DescentAdmission(Admission):
    def admit(
        self, setup: Setup, options: PlayOptions, achieved: Achieved, today: date
    ) -> Admitted:
        """An empty pool gets the player's open cards. What is still locked makes it practice."""
        plan = parse_plan(setup.mode_data)
        unlocks = Unlocks(achieved.stars, achieved.feats)
        setup = _replanned(setup, replace(plan, pool=plan.pool or unlocks.cards_in(plan.edition)))
        why_locked = _why_locked(plan, unlocks)
        return Admitted(setup, options.as_practice() if why_locked else options, why_locked)


class WeeklyAdmission(DescentAdmission):
    def admit(
        self, setup: Setup, options: PlayOptions, achieved: Achieved, today: date
    ) -> Admitted:
        allowed = options if setup == WEEKLY.of(today) else options.unranked()
        return super().admit(setup, allowed, achieved, today)

    def is_still_open(self, setup: Setup, today: date) -> bool:
        """A run may go on past the week's last midnight."""
        return parse_plan(setup.mode_data).week >= week_of(today - timedelta(1))


class DescentStoring(Storing):
    def table_key(self, setup: Setup) -> str:
        """A week's table is for exactly one revision, as everybody in it must play the same run."""
        plan = parse_plan(setup.mode_data)
        return joined(
            plan.week or str(plan.depth),
            EDITIONS[plan.edition.version].table_word,
            "endless" if plan.is_endless else "",
            plan.revision.mark if plan.week else plan.revision.table_mark,
        )

    def title(self, setup: Setup) -> str:
        return setup.mode.label

    def check(self, setup: Setup) -> None:
        is_weekly = bool(parse_plan(setup.mode_data).week)
        if setup.first_stage != 1 or is_weekly != setup.mode.has_one_seed:
            raise not_ours("options")


class DescentTable(TableInfo):
    @property
    def title(self) -> str:
        key = _read_key(self.key)
        title = tr("Descent, depth {depth}", depth=key.depth_or_week)
        return key.qualified(title, new_plan().revision.table_mark)

    def title_at(self, stage: int) -> str:
        return tr("{title}, room {room}", title=tr(Descent.label), room=stage)


class WeeklyTable(TableInfo):
    @property
    def title(self) -> str:
        key = _read_key(self.key)
        week = key.depth_or_week
        return key.qualified(tr("Weekly {week}", week=week), _mark_of_week(week))

    def title_at(self, stage: int) -> str:
        return tr("{title}, room {room}", title=tr(Weekly.label), room=stage)


class DescentDeck:
    def names(self, game: Game) -> str:
        return " ".join(card.name for card in game.cards) if isinstance(game, Room) else ""

    def titles(self, table_key: str, names: str) -> list[str]:
        """The cards' titles. A table's runs may be of any revision, so all are searched."""
        tunings = _read_key(table_key).tunings
        titles = {card.name: card.title for tuning in tunings for card in tuning.cards}
        return [tr(titles[name]) for name in names.split() if name in titles]

    def boast(self, game: Game) -> str:
        """The run's rooms, and then its snake and cards."""
        if isinstance(game, Room) and (build := game.build_words()):
            return f"{_strip(game)} {', '.join(build)}"
        return ""

    def feats(self, game: Game) -> set[str]:
        return feats_of(game) if isinstance(game, Room) else set()


class Descent(Mode):
    """A run of generated rooms. Its setup's `mode_data` is a `Plan`."""

    name, label = "descent", tr_noop("Descent")
    stages = DescentStages()
    retries = DescentRetries()
    admission = DescentAdmission()
    storing = DescentStoring()
    table_info: type[TableInfo] = DescentTable
    deck = DescentDeck()

    def setup(self, depth: int = 1, seed: int | None = None, snake: int = 0) -> Setup:
        """A new run of the latest revision, whose pool is empty until the run is admitted.

        A chosen seed has no mark, so it gets the first revision and all its cards. It is then the
        same run for everybody, and for good.
        """
        if seed is None:
            return self.planned(replace(new_plan(depth, snake), pool=()), setups.new_seed())
        return self.planned(unmarked_plan(depth, snake), seed)

    def planned(self, plan: Plan, seed: int) -> Setup:
        return Setup(self, (), seed, mode_data=str(plan))

    def endless(self, setup: Setup) -> Setup:
        """The run that goes on where this one is won. It has a table of its own."""
        return self.planned(replace(parse_plan(setup.mode_data), is_endless=True), setup.seed)


class Weekly(Descent):
    name, label = "weekly", tr_noop("Weekly run")
    has_one_seed = True
    admission = WeeklyAdmission()
    table_info = WeeklyTable

    def of(self, day: date) -> Setup:
        """The run of the week in which a day lies."""
        plan = weekly_plan(day)
        return self.planned(plan, weekly_seed(plan.week))


def _replanned(setup: Setup, plan: Plan) -> Setup:
    return replace(setup, mode_data=str(plan))


def _why_locked(plan: Plan, unlocks: Unlocks) -> str:
    if plan.depth > unlocks.deepest:
        return tr("Depth {depth} is still locked, so this run is practice.", depth=plan.depth)
    snake = plan.edition.snakes[plan.snake]
    if not plan.week and not unlocks.is_open(snake.name):
        return tr("{snake} is still locked, so this run is practice.", snake=tr(snake.title))
    return ""


def _strip(room: Room) -> str:
    """A square for each room: was it cleared with no crash, or with some, or is it a boss's?"""
    squares = [
        BOSS_BEATEN if visit.kind.has_boss else STEADY if visit.crashes else QUICK
        for visit in room.story.path
    ]
    if room.cause or not room.goal.is_met:
        squares[-1] = CRASH if room.cause else UNREACHED
    return "".join(squares) + UNREACHED * (room.edition.room_count - len(squares))


class _KeyParts(NamedTuple):
    """What a table's key says. `tunings` are those of its edition's revisions, oldest first."""

    version: int
    tunings: list[Edition]
    depth_or_week: str
    is_endless: bool
    mark: str

    def qualified(self, title: str, usual_mark: str) -> str:
        """A title, with what tells this table from others of the same depth or week.

        Only a table that is not the usual one names its version: the edition, and any revision.
        """
        if self.is_endless:
            title = tr("{title}, endless", title=title)
        if (self.version, self.mark) == (NEWEST_VERSION, usual_mark):
            return title
        version = f"{self.version}.{number_of(self.mark)}" if self.mark else str(self.version)
        return tr("{title}, version {version}", title=title, version=version)


def _mark_of_week(week: str) -> str:
    """The mark of the revision that a week's run has. A stored name may be that of no week."""
    try:
        return weekly_plan(date.fromisoformat(week)).revision.mark
    except ValueError:
        return ""


def _read_key(key: str) -> _KeyParts:
    """A table's key in its parts. That of an unknown edition keeps its version in its depth."""
    unmarked, mark = split_mark(key)
    rest = unmarked.removesuffix(_ENDLESS)
    versions = {entry.table_word: version for version, entry in EDITIONS.items()}
    place, _, word = rest.rpartition(" ")
    if word not in versions:
        place, word = rest, ""
    tunings = [revision.tuning for revision in EDITIONS[versions[word]].revisions.all]
    return _KeyParts(versions[word], tunings, printable(place), unmarked.endswith(_ENDLESS), mark)


DESCENT, WEEKLY = Descent(), Weekly()
