"""Fire on the floor. It always shows before it burns, and it harms only the player's head."""

from collections.abc import Iterable

from snake_tui.descent import cells
from snake_tui.descent.parts import RoomPiece
from snake_tui.descent.second.settings import settings_of
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.world import Layer, Marker, World

_WARNING = Marker("fire", is_pending=True, layer=Layer.UNDER_APPLES)
_FIRE = Marker("fire", layer=Layer.UNDER_APPLES)


class Flames(RoomPiece):
    """A room's fires. `lit` has the ticks on which each cell burns."""

    def __init__(self, level: Level) -> None:
        self.lit: dict[Cell, range] = {}

    def light(self, world: World, places: Iterable[Cell], ticks: int | None = None) -> None:
        """Set cells to burn after a warning, for so many ticks or for the usual time."""
        settings = settings_of(world)
        start = world.tick + settings.fuse_ticks
        burning = range(start, start + (ticks or settings.fire_ticks))
        self.lit = dict.fromkeys(filter(world.terrain.is_floor, places), burning) | self.lit

    def burns(self, cell: Cell, tick: int) -> bool:
        return tick in self.lit.get(cell, ())

    def update(self, world: World) -> None:
        if self.lit:
            self.lit = {at: ticks for at, ticks in self.lit.items() if ticks.stop > world.tick + 1}

    def markers(self, world: World) -> dict[Cell, Marker]:
        return {at: _FIRE if self.burns(at, world.tick + 1) else _WARNING for at in self.lit}


def row(y: int) -> list[Cell]:
    return [(x, y) for x in range(cells.WIDTH)]


def column(x: int) -> list[Cell]:
    return [(x, y) for y in range(cells.HEIGHT)]
