"""The autopilot, playing quietly beside a menu."""

from snake_tui.autopilot.games import Autopilot
from snake_tui.engine import Game, Level, Status
from snake_tui.engine.twists.tuning import FIRST_TUNING, TwistTuning
from snake_tui.runs import setup
from snake_tui.ui.board.animated import WorldBoard
from snake_tui.ui.board.event_effects import FINALE_S
from snake_tui.ui.kit import ticker
from snake_tui.ui.kit.ticker import Ticker
from snake_tui.ui.look.tiles import LARGE, SQUARE

LONGEST = 30  # A longer snake would hide the board.
PATIENCE_S = 60.0  # Without input, after which nobody is taken to be looking.


class Demo(WorldBoard):
    frame_s = 1 / 22

    def __init__(
        self, level: Level, scenery: str, twist_tuning: TwistTuning = FIRST_TUNING
    ) -> None:
        super().__init__((LARGE, SQUARE))
        self.level, self.scenery = level, scenery
        self._twist_tuning = twist_tuning
        self.ticker = Ticker(self)
        self._rests_at = 0.0

    def on_mount(self) -> None:
        self.context.input_received.subscribe(self, lambda _: self.wake(), immediate=True)
        self.context.focus_changed.subscribe(self, self._follow_focus, immediate=True)
        self._begin()

    def on_resize(self) -> None:
        self.wake()

    def play(self, level: Level) -> None:
        self.level = level
        self._begin()

    def wake(self) -> None:
        self._rests_at = ticker.now() + PATIENCE_S
        if self._is_watched and not self.ticker.callback:
            self.ticker.start(self.level.tick_ms / 1000, self._tick)

    @property
    def _is_watched(self) -> bool:
        is_seen = self.screen.is_active and self.size.area > 0 and self.context.has_focus
        return is_seen and self.has_effects and ticker.now() < self._rests_at

    @property
    def _is_going_on(self) -> bool:
        is_short = len(self._game.snake) <= LONGEST
        return self._game.status is Status.PLAYING and is_short and not self._autopilot.is_stuck

    def _follow_focus(self, _: object) -> None:
        if self.context.has_focus:
            self.wake()

    def _begin(self) -> None:
        self._game = Game(self.level, seed=setup.new_seed(), twist_tuning=self._twist_tuning)
        self._autopilot = Autopilot(self._game)
        self._ended_at = 0.0
        self.show_world(self._game.world, visited=None)

    def _tick(self) -> None:
        if not self._is_watched:
            self.ticker.stop()
            self.settle()
        elif self._is_going_on:
            self._game.play(self._autopilot.choose())
            self.advance(self._game.world, self.ticker.interval_s)
            self._ended_at = ticker.now()
        elif ticker.now() > self._ended_at + 2 * FINALE_S:
            self._begin()
