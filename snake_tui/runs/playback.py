"""A record that can be stepped and searched."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from snake_tui.descent.plan import Plan
from snake_tui.engine import Status
from snake_tui.engine.events import PassedGate, Tick
from snake_tui.runs.limits import tick_cost
from snake_tui.runs.record import MOVE_OF, Record
from snake_tui.runs.run import Run
from snake_tui.runs.setup import Setup
from snake_tui.runs.tape import Tape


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
    def forward(self) -> None: ...
    def seek(self, tick: int) -> None: ...


class Playback:
    """A record being watched. `length` and `marks` cover what `survey` has played so far."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self._tape = Tape(Run(record.setup), self._advance, unchanging={Setup, Plan})
        self.length = 0
        self.marks: list[Highlight] = []
        self._scout = self.run.copy() if record.moves else None

    @property
    def run(self) -> Run:
        return self._tape.state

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
            tick = scout.step(MOVE_OF[letter])
            if scout.game.status is Status.WON:
                self.marks.append(Highlight(scout.ticks, HighlightKind.CLEAR))
            elif tick.events and (kind := _players_highlight(tick)):
                self.marks.append(Highlight(scout.ticks, kind))
            self._tape.note(scout.ticks, scout)
        self.length = scout.ticks
        if self._is_finished(scout):
            self._scout = None

    def forward(self) -> None:
        self._tape.forward()

    def seek(self, tick: int) -> None:
        self._tape.seek(max(0, min(tick, max(self.length, self.position))))

    def _advance(self, run: Run) -> Tick:
        return run.step(MOVE_OF[self.record.moves[run.ticks]])

    def _is_finished(self, run: Run) -> bool:
        return run.is_over or run.ticks == len(self.record.moves)


def _players_highlight(tick: Tick) -> HighlightKind | None:
    """The player has the first seat. What rivals and bosses eat is not marked."""
    own = tick.of_seat(0)
    if own.has(PassedGate):
        return HighlightKind.GATE
    return HighlightKind.APPLE if own.meal else None
