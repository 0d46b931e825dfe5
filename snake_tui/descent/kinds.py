"""The kinds of room and the families of cards, which are what an exit is marked with."""

from enum import Enum
from typing import NamedTuple

from snake_tui.descent.parts import Deed
from snake_tui.translation import tr_noop


class Task(NamedTuple):
    """A room's goal is to count `need` of a `deed`. `apples` is how many it has to give."""

    title: str
    goal: str
    deed: Deed
    need: int
    apples: int
    patrols: int = 0


class RoomKind(Enum):
    FEAST = Task(tr_noop("Feast"), tr_noop("Eat {need} apples"), Deed.APPLES, 11, 11)
    NUMBERS = Task(tr_noop("Numbers"), tr_noop("Eat 1 to {need} in order"), Deed.NUMBERS, 9, 1)
    KEYS = Task(tr_noop("Vault"), tr_noop("Take {need} guarded keys"), Deed.KEYS, 9, 7, patrols=2)
    GATES = Task(tr_noop("Gates"), tr_noop("Pass {need} gates"), Deed.GATES, 8, 9)
    GOLD = Task(tr_noop("Gold"), tr_noop("Catch {need} golden apples"), Deed.GOLDEN, 9, 0, 1)
    BOSS = Task(tr_noop("Boss"), tr_noop("Make the boss crash"), Deed.BOSSES, 1, 5, patrols=-2)


class Family(Enum):
    POISON = tr_noop("Poison cards")
    GATES = tr_noop("Gate cards")
    GOLDEN = tr_noop("Golden cards")
    REVERSE = tr_noop("Reverse cards")
    BODY = tr_noop("Body cards")


class Exit(NamedTuple):
    """What lies behind an exit: an offer that leans to a family, and then a room."""

    room: RoomKind
    family: Family
