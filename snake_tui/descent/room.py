"""One room of a run, from its door to the choice of a card."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from snake_tui.descent import generator, offers, rules
from snake_tui.descent.bosses import Boss, mind_of
from snake_tui.descent.cards.card import Card, hand_of, in_acting_order
from snake_tui.descent.crashes import is_fatal
from snake_tui.descent.events import Chose
from snake_tui.descent.food import Food
from snake_tui.descent.goals import RoomGoal, RoomKind, RoomWords, goal_of
from snake_tui.descent.offers import Exit
from snake_tui.descent.parts import PLAYER, Deed, Deeds
from snake_tui.descent.plan import Plan
from snake_tui.descent.settings import RoomSettings, settings_of
from snake_tui.engine import AppleKind, Direction, Game, Status
from snake_tui.engine.chance import Chance
from snake_tui.engine.events import Tick
from snake_tui.engine.geometry import LEFT, RIGHT, UP
from snake_tui.engine.world import World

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

    kind: RoomKind
    length: int
    cards: tuple[type[Card], ...] = ()
    path: tuple[Visit, ...] = ()
    deeds: Counter[Deed] = Counter()
    longest: int = 0


class Room(Game):
    """A game in one room.

    Once the snake has left, the world is over and `offer` is open. One more move chooses a card.
    """

    def __init__(self, plan: Plan, seed: int, carry: Carry) -> None:
        self.plan, self.seed, self.carry = plan, seed, carry
        self.edition, self.kind = plan.edition, carry.kind
        number = len(carry.path) + 1
        self.floor = self.edition.floor_of(number)
        floors = range(1, len(self.edition.floors) + 1)
        self._bosses = [self.edition.boss_of(seed, floor) for floor in floors]
        self._begin(self._new_world(number), self.edition.version)
        self._cards_left = [card for card in plan.pool if card not in carry.cards]
        self.exits: tuple[Exit, ...] = ()
        if not self.goal.is_last:
            self.exits = offers.exits(self.edition, seed, number, self.kind, self._cards_left)
        self.offer: tuple[type[Card], ...] = ()
        self.is_choosing = False
        self.taken: type[Card] | None = None

    @classmethod
    def first(cls, plan: Plan, seed: int) -> Room:
        kind, starter = offers.first_room(plan.edition, seed), plan.edition.snakes[plan.snake]
        return cls(plan, seed, Carry(kind, starter.length, starter.cards))

    def _new_world(self, number: int) -> World:
        edition, seed, kind = self.edition, self.seed, self.kind
        hand = in_acting_order(self.carry.cards)
        settings = edition.settings_for(self.plan.depth, self.floor)
        for card in hand:
            settings = card.adjust(settings)
        chance = Chance(f"descent/{seed}/map/{number}")
        walls = edition.layout_of(seed, number)(chance)
        level = kind.furnish(generator.bare_level(walls, settings.tick_ms), chance, settings)
        ruleset = rules.ruleset(edition, settings, kind, self.carry.length)
        world = ruleset.open_round(level, 1, seed, number)
        world.pieces += (card(level) for card in hand)
        if kind.has_boss:
            world.pieces.append(self._bosses[self.floor - 1](level))
        goal_of(world).is_last = number == edition.room_count
        Food.of(world).stock = {
            AppleKind.GROWTH: kind.apples,
            AppleKind.POISON: settings.poison_stock,
            AppleKind.REVERSE: settings.reverse_stock if number > 1 else 0,
        }
        rules.renew(world)
        return world

    @property
    def settings(self) -> RoomSettings:
        return settings_of(self.world)

    @property
    def goal(self) -> RoomGoal:
        return goal_of(self.world)

    @property
    def boss(self) -> Boss | None:
        return mind_of(self.world)

    @property
    def scenery(self) -> str:
        return self.edition.floors[self.floor - 1].scenery

    @property
    def length(self) -> int:
        """The snake's length, once any card that it has just taken is paid for."""
        return self._own.length - (self.price(self.taken) if self.taken else 0)

    @property
    def cards(self) -> tuple[type[Card], ...]:
        """The cards that are held, in the order in which they were taken."""
        spent = [type(card) for card in hand_of(self.world) if card.is_spent]
        held = (*self.carry.cards, self.taken)
        return tuple(card for card in held if card and card not in spent)

    @property
    def deeds(self) -> Counter[Deed]:
        """What has been done in the whole run."""
        return self.carry.deeds + Deeds.of(self.world).counts

    @property
    def longest(self) -> int:
        """The greatest length in the whole run."""
        return max(self.carry.longest, self.max_length)

    @property
    def path(self) -> tuple[Visit, ...]:
        """The rooms visited so far, including this one."""
        return (*self.carry.path, Visit(self.kind, self._own.length, self.offer, self.taken))

    @property
    def exit_taken(self) -> Exit:
        assert self.goal.left_by is not None
        return self.exits[self.goal.left_by]

    @property
    def words(self) -> RoomWords:
        return self.words_for(self.kind, self.stage)

    def words_for(self, kind: RoomKind, number: int) -> RoomWords:
        """The words for any room of this run, were it of that kind."""
        return kind.words(self._bosses[self.edition.floor_of(number) - 1])

    def price(self, card: type[Card]) -> int:
        return card.price + self.settings.surcharge

    def can_afford(self, card: type[Card]) -> bool:
        return self._own.length - self.price(card) >= self.settings.least_length

    def is_risky(self, card: type[Card]) -> bool:
        """Whether, with this card paid for, one crash in the next room would end the run."""
        ahead = self.edition.settings_for(self.plan.depth, self.edition.floor_of(self.stage + 1))
        return is_fatal(ahead, self._own.length - self.price(card))

    def play(self, turn: Direction | None) -> Tick:
        if self.is_choosing:
            return self._choose(turn)
        tick = super().play(turn)
        if self.status is Status.WON and self.exits:
            self.status, self.is_choosing = Status.PLAYING, True
            family = self.exit_taken.family
            self.offer = offers.offer(self.seed, self.stage, family, self._cards_left)
        return tick

    def following(self) -> Room:
        """The room behind the exit that was taken."""
        kind = self.exit_taken.room
        carry = Carry(kind, self.length, self.cards, self.path, self.deeds, self.longest)
        return Room(self.plan, self.seed, carry)

    def _choose(self, move: Direction | None) -> Tick:
        for its_move, card in zip(MOVE_FOR_CARD, self.offer, strict=False):
            if move is its_move and self.can_afford(card):
                self.taken = card
        self.status, self.is_choosing = Status.WON, False
        self.world.latest = Tick([], [Chose(PLAYER, self.taken.name if self.taken else "")])
        return self.world.latest
