"""Watching the autopilot."""

from textual.app import ComposeResult
from textual.widgets import Static

from snake_tui.autopilot.flights import Autopilot
from snake_tui.engine import Status
from snake_tui.play.attempt import Attempt, Speed, Standing, Terms
from snake_tui.play.setup import Setup
from snake_tui.ui.keys import bind
from snake_tui.ui.screens.game import GameScreen
from snake_tui.ui.screens.paced import PACE_BINDINGS, Paced
from snake_tui.ui.ticker import Pace
from snake_tui.ui.widgets.arena import Arena
from snake_tui.ui.widgets.transport import buttons, pace_buttons

BETWEEN_STAGES_S = 1.5


class WatchScreen(Paced):
    """The autopilot's games are never stored. One taken over is practice, if it `is_kept`."""

    BINDINGS = [
        *PACE_BINDINGS,
        bind("t", "take_over", "Take over"),
        bind("r", "restart", "Restart"),
    ]

    def __init__(self, setup: Setup, *, is_kept: bool = True) -> None:
        super().__init__(Pace(fastest=128))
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
        self.play()

    def restart_if_over(self) -> None:
        if self._is_over:
            self._restart()

    def action_restart(self) -> None:
        self._restart()
        self.play()

    def action_take_over(self) -> None:
        if not self.attempt.run.is_over:
            terms = Terms(speed=Speed(self.app.settings.speed), standing=Standing.PRACTICE)
            attempt = Attempt(self.attempt.setup, terms, moves=self.attempt.record.moves)
            self.app.push_screen(GameScreen(attempt, is_kept=self._is_kept), self._leave_too)

    def _leave_too(self, _: None) -> None:
        self.call_later(self.close)

    def _restart(self) -> None:
        self._begin(self.attempt.setup.retry(self.attempt.run.game.stage))
        self.arena.show(self.attempt.run)

    def _begin(self, setup: Setup) -> None:
        self.attempt = Attempt(setup, Terms(standing=Standing.PRACTICE))
        self._autopilot = Autopilot(self.attempt.run.game)

    def play(self) -> None:
        run = self.attempt.run
        if run.is_between_stages:
            run.next_stage()
            self._autopilot = Autopilot(run.game)
        interval_s, ticks = self.pace.frame(run.game.level.tick_ms)
        self.ticker.start(interval_s, lambda: self._play_frame(ticks))
        self.arena.board.announce()
        self.show_controls()

    def _play_frame(self, ticks: int) -> None:
        run = self.attempt.run
        for remaining in reversed(range(ticks)):
            self.attempt.step(self._autopilot.choose())
            self.arena.advance(run, path=() if remaining else self._autopilot.pilot.path())
            if run.is_between_stages:
                self.arena.board.announce("Mission complete")
                self.ticker.start(BETWEEN_STAGES_S, self.play)
                return
            if self._is_over:
                verdicts = {Status.WON: "won", Status.DEAD: "died", Status.PLAYING: "is stuck"}
                self.arena.board.announce(
                    f"The autopilot {verdicts[run.game.status]}", f"after {run.ticks:,} moves"
                )
                self.pause()
                return

    def show_controls(self) -> None:
        play = buttons(("‖" if self.is_playing else "►", "play_or_pause"))
        self._controls.update(
            f"\n{play}{pace_buttons(self.pace)}{buttons(('Take over', 'take_over'))}", layout=False
        )
