"""How far one game has got with what its map sets out: keys, numbers and drawn apples."""

from __future__ import annotations

import copy
from collections import Counter

from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import AppleKind, Level


class Tasks:
    def __init__(self, level: Level) -> None:
        self.keys: frozenset[str] = frozenset()
        self.numbers = 0
        self.keys_lying = dict(level.keys)
        self._numbered = level.numbered
        self._drawn = {cell: kind for cell, kind in level.drawn_apples if not kind.is_harmful}
        self.drawn_left = Counter(self._drawn.values())
        self.drawn_count = len(self._drawn)

    @property
    def next_number(self) -> Cell | None:
        return self._numbered[self.numbers] if self.numbers < len(self._numbered) else None

    @property
    def drawn_eaten(self) -> int:
        return self.drawn_count - len(self._drawn)

    def take_key(self, cell: Cell) -> None:
        self.keys |= {self.keys_lying.pop(cell)}

    def note_meal(self, cell: Cell) -> Cell | None:
        """Gives the numbered apple that has now become the next, if one has."""
        kind: AppleKind | None = self._drawn.pop(cell, None)
        if kind:
            self.drawn_left[kind] -= 1
        if cell != self.next_number:
            return None
        self.numbers += 1
        return self.next_number

    def copy(self) -> Tasks:
        twin = copy.copy(self)
        twin.keys_lying, twin.drawn_left = self.keys_lying.copy(), self.drawn_left.copy()
        twin._drawn = self._drawn.copy()
        return twin
