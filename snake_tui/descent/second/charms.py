"""Charms: the cards, bonuses, elite rules, curses and depths' rules that are at work in a room.

Whatever happens is told to the `Hand` as a cue. Each charm that waits for that cue then acts, and
what it does may be a cue for others. A charm is frozen, and all that changes is in its state.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from snake_tui.descent.card import ExitLabel
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.second.settings import RoomSettings, settings_of
from snake_tui.descent.tuned import Tuned
from snake_tui.engine.geometry import Cell
from snake_tui.engine.world import World
from snake_tui.number_words import spelled
from snake_tui.translation import tr, tr_n, tr_noop

AffectedCells = Iterable[Cell] | None


class Cue(Enum):
    BEAT = auto()  # Each charm keeps its own.
    MEAL = auto()
    GOLD = auto()
    HIT = auto()
    KILL = auto()
    VENOM = auto()  # Something has been poisoned.
    ACTION = auto()
    GNAW = auto()
    LOSS = auto()
    DYING = auto()
    CLEAR = auto()
    # These are never told. They say what a card gives, or gains from.
    GROWTH = auto()
    LONGER_CHAIN = auto()


class Trigger(NamedTuple):
    """A cue, where it happened, and the name of the charm that caused it, if one did."""

    cue: Cue
    cell: Cell
    by: str = ""


class Family(ExitLabel):
    VENOM = tr_noop("Venom cards"), "venom-gem", tr_noop("Venom")
    STORM = tr_noop("Storm cards"), "storm-gem", tr_noop("Storm")
    GOLD = tr_noop("Gold cards"), "gold-gem", tr_noop("Gold")
    FEAST = tr_noop("Feast cards"), "feast-gem", tr_noop("Feast")
    SCALE = tr_noop("Scale cards"), "scale-gem", tr_noop("Scale")
    TRICK = tr_noop("Trick cards"), "trick-gem", tr_noop("Trick")


class Rarity(Enum):
    """How rare a card is, with the word for that. It decides a card's price and its odds."""

    COMMON = tr_noop("common")
    UNCOMMON = tr_noop("uncommon")
    RARE = tr_noop("rare")


class Charm(Tuned):
    """Something that adjusts a room's settings, adds to the score, or acts on a `cue`.

    It acts on each `every`th of them. `makes` is the cues that its acts can bring about.
    Its numbers fill the fields of its `line`.
    """

    title: str
    line: str
    cue: Cue | None = None
    every = 1
    makes: tuple[Cue, ...] = ()

    def text(self) -> str:
        return tr(self.line, **spelled(self.fields()))

    def adjust(self, settings: RoomSettings, state: CharmState) -> RoomSettings:
        return settings

    def act(self, world: World, trigger: Trigger, state: CharmState) -> AffectedCells:
        """Act, or not. One that acts gives the cells on which to show that."""
        return None

    def points(self, world: World, state: CharmState) -> int:
        """What it adds to the points of all that scores."""
        return 0

    def multiplier(self, world: World, state: CharmState) -> int:
        """What it adds to the score's multiplier."""
        return 0

    def deed(self, times: int) -> str:
        """What so many of its acts come to. Some have only their points or segments to show."""
        return ""

    def uses(self, world: World, state: CharmState) -> int:
        """How often it has mattered in this room, if all that it does is to adjust the settings."""
        return 0

    def is_aimed(self) -> bool:
        """Whether it can be set off and yet miss."""
        return self.does_harm()

    def does_harm(self) -> bool:
        return self.cue is not None and (Cue.HIT in self.makes or Cue.VENOM in self.makes)


class Bonus(Charm):
    """A charm that comes with holding enough cards of a `family`."""

    family: Family


class Card(Charm):
    """A charm that rides on the body. `by_level` has its main number, `n`, for each level."""

    id: int
    family: Family
    by_level: tuple[int, ...]
    rarity = Rarity.COMMON
    price: int | None = None  # Its own, in the place of its rarity's.

    def top_level(self) -> int:
        return len(self.by_level)

    def text(self, level: int = 1) -> str:
        return tr(self.line, n=self.by_level[level - 1], **spelled(self.fields()))

    def attacks(self) -> bool:
        """Whether it does harm whenever it is set off near a foe."""
        return self.does_harm()

    def deed(self, times: int) -> str:
        return tr_n("{count:,} attack", "{count:,} attacks", times) if self.attacks() else ""

    def gives(self) -> set[Cue]:
        """What it brings about, at once or in the end."""
        given = set(self.makes)
        if given & {Cue.HIT, Cue.VENOM}:
            given.add(Cue.KILL)
        if Cue.MEAL in given:
            given.add(Cue.GROWTH)
        return given

    def gains_from(self, other: Card) -> bool:
        """Whether another card sets this one off, or gives it more of what it counts."""
        return self.cue in other.gives()

    def lack(self, others: Sequence[Card], *, has_own_venom: bool) -> str:
        """What it would need, beside these cards, to do anything at all. Mostly that is nothing."""
        if self.cue is Cue.VENOM and not (has_own_venom or any(map(self.gains_from, others))):
            return tr("a card that gives venom")
        return ""

    def category(self) -> str:
        return ", ".join([tr(self.family.title), tr(self.rarity.value)])


class Held(NamedTuple):
    """A card between rooms. `store` is what it has saved up.

    One that `is_fused` shares the slot of the card before it.
    """

    card: Card
    level: int = 1
    store: int = 0
    is_fused: bool = False


@dataclass
class CharmState:
    """A charm in one room, with all of it that changes in play."""

    charm: Charm
    count: int = 0  # Of whatever the charm counts in this room.
    lasts_until: int = 0  # The tick on which its effect ends.
    enclosed: int = 0  # The floor that the snake closed in on the last tick, as bits.
    times_triggered: int = 0
    lit_until: int = 0
    acts: int = 0  # The times that it was set off, and did something.
    # Only a card has the rest.
    n: int = 0
    store: int = 0  # A number that the card keeps for the whole run.
    slot: int = 0
    build_multiplier: int = 0  # What it adds for being in a hand that has a bonus.
    is_spent: bool = False  # It leaves the hand with this room.

    def score_part(self, world: World) -> tuple[int, int]:
        """What it now adds to the points and to the multiplier."""
        charm = self.charm
        return charm.points(world, self), charm.multiplier(world, self) + self.build_multiplier

    def seat(self, world: World) -> Cell:
        """The cell that a card rides in, or the tail's if the snake is too short."""
        snake, behind = world.contestants[PLAYER].snake, settings_of(world).first_seat + self.slot
        return next(islice(snake, behind, None), snake.tail)
