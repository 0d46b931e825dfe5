"""Charms: the cards, family bonuses and twists that are at work in a room.

Whatever happens is told to the `Hand` as a cue. Each charm that waits for that cue then acts, and
what it does may be a cue for others.
"""

from __future__ import annotations

import copy
from collections.abc import Iterable
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from snake_tui.descent.card import AnyCard, ExitLabel
from snake_tui.descent.events import Acted
from snake_tui.descent.parts import PLAYER, RoomPiece
from snake_tui.descent.second.settings import RoomSettings
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.world import Layer, Marker, World
from snake_tui.translation import tr, tr_noop

MOST_CUES = 40  # In one tick, so that charms cannot set each other off for ever.
TOP_LEVEL, FOR_A_BONUS = 3, 3
MULTIPLES_A_LEVEL = 2  # That each card adds to the multiplier, in a hand that has a bonus.
LIT_TICKS = 3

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


class Trigger(NamedTuple):
    """A cue, where it happened, and the name of the charm that caused it, if one did."""

    cue: Cue
    cell: Cell
    by: str = ""


class Family(ExitLabel):
    VENOM = tr_noop("Venom cards"), "poison"
    STORM = tr_noop("Storm cards"), "gate"
    GOLD = tr_noop("Gold cards"), "golden"
    FEAST = tr_noop("Feast cards"), "growth"
    SCALE = tr_noop("Scale cards"), "ice"
    TRICK = tr_noop("Trick cards"), "reverse"


class Rarity(Enum):
    """A rarity's name, its cards' price, and how often they are drawn."""

    COMMON = tr_noop("common"), 3, 6
    UNCOMMON = tr_noop("uncommon"), 5, 4
    RARE = tr_noop("rare"), 8, 2

    def __init__(self, title: str, price: int, odds: int) -> None:
        self.title, self.price, self.odds = title, price, odds


class Charm:
    """Something that adjusts a room's settings, adds to the score's terms, or acts on a `cue`.

    It acts on each `every`th of them. `makes` is the cues that its acts can bring about.
    """

    name: str
    title: str
    line: str
    cue: Cue | None = None
    every = 1
    makes: tuple[Cue, ...] = ()
    times_triggered = 0
    lit_until = 0

    @classmethod
    def words(cls) -> str:
        return tr(cls.line, **vars(cls))

    def adjust(self, settings: RoomSettings) -> RoomSettings:
        return settings

    def act(self, world: World, trigger: Trigger) -> AffectedCells:
        """Act, or not. One that acts gives the cells on which to show that."""
        return None

    def points(self, world: World) -> int:
        """What it adds to the points of all that scores."""
        return 0

    def multiplier(self, world: World) -> int:
        return 0

    def terms(self, world: World) -> tuple[int, int]:
        """What it now adds to the points and to the multiplier."""
        return self.points(world), self.multiplier(world)


class Bonus(Charm):
    """What three cards of a family give: a rule that is broken."""


class Held(NamedTuple):
    """A card between rooms. `store` is what it has saved up."""

    card: type[Card]
    level: int = 1
    store: int = 0


class Card(AnyCard, Charm):
    """A charm that rides on the body. Its one number, `n`, is taken from `by_level`."""

    family: Family
    rarity = Rarity.COMMON
    by_level: tuple[int, int, int]
    mark: str  # Two letters, for its segment.
    slot = 0
    is_in_a_build = False  # The hand has a bonus.
    is_spent = False  # It leaves the hand with this room.

    def __init__(self, held: Held) -> None:
        self.level, self.store, self.n = held.level, held.store, self.by_level[held.level - 1]

    def __init_subclass__(cls) -> None:
        cls.price = cls.rarity.price

    @classmethod
    def text(cls, level: int = 1) -> str:
        return tr(cls.line, n=cls.by_level[level - 1])

    @classmethod
    def does_harm(cls) -> bool:
        return cls.cue is not None and (Cue.HIT in cls.makes or Cue.VENOM in cls.makes)

    def terms(self, world: World) -> tuple[int, int]:
        for_the_build = MULTIPLES_A_LEVEL * self.level * self.is_in_a_build
        return self.points(world), self.multiplier(world) + for_the_build

    def seat(self, world: World) -> Cell:
        """The cell that it rides in, or the tail's if the snake is too short."""
        snake = world.contestants[PLAYER].snake
        return next(islice(snake, self.slot + 2, None), snake.tail)


class Hand(RoomPiece):
    def __init__(self, level: Level) -> None:
        self.cards: tuple[Card, ...] = ()
        self.others: tuple[Charm, ...] = ()
        self.waiting: tuple[Trigger, ...] = ()

    def __copy__(self) -> Hand:
        twin = Hand.__new__(Hand)
        twin.cards = tuple(map(copy.copy, self.cards))
        twin.others, twin.waiting = tuple(map(copy.copy, self.others)), self.waiting
        return twin

    @property
    def charms(self) -> tuple[Charm, ...]:
        return *self.cards, *self.others

    def has(self, kind: type[Charm]) -> bool:
        return kind in map(type, self.others)

    def respond(self, world: World) -> None:
        """Let the charms hear this tick's cues, and then those that they have caused."""
        charms, head = self.charms, world.contestants[PLAYER].snake.head
        self.waiting = (Trigger(Cue.BEAT, head), *self.waiting)
        for _ in range(MOST_CUES):
            if not self.waiting:
                return
            trigger, self.waiting = self.waiting[0], self.waiting[1:]
            for charm in charms:
                if charm.cue is trigger.cue and charm.name != trigger.by:
                    charm.times_triggered += 1
                    # One that finds nothing to do stays ready.
                    if charm.times_triggered >= charm.every and set_off(world, charm, trigger):
                        charm.times_triggered = 0
        self.waiting = ()

    def markers(self, world: World) -> dict[Cell, Marker]:
        seats = islice(world.contestants[PLAYER].snake, 2, None)
        return {
            cell: Marker(
                "card",
                is_pending=world.tick >= card.lit_until,
                layer=Layer.OVER_SNAKES,
                text=card.mark,
                tint=card.family.look,
            )
            for card, cell in zip(self.cards if not world.is_over else (), seats, strict=False)
        }


def cue(world: World, what: Cue, cell: Cell, by: str = "") -> None:
    Hand.of(world).waiting += (Trigger(what, cell, by),)


def set_off(world: World, charm: Charm, trigger: Trigger) -> bool:
    """Let a charm act, and say whether it did."""
    if touched := tuple(charm.act(world, trigger) or ()):
        show(world, charm, touched)
    return bool(touched)


def show(world: World, charm: Charm, cells: tuple[Cell, ...]) -> None:
    charm.lit_until = world.tick + LIT_TICKS
    world.tell(Acted(PLAYER, charm.name, cells))
