"""Watching the autopilot."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from snake_tui.autopilot.flights import Autopilot
from snake_tui.engine import Status
from snake_tui.play.attempt import Attempt, Speed, Standing, Terms
from snake_tui.play.setup import Setup
from snake_tui.ui.keys import bind
from snake_tui.ui.screens.game import GameScreen
from snake_tui.ui.screens.page import Page
from snake_tui.ui.screens.viewer import PACE_BINDINGS
from snake_tui.ui.styles import sheet
from snake_tui.ui.ticker import Pace, Ticker
from snake_tui.ui.widgets.arena import Arena
from snake_tui.ui.widgets.transport import buttons, pace_buttons

BETWEEN_STAGES_S = 1.5


class WatchScreen(Page[None]):
    """The autopilot's games are never stored. One taken over is practice, if it `is_kept`."""

    CSS_PATH = sheet("arena")
    BINDINGS = [
        Binding("space,p,P", "play_or_pause", "Play", key_display="Space"),
        *PACE_BINDINGS,
        bind("t", "take_over", "Take over"),
        bind("r", "restart", "Restart"),
    ]

    def __init__(self, setup: Setup, *, is_kept: bool = True) -> None:
        super().__init__()
        self.ticker = Ticker(self)
        self.pace = Pace(fastest=128)
        self._is_kept = is_kept
        self._controls = Static(classes="links")
        self._begin(setup)
        self.arena = Arena(self.attempt.run, self._controls)
        self.arena.scoreboard.label = "Autopilot"

    @property
    def _is_over(self) -> bool:
        return self.attempt.run.is_over or self._autopilot.is_stuck

    def content(self) -> ComposeResult:
        yield self.arena

    def on_mount(self) -> None:
        self.arena.show(self.attempt.run)
        self._play()

    def on_screen_suspend(self) -> None:
        self._pause()

    def action_play_or_pause(self) -> None:
        if self.ticker.callback:
            self._pause()
        elif self._is_over:
            self.action_restart()
        else:
            self._play()

    def action_pace(self, by: float) -> None:
        self.pace.change(by)
        if self.ticker.callback:
            self._play()
        else:
            self._pause()

    def action_restart(self) -> None:
        self._begin(self.attempt.setup.retry(self.attempt.run.game.stage))
        self.on_mount()

    def action_take_over(self) -> None:
        if not self.attempt.run.is_over:
            terms = Terms(speed=Speed(self.app.settings.speed), standing=Standing.PRACTICE)
            attempt = Attempt(self.attempt.setup, terms, moves=self.attempt.record.moves)
            self.app.push_screen(GameScreen(attempt, is_kept=self._is_kept), self._leave_too)

    def _leave_too(self, _: None) -> None:
        self.call_later(self.close)

    def _begin(self, setup: Setup) -> None:
        self.attempt = Attempt(setup, Terms(standing=Standing.PRACTICE))
        self._autopilot = Autopilot(self.attempt.run.game)

    def _play(self) -> None:
        run = self.attempt.run
        if run.is_between_stages:
            run.next_stage()
            self._autopilot = Autopilot(run.game)
        interval_s, ticks = self.pace.frame(run.game.level.tick_ms)
        self.ticker.start(interval_s, lambda: self._play_frame(ticks))
        self.arena.board.announce()
        self._show_controls()

    def _pause(self) -> None:
        self.ticker.stop()
        self._show_controls()

    def _play_frame(self, ticks: int) -> None:
        run = self.attempt.run
        for remaining in reversed(range(ticks)):
            self.attempt.step(self._autopilot.choose())
            self.arena.advance(run, path=() if remaining else self._autopilot.pilot.path())
            if run.is_between_stages:
                self.arena.board.announce("Mission complete")
                self.ticker.start(BETWEEN_STAGES_S, self._play)
                return
            if self._is_over:
                verdicts = {Status.WON: "won", Status.DEAD: "died", Status.PLAYING: "is stuck"}
                self.arena.board.announce(
                    f"The autopilot {verdicts[run.game.status]}", f"after {run.ticks:,} moves"
                )
                self._pause()
                return

    def _show_controls(self) -> None:
        play = buttons(("‖" if self.ticker.callback else "►", "play_or_pause"))
        self._controls.update(
            f"\n{play}{pace_buttons(self.pace)}{buttons(('Take over', 'take_over'))}", layout=False
        )
