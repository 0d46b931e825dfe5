"""The clock and the timers of play and animation. Tests replace them, and fire ticks by hand."""

import time
from collections.abc import Callable

from textual.message_pump import MessagePump
from textual.timer import Timer

SHORTEST_FRAME_S = 1 / 60


def now() -> float:
    return time.perf_counter()  # On Windows, `monotonic` steps by 16 ms before Python 3.13.


class Ticker:
    """A repeating timer. Each start makes a new one, as a resumed one would fire at once."""

    def __init__(self, owner: MessagePump) -> None:
        self._owner = owner
        self._timer: Timer | None = None
        self.interval_s = 0.0
        self.callback: Callable[[], None] | None = None

    def start(self, interval_s: float, callback: Callable[[], None]) -> None:
        self.stop()
        self.interval_s, self.callback = interval_s, callback
        self._timer = self.schedule()

    def schedule(self) -> Timer | None:
        def fire() -> None:
            # A timer does not wait for a tick that is due within 0.5 ms. So it may fire after its
            # own callback has stopped it, and from Python 3.12 before `set_interval` has returned.
            if timer and timer is self._timer and self.callback:
                self.callback()

        timer: Timer | None = None
        timer = self._owner.set_interval(self.interval_s, fire)
        return timer

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self.callback = None


class Pace:
    """How fast something is watched. Past the frame rate, a frame takes several ticks."""

    def __init__(self, fastest: int = 16) -> None:
        self.factor = 1.0
        self._fastest = fastest

    def __str__(self) -> str:
        return f"{self.factor:g}×" if self.factor >= 1 else f"1/{1 / self.factor:g}×"

    def change(self, by: float) -> None:
        self.factor = max(0.25, min(self._fastest, self.factor * by))

    def frame(self, tick_ms: int) -> tuple[float, int]:
        """The seconds between frames, and the ticks in each."""
        tick_s = tick_ms / 1000 / self.factor
        ticks = max(1, round(SHORTEST_FRAME_S / tick_s))
        return tick_s * ticks, ticks
