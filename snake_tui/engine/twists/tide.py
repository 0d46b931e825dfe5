"""Water that comes in from the bottom, goes out, and comes in from the top."""

from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.twists.twist import Twist, tr_noop
from snake_tui.engine.world import Layer, Marker, World

BEAT = 8  # The ticks in which the water moves by one row.


class Tide(Twist):
    name, title = "tide", tr_noop("Tide")
    line = tr_noop("Water comes in and goes out. Keep your head dry.")
    shows = ("water",)

    def __init__(self, level: Level) -> None:
        self._height, self._deepest = level.height, max(1, level.height // 3)
        self._begins_at_top = 2 * level.snake[0][1] > level.height
        self._wet = range(0)

    def catches(self, world: World, contestant: Contestant) -> Fate | None:
        return Fate.DROWNED if contestant.target[1] in self._wet else None

    def update(self, world: World) -> None:
        if world.tick % BEAT == 0:
            self._wet = self._rows(world.tick // BEAT)

    def markers(self, world: World) -> dict[Cell, Marker]:
        rows = {*self._wet, *self._rows(world.tick // BEAT + 1)}
        return {
            (x, y): Marker("water", is_pending=y not in self._wet, layer=Layer.UNDER_APPLES)
            for y in rows
            for x in range(world.level.width)
        }

    def _rows(self, beat: int) -> range:
        tides, phase = divmod(beat, 2 * self._deepest)
        depth = self._deepest - abs(phase - self._deepest)
        is_at_top = self._begins_at_top != bool(tides % 2)
        return range(depth) if is_at_top else range(self._height - depth, self._height)
