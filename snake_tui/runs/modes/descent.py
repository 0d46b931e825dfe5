"""Descent: generated rooms in one life. The weekly run has one seed and all the cards."""

from collections.abc import Collection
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
from snake_tui.runs.options import GrantedOptions, PlayOptions
from snake_tui.runs.setup import Mode, Setup
from snake_tui.runs.strip import CRASH, QUICK, STEADY, UNREACHED
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop

_ENDLESS = " endless"
BOSS_BEATEN = "👑"


class Descent(Mode):
    """A run of generated rooms. Its setup's `mode_data` is a `Plan`."""

    name, label = "descent", tr_noop("Descent")
    generates_levels = has_stages = has_cards = True

    def setup(self, depth: int = 1, seed: int | None = None, snake: int = 0) -> Setup:
        """A new run. With a chosen seed it has all the cards, and so is the same for everybody.

        Otherwise the pool is empty until `with_unlocks` has filled it.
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

    def stage(self, setup: Setup, number: int, before: Game | None) -> Game:
        if isinstance(before, Room):
            return before.following()
        return first_room(parse_plan(setup.mode_data), setup.seed)

    def last_stage(self, setup: Setup) -> int:
        return parse_plan(setup.mode_data).room_count

    def retry(self, setup: Setup, stage: int) -> Setup:
        plan = parse_plan(setup.mode_data)
        return self.setup(plan.depth, snake=plan.snake)

    def with_same_seed(self, setup: Setup, stage: int) -> Setup:
        return self.planned(replace(parse_plan(setup.mode_data), is_endless=False), setup.seed)

    def is_idle(self, game: Game, move: Move) -> bool:
        return super().is_idle(game, move) and not (isinstance(game, Room) and game.is_choosing)

    def with_unlocks(self, setup: Setup, unlocks: Unlocks) -> Setup:
        plan = parse_plan(setup.mode_data)
        return replace(setup, mode_data=str(replace(plan, pool=plan.pool or unlocks.cards)))

    def why_locked(self, setup: Setup, unlocks: Unlocks) -> str:
        plan = parse_plan(setup.mode_data)
        if plan.depth > unlocks.deepest:
            return tr("Depth {depth} is still locked, so this run is practice.", depth=plan.depth)
        if not plan.week and (snake := latest().snakes[plan.snake]) not in unlocks.snakes:
            return tr("{snake} is still locked, so this run is practice.", snake=tr(snake.title))
        return ""

    def feats(self, game: Game) -> set[str]:
        return feats_of(game) if isinstance(game, Room) else set()

    def cards(self, game: Game) -> str:
        return " ".join(card.name for card in game.cards) if isinstance(game, Room) else ""

    def boast(self, game: Game) -> str:
        if not isinstance(game, SecondRoom):
            return ""
        cards = (f"{tr(card.title)} {level}" for card, level in game.cards.items())
        return f"{_strip(game)} " + ", ".join([tr(game.breed.title), *cards])

    def card_titles(self, table: str, cards: str) -> list[str]:
        titles = {card.name: tr(card.title) for card in _read_table(table)[0].cards}
        return [titles[name] for name in cards.split() if name in titles]

    def score_table(self, setup: Setup) -> str:
        plan = parse_plan(setup.mode_data)
        table = plan.week or str(plan.depth)
        table += "" if plan.edition is FIRST else f" v{plan.edition.version}"
        return table + _ENDLESS * plan.is_endless

    def stored_title(self, setup: Setup) -> str:
        return self.label

    def from_store(self, setup: Setup, table: str) -> Setup:
        if setup.first_stage != 1 or bool(parse_plan(setup.mode_data).week) != self.has_one_seed:
            raise InputError(tr("is not in the form that snake-tui writes"), key="options")
        return setup

    def from_file(self, setup: Setup, pack: str) -> Setup:
        return self.from_store(super().from_file(setup, pack), "")

    def title(self, table: str, stored_title: str) -> str:
        edition, depth = _read_table(table)
        return _marked(tr(edition.title, depth=depth), table)

    def stage_title(self, table: str, stored_title: str, stage: int) -> str:
        return tr("{title}, room {room}", title=tr(self.label), room=stage)

    def level_title(self, setup: Setup, stage: int = 1) -> str:
        return self.title(setup.score_table, "")


class Weekly(Descent):
    name, label = "weekly", tr_noop("Weekly run")
    has_one_seed = True

    def of(self, day: date) -> Setup:
        """The run of the week in which a day lies."""
        week = week_of(day)
        seed = weekly_seed(week)
        return self.planned(new_plan(snake=seed % len(latest().snakes), week=week), seed)

    def retry(self, setup: Setup, stage: int) -> Setup:
        return self.with_same_seed(setup, stage)

    def admit(
        self, setup: Setup, options: PlayOptions, cleared: Collection[int], today: date
    ) -> GrantedOptions:
        return GrantedOptions(options if setup == self.of(today) else options.unranked())

    def is_still_open(self, setup: Setup, today: date) -> bool:
        """It may run past the week's last midnight."""
        return parse_plan(setup.mode_data).week >= week_of(today - timedelta(1))

    def title(self, table: str, stored_title: str) -> str:
        edition, week = _read_table(table)
        return _marked(tr(edition.weekly_title, week=week), table)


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
