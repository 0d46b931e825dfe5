"""How a pilot chooses exits and cards: for a build, at random, or none at all."""

import random
from collections.abc import Sequence

from snake_tui.descent.card import ExitLabel
from snake_tui.descent.room import MOVE_FOR_CARD
from snake_tui.descent.second.charms import FOR_A_BONUS, Card, Charm, Cue, Held
from snake_tui.descent.second.offers import Wager
from snake_tui.descent.second.room import MOVE_FOR_SLOT, SecondRoom
from snake_tui.engine.game import Action, Move

SHORT, LONG = 14, 26  # Lengths below which a drafter wants a rest, and above which it spends.
GOOD_GAIN = 3.5


class NoCards:
    """It takes exits at random, and no card."""

    def __init__(self, seed: int) -> None:
        self._chance = random.Random(f"choices/{seed}")

    def pick_exit(self, room: SecondRoom) -> int:
        return self._below(len(room.exits))

    def pick(self, room: SecondRoom) -> Move:
        return None

    def _below(self, bound: int) -> int:
        return int(self._chance.random() * bound)


class RandomCards(NoCards):
    """It takes any card that is safe to pay for, and gives up any."""

    def pick(self, room: SecondRoom) -> Move:
        if room.waiting:
            return MOVE_FOR_SLOT[self._below(len(room.hand))]
        cards = _safe(room)
        return MOVE_FOR_CARD[room.offer.index(cards[self._below(len(cards))])] if cards else None


class Drafter(NoCards):
    """It knows only what the cards say: their family, their level, and which feeds which."""

    def pick_exit(self, room: SecondRoom) -> int:
        appeals = [_appeal(room, way_out.sign) for way_out in room.exits]
        return appeals.index(max(appeals)) if len(set(appeals)) > 1 else super().pick_exit(room)

    def pick(self, room: SecondRoom) -> Move:
        if room.waiting:
            worths = [_worth(hand) for hand in _hands_with(room, room.waiting)]
            return MOVE_FOR_SLOT[worths.index(max(worths))]
        now = _worth(room.hand)
        gains = {card: max(map(_worth, _hands_with(room, card))) - now for card in _safe(room)}
        best = max(gains, key=gains.__getitem__, default=None)
        is_poor = best is None or gains[best] < GOOD_GAIN
        if is_poor and room.length - 4 * room.reroll_price > SHORT:
            return Action.KEY
        is_wanted = best and gains[best] > 0 and (not room.taken or room.length > SHORT + 6)
        return MOVE_FOR_CARD[room.offer.index(best)] if best and is_wanted else None


def _safe(room: SecondRoom) -> list[type[Card]]:
    return [card for card in room.offer if not (room.price(card) and room.is_risky(card))]


def _appeal(room: SecondRoom, sign: ExitLabel) -> float:
    is_short, is_long = room.length < SHORT, room.length > LONG
    wagers: dict[ExitLabel, float] = {
        Wager.REST: 9 if is_short else -1,
        Wager.SHOP: 0.5 if is_short else 8,
        Wager.ELITE: 4 if is_long else 0,
        Wager.CURSE: -2,
    }
    return wagers.get(sign, 1 + sum(held.card.family is sign for held in room.hand))


def _hands_with(room: SecondRoom, card: type[Card]) -> list[list[Held]]:
    """The hands that taking a card can lead to: one for each slot, if all are full."""
    new, others = (
        Held(card, room.level_after(card)),
        [it for it in room.hand if it.card is not card],
    )
    if not room.needs_a_slot(card):
        return [[*others, new]]
    return [[*others[:slot], *others[slot + 1 :], new] for slot in range(len(others))]


def _worth(hand: Sequence[Held]) -> float:
    """A build needs cards that hit, one for each term of the score, and three of a family."""
    families = [held.card.family for held in hand]
    kin = min(FOR_A_BONUS, max(map(families.count, families), default=0))
    harm = points = times = rest = 0.0
    for card, level, store in hand:
        feeders = sum(card.cue in other.card.makes for other in hand if other.card is not card)
        power = 2 ** (level - 1) * (_USUAL_RATE.get(card.cue, 1) + 0.3 * min(2, feeders))
        if card.does_harm():
            harm += power
        elif card.points is not Charm.points:
            points += power
        elif card.multiplier is not Charm.multiplier:
            times += power + store / 8
        else:
            links = sum(other.card.cue in card.makes for other in hand) + feeders
            rest += level * (1 + 0.4 * min(3, links))
    return float(4 * harm**0.7 + 2.5 * points**0.6 + 3 * times**0.6 + rest + (0, 0, 2, 8)[kin])


# How much a card does with no other to feed it, where that is less than usual.
_USUAL_RATE: dict[Cue | None, float] = {Cue.GOLD: 0.8, Cue.VENOM: 0.5, Cue.HIT: 0.5, Cue.LOSS: 0.6}
DRAFTS = {"best": Drafter, "random": RandomCards, "none": NoCards}
