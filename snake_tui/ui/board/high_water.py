"""How far the tide will come in. A stage begins dry, so its preview would not show it."""

from typing import NamedTuple

from snake_tui.engine import Cell
from snake_tui.engine.events import Tick
from snake_tui.engine.twists.tide import Tide
from snake_tui.engine.world import World


class HighWater(NamedTuple):
    tick: int = 0
    cells: tuple[Cell, ...] = ()


def first_high_water(world: World) -> HighWater:
    if world.piece(Tide) is None:
        return HighWater()
    later = world.copy()
    tide = later.piece(Tide)
    assert tide is not None
    later.tick, later.latest = tide.rising_ticks, Tick([], [])
    tide.update(later)
    return HighWater(later.tick, tuple(tide.markers(later)))
