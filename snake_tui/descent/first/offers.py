"""What the exits of a room lead to, and the cards that are offered behind them."""

from collections.abc import Sequence

from snake_tui.descent.card import CardKind, ExitLabel
from snake_tui.descent.first.cards.card import Family
from snake_tui.descent.first.edition import FirstEdition
from snake_tui.descent.goals import RoomKind
from snake_tui.descent.room import Exit
from snake_tui.engine.chance import Chance

OFFERED, OF_THE_FAMILY = 3, 2


def first_room(edition: FirstEdition, seed: int) -> RoomKind:
    return Chance(f"descent/{seed}/first").choice(edition.first_rooms)


def exits(
    edition: FirstEdition, seed: int, number: int, kind: RoomKind, left: Sequence[CardKind]
) -> tuple[Exit, ...]:
    """The exits of room `number`, which is of this `kind`. `left` is the cards not yet held."""
    chance = Chance(f"descent/{seed}/exits/{number}")
    shuffled = chance.shuffled((*edition.rooms, edition.boss_room))
    rooms = [other for other in shuffled if other not in (kind, edition.boss_room)]
    if edition.is_boss_room(number + 1):
        rooms = [edition.boss_room, edition.boss_room]
    families = chance.shuffled(Family)
    families.sort(key=lambda family: not any(card.family is family for card in left))
    return Exit(rooms[0], families[0]), Exit(rooms[1], families[1])


def offer(
    seed: int, number: int, family: ExitLabel, left: Sequence[CardKind]
) -> tuple[CardKind, ...]:
    shuffled = Chance(f"descent/{seed}/cards/{number}").shuffled(left)
    kin = [card for card in shuffled if card.family is family]
    others = [card for card in shuffled if card.family is not family]
    return (*kin[:OF_THE_FAMILY], *others, *kin[OF_THE_FAMILY:])[:OFFERED]
