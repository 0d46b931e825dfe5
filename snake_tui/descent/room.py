"""One room of a run, from its door to the choice of a card."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from snake_tui.descent import offers, rules
from snake_tui.descent.bosses import BOSSES, Boss, mind_of
from snake_tui.descent.cards import CARDS, Card
from snake_tui.descent.cards.card import hand_of
from snake_tui.descent.crashes import is_fatal
from snake_tui.descent.events import Chose
from snake_tui.descent.food import Food
from snake_tui.descent.generator import room_level
from snake_tui.descent.goals import Goal
from snake_tui.descent.kinds import Exit, RoomKind
from snake_tui.descent.parts import PLAYER, Deed, Deeds
from snake_tui.descent.plan import Plan
from snake_tui.descent.settings import (
    FIRST_LENGTH,
    ROOMS,
    RoomSettings,
    floor_of_room,
    settings_for,
    settings_of,
)
from snake_tui.engine import AppleKind, Direction, Game, Status
from snake_tui.engine.events import Tick
from snake_tui.engine.geometry import LEFT, RIGHT, UP

# A choice is one move of the record, so whatever stores or shares moves has the choices too.
MOVE_FOR_CARD = (LEFT, UP, RIGHT)


class Visit(NamedTuple):
    """A room that lies behind: the length at its exit, and what was offered and taken there."""

    kind: RoomKind
    length: int
    offered: tuple[type[Card], ...]
    taken: type[Card] | None


class Carry(NamedTuple):
    """What a snake brings into a room, and the kind of room that it chose."""

    length: int = FIRST_LENGTH
    cards: tuple[type[Card], ...] = ()
    kind: RoomKind = RoomKind.FEAST
    path: tuple[Visit, ...] = ()
    deeds: Counter[Deed] = Counter()
    longest: int = FIRST_LENGTH


class Room(Game):
    """Once the snake has left, its world is over and `offer` is open. One more step chooses."""

    def __init__(self, plan: Plan, seed: int, carry: Carry) -> None:
        self.plan, self.seed, self.carry, self.kind = plan, seed, carry, carry.kind
        number = len(carry.path) + 1
        self.floor = floor_of_room(number)
        hand, settings = (
            [it for it in CARDS if it in carry.cards],
            settings_for(plan.depth, self.floor),
        )
        for card in hand:
            settings = card.adjust(settings)
        level, has_boss = room_level(seed, number, self.kind, settings), self.kind is RoomKind.BOSS
        ruleset = rules.ruleset(settings, carry.length, has_boss=has_boss)
        world = ruleset.open_round(level, 1, seed, number)
        world.pieces += (piece(level) for piece in (*hand, *[BOSSES[self.floor - 1]] * has_boss))
        goal = Goal.of(world)
        goal.kind, goal.is_last = self.kind, number == ROOMS
        Food.of(world).stock = {
            AppleKind.GROWTH: self.kind.value.apples,
            AppleKind.POISON: settings.poison_stock,
            AppleKind.REVERSE: settings.reverse_stock * (number > 1),
        }
        rules.renew(world)
        self._begin(world, plan.version)
        self._left = [card for card in plan.pool if card not in carry.cards]
        self.exits = () if goal.is_last else offers.exits(seed, number, self.kind, self._left)
        self.offer: tuple[type[Card], ...] = ()
        self.is_choosing = False
        self.taken: type[Card] | None = None

    @classmethod
    def first(cls, plan: Plan, seed: int) -> Room:
        return cls(plan, seed, Carry(kind=offers.first_room(seed)))

    @property
    def settings(self) -> RoomSettings:
        return settings_of(self.world)

    @property
    def goal(self) -> Goal:
        return Goal.of(self.world)

    @property
    def boss(self) -> Boss | None:
        return mind_of(self.world)

    @property
    def length(self) -> int:
        return self._own.length - (self.price(self.taken) if self.taken else 0)

    @property
    def cards(self) -> tuple[type[Card], ...]:
        """In the order in which they were taken."""
        spent = [type(card) for card in hand_of(self.world) if card.is_spent]
        held = (*self.carry.cards, *filter(None, [self.taken]))
        return tuple(card for card in held if card not in spent)

    @property
    def deeds(self) -> Counter[Deed]:
        """Of the whole run."""
        return self.carry.deeds + Deeds.of(self.world).counts

    @property
    def longest(self) -> int:
        """Of the whole run."""
        return max(self.carry.longest, self.max_length)

    @property
    def path(self) -> tuple[Visit, ...]:
        """With this room."""
        return (*self.carry.path, Visit(self.kind, self._own.length, self.offer, self.taken))

    @property
    def exit_taken(self) -> Exit:
        assert self.goal.left_by is not None
        return self.exits[self.goal.left_by]

    def price(self, card: type[Card]) -> int:
        return card.price + self.settings.surcharge

    def can_afford(self, card: type[Card]) -> bool:
        return self._own.length - self.price(card) >= self.settings.least_length

    def is_risky(self, card: type[Card]) -> bool:
        """Whether, with this card paid for, one crash in the next room would end the run."""
        ahead = settings_for(self.plan.depth, floor_of_room(self.stage + 1))
        return is_fatal(ahead, self._own.length - self.price(card))

    def play(self, turn: Direction | None) -> Tick:
        if self.is_choosing:
            return self._choose(turn)
        tick = super().play(turn)
        if self.status is Status.WON and self.exits:
            self.status, self.is_choosing = Status.PLAYING, True
            self.offer = offers.offer(self.seed, self.stage, self.exit_taken.family, self._left)
        return tick

    def following(self) -> Room:
        """The room behind the exit that was taken."""
        kind = self.exit_taken.room
        carry = Carry(self.length, self.cards, kind, self.path, self.deeds, self.longest)
        return Room(self.plan, self.seed, carry)

    def _choose(self, move: Direction | None) -> Tick:
        card = dict[Direction | None, type[Card]](zip(MOVE_FOR_CARD, self.offer, strict=False)).get(
            move
        )
        self.taken = card if card and self.can_afford(card) else None
        self.status, self.is_choosing = Status.WON, False
        self.world.latest = Tick([], [Chose(PLAYER, self.taken.name if self.taken else "")])
        return self.world.latest
