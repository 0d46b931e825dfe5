"""What a run remembers of the rooms that lie behind it."""

from collections import Counter
from typing import NamedTuple

from snake_tui.descent.card import CardKind
from snake_tui.descent.goals import RoomKind
from snake_tui.descent.parts import Deed


class Visit(NamedTuple):
    """A room that lies behind: the length at its exit, and what was offered and taken there."""

    kind: RoomKind
    length: int
    offered: tuple[CardKind, ...] = ()
    taken: tuple[CardKind, ...] = ()
    crashes: int = 0


class Story(NamedTuple):
    """A run so far. `samples` are its length and score at even times.

    `lowest` is the least length that a loss has left, and the room in which it did.
    """

    path: tuple[Visit, ...] = ()
    deeds: Counter[Deed] = Counter()
    longest: int = 0
    score: int = 0
    samples: tuple[tuple[int, int], ...] = ()
    lowest: tuple[int, int] | None = None
