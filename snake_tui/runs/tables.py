"""The tables of best runs, and the one rule for whether and where a run counts."""

from __future__ import annotations

from typing import NamedTuple

from snake_tui.engine import Status
from snake_tui.runs.modes import mode_named
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.run import Run
from snake_tui.runs.setup import Setup
from snake_tui.runs.wording import with_speed

WHOLE_RUN = 0  # In the place of a stage.


class RunResult(NamedTuple):
    is_won: bool
    time_ms: int
    score: int

    @classmethod
    def of(cls, run: Run) -> RunResult:
        return cls(run.is_over and run.game.status is Status.WON, run.totals.time_ms, run.score)


class TableKey(NamedTuple):
    """What runs must have in common to be compared. Each stage of a pack has a table too."""

    mode: str
    board: str
    speed: str
    stage: int = WHOLE_RUN

    @classmethod
    def of(cls, setup: Setup, speed: str, stage: int = WHOLE_RUN) -> TableKey:
        # A code holds a user's pack only up to its last stage, so the key must not need the rest.
        board = setup.up_to(stage).score_table if stage else setup.score_table
        return cls(setup.mode.name, board, speed, stage)

    @property
    def is_timed(self) -> bool:
        """Whether clears come first, by time. That is so wherever a run has a single level."""
        return self.stage != WHOLE_RUN or not mode_named(self.mode).has_stages

    def order(self, result: RunResult) -> tuple[bool, int]:
        """A key that sorts the best result first."""
        if self.is_timed and result.is_won:
            return False, result.time_ms
        return True, -result.score

    def title(self, stored_title: str) -> str:
        title = mode_named(self.mode).title(self.board, stored_title)
        return with_speed(f"{title} {self.stage}" if self.stage else title, self.speed)


class Placing(NamedTuple):
    """The table that a run belongs to, and whether it takes a place there."""

    table: TableKey
    counts: bool


def judge(setup: Setup, options: PlayOptions, stage: int = WHOLE_RUN) -> Placing:
    """Where a run, or one stage of it, counts. Every table, dialog and code asks this.

    A whole run counts if it is ranked. A stage counts however the run came to it, and whatever its
    apples, but not if the player had help.
    """
    is_ranked = options.is_ranked and not setup.mode.is_part(setup)
    counts = not options.is_helped if stage else is_ranked
    return Placing(TableKey.of(setup, options.speed, stage), counts)


def only_stage(setup: Setup) -> int:
    """The stage, if a setup has just one stage of a pack, or else `WHOLE_RUN`."""
    is_single = setup.mode.has_progress and setup.first_stage == setup.last_stage
    return setup.first_stage if is_single else WHOLE_RUN
