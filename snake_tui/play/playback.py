"""A record that can be stepped and searched. Seeking starts from a kept copy of the run."""

from bisect import bisect_right
from enum import Enum, auto
from typing import NamedTuple

from snake_tui.engine import Status, Step
from snake_tui.play.record import TURN_OF, Record
from snake_tui.play.run import Run

MOST_COPIES, FEWEST_COPIES = 128, 4
CELL_BUDGET = 400_000  # For all copies together: a long run spaces them out and keeps no more.
NEARBY_TICKS = 256


class MarkKind(Enum):
    APPLE = auto()
    GATE = auto()
    CLEAR = auto()


class Mark(NamedTuple):
    """Something worth seeing."""

    tick: int
    kind: MarkKind


class Playback:
    """`length` and `marks` cover what `survey` has played so far."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.run = Run(record.setup)
        self.marks: list[Mark] = []
        self._scout = self.run.copy()
        self._copies = [self.run.copy()]
        self._spacing = 32
        self._nearby = self._copies[0]

    @property
    def length(self) -> int:
        return self._scout.ticks

    @property
    def is_surveyed(self) -> bool:
        return self._is_finished(self._scout)

    @property
    def is_at_end(self) -> bool:
        return self._is_finished(self.run)

    def survey(self, ticks: int) -> None:
        """Look this many ticks further. A long record is done in parts, between frames."""
        scout = self._scout
        for letter in self.record.moves[scout.ticks : scout.ticks + ticks]:
            if scout.is_over:
                break
            step = scout.step(TURN_OF[letter])
            if scout.game.status is Status.WON:
                self.marks.append(Mark(scout.ticks, MarkKind.CLEAR))
            elif step.through_gate or step.ate:
                kind = MarkKind.GATE if step.through_gate else MarkKind.APPLE
                self.marks.append(Mark(scout.ticks, kind))
            if scout.ticks % self._spacing == 0:
                self._keep(scout)

    def forward(self) -> Step:
        return self.run.step(TURN_OF[self.record.moves[self.run.ticks]])

    def seek(self, tick: int) -> None:
        tick = max(0, min(tick, max(self.length, self.run.ticks)))
        kept = self._copies[bisect_right(self._copies, tick, key=lambda run: run.ticks) - 1]
        starts = (run for run in (self.run, self._nearby, kept) if run.ticks <= tick)
        self.run = max(starts, key=lambda run: run.ticks).copy()
        while self.run.ticks < tick:
            # Stepping back is likely next, and should not start from a far copy each time.
            if self.run.ticks == tick - NEARBY_TICKS:
                self._nearby = self.run.copy()
            self.forward()

    def _is_finished(self, run: Run) -> bool:
        return run.is_over or run.ticks == len(self.record.moves)

    def _keep(self, run: Run) -> None:
        self._copies.append(run.copy())
        game = run.game
        floor = len(game.level.terrain.reachable) if game.level.apples else 0
        cells = 2 * len(game.snake) + len(game.apples) + floor
        while len(self._copies) > max(FEWEST_COPIES, min(MOST_COPIES, CELL_BUDGET // cells)):
            self._copies = self._copies[::2]
            self._spacing *= 2
