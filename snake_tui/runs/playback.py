"""A record that can be stepped and searched. Seeking starts from a checkpoint of the run."""

from bisect import bisect_right
from enum import Enum, auto
from typing import NamedTuple, Protocol

from snake_tui.engine import Status
from snake_tui.engine.events import PassedGate, Tick
from snake_tui.runs.checkpoint import Checkpoint
from snake_tui.runs.limits import tick_cost
from snake_tui.runs.record import TURN_OF, Record
from snake_tui.runs.run import Run

MOST_CHECKPOINTS, MOST_BYTES = 128, 16 << 20
NEARBY_TICKS = 256


class HighlightKind(Enum):
    APPLE = auto()
    GATE = auto()
    CLEAR = auto()
    DEATH = auto()


class Highlight(NamedTuple):
    """Something worth seeing."""

    tick: int
    kind: HighlightKind


class Seekable(Protocol):
    """What a viewer steps through: a run, a puzzle, a match or a log."""

    length: int
    marks: list[Highlight]

    @property
    def position(self) -> int: ...
    @property
    def is_surveyed(self) -> bool: ...
    @property
    def is_at_end(self) -> bool: ...
    def survey(self, ticks: int) -> None: ...
    def forward(self) -> object: ...
    def seek(self, tick: int) -> None: ...


class Playback:
    """A record being watched. `length` and `marks` cover what `survey` has played so far."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.run = Run(record.setup)
        self.length = 0
        self.marks: list[Highlight] = []
        self._scout = self.run.copy() if record.moves else None
        self._checkpoints = [Checkpoint(self.run)]
        self._spacing = 32
        self._nearby = self._checkpoints[0]

    @property
    def position(self) -> int:
        return self.run.ticks

    @property
    def is_surveyed(self) -> bool:
        return self._scout is None

    @property
    def is_at_end(self) -> bool:
        return self._is_finished(self.run)

    def survey(self, ticks: int) -> None:
        """Do the work of so many ordinary ticks. A long record is done in parts, between frames."""
        ticks = max(1, ticks // tick_cost(self.record.setup))
        if (scout := self._scout) is None:
            return
        for letter in self.record.moves[scout.ticks : scout.ticks + ticks]:
            if scout.is_over:
                break
            tick = scout.step(TURN_OF[letter])
            if scout.game.status is Status.WON:
                self.marks.append(Highlight(scout.ticks, HighlightKind.CLEAR))
            elif tick.events and tick.has(PassedGate):
                self.marks.append(Highlight(scout.ticks, HighlightKind.GATE))
            elif tick.events and tick.meal:
                self.marks.append(Highlight(scout.ticks, HighlightKind.APPLE))
            if scout.ticks % self._spacing == 0:
                self._keep(scout)
        self.length = scout.ticks
        if self._is_finished(scout):
            self._scout = None

    def forward(self) -> Tick:
        return self.run.step(TURN_OF[self.record.moves[self.run.ticks]])

    def seek(self, tick: int) -> None:
        tick = max(0, min(tick, max(self.length, self.run.ticks)))
        kept = self._checkpoints[bisect_right(self._checkpoints, tick, key=_ticks) - 1]
        start = self._nearby if kept.ticks < self._nearby.ticks <= tick else kept
        if not start.ticks <= self.run.ticks <= tick:
            self.run = start.run()
        while self.run.ticks < tick:
            # Stepping back is likely next, and should not start from a far checkpoint each time.
            if self.run.ticks == tick - NEARBY_TICKS:
                self._nearby = Checkpoint(self.run)
            self.forward()

    def _is_finished(self, run: Run) -> bool:
        return run.is_over or run.ticks == len(self.record.moves)

    def _keep(self, run: Run) -> None:
        # Packing costs about as much as a tick for every few bytes, so a large run does it seldom.
        if run.ticks - self._checkpoints[-1].ticks < len(self._checkpoints[-1].data) // 32:
            return
        kept = self._checkpoints
        kept.append(Checkpoint(run))
        while len(kept) > MOST_CHECKPOINTS or sum(len(each.data) for each in kept[1:]) > MOST_BYTES:
            del kept[1::2]
            self._spacing *= 2


def _ticks(checkpoint: Checkpoint) -> int:
    return checkpoint.ticks
