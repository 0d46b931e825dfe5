"""What each charm has brought in a run."""

from __future__ import annotations

from collections.abc import Mapping
from operator import add
from typing import NamedTuple


class Credit(NamedTuple):
    """One charm's figures.

    A card that lengthens the chain has a share in everything that scores. `for_the_chain` moves
    that share to it, from the charms whose `points` include it.
    """

    points: int = 0
    for_the_chain: int = 0
    segments: int = 0
    acts: int = 0


class Ledger(NamedTuple):
    """The entries by their charms' names. Like all that a piece keeps, it is never changed."""

    entries: Mapping[str, Credit] = {}

    def of(self, name: str) -> Credit:
        return self.entries.get(name, Credit())

    def plus(self, name: str, more: Credit) -> Ledger:
        """This ledger with more for a charm. What the player did alone has no name, or entry."""
        if not name:
            return self
        return Ledger({**self.entries, name: Credit(*map(add, self.of(name), more))})
