"""Eaten apples set their row and their column on fire."""

from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.engine.twists.twist import Twist, fed_at, tr_noop
from snake_tui.engine.world import Layer, Marker, World


class Sparks(Twist):
    name, title = "sparks", tr_noop("Sparks")
    line = tr_noop("Soon after you eat, that row and column burn. Keep your head out.")
    shows = ("fire",)

    def __init__(self, level: Level, tuning: TwistTuning) -> None:
        super().__init__(level, tuning)
        self._lit: tuple[tuple[Cell, int], ...] = ()  # Each spark, and the tick when it flares up.

    def catches(self, world: World, contestant: Contestant) -> Fate | None:
        x, y = contestant.target
        for (column, row), flares_at in self._lit:
            if world.tick > flares_at and (x == column or y == row):
                return Fate.BURNED
        return None

    def update(self, world: World) -> None:
        if self._lit and world.tick >= self._lit[0][1] + self.tuning.sparks_fire_ticks:
            self._lit = self._lit[1:]
        meal = fed_at(world) if world.latest.events else None
        if meal and len(self._lit) < self.tuning.sparks_at_once:
            self._lit = (*self._lit, (meal, world.tick + self.tuning.sparks_fuse_ticks))

    def markers(self, world: World) -> dict[Cell, Marker]:
        markers, level = dict[Cell, Marker](), world.level
        for (column, row), flares_at in reversed(self._lit):
            fire = Marker("fire", is_pending=world.tick < flares_at, layer=Layer.UNDER_APPLES)
            markers |= {(x, row): fire for x in range(level.width)}
            markers |= {(column, y): fire for y in range(level.height)}
        return markers
