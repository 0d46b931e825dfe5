"""Water that comes in from the bottom, goes out, and comes in from the top."""

from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.engine.twists.twist import Twist, tr_noop
from snake_tui.engine.world import Layer, Marker, World


class Tide(Twist):
    name, title = "tide", tr_noop("Tide")
    line = tr_noop("Water comes in and goes out. Keep your head dry.")
    shows = ("water",)

    def __init__(self, level: Level, tuning: TwistTuning) -> None:
        super().__init__(level, tuning)
        self._height = level.height
        self._deepest = max(1, level.height // tuning.tide_part)
        self._begins_at_top = 2 * level.snake[0][1] > level.height
        self._wet = range(0)

    def catches(self, world: World, contestant: Contestant) -> Fate | None:
        return Fate.DROWNED if contestant.target[1] in self._wet else None

    def update(self, world: World) -> None:
        if world.tick % self.tuning.tide_ticks_a_row == 0:
            self._wet = self._rows(world.tick // self.tuning.tide_ticks_a_row)

    def markers(self, world: World) -> dict[Cell, Marker]:
        now = world.tick // self.tuning.tide_ticks_a_row
        soon = range(now + 1, now + 1 + self.tuning.tide_warning_rows)
        rows = set(self._wet).union(*map(self._rows, soon))
        return {
            (x, y): Marker("water", is_pending=y not in self._wet, layer=Layer.UNDER_APPLES)
            for y in rows
            for x in range(world.level.width)
        }

    def _rows(self, beat: int) -> range:
        """The wet rows, once the water has moved `beat` times."""
        tides, phase = divmod(beat, 2 * self._deepest)
        depth = self._deepest - abs(phase - self._deepest)
        is_at_top = self._begins_at_top != bool(tides % 2)
        return range(depth) if is_at_top else range(self._height - depth, self._height)
