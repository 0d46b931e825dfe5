"""The last moments of a boss, shown again slowly."""

from collections.abc import Callable

from snake_tui.descent.room import Room
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.record import MOVE_OF
from snake_tui.translation import tr
from snake_tui.ui.game.widgets.run_arena import RunArena
from snake_tui.ui.kit.ticker import Ticker

TICKS, STEP_S, LINGER_S = 6, 0.35, 0.7


class SlowKill:
    """Plays the end of a `replay` of the room, and leaves the run alone.

    `then` must draw the run again.
    """

    def __init__(
        self,
        attempt: Attempt,
        replay: Room,
        arena: RunArena,
        ticker: Ticker,
        then: Callable[[], None],
    ) -> None:
        self._arena, self._ticker, self._then = arena, ticker, then
        self._run = attempt.run.copy()
        self._run.game = replay
        moves = [MOVE_OF[letter] for letter in attempt.record.moves[-attempt.run.game.tick :]]
        for move in moves[:-TICKS]:
            self._run.game.make(move)
        self._left = moves[-TICKS:]

    def start(self) -> None:
        self._ticker.start(LINGER_S, self._rewind)

    def _rewind(self) -> None:
        self._arena.show(self._run)
        self._arena.board.announce(tr("Once more, slowly"))
        self._ticker.start(STEP_S, self._step)

    def _step(self) -> None:
        self._run.game.make(self._left.pop(0))
        self._arena.advance(self._run, STEP_S)
        if not self._left:
            self._ticker.start(LINGER_S, self._then)
