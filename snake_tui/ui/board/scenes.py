"""What the board shows: a tile for each cell."""

from collections.abc import Iterable, Mapping
from itertools import product
from typing import Protocol

from textual.geometry import Region

from snake_tui.engine import Cell, Level
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.scenery import VARIANTS
from snake_tui.ui.look.tiles import FLOOR, Tile

_TEXTURED = {
    Kind.WALL: [Tile(Kind.WALL, variant) for variant in VARIANTS],
    Kind.FLOOR: [*(Tile(Kind.FLOOR, variant) for variant in VARIANTS), *[FLOOR] * 44],
}


class Scene(Protocol):
    width: int
    height: int

    @property
    def focus(self) -> Cell:
        """The cell that stays in view when the map is too large to show."""
        ...

    def tile(self, cell: Cell) -> Tile: ...


class MovingScene(Scene, Protocol):
    def glide(self, progress: float) -> set[Cell]:
        """Draw so much of the last move, and give the cells to draw again."""
        ...


class StillScene:
    def __init__(self, size: tuple[int, int], tiles: Mapping[Cell, Tile], focus: Cell) -> None:
        self.width, self.height = size
        self.tiles = tiles
        self.focus = focus

    def tile(self, cell: Cell) -> Tile:
        return self.tiles.get(cell, FLOOR)


def wall_tiles(level: Level) -> dict[Cell, Tile]:
    return (
        {cell: textured(Kind.WALL, cell) for cell in level.walls}
        | dict.fromkeys(level.immune_walls, Tile(Kind.IMMUNE))
        | dict.fromkeys(level.drawn_gates, Tile(Kind.GATE))
    )


def textured(kind: Kind, cell: Cell) -> Tile:
    """A wall or the floor, with a texture that looks scattered. Most of the floor has none."""
    x, y = cell
    tiles = _TEXTURED[kind]
    return tiles[(x * x * 31 + y * y * 17 + x * y * 7 + x * 3 + y) % 97 % len(tiles)]


def lower_half(scene: Scene, x: int, y: int) -> Tile:
    """The tile that shares a character with this cell, in half blocks."""
    return scene.tile((x, y + 1)) if y + 1 < scene.height else FLOOR


def cells_in(view: Region) -> Iterable[Cell]:
    return product(view.column_range, view.line_range)
