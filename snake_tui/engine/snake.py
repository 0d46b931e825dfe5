"""The snake's body, as a chain linked both ways so that every change costs the same."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Sequence

from snake_tui.engine.geometry import OPPOSITE, Cell, Direction

# The neighbouring part, the way to leave for it, and whether a gate lies between.
Link = tuple[Cell, Direction, bool]


class Snake:
    """A snake's body. Iterating gives its cells, head first."""

    def __init__(self, cells: Sequence[Cell], heading: Direction) -> None:
        self.head = self.tail = cells[-1]
        self.heading = heading
        self.links_in_gates = 0
        self._headward: dict[Cell, Link | None] = {self.head: None}
        self._tailward: dict[Cell, Link | None] = {self.head: None}
        for cell in reversed(cells[:-1]):
            self.advance(cell, heading, heading, through_gate=False, grow=True)

    def __len__(self) -> int:
        return len(self._headward)

    def __contains__(self, cell: object) -> bool:
        return cell in self._headward

    def __iter__(self) -> Iterator[Cell]:
        cell = self.head
        yield cell
        while link := self._tailward[cell]:
            cell = link[0]
            yield cell

    def joints(self, cell: Cell) -> tuple[Direction | None, Direction | None]:
        """The ways from one part toward the head and toward the tail."""
        headward, tailward = self._headward[cell], self._tailward[cell]
        return headward[1] if headward else None, tailward[1] if tailward else None

    def advance(
        self, cell: Cell, left_by: Direction, heading: Direction, *, through_gate: bool, grow: bool
    ) -> None:
        """Put the head on `cell`, which may be the one that the tail is leaving."""
        self.heading = heading
        if not grow and self.head == self.tail:
            self.head = self.tail = cell
            self._headward, self._tailward = {cell: None}, {cell: None}
            return
        if not grow:
            self.shrink()
        self._headward[self.head] = (cell, left_by, through_gate)
        self._headward[cell] = None
        self._tailward[cell] = (self.head, OPPOSITE[heading], through_gate)
        if through_gate:
            self.links_in_gates += 1
        self.head = cell

    def shrink(self) -> None:
        """Drop the tail. A lone head stays."""
        if link := self._headward[self.tail]:
            del self._headward[self.tail], self._tailward[self.tail]
            self.tail, _, through_gate = link
            self._tailward[self.tail] = None
            if through_gate:
                self.links_in_gates -= 1

    def reverse(self) -> None:
        """Swap the ends. The new head faces away from the way the snake left that cell."""
        link = self._headward[self.tail]
        self.heading = OPPOSITE[link[1] if link else self.heading]
        self.head, self.tail = self.tail, self.head
        self._headward, self._tailward = self._tailward, self._headward

    def copy(self) -> Snake:
        twin = copy.copy(self)
        twin._headward = self._headward.copy()
        twin._tailward = self._tailward.copy()
        return twin
