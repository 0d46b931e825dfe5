"""A room of the second edition, and the choices at its exit."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from snake_tui.descent import generator
from snake_tui.descent.body import Safety
from snake_tui.descent.card import CardKind
from snake_tui.descent.goals import RoomKind, renew
from snake_tui.descent.plan import Plan
from snake_tui.descent.room import MOVE_FOR_CARD, Room, Story
from snake_tui.descent.second import crashes, fighter, offers
from snake_tui.descent.second.charms import TOP_LEVEL, Card, Charm, Hand, Held
from snake_tui.descent.second.edition import Breed, SecondEdition
from snake_tui.descent.second.goals import RoomGoal
from snake_tui.descent.second.offers import REST_SEGMENTS, Deal, Wager
from snake_tui.descent.second.power import Power
from snake_tui.descent.second.scoring import Tally, Worth, multiplier_now
from snake_tui.descent.second.settings import RoomSettings, crash_cost, settings_of
from snake_tui.engine import Direction
from snake_tui.engine.chance import Chance
from snake_tui.engine.events import Tick
from snake_tui.engine.geometry import DIRECTIONS
from snake_tui.engine.world import World

MOVE_FOR_SLOT = (*DIRECTIONS, None)  # That gives up a card, when the hand is full.
FIRST_REROLL, DEARER_REROLL = 2, 1


class Carry(NamedTuple):
    """What a snake brings into a room. A `twist` makes it an elite one."""

    length: int
    hand: tuple[Held, ...]
    curses: tuple[type[Charm], ...] = ()
    twist: type[Charm] | None = None
    worth: Mapping[str, Worth] = {}
    has_rested: bool = False


class SecondRoom(Room):
    """While it `is_choosing`, the action rerolls the offer.

    If a card has no free slot, it is `waiting`, and the next move names the one to give up.
    """

    edition: SecondEdition
    offer: tuple[type[Card], ...]
    deal = Deal()
    waiting: type[Card] | None = None
    _hand_at_exit: tuple[Held, ...] | None = None
    _bargain: CardKind | None = None
    _draws = _rerolls = 0

    def __init__(self, plan: Plan, seed: int, kind: RoomKind, before: Story, carry: Carry) -> None:
        super().__init__(plan, seed, kind, before)
        self.carry, edition = carry, self.edition
        self.family_bonuses = edition.bonuses_for(held.card for held in carry.hand)
        of_depths = (twist for depth in edition.depths[: plan.depth] for twist in depth.twists)
        self.twists = (*filter(None, [carry.twist]), *carry.curses, *of_depths)
        self._begin(self._new_world(), edition.version)
        if not self.goal.is_last:
            path = [*(visit.kind for visit in before.path), kind]
            self.exits = offers.exits(edition, seed, path, carry.hand)
        chance = Chance(f"descent/{seed}/twists/{self.stage}")
        self.next_twist = chance.choice(edition.twists)
        curses = [curse for curse in edition.curses if curse not in carry.curses]
        self.next_curse = chance.choice(curses or edition.curses)

    @classmethod
    def first(cls, plan: Plan, seed: int) -> SecondRoom:
        edition = plan.edition
        assert isinstance(edition, SecondEdition)
        kind = Chance(f"descent/{seed}/first").choice(edition.first_rooms)
        breed = edition.snakes[plan.snake]
        return cls(plan, seed, kind, Story(), Carry(breed.length, tuple(map(Held, breed.cards))))

    def _new_world(self) -> World:
        cards = tuple(held.card(held) for held in self.carry.hand)
        others = tuple(charm() for charm in (*self.family_bonuses, *self.twists))
        settings = self.edition.settings_for(self.stage)
        for charm in (*others, *cards):
            settings = charm.adjust(settings)
        for slot, card in enumerate(cards):
            card.slot, card.is_in_a_build = slot, bool(self.family_bonuses)
        chance = Chance(f"descent/{self.seed}/map/{self.stage}")
        walls = self.edition.layout_of(self.seed, self.stage)(chance)
        level = replace(generator.bare_level(walls, settings.tick_ms), name=self.kind.title)
        pieces = (*self.edition.pieces, self.kind)
        world = self._open(level, settings, pieces, (self.carry.length, fighter.LENGTH))
        *_, goal = world.pieces
        if self.kind.has_boss:
            world.pieces.append(self._boss_here(level))
        Hand.of(world).cards, Hand.of(world).others = cards, others
        Tally.of(world).worth, Power.of(world).action = self.carry.worth, self.breed.action
        Safety.of(world).has_shield = settings.is_armoured
        assert isinstance(goal, RoomGoal)
        goal.furnish(world)
        renew(world)
        return world

    def at_the_door(self) -> SecondRoom:
        """This room as it was before its first tick."""
        return SecondRoom(self.plan, self.seed, self.kind, self.before, self.carry)

    @property
    def settings(self) -> RoomSettings:
        return settings_of(self.world)

    @property
    def breed(self) -> Breed:
        return self.edition.snakes[self.plan.snake]

    @property
    def hand(self) -> tuple[Held, ...]:
        if self._hand_at_exit is not None:
            return self._hand_at_exit
        cards = Hand.of(self.world).cards
        return tuple(Held(type(it), it.level, it.store) for it in cards if not it.is_spent)

    @property
    def cards(self) -> Mapping[CardKind, int]:
        return {held.card: held.level for held in self.hand}

    @property
    def tally(self) -> Tally:
        return Tally.of(self.world)

    @property
    def parts_of_terms(self) -> dict[str, tuple[int, int]]:
        """What each charm now adds to the points and to the multiplier."""
        hand, world = Hand.of(self.world), self.world
        return {it.name: it.terms(world) for it in hand.charms}

    @property
    def ticks_to_action(self) -> int:
        return max(0, Power.of(self.world).ready_at - self.tick)

    @property
    def crash_cost(self) -> int:
        return crash_cost(self.settings, self.length)

    @property
    def has_shield(self) -> bool:
        return bool(crashes.shield_of(self.world))

    @property
    def multiplier(self) -> int:
        return multiplier_now(self.world)

    @property
    def boss_health(self) -> tuple[int, int]:
        mind = fighter.fighter_of(self.world)
        return (full := mind.full_health(self.world)) - mind.lost, full

    @property
    def reroll_price(self) -> int:
        return FIRST_REROLL + DEARER_REROLL * self._rerolls

    @property
    def can_reroll(self) -> bool:
        return self.length - self.reroll_price >= self.settings.least_length

    def price(self, card: CardKind) -> int:
        if self.deal.is_free or card is self._bargain:
            return 0
        return (card.price + self.settings.surcharge) // (1 + self.deal.is_shop)

    def is_risky(self, card: CardKind) -> bool:
        rest = self.length - self.price(card)
        return rest - crash_cost(self.settings, rest) < self.settings.least_length

    def level_after(self, card: CardKind) -> int:
        return min(TOP_LEVEL, self.cards.get(card, 0) + self.deal.levels)

    def needs_a_slot(self, card: CardKind) -> bool:
        return card not in self.cards and len(self.hand) >= self.settings.slots

    def act(self) -> Tick:
        if not self.is_choosing:
            Power.of(self.world).is_pressed = True
            return self.play(None)
        if self.can_reroll and not self.waiting:
            self.paid, self._rerolls = self.paid + self.reroll_price, self._rerolls + 1
            self._draw()
        self.world.latest = Tick([], [])
        return self.world.latest

    def following(self) -> SecondRoom:
        kind, sign = self.exit_taken
        carry = Carry(
            self.length,
            self.hand,
            (*self.carry.curses, self.next_curse) if sign is Wager.CURSE else self.carry.curses,
            self.next_twist if sign is Wager.ELITE else None,
            self.tally.worth,
            sign is Wager.REST,
        )
        return SecondRoom(self.plan, self.seed, kind, self.story, carry)

    def _leave(self) -> None:
        """An elite room's reward is an offer too, and so it comes even with a rest."""
        sign, was_elite = self.exit_taken.sign, self.carry.twist is not None
        is_rare = sign in (Wager.TREASURE, Wager.CURSE)
        self.deal = Deal(1 + was_elite, is_rare or was_elite, sign is Wager.SHOP, is_rare)
        self._hand_at_exit = self.hand
        if sign is Wager.REST:
            self.paid = -REST_SEGMENTS
        if sign is not Wager.REST or was_elite:
            self._draw()

    def _draw(self) -> None:
        """If none of the cards could be bought safely, the cheapest is a gift, but only once."""
        chance = Chance(f"descent/{self.seed}/cards/{self.stage}/{self._draws}")
        self.offer = offers.draw(chance, self.plan.pool, self.hand, self.exit_taken.sign, self.deal)
        self.offered += self.offer
        self._draws, self._bargain, self.is_choosing = self._draws + 1, None, bool(self.offer)
        if self.offer and not self.taken and all(map(self.is_risky, self.offer)):
            self._bargain = min(self.offer, key=self.price)

    def _choose(self, move: Direction | None) -> None:
        if self.waiting:
            slot = min(MOVE_FOR_SLOT.index(move), len(self.hand) - 1)
            self._take(self.waiting, self.hand[:slot] + self.hand[slot + 1 :])
            return
        card = dict(zip(MOVE_FOR_CARD, self.offer, strict=False)).get(move) if move else None
        if card is None or not self.can_afford(card):
            self.is_choosing = False
        elif self.needs_a_slot(card):
            self.waiting = card
        else:
            self._take(card, self.hand)

    def _take(self, card: type[Card], hand: tuple[Held, ...]) -> None:
        level = self.level_after(card)
        self.paid, self.taken, self.waiting = (
            self.paid + self.price(card),
            (*self.taken, card),
            None,
        )
        raised = tuple(held._replace(level=level) if held.card is card else held for held in hand)
        self._hand_at_exit = raised if card in self.cards else (*hand, Held(card, level))
        self.is_choosing = False
        if self.deal.is_shop:
            self.deal = Deal(is_shop=True)
            self._draw()
            self.is_choosing = not all(map(self.is_risky, self.offer))
