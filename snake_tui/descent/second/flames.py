"""Fire on the floor. It always shows before it burns, and it harms only the player's head."""

from collections.abc import Iterable

from snake_tui.descent import cells
from snake_tui.descent.parts import RoomPiece
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.world import Layer, Marker, World

FUSE_TICKS, FIRE_TICKS = 12, 8
_WARNING, _FIRE = (Marker("fire", is_pending=it, layer=Layer.UNDER_APPLES) for it in (True, False))


class Flames(RoomPiece):
    """`lit` has the ticks on which each cell burns."""

    def __init__(self, level: Level) -> None:
        self.lit: dict[Cell, range] = {}

    def light(self, world: World, places: Iterable[Cell], ticks: int = FIRE_TICKS) -> None:
        burning = range(world.tick + FUSE_TICKS, world.tick + FUSE_TICKS + ticks)
        self.lit = dict.fromkeys(filter(world.terrain.is_floor, places), burning) | self.lit

    def burns(self, cell: Cell, tick: int) -> bool:
        return tick in self.lit.get(cell, ())

    def update(self, world: World) -> None:
        if self.lit:
            self.lit = {at: ticks for at, ticks in self.lit.items() if ticks.stop > world.tick + 1}

    def markers(self, world: World) -> dict[Cell, Marker]:
        return {at: _FIRE if world.tick + 1 in it else _WARNING for at, it in self.lit.items()}


def row(y: int) -> list[Cell]:
    return [(x, y) for x in range(cells.WIDTH)]


def column(x: int) -> list[Cell]:
    return [(x, y) for y in range(cells.HEIGHT)]
