"""Descent: generated rooms in one life. The weekly run has one seed and all the cards."""

from dataclasses import replace
from datetime import date, timedelta

from snake_tui.descent.edition import Edition
from snake_tui.descent.editions import EDITIONS, first_room, latest, new_plan, parse_plan
from snake_tui.descent.first.contents import FIRST
from snake_tui.descent.plan import Plan, week_of, weekly_seed
from snake_tui.descent.room import Room
from snake_tui.descent.second.room import SecondRoom
from snake_tui.descent.unlocks import Unlocks, feats_of
from snake_tui.engine import Game
from snake_tui.engine.game import Move
from snake_tui.errors import InputError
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
        setup = _replanned(setup, replace(plan, pool=plan.pool or achieved.unlocks.cards))
        why_locked = _why_locked(plan, achieved.unlocks)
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
        plan = parse_plan(setup.mode_data)
        table = plan.week or str(plan.depth)
        table += "" if plan.edition is FIRST else f" v{plan.edition.version}"
        return table + _ENDLESS * plan.is_endless

    def title(self, setup: Setup) -> str:
        return setup.mode.label

    def check(self, setup: Setup) -> None:
        is_weekly = bool(parse_plan(setup.mode_data).week)
        if setup.first_stage != 1 or is_weekly != setup.mode.has_one_seed:
            raise InputError(tr("is not in the form that snake-tui writes"), key="options")


class DescentTable(TableInfo):
    @property
    def title(self) -> str:
        edition, depth = _read_table(self.key)
        return _marked(tr(edition.title, depth=depth), self.key)

    def title_at(self, stage: int) -> str:
        return tr("{title}, room {room}", title=tr(Descent.label), room=stage)


class WeeklyTable(TableInfo):
    @property
    def title(self) -> str:
        edition, week = _read_table(self.key)
        return _marked(tr(edition.weekly_title, week=week), self.key)

    def title_at(self, stage: int) -> str:
        return tr("{title}, room {room}", title=tr(Weekly.label), room=stage)


class DescentDeck:
    def names(self, game: Game) -> str:
        return " ".join(card.name for card in game.cards) if isinstance(game, Room) else ""

    def titles(self, table_key: str, names: str) -> list[str]:
        titles = {card.name: tr(card.title) for card in _read_table(table_key)[0].cards}
        return [titles[name] for name in names.split() if name in titles]

    def boast(self, game: Game) -> str:
        if not isinstance(game, SecondRoom):
            return ""
        cards = (f"{tr(card.title)} {level}" for card, level in game.cards.items())
        return f"{_strip(game)} " + ", ".join([tr(game.breed.title), *cards])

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
        """A new run. With a chosen seed it has all the cards, and so is the same for everybody.

        Otherwise the pool is empty until the run is admitted.
        """
        plan = new_plan(depth, snake)
        if seed is None:
            return self.planned(replace(plan, pool=()), setups.new_seed())
        return self.planned(plan, seed)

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
        week = week_of(day)
        seed = weekly_seed(week)
        return self.planned(new_plan(snake=seed % len(latest().snakes), week=week), seed)


def _replanned(setup: Setup, plan: Plan) -> Setup:
    return replace(setup, mode_data=str(plan))


def _why_locked(plan: Plan, unlocks: Unlocks) -> str:
    if plan.depth > unlocks.deepest:
        return tr("Depth {depth} is still locked, so this run is practice.", depth=plan.depth)
    if not plan.week and (snake := latest().snakes[plan.snake]) not in unlocks.snakes:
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


def _marked(title: str, table: str) -> str:
    return tr("{title}, endless", title=title) if table.endswith(_ENDLESS) else title


def _read_table(table: str) -> tuple[Edition, str]:
    """A table's edition, and its depth or week. That of an unknown edition keeps its version."""
    table = table.removesuffix(_ENDLESS)
    for version, edition in EDITIONS.items():
        if table.endswith(suffix := f" v{version}"):
            return edition, printable(table.removesuffix(suffix))
    return FIRST, printable(table)


DESCENT, WEEKLY = Descent(), Weekly()
