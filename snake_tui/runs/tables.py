"""The tables of best runs, and the one rule for whether and where a run counts."""

from __future__ import annotations

from typing import NamedTuple

from snake_tui.engine import Status
from snake_tui.runs.modes import mode_named
from snake_tui.runs.options import PlayOptions, RunKind
from snake_tui.runs.run import Run
from snake_tui.runs.setup import Setup
from snake_tui.runs.table_info import TableInfo
from snake_tui.runs.wording import with_speed

WHOLE_RUN = 0  # In the place of a stage.
LEAST_LISTED_SCORE = 1


class RunResult(NamedTuple):
    is_won: bool
    time_ms: int
    score: int

    @classmethod
    def of(cls, run: Run) -> RunResult:
        return cls(run.is_over and run.game.status is Status.WON, run.totals.time_ms, run.score)


class Tier(NamedTuple):
    """Results that are compared by one `figure`, which a `RunResult` and a stored run both have."""

    figure: str
    is_most_first: bool
    is_for_wins: bool


QUICKEST_WIN = Tier("time_ms", is_most_first=False, is_for_wins=True)
HIGHEST_SCORE = Tier("score", is_most_first=True, is_for_wins=False)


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
        return self.stage != WHOLE_RUN or not mode_named(self.mode).stages.are_several

    @property
    def tiers(self) -> tuple[Tier, ...]:
        """The order of the table. A result is in the first tier that takes it."""
        return (QUICKEST_WIN, HIGHEST_SCORE) if self.is_timed else (HIGHEST_SCORE,)

    def order(self, result: RunResult) -> tuple[int, int]:
        """A key that sorts the best result first."""
        tier = next(tier for tier in self.tiers if result.is_won or not tier.is_for_wins)
        figure: int = getattr(result, tier.figure)
        return self.tiers.index(tier), -figure if tier.is_most_first else figure

    def info(self, stored_title: str = "") -> TableInfo:
        return mode_named(self.mode).table_info(self.board, stored_title)

    def title(self, stored_title: str) -> str:
        title = self.info(stored_title).title
        return with_speed(f"{title} {self.stage}" if self.stage else title, self.speed)


class Placing(NamedTuple):
    """The table that a run belongs to, and what it counts as.

    A run that `is_part` leaves out stages that the others in its table have.
    """

    table: TableKey
    kind: RunKind
    is_part: bool

    @property
    def counts(self) -> bool:
        """Whether it is ranked in its table."""
        return self.kind is RunKind.RANKED

    @property
    def is_practice(self) -> bool:
        """Whether it counts for nothing: no stars, unlocks or statistics either."""
        return self.kind is RunKind.PRACTICE

    def lists(self, score: int) -> bool:
        """Whether it gets a line in its table with this score."""
        return self.counts and score >= LEAST_LISTED_SCORE


def judge(setup: Setup, options: PlayOptions, stage: int = WHOLE_RUN) -> Placing:
    """Where a run, or one stage of it, counts. Every table, dialog, code and stored run asks this.

    A whole run is ranked if its options allow that, and it leaves no stages out. A stage is ranked
    however the run came to it, and whatever its apples, but not if the player had help.
    """
    table = TableKey.of(setup, options.speed, stage)
    is_part = stage == WHOLE_RUN and setup.mode.admission.is_part(setup)
    if options.kind is RunKind.PRACTICE:
        return Placing(table, RunKind.PRACTICE, is_part)
    is_ranked_whole = options.kind is RunKind.RANKED and not is_part
    is_ranked = not options.is_helped if stage else is_ranked_whole
    return Placing(table, RunKind.RANKED if is_ranked else RunKind.UNRANKED, is_part)


def only_stage(setup: Setup) -> int:
    """The stage, if a setup has just one stage of a pack, or else `WHOLE_RUN`."""
    is_single = setup.mode.has_progress and setup.first_stage == setup.last_stage
    return setup.first_stage if is_single else WHOLE_RUN
