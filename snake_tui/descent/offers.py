"""What the exits of a room lead to, and the cards that are offered behind them."""

from collections.abc import Sequence

from snake_tui.descent.cards import Card
from snake_tui.descent.kinds import Exit, Family, RoomKind
from snake_tui.descent.settings import ROOMS_A_FLOOR
from snake_tui.engine.chance import Chance

OFFERED, OF_THE_FAMILY = 3, 2


def first_room(seed: int) -> RoomKind:
    """One that needs no explaining."""
    return Chance(f"descent/{seed}/first").choice((RoomKind.FEAST, RoomKind.NUMBERS, RoomKind.GOLD))


def exits(seed: int, number: int, kind: RoomKind, left: Sequence[type[Card]]) -> tuple[Exit, ...]:
    """Of room `number`, which is of this `kind`. `left` is the cards that are not yet held."""
    chance = Chance(f"descent/{seed}/exits/{number}")
    rooms: list[RoomKind] = [
        it for it in chance.shuffled(RoomKind) if it not in (kind, RoomKind.BOSS)
    ]
    if (number + 1) % ROOMS_A_FLOOR == 0:
        rooms = [RoomKind.BOSS] * 2
    families = chance.shuffled(Family)
    families.sort(key=lambda family: not any(card.family is family for card in left))
    return Exit(rooms[0], families[0]), Exit(rooms[1], families[1])


def offer(
    seed: int, number: int, family: Family, left: Sequence[type[Card]]
) -> tuple[type[Card], ...]:
    shuffled = Chance(f"descent/{seed}/cards/{number}").shuffled(left)
    kin = [card for card in shuffled if card.family is family]
    others = [card for card in shuffled if card.family is not family]
    return (*kin[:OF_THE_FAMILY], *others, *kin[OF_THE_FAMILY:])[:OFFERED]
