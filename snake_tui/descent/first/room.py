"""A room of the first edition."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from snake_tui.descent import generator
from snake_tui.descent.body import Safety
from snake_tui.descent.bosses import Boss
from snake_tui.descent.card import CardKind
from snake_tui.descent.first import crashes, offers
from snake_tui.descent.first.cards.card import Card, hand_of, in_acting_order
from snake_tui.descent.first.edition import FirstEdition
from snake_tui.descent.first.food import Food
from snake_tui.descent.first.gates import ShutGates
from snake_tui.descent.first.goals import RoomGoal
from snake_tui.descent.first.settings import settings_of
from snake_tui.descent.goals import RoomKind, renew
from snake_tui.descent.parts import BOSS
from snake_tui.descent.plan import Plan
from snake_tui.descent.room import MOVE_FOR_CARD, Room
from snake_tui.descent.story import Story
from snake_tui.engine import AppleKind, Direction
from snake_tui.engine.chance import Chance
from snake_tui.engine.world import World


class FirstRoom(Room):
    def __init__(
        self,
        plan: Plan,
        seed: int,
        kind: RoomKind,
        before: Story,
        length: int,
        cards: tuple[CardKind, ...] = (),
    ) -> None:
        super().__init__(plan, seed, kind, before)
        self._brought = cards
        self._begin(self._new_world(length), self.edition.version)
        self._cards_left = [card for card in plan.pool if card not in cards]
        if not self.goal.is_last:
            self.exits = offers.exits(self.edition, seed, self.stage, kind, self._cards_left)

    @classmethod
    def first(cls, plan: Plan, seed: int) -> FirstRoom:
        assert isinstance(plan.edition, FirstEdition)
        kind = offers.first_room(plan.edition, seed)
        return cls(plan, seed, kind, Story(), plan.edition.snakes[plan.snake].length)

    def _new_world(self, length: int) -> World:
        edition, seed, number = self.edition, self.seed, self.stage
        kind = cast(type[RoomGoal], self.kind)
        hand = in_acting_order(card for card in edition.cards if card in self._brought)
        settings = edition.settings_for(self.plan.depth, self.floor)
        for card in hand:
            settings = card.adjust(settings)
        chance = Chance(f"descent/{seed}/map/{number}")
        walls = edition.layout_of(seed, number)(chance)
        level = kind.furnish(generator.bare_level(walls, settings.tick_ms), chance, settings)
        pieces = (*edition.pieces, kind, ShutGates)
        world = self._open(level, settings, pieces, (length, settings.boss_length))
        world.pieces += (card(level) for card in hand)
        if kind.has_boss:
            world.pieces.append(Boss(self._boss_here))
        Food.of(world).stock = {
            AppleKind.GROWTH: kind.apples,
            AppleKind.POISON: settings.poison_stock,
            AppleKind.REVERSE: settings.reverse_stock if number > 1 else 0,
        }
        renew(world)
        return world

    @property
    def edition(self) -> FirstEdition:
        return cast(FirstEdition, self.plan.edition)

    @property
    def cards(self) -> Mapping[CardKind, int]:
        spent = [type(card) for card in hand_of(self.world) if card.is_spent]
        return {card: 1 for card in (*self._brought, *self.taken) if card not in spent}

    @property
    def crash_cost(self) -> int:
        return crashes.crash_cost(settings_of(self.world), self.length)

    @property
    def has_shield(self) -> bool:
        return Safety.of(self.world).has_shield

    @property
    def multiplier(self) -> int:
        return self.settings.multiplier(self.length)

    @property
    def boss_health(self) -> tuple[int, int]:
        return self.world.contestants[BOSS].length, settings_of(self.world).boss_length

    def price(self, card: CardKind) -> int:
        return cast(type[Card], card).price + self.settings.surcharge

    def is_risky(self, card: CardKind) -> bool:
        ahead = self.edition.settings_for(self.plan.depth, self.edition.floor_of(self.stage + 1))
        return crashes.is_fatal(ahead, self.length - self.price(card))

    def following(self) -> FirstRoom:
        kind = self.exit_taken.room
        return FirstRoom(self.plan, self.seed, kind, self.story, self.length, tuple(self.cards))

    def _leave(self) -> None:
        self.offer = offers.offer(self.seed, self.stage, self.exit_taken.label, self._cards_left)
        self.offered, self.is_choosing = self.offer, True

    def _choose(self, move: Direction | None) -> None:
        card = dict(zip(MOVE_FOR_CARD, self.offer, strict=False)).get(move) if move else None
        if card and self.can_afford(card):
            self.taken, self.paid = (card,), self.price(card)
        self.is_choosing = False
