"""A pilot with a person's limits, for putting stages in order. It is a model, not a measurement."""

import random
from collections import deque

from snake_tui.autopilot.memory import Memory
from snake_tui.autopilot.seeker import Seeker
from snake_tui.engine import Direction, Game, Status

REACTION_MS = 250
TIMING_SPREAD_MS = 35  # A key aimed at the middle of a tick is late if it is out by half a tick.


def reaction_ticks(tick_ms: int) -> int:
    return max(1, round(REACTION_MS / tick_ms))


class Fingers:
    """Now and then a key comes a tick late, and those that follow it must wait."""

    def __init__(self, seed: str) -> None:
        self._chance = random.Random(f"human/{seed}")
        self.keys: deque[Direction] = deque()

    def press(self, meant: Direction | None, tick_ms: int) -> Direction | None:
        """The key that arrives on this tick."""
        if meant:
            self.keys.append(meant)
            error_ms = self._chance.gauss(0, TIMING_SPREAD_MS)
            if len(self.keys) == 1 and error_ms > tick_ms / 2:
                return None
        return self.keys.popleft() if self.keys else None


class HumanPilot:
    """A pilot that sees the board a reaction time late, and assumes that its keys took effect."""

    def __init__(self, game: Game, seed: int) -> None:
        self._game = game
        self._seeker, self._memory = Seeker(game.level), Memory(game.level)
        self._fingers, delay = Fingers(str(seed)), reaction_ticks(game.level.tick_ms)
        self._past = deque([game.copy()], maxlen=delay + 1)
        self._meant: deque[Direction | None] = deque(maxlen=delay)

    def choose(self) -> Direction | None:
        if self._game.tick:
            self._past.append(self._game.copy())
        self._memory.look(self._past[0])
        expected = self._past[0].copy()
        for turn in self._meant:
            if expected.status is Status.PLAYING:
                expected.play(turn)
        way = self._seeker.choose(self._memory.recall(expected))
        self._meant.append(None if way is expected.snake.heading else way)
        return self._fingers.press(self._meant[-1], self._game.level.tick_ms)
