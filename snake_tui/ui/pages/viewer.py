"""What the viewers of runs, puzzles and matches share: playing, stepping and seeking."""

import asyncio
import time
from typing import Generic, TypeVar

from textual.binding import Binding

from snake_tui.runs.playback import Seekable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.ticker import Pace
from snake_tui.ui.kit.widgets.transport import Transport
from snake_tui.ui.pages.paced import PACE_BINDINGS, Paced

FIRST_TICKS = 10_000  # Surveyed before the first picture: all of most recordings.
SLICE_TICKS, SLICE_S = 500, 0.03  # The rest is surveyed in slices of about two frames.


AnySeekable = TypeVar("AnySeekable", bound=Seekable)


class Viewer(Paced, Generic[AnySeekable]):
    """A screen for a recording. It calls `show_position` after a jump, `show_step` after a tick."""

    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("left", "step(-1)", show=False),
        Binding("right", "step(1)", tr_noop("Step"), key_display="←→"),
        Binding("home", "seek(0)", show=False),
        bind("end", "end", tr_noop("Jump"), shown_as="Home/End"),
        *PACE_BINDINGS,
    ]

    def __init__(self, playback: AnySeekable) -> None:
        super().__init__(Pace())
        self.playback = playback
        self.playback.survey(FIRST_TICKS)
        self.transport = Transport(self.playback)
        self._frame = (0.0, 0)

    @property
    def tick_ms(self) -> int:
        """The real time that a tick takes at normal speed."""
        raise NotImplementedError

    def show_position(self) -> None:
        raise NotImplementedError

    def show_step(self) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.action_seek(0)
        self.pause()
        self.run_worker(self._survey())

    def action_step(self, ticks: int) -> None:
        self.pause()
        self.action_seek(self.playback.position + ticks)

    def action_seek(self, tick: int) -> None:
        self.playback.seek(tick)
        self.show_position()
        self.transport.timeline.follow()

    def action_end(self) -> None:
        self.pause()
        self.action_seek(self.playback.length)
        if not self.playback.is_surveyed:
            self.context.inform(tr("Still calculating. The end is not known yet."))

    def restart_if_over(self) -> None:
        if self.playback.is_at_end:
            self.action_seek(0)

    def play(self) -> None:
        self._frame = self.pace.frame(self.tick_ms)
        self.ticker.start(self._frame[0], self._play_frame)
        self.show_state()

    def show_controls(self) -> None:
        self.transport.show_state(self.is_playing, self.pace)

    def _play_frame(self) -> None:
        for _ in range(self._frame[1]):
            if not self.playback.is_at_end:
                self.playback.forward()
                self.show_step()
        self.transport.timeline.follow()
        if self.playback.is_at_end:
            self.pause()
        elif self._frame != self.pace.frame(self.tick_ms):  # The next stage is faster.
            self.play()

    async def _survey(self) -> None:
        while not self.playback.is_surveyed:
            await asyncio.sleep(0.002)  # Lets keys and frames through.
            until = time.perf_counter() + SLICE_S
            while not self.playback.is_surveyed and time.perf_counter() < until:
                self.playback.survey(SLICE_TICKS)
        self.call_later(lambda: self.action_seek(self.playback.position))
