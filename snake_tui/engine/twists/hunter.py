"""A patrol with no track, which makes for the head."""

from collections.abc import Iterable

from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import Cell, distance
from snake_tui.engine.level import Level
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.engine.twists.twist import Twist, tr_noop
from snake_tui.engine.world import Layer, Marker, World


class Hunter(Twist):
    name, title = "hunter", tr_noop("Hunter")
    line = tr_noop("A slow hunter makes for your head. Your body keeps it off.")
    shows = ("hunter",)

    def __init__(self, level: Level, tuning: TwistTuning) -> None:
        super().__init__(level, tuning)
        floor = sorted(level.terrain.reachable)
        self._cell = max(floor, key=lambda cell: distance(cell, level.snake[0]))

    def catches(self, world: World, contestant: Contestant) -> Fate | None:
        return Fate.HUNTED if contestant.target == self._cell else None

    def update(self, world: World) -> None:
        if world.tick % self.tuning.hunter_ticks_a_step or not (world.tick and world.alive):
            return
        own, (x, y) = world.alive[0], self._cell
        head = own.snake.head
        dx, dy = head[0] - x, head[1] - y
        across, along = (x + (1 if dx > 0 else -1), y), (x, y + (1 if dy > 0 else -1))
        for cell in (across, along) if abs(dx) > abs(dy) else (along, across):
            if cell == head or world.is_free(cell):
                world.latest.changed += self._cell, cell
                self._cell = cell
                break
        if self._cell == head:
            own.target = head
            world.eliminate(own, Fate.HUNTED)

    def lights(self, world: World) -> Iterable[Cell]:
        return (self._cell,)

    def markers(self, world: World) -> dict[Cell, Marker]:
        return {self._cell: Marker("hunter", layer=Layer.OVER_SNAKES)}
