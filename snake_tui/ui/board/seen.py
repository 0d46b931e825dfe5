"""What a snake has seen of a dark stage."""

from collections.abc import Iterable
from functools import cache

from snake_tui.engine import Cell, Level
from snake_tui.engine.geometry import OFFSET, disc


class SeenCells:
    """The cells that have been in sight of the head, from the places that it has `visited`."""

    def __init__(self, level: Level, visited: Iterable[Cell]) -> None:
        self.cells: set[Cell] = set()
        self._level = level
        self._visited: set[Cell] = set()
        for cell in sorted(visited):  # In this order, most have a neighbour that came before.
            self.look_from(cell)

    def look_from(self, head: Cell) -> None:
        level, (x, y) = self._level, head
        if level.sight is None or head in self._visited:
            return
        offsets = disc(level.sight)
        for dx, dy in OFFSET.values():
            if (x + dx, y + dy) in self._visited:
                offsets = _out_of_sight_of((dx, dy), level.sight)
                break
        self._visited.add(head)
        near = [(x + dx, y + dy) for dx, dy in offsets]
        if level.wrap:
            near = [(column % level.width, row % level.height) for column, row in near]
        self.cells.update(near)


@cache
def _out_of_sight_of(neighbour: Cell, sight: int) -> list[Cell]:
    """The offsets that are in sight of a cell, and not of this neighbour of it."""
    shared = {(x + neighbour[0], y + neighbour[1]) for x, y in disc(sight)}
    return [offset for offset in disc(sight) if offset not in shared]
