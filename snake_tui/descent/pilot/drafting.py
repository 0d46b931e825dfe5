"""How a pilot chooses exits and cards: for a build, at random, or none at all."""

import random
from collections.abc import Sequence
from functools import partial

from snake_tui.descent.card import ExitLabel
from snake_tui.descent.room import MOVE_FOR_CARD, MOVE_FOR_SLOT
from snake_tui.descent.second import slots
from snake_tui.descent.second.charms import Card, Charm, Cue, Held
from snake_tui.descent.second.offers import Wager
from snake_tui.descent.second.room import SecondRoom
from snake_tui.engine.game import Action, Move

SHORT, LONG = 14, 26  # Lengths below which a drafter wants a rest, and above which it spends.
GOOD_GAIN = 3.5


class NoCards:
    """A way to choose: exits at random, and no card."""

    def __init__(self, seed: int) -> None:
        self._chance = random.Random(f"choices/{seed}")

    def pick_exit(self, room: SecondRoom) -> int:
        return self._below(len(room.exits))

    def pick(self, room: SecondRoom) -> Move:
        return None

    def _below(self, bound: int) -> int:
        return int(self._chance.random() * bound)


class RandomCards(NoCards):
    """A way to choose: any card that is safe to pay for, and any to give up."""

    def pick(self, room: SecondRoom) -> Move:
        if room.waiting:
            return MOVE_FOR_SLOT[self._below(len(room.slots))]
        cards = _safe(room)
        return MOVE_FOR_CARD[room.offer.index(cards[self._below(len(cards))])] if cards else None


class Drafter(NoCards):
    """A way to choose for a build, from the cards' families and levels, and which feeds which."""

    def pick_exit(self, room: SecondRoom) -> int:
        appeals = [_appeal(room, way_out.label) for way_out in room.exits]
        return appeals.index(max(appeals)) if len(set(appeals)) > 1 else super().pick_exit(room)

    def pick(self, room: SecondRoom) -> Move:
        worth = partial(_worth, for_a_bonus=room.edition.cards_for_a_bonus)
        if room.waiting:
            worths = [worth(hand) for hand in _hands_with(room, room.waiting)]
            return MOVE_FOR_SLOT[worths.index(max(worths))]
        now = worth(room.hand)
        gains = {card: max(map(worth, _hands_with(room, card))) - now for card in _safe(room)}
        best = max(gains, key=gains.__getitem__, default=None)
        is_poor = best is None or gains[best] < GOOD_GAIN
        price = room.reroll_price
        if is_poor and price is not None and room.length - 4 * price > SHORT:
            return Action.KEY
        is_wanted = best and gains[best] > 0 and (not room.taken or room.length > SHORT + 6)
        return MOVE_FOR_CARD[room.offer.index(best)] if best and is_wanted else None


def _safe(room: SecondRoom) -> list[Card]:
    return list(filter(room.is_safe_to_take, room.offer))


def _appeal(room: SecondRoom, label: ExitLabel) -> float:
    is_short, is_long = room.length < SHORT, room.length > LONG
    wagers: dict[ExitLabel, float] = {
        Wager.REST: 9 if is_short else -1,
        Wager.SHOP: 0.5 if is_short else 8,
        Wager.ELITE: 4 if is_long else 0,
        Wager.CURSE: -2,
    }
    return wagers.get(label, 1 + sum(held.card.family is label for held in room.hand))


def _hands_with(room: SecondRoom, card: Card) -> list[list[Held]]:
    """The hands that taking a card can lead to: one for each slot, if all are full."""
    new = Held(card, room.level_after(card))
    others = [held for held in room.hand if held.card.name != card.name]
    if not room.needs_a_slot(card):
        return [[*others, new]]
    return [[*slots.without(room.hand, slot), new] for slot in range(len(room.slots))]


def _worth(hand: Sequence[Held], for_a_bonus: int) -> float:
    """A hand's worth. It needs cards that hit, one for each factor of the score, and a bonus."""
    families = [held.card.family for held in hand]
    missing = max(0, for_a_bonus - max(map(families.count, families), default=0))
    harm = points = times = rest = 0.0
    for card, level, store, _ in hand:
        others = (other.card for other in hand if other.card.name != card.name)
        feeders = sum(card.cue in other.makes for other in others)
        power = 2 ** (level - 1) * (_USUAL_RATE.get(card.cue, 1) + 0.3 * min(2, feeders))
        if card.does_harm():
            harm += power
        elif type(card).points is not Charm.points:
            points += power
        elif type(card).multiplier is not Charm.multiplier:
            times += power + store / 8
        else:
            links = sum(other.card.cue in card.makes for other in hand) + feeders
            rest += level * (1 + 0.4 * min(3, links))
    for_kin = _NEAR_A_BONUS.get(missing, 0)
    return float(4 * harm**0.7 + 2.5 * points**0.6 + 3 * times**0.6 + rest + for_kin)


# How much a card does with no other to feed it, where that is less than usual.
_USUAL_RATE: dict[Cue | None, float] = {Cue.GOLD: 0.8, Cue.VENOM: 0.5, Cue.HIT: 0.5, Cue.LOSS: 0.6}
_NEAR_A_BONUS = {0: 8, 1: 2}  # What a hand gains, by the cards that it lacks for one.
DRAFTS = {"best": Drafter, "random": RandomCards, "none": NoCards}
