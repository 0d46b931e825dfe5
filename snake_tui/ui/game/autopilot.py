"""Watching the autopilot."""

from collections.abc import Sequence
from dataclasses import replace

from textual.app import ComposeResult
from textual.widgets import Static

from snake_tui.autopilot.games import Autopilot
from snake_tui.engine import Cell, Status
from snake_tui.engine.game import Move
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.setup import Setup
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.game.widgets.run_arena import RunArena
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.ticker import Pace
from snake_tui.ui.kit.widgets.transport import buttons, pace_buttons
from snake_tui.ui.pages.paced import PACE_BINDINGS, Paced

BETWEEN_STAGES_S = 1.5


_VERDICTS = {
    Status.WON: tr_noop("The autopilot won"),
    Status.DEAD: tr_noop("The autopilot died"),
    Status.PLAYING: tr_noop("The autopilot is stuck"),
}


class AutopilotScreen(Paced):
    """The autopilot's games are never stored. One that is taken over is."""

    take_over = routes.TAKE_OVER
    make_arena: type[RunArena] = RunArena
    BINDINGS = [
        *PACE_BINDINGS,
        bind("t", "take_over", tr_noop("Take over")),
        bind("r", "restart", tr_noop("Restart")),
    ]

    def __init__(self, setup: Setup) -> None:
        super().__init__(Pace(fastest=128))
        self._controls = Static(classes="links")
        self._begin(setup)
        self.arena = self.make_arena(self.attempt.run, self._controls)
        self.arena.scoreboard.label = tr("Autopilot")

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

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "take_over" or not self.attempt.run.is_over

    def action_restart(self) -> None:
        self._restart()
        self.play()

    def action_take_over(self) -> None:
        self.go(self.take_over(self.attempt.record), self._close_too)

    def _close_too(self) -> None:
        self.call_later(self.close)

    def _restart(self) -> None:
        setup = self.attempt.setup
        self._begin(replace(setup.retry(self.attempt.run.game.stage), mode_data=setup.mode_data))
        self.arena.show(self.attempt.run)

    def _begin(self, setup: Setup) -> None:
        self.attempt = Attempt(setup, PlayOptions())
        self._begin_stage()

    def _begin_stage(self) -> None:
        self._autopilot = Autopilot(self.attempt.run.game)

    def _choose(self) -> Move:
        return self._autopilot.choose()

    def _path(self) -> Sequence[Cell]:
        return self._autopilot.pilot.path()

    def _news_of_clear(self) -> str:
        return tr("Mission complete")

    def play(self) -> None:
        run = self.attempt.run
        if run.is_between_stages:
            run.next_stage()
            self._begin_stage()
        interval_s, ticks = self.pace.frame(run.game.level.tick_ms)
        self.ticker.start(interval_s, lambda: self._play_frame(ticks))
        self.arena.board.announce()
        self.show_state()

    def _play_frame(self, ticks: int) -> None:
        run = self.attempt.run
        for remaining in reversed(range(ticks)):
            self.attempt.step(self._choose())
            path = () if remaining else self._path()
            self.arena.advance(run, self.ticker.interval_s / ticks, path=path)
            if run.is_between_stages:
                self.arena.board.announce(self._news_of_clear())
                self.ticker.start(BETWEEN_STAGES_S, self.play)
                return
            if self._is_over:
                moves = tr_n("after {count:,} move", "after {count:,} moves", run.ticks)
                self.arena.board.announce(tr(_VERDICTS[run.game.status]), moves)
                self.pause()
                return

    def show_controls(self) -> None:
        play = buttons(("║" if self.is_playing else "►", "play_or_pause"))
        take_over = "" if self.attempt.run.is_over else buttons((tr("Take over"), "take_over"))
        self._controls.update(f"\n{play}{pace_buttons(self.pace)}{take_over}", layout=False)


class AutopilotTestScreen(AutopilotScreen):
    """A level that is still being drawn: taking over stores nothing either."""

    take_over = routes.PLAY_TEST
