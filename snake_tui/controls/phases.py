"""The phases of a game or a match, and what leads from one to the next. It has no clock."""

from collections.abc import Callable
from enum import Enum, auto

COUNT_FROM = 3
MATCH_COUNT_S = 0.8  # For each number. People have to find their snakes.


class Phase(Enum):
    BRIEFING = auto()
    WAITING = auto()  # For the first key.
    RUNNING = auto()
    PAUSED = auto()
    COUNTDOWN = auto()
    HELD = auto()  # Until the next try has been read.
    FINALE = auto()  # A death or a win is being shown.
    OVER = auto()  # A stage or a round has ended, or none has begun.


class Phases:
    """The state of a live screen. `on_change` hears of each new phase and countdown number.

    An event that does not fit the present phase is ignored, as a late key or timer should be.
    """

    def __init__(self, on_change: Callable[[Phase], None]) -> None:
        self.phase = Phase.OVER
        self.count = 0
        self._on_change = on_change
        self._has_moved = False

    @property
    def takes_turns(self) -> bool:
        return self.phase in (Phase.WAITING, Phase.COUNTDOWN, Phase.RUNNING)

    def begin(self, first: Phase, *, has_moved: bool = False) -> None:
        """Open a stage, whatever went before. It `has_moved` if it is continued part way."""
        self._has_moved = has_moved
        self._enter(first)

    def proceed(self) -> None:
        """Go on from a briefing or a pause. A snake that was under way gets a countdown."""
        if self.phase in (Phase.BRIEFING, Phase.PAUSED):
            self._enter(Phase.COUNTDOWN if self._has_moved else Phase.WAITING)

    def steer(self) -> None:
        if self.phase is Phase.WAITING:
            self._enter(Phase.RUNNING)

    def count_down(self) -> None:
        if self.phase is Phase.COUNTDOWN and self.count > 1:
            self.count -= 1
            self._on_change(self.phase)
        elif self.phase is Phase.COUNTDOWN:
            self._enter(Phase.RUNNING)

    def pause(self) -> None:
        if self.takes_turns:
            self._enter(Phase.PAUSED)

    def hold(self) -> None:
        if self.takes_turns:
            self._enter(Phase.HELD)

    def interrupt(self) -> None:
        """The player is looking elsewhere. That matters only while time passes."""
        if self.phase is not Phase.WAITING:
            self.pause()

    def show_finale(self) -> None:
        if self.phase is Phase.RUNNING:
            self._enter(Phase.FINALE)

    def end(self) -> None:
        if self.phase is not Phase.OVER:
            self._enter(Phase.OVER)

    def _enter(self, phase: Phase) -> None:
        self.phase, self.count = phase, COUNT_FROM if phase is Phase.COUNTDOWN else 0
        self._has_moved |= phase is Phase.RUNNING
        self._on_change(phase)
