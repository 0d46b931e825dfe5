"""What each charm has brought in a run."""

from __future__ import annotations

from collections.abc import Mapping
from operator import add
from typing import NamedTuple

Doses = Mapping[str, float]  # The venom in a foe, by the name of what gave it. The latest is last.


class Credit(NamedTuple):
    """One charm's figures.

    `points` go to whatever struck last. `moved` hands on the shares that others had in them: those
    of a longer chain, of added points under a multiplier, and of earlier doses of venom.
    """

    points: int = 0
    moved: int = 0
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


def with_dose(doses: Doses, by: str, venom: int) -> Doses:
    earlier = {name: dose for name, dose in doses.items() if name != by}
    return {**earlier, by: doses.get(by, 0) + venom}
