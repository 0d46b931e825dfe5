"""A room of the second edition, with the choices at its exit."""

from __future__ import annotations

from functools import cached_property
from typing import cast

from snake_tui.descent.card import CardKind, ExitLabel
from snake_tui.descent.parts import BOSS
from snake_tui.descent.plan import Plan
from snake_tui.descent.room import MOVE_FOR_CARD, MOVE_FOR_SLOT
from snake_tui.descent.second import slots, texts
from snake_tui.descent.second.charms import Card, CharmState, Cue, Held
from snake_tui.descent.second.edition import SecondEdition
from snake_tui.descent.second.goals import RoomTask
from snake_tui.descent.second.offers import Deal, Wager
from snake_tui.descent.second.playing import Carry, RoomInPlay
from snake_tui.descent.second.power import Power
from snake_tui.descent.second.room_kinds import NESTS
from snake_tui.descent.second.settings import RoomSettings, crash_cost
from snake_tui.descent.story import Story, Visit
from snake_tui.engine import Direction
from snake_tui.engine.chance import Chance
from snake_tui.engine.events import Tick
from snake_tui.translation import tr


class SecondRoom(RoomInPlay):
    """A room and its exits. While it `is_choosing`, the action rerolls the offer."""

    offer: tuple[Card, ...]
    waiting: Card | None
    deal = Deal()
    _hand_at_exit: tuple[Held, ...] | None = None
    _gift = ""  # The name of the offer's card that is free.
    _draws = _rerolls = 0

    def __init__(self, plan: Plan, seed: int, kind: RoomTask, before: Story, carry: Carry) -> None:
        super().__init__(plan, seed, kind, before, carry)
        edition = self.edition
        if not self.goal.is_last:
            path = [*(visit.kind for visit in before.path), kind]
            self.exits = edition.exits(seed, path, carry.hand)
        chance = Chance(f"descent/{seed}/twists/{self.stage}")  # Stored runs depend on this name.
        self.next_elite_rule = chance.choice(edition.elite_rules)
        cursed = {curse.name for curse in carry.curses}
        curses = [curse for curse in edition.curses if curse.name not in cursed]
        self.next_curse = chance.choice(curses or edition.curses)

    @classmethod
    def first(cls, plan: Plan, seed: int) -> SecondRoom:
        kind = Chance(f"descent/{seed}/first").choice(cast(SecondEdition, plan.edition).first_rooms)
        return cls(plan, seed, kind, Story(), _first_carry(plan))

    @classmethod
    def example(cls, plan: Plan, seed: int, number: int) -> SecondRoom:
        """A room with much to look at, as it would be at this number."""
        nests = cast(RoomTask, cast(SecondEdition, plan.edition).part_named(NESTS.name))
        return cls(plan, seed, nests, Story((Visit(nests, 0),) * (number - 1)), _first_carry(plan))

    def following(self) -> SecondRoom:
        kind, label = self.exit_taken
        curses = self.carry.curses
        carry = Carry(
            self.length,
            self.hand,
            curses=(*curses, self.next_curse) if label is Wager.CURSE else curses,
            elite_rule=self.next_elite_rule if label is Wager.ELITE else None,
            ledger=self.ledger,
            has_rested=label is Wager.REST,
        )
        return SecondRoom(self.plan, self.seed, cast(RoomTask, kind), self.story, carry)

    def at_the_door(self) -> SecondRoom:
        """This room as it was before its first tick."""
        return SecondRoom(self.plan, self.seed, self.kind, self.before, self.carry)

    def replay_of_kill(self) -> SecondRoom | None:
        return self.at_the_door() if BOSS in self.world.just_out and not self.cause else None

    def exit_text(self, label: ExitLabel) -> str:
        return texts.exit_text(label, self.edition.offers, self.next_elite_rule, self.next_curse)

    def offer_heading(self) -> str:
        if not self.deal.is_shop:
            return super().offer_heading()
        return tr("Shop: your first card is the elite prize") if self.deal.is_free else tr("Shop")

    @property
    def hand(self) -> tuple[Held, ...]:
        return super().hand if self._hand_at_exit is None else self._hand_at_exit

    @property
    def reroll_price(self) -> int | None:
        offers = self.edition.offers
        if self._has_fixed_stock:
            return None
        price = offers.first_reroll + offers.dearer_reroll * self._rerolls
        return price if self.length - price >= self.settings.least_length else None

    def price(self, card: CardKind) -> int:
        if self.deal.is_free or card.name == self._gift:
            return 0
        offers = self.edition.offers
        price = offers.price_of(cast(Card, card)) + self.settings.surcharge
        return price // offers.shop_share if self.deal.is_shop else price

    def is_risky(self, card: CardKind) -> bool:
        rest = self.length - self.price(card)
        return rest - crash_cost(self.settings, rest) < self.settings.least_length

    @property
    def slot_count(self) -> int:
        return self._next_settings.slots

    @property
    def can_fuse(self) -> bool:
        return self._next_settings.fuses

    @property
    def gains_a_slot(self) -> bool:
        return self.slot_count > self.settings.slots

    def level_after(self, card: CardKind) -> int:
        before = self._level_of(card) or self._next_settings.new_card_level - 1
        return min(card.top_level(), before + self.deal.levels)

    def needs_a_slot(self, card: CardKind) -> bool:
        return self._finds_no_slot(card) and not self.would_fuse(card)

    def would_fuse(self, card: CardKind) -> tuple[Card, ...]:
        if not (self.can_fuse and self._finds_no_slot(card)):
            return ()
        return tuple(held.card for held in slots.fusable(self.hand))

    def is_sold(self, card: CardKind) -> bool:
        return self._has_fixed_stock and card in self.taken

    def why_idle(self, card: CardKind) -> str:
        card = cast(Card, card)
        if card.cue is Cue.CLEAR and self.stage + 1 == self.plan.room_count:
            return tr("Does nothing now: only one room is left")
        others = [held.card for held in self.hand if held.card.name != card.name]
        lack = card.lack(others, has_own_venom=self.breed.action.gives_venom())
        return tr("Does nothing yet: needs {what}", what=lack) if lack else ""

    def act(self) -> Tick:
        if not self.is_choosing:
            Power.of(self.world).is_pressed = True
            return self.play(None)
        if (price := self.reroll_price) is not None and not self.waiting:
            self.paid += price
            self._rerolls += 1
            self._draw()
        self.world.latest = Tick([], [])
        return self.world.latest

    @cached_property
    def _next_settings(self) -> RoomSettings:
        """The numbers of the next room, which say what the hand may become here."""
        settings = self.edition.settings_for(self.stage + 1)
        for rule in self.extra_rules:
            settings = rule.adjust(settings, CharmState(rule))
        return settings

    @property
    def _has_fixed_stock(self) -> bool:
        return self.deal.is_shop and not self.edition.offers.restocks

    def _finds_no_slot(self, card: CardKind) -> bool:
        return not self._level_of(card) and len(self.slots) >= self.slot_count

    def _level_of(self, card: CardKind) -> int:
        """The level at which a card is held, or 0."""
        return next((held.level for held in self.hand if held.card.name == card.name), 0)

    def _leave(self) -> None:
        """Open what the exit promised. An elite room's reward is an offer, even with a rest."""
        label, offers = self.exit_taken.label, self.edition.offers
        was_elite = self.carry.elite_rule is not None
        is_rare = label in (Wager.TREASURE, Wager.CURSE)
        self.deal = Deal(
            levels=offers.elite_levels if was_elite else 1,
            is_free=is_rare or was_elite,
            is_shop=label is Wager.SHOP,
            is_rare=is_rare,
        )
        self._hand_at_exit = self.hand
        if label is Wager.REST:
            self.paid = -offers.rest_segments
        if label is not Wager.REST or was_elite:
            self._draw()

    def _draw(self) -> None:
        """Make an offer. If none of it could be bought safely, the cheapest is a gift, once."""
        chance = Chance(f"descent/{self.seed}/cards/{self.stage}/{self._draws}")
        pool, label = cast(tuple[Card, ...], self.plan.pool), self.exit_taken.label
        self.offer = self.edition.offers.draw(chance, pool, self.hand, label, self.deal)
        self.offered += self.offer
        self.is_choosing = bool(self.offer)
        self._draws += 1
        self._gift = ""
        if self.offer and not self.taken and all(map(self.is_risky, self.offer)):
            self._gift = min(self.offer, key=self.price).name

    def _choose(self, move: Direction | None) -> None:
        if self.waiting:
            slot = min(MOVE_FOR_SLOT.index(move), len(self.slots) - 1)
            self._take(self.waiting, slots.without(self.hand, slot))
            return
        card = dict(zip(MOVE_FOR_CARD, self.offer, strict=False)).get(move) if move else None
        if card is None or not self.can_take(card):
            self.is_choosing = False
        elif self.needs_a_slot(card):
            self.waiting = card
        elif self.would_fuse(card):
            self._take(card, slots.fused(self.hand))
        else:
            self._take(card, self.hand)

    def _take(self, card: Card, hand: tuple[Held, ...]) -> None:
        """Pay for a card, and put it among these. A shop then stays open, if it can sell more."""
        level = self.level_after(card)
        self.paid += self.price(card)
        self.taken += (card,)
        if self._level_of(card):
            self._hand_at_exit = tuple(
                held._replace(level=level) if held.card.name == card.name else held for held in hand
            )
        else:
            self._hand_at_exit = (*hand, Held(card, level))
        self.waiting = None
        self.is_choosing = False
        if self.deal.is_shop:
            self.deal = Deal(is_shop=True)
            if self._has_fixed_stock:
                self.is_choosing = any(map(self.can_take, self.offer))
            else:
                self._draw()
                self.is_choosing = not all(map(self.is_risky, self.offer))


def _first_carry(plan: Plan) -> Carry:
    edition = cast(SecondEdition, plan.edition)
    breed = edition.snakes[plan.snake]
    return Carry(breed.length, tuple(Held(edition.card_named(name)) for name in breed.cards))
