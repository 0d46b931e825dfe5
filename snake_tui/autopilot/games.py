"""The right pilot for a level."""

from snake_tui.autopilot.filler import Filler
from snake_tui.autopilot.lookahead import Lookahead
from snake_tui.autopilot.memory import Memory
from snake_tui.autopilot.open_floor import OpenFloor
from snake_tui.autopilot.seeker import Seeker
from snake_tui.autopilot.sight import Pilot
from snake_tui.autopilot.tour import TourPilot
from snake_tui.engine import Direction, Game, Level
from snake_tui.engine.missions import GoalKind

SPARE_TICKS = 2_000


def seeker_for(level: Level) -> Seeker | Lookahead:
    """The pilot that goes from one target to the next."""
    return Lookahead() if level.twists else Seeker(level)


def pilot_for(level: Level) -> Pilot:
    area = OpenFloor.of(level)
    filling = area and (Filler.fitting(level, area) or TourPilot.fitting(level, area))
    return filling or seeker_for(level)


class Autopilot:
    """A pilot for one game from its start, which knows when that game is going nowhere."""

    def __init__(self, game: Game) -> None:
        level = game.level
        self.pilot = pilot_for(level)
        self._game, self._memory = game, Memory(level)
        opens_ms = max(rules.from_ms if rules else 0 for rules in (level.apples, level.gates))
        self._opening_tick = opens_ms // level.tick_ms
        # No pilot needs longer to reach an apple than it takes to tour the floor.
        self._patience = SPARE_TICKS + len(level.terrain.reachable)
        self._progress: object = None
        self._progress_tick = 0

    @property
    def is_stuck(self) -> bool:
        return self._game.tick - max(self._progress_tick, self._opening_tick) > self._patience

    def choose(self) -> Direction:
        game = self._game
        # Both only rise, and only so far: that is why every game ends.
        goals = [goal for goal in game.goals if goal.name is not GoalKind.SHORT]
        progress = [min(goal.have, goal.need) for goal in goals] or game.max_length
        if progress != self._progress:
            self._progress, self._progress_tick = progress, game.tick
        return self.pilot.choose(self._memory.sight_of(game))
