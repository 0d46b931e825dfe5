"""The autopilot's path, shown to a player who may or may not follow it."""

from snake_tui.autopilot.games import seeker_for
from snake_tui.autopilot.lookahead import Lookahead
from snake_tui.autopilot.memory import Memory
from snake_tui.engine import Cell, Game, Level

# A player who leaves the path keeps seeing it for so long, and may well rejoin it.
STRAY_TICKS = 8


class Hint:
    """The path shown in one game. It is planned again only when an apple or a gate changes."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self._seeker, self._memory = seeker_for(level), Memory(level)
        self._path: list[Cell] = []
        self._surroundings: object = None
        self._stray_ticks = 0

    def path(self, game: Game) -> list[Cell]:
        """Ask once after each tick."""
        sight = self._memory.sight_of(game)
        if isinstance(self._seeker, Lookahead):  # Things move, so it checks its plan at each tick.
            return self._seeker.route(sight)
        head, surroundings = (
            sight.snake.head,
            (tuple(sight.apples), sight.gate_cells, id(sight.terrain)),
        )
        if head in self._path:
            del self._path[: self._path.index(head) + 1]
            self._stray_ticks = 0
        else:
            self._stray_ticks += 1
        if not self._path or surroundings != self._surroundings or self._stray_ticks > STRAY_TICKS:
            self._path = [stop.cell for stop in self._seeker.plan(sight)]
            self._surroundings, self._stray_ticks = surroundings, 0
        return self._path
