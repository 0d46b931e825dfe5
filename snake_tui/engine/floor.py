"""The free floor, kept so that picking a random cell is as quick on a full board as an empty."""

from __future__ import annotations

import copy
from collections.abc import Container, Iterable

from snake_tui.engine.chance import Chance
from snake_tui.engine.geometry import Cell


class FreeFloor:
    def __init__(self, cells: Iterable[Cell]) -> None:
        self._cells = sorted(cells)
        self._index = {cell: index for index, cell in enumerate(self._cells)}

    def add(self, cell: Cell) -> None:
        if cell not in self._index:
            self._index[cell] = len(self._cells)
            self._cells.append(cell)

    def discard(self, cell: Cell) -> None:
        index = self._index.pop(cell, None)
        if index is not None:
            last = self._cells.pop()
            if last != cell:
                self._cells[index] = last
                self._index[last] = index

    def take(self, chance: Chance, avoid: Container[Cell]) -> Cell | None:
        """Remove a random cell: one in `avoid` only if no other is free."""
        if not self._cells:
            return None
        first = chance.below(len(self._cells))
        onward = (self._cells[index] for index in range(first - len(self._cells), first))
        cell = next((cell for cell in onward if cell not in avoid), self._cells[first])
        self.discard(cell)
        return cell

    def copy(self) -> FreeFloor:
        twin = copy.copy(self)
        twin._cells = self._cells.copy()
        twin._index = self._index.copy()
        return twin
