"""What the exits of a room lead to, and the cards that are offered behind them."""

from collections.abc import Sequence
from typing import NamedTuple

from snake_tui.descent.card import CardKind, ExitLabel
from snake_tui.descent.goals import RoomKind
from snake_tui.descent.room import Exit
from snake_tui.descent.second.charms import TOP_LEVEL, Card, Family, Held, Rarity
from snake_tui.descent.second.edition import SecondEdition
from snake_tui.engine.chance import Chance
from snake_tui.translation import tr_noop

OFFERED, OF_THE_FAMILY = 3, 2
HELD_ODDS, KIN_ODDS = 4, 2  # So much likelier is a card that is held, or one of its family.
REST_SEGMENTS = 10


class Wager(ExitLabel):
    ELITE = tr_noop("Elite"), "patrol"
    SHOP = tr_noop("Shop"), "key"
    REST = tr_noop("Rest"), "body"
    CURSE = tr_noop("Curse"), "crash"
    TREASURE = tr_noop("Rare card"), "exit"


_WAGERS = ((Wager.ELITE, 3), (Wager.SHOP, 3), (Wager.REST, 2), (Wager.CURSE, 2))


class Deal(NamedTuple):
    """The terms of an offer: the levels that a card gives, and what is paid for it."""

    levels: int = 1
    is_free: bool = False
    is_shop: bool = False  # Cards cost half, and any number may be bought.
    is_rare: bool = False


def exits(
    edition: SecondEdition, seed: int, path: Sequence[RoomKind], hand: Sequence[Held]
) -> tuple[Exit, Exit]:
    """The exits of the last room of a path. One is plain, and mostly the other is a wager."""
    number = len(path)
    chance = Chance(f"descent/{seed}/exits/{number}")
    recent = path[number - number % edition.room_count :]  # An endless run begins anew.
    rooms: list[RoomKind] = [it for it in chance.shuffled(edition.rooms) if it is not path[-1]]
    rooms.sort(key=recent.count)  # The least visited, so that none comes more than twice.
    if is_before_boss := edition.is_boss_room(number + 1):
        rooms = [edition.boss_room] * 2
    if edition.is_boss_room(number):
        return Exit(rooms[0], Wager.TREASURE), Exit(rooms[1], Wager.TREASURE)
    held = [it.card.family for it in hand]
    family = chance.weighted([(it, 1 + 2 * held.count(it) ** 2) for it in Family])
    other: ExitLabel = chance.choice([it for it in Family if it is not family])
    if number > 1 and chance.below(4):
        other = chance.weighted(_WAGERS[is_before_boss:])
    left, right = chance.shuffled((Exit(rooms[0], family), Exit(rooms[1], other)))
    return left, right


def draw(
    chance: Chance, pool: Sequence[CardKind], hand: Sequence[Held], sign: ExitLabel, deal: Deal
) -> tuple[type[Card], ...]:
    """Three cards that would each change the hand. Two are of the family on the sign."""
    levels = {it.card: it.level for it in hand}
    left = [it for it in pool if issubclass(it, Card) and levels.get(it, 0) < TOP_LEVEL]
    drawn: list[type[Card]] = []
    while left and len(drawn) < OFFERED:
        if deal.is_rare:
            fitting = [card for card in left if card.rarity is Rarity.RARE]
        else:
            fitting = [it for it in left if it.family is sign and len(drawn) < OF_THE_FAMILY]
        odds = [(card, _odds(card, hand)) for card in fitting or left]
        left.remove(card := chance.weighted(odds))
        drawn.append(card)
    return tuple(drawn)


def _odds(card: type[Card], hand: Sequence[Held]) -> int:
    if any(held.card is card for held in hand):
        return card.rarity.odds * HELD_ODDS
    has_kin = any(held.card.family is card.family for held in hand)
    return card.rarity.odds * (KIN_ODDS if has_kin else 1)
