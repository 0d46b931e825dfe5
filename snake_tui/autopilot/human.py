"""A pilot with a person's limits, for putting stages in order. It is a model, not a measurement."""

import random
from collections import deque
from typing import Generic, TypeVar

from snake_tui.autopilot.games import seeker_for
from snake_tui.autopilot.memory import Memory
from snake_tui.engine import Direction, Game, Status

REACTION_MS = 250
TIMING_SPREAD_MS = 35  # A key aimed at the middle of a tick is late if it is out by half a tick.

Board = TypeVar("Board")


class Reflexes(Generic[Board]):
    """A person's delays. The board is seen a reaction time late, and now and then a key is late.

    `meant` is the turns since the board that is seen, which the person assumes to have been made.
    """

    def __init__(self, seed: int) -> None:
        self._chance = random.Random(f"human/{seed}")

    def catch_up(self, tick_ms: int) -> None:
        """Begin with no delay, as after a pause. Call this before the first tick, too."""
        delay = max(1, round(REACTION_MS / tick_ms))
        self._tick_ms = tick_ms
        self._boards = deque[Board](maxlen=delay + 1)
        self._keys = deque[Direction]()
        self.meant = deque[Direction | None](maxlen=delay)

    def see(self, present: Board) -> Board:
        """The board as it is seen on this tick."""
        self._boards.append(present)
        return self._boards[0]

    def press(self, turn: Direction | None) -> Direction | None:
        """The key that arrives on this tick. Those that follow a late one have to wait."""
        self.meant.append(turn)
        if turn:
            self._keys.append(turn)
            error_ms = self._chance.gauss(0, TIMING_SPREAD_MS)
            if len(self._keys) == 1 and error_ms > self._tick_ms / 2:
                return None
        return self._keys.popleft() if self._keys else None


class HumanPilot:
    """A pilot for one game, which plans as the autopilot does but has a person's reflexes."""

    def __init__(self, game: Game, seed: int) -> None:
        self._game = game
        self._seeker, self._memory = seeker_for(game.level), Memory(game.level)
        self._reflexes = Reflexes[Game](seed)
        self._reflexes.catch_up(game.level.tick_ms)

    def choose(self) -> Direction | None:
        seen = self._reflexes.see(self._game.copy())
        self._memory.look(seen)
        expected = seen.imagined()
        for turn in self._reflexes.meant:
            if expected.status is Status.PLAYING:
                expected.play(turn)
        way = self._seeker.choose(self._memory.recall(expected))
        return self._reflexes.press(None if way is expected.snake.heading else way)
