"""Descent: nine generated rooms in one life. The weekly run has one seed and all the cards."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date, timedelta

from snake_tui.descent.edition import Edition
from snake_tui.descent.editions import EDITIONS
from snake_tui.descent.editions.first import FIRST
from snake_tui.descent.plan import Plan, week_of, weekly_seed
from snake_tui.descent.room import Room
from snake_tui.descent.unlocks import Unlocks, feats_of
from snake_tui.engine import Direction, Game
from snake_tui.errors import InputError
from snake_tui.runs import setup as setups
from snake_tui.runs.options import GrantedOptions, PlayOptions
from snake_tui.runs.setup import Mode, Setup
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop


class Descent(Mode):
    """A run of generated rooms. Its setup's `mode_data` is a `Plan`."""

    name, label = "descent", tr_noop("Descent")
    generates_levels = has_stages = True

    def setup(self, depth: int = 1, seed: int | None = None) -> Setup:
        """A new run. With a chosen seed it has all the cards, and so is the same for everybody.

        Otherwise the pool is empty until `with_unlocks` has filled it.
        """
        plan = Plan.new(depth)
        if seed is None:
            plan = replace(plan, pool=())
        return Setup(self, (), setups.new_seed() if seed is None else seed, mode_data=str(plan))

    def stage(self, setup: Setup, number: int, before: Game | None) -> Game:
        if isinstance(before, Room):
            return before.following()
        return Room.first(Plan.parse(setup.mode_data), setup.seed)

    def last_stage(self, setup: Setup) -> int:
        return Plan.parse(setup.mode_data).edition.room_count

    def retry(self, setup: Setup, stage: int) -> Setup:
        return self.setup(Plan.parse(setup.mode_data).depth)

    def is_idle(self, game: Game, turn: Direction | None) -> bool:
        return super().is_idle(game, turn) and not (isinstance(game, Room) and game.is_choosing)

    def with_unlocks(self, setup: Setup, unlocks: Unlocks) -> Setup:
        plan = Plan.parse(setup.mode_data)
        return replace(setup, mode_data=str(replace(plan, pool=plan.pool or unlocks.cards)))

    def admit(
        self, setup: Setup, options: PlayOptions, cleared: Collection[int], today: date
    ) -> GrantedOptions:
        if Plan.parse(setup.mode_data).depth > max(cleared, default=0) + 1:
            return GrantedOptions(options.as_practice(), is_locked=True)
        return GrantedOptions(options)

    def why_locked(self, setup: Setup) -> str:
        depth = Plan.parse(setup.mode_data).depth
        return tr("Depth {depth} is still locked, so this run is practice.", depth=depth)

    def feats(self, game: Game) -> set[str]:
        return feats_of(game) if isinstance(game, Room) else set()

    def cards(self, game: Game) -> str:
        path = game.path if isinstance(game, Room) else ()
        return " ".join(visit.taken.name for visit in path if visit.taken)

    def card_titles(self, table: str, cards: str) -> list[str]:
        titles = {card.name: tr(card.title) for card in _read_table(table)[0].cards}
        return [titles[name] for name in cards.split() if name in titles]

    def score_table(self, setup: Setup) -> str:
        plan = Plan.parse(setup.mode_data)
        table = plan.week or str(plan.depth)
        return table if plan.edition is FIRST else f"{table} v{plan.edition.version}"

    def stored_title(self, setup: Setup) -> str:
        return self.label

    def from_store(self, setup: Setup, table: str) -> Setup:
        if setup.first_stage != 1 or bool(Plan.parse(setup.mode_data).week) != self.has_one_seed:
            raise InputError(tr("is not in the form that snake-tui writes"), key="options")
        return setup

    def from_file(self, setup: Setup, pack: str) -> Setup:
        return self.from_store(super().from_file(setup, pack), "")

    def title(self, table: str, stored_title: str) -> str:
        edition, depth = _read_table(table)
        return tr(edition.title, depth=depth)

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
        return Setup(self, (), weekly_seed(week), mode_data=str(Plan.new(week=week)))

    def retry(self, setup: Setup, stage: int) -> Setup:
        return setup

    def admit(
        self, setup: Setup, options: PlayOptions, cleared: Collection[int], today: date
    ) -> GrantedOptions:
        return GrantedOptions(options if setup == self.of(today) else options.unranked())

    def is_still_open(self, setup: Setup, today: date) -> bool:
        """It may run past the week's last midnight."""
        return Plan.parse(setup.mode_data).week >= week_of(today - timedelta(1))

    def title(self, table: str, stored_title: str) -> str:
        edition, week = _read_table(table)
        return tr(edition.weekly_title, week=week)


def _read_table(table: str) -> tuple[Edition, str]:
    """A table's edition, and its depth or week. That of an unknown edition keeps its version."""
    for version, edition in EDITIONS.items():
        if table.endswith(suffix := f" v{version}"):
            return edition, printable(table.removesuffix(suffix))
    return FIRST, printable(table)


DESCENT, WEEKLY = Descent(), Weekly()
