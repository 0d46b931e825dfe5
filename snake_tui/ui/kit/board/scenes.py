"""What the board shows: a tile for each cell."""

from collections.abc import Mapping
from typing import Protocol

from snake_tui.engine import Cell, Level
from snake_tui.ui.kit.look.kinds import Kind
from snake_tui.ui.kit.look.tiles import FLOOR, Tile


class Scene(Protocol):
    width: int
    height: int

    @property
    def focus(self) -> Cell:
        """The cell that stays in view when the map is too large to show."""
        ...

    def tile(self, cell: Cell) -> Tile: ...


class StillScene:
    def __init__(self, size: tuple[int, int], tiles: Mapping[Cell, Tile], focus: Cell) -> None:
        self.width, self.height = size
        self.tiles = tiles
        self.focus = focus

    def tile(self, cell: Cell) -> Tile:
        return self.tiles.get(cell, FLOOR)


def wall_tiles(level: Level) -> dict[Cell, Tile]:
    return (
        dict.fromkeys(level.walls, Tile(Kind.WALL))
        | dict.fromkeys(level.immune_walls, Tile(Kind.IMMUNE))
        | dict.fromkeys(level.drawn_gates, Tile(Kind.GATE))
    )
