"""A run as it goes from one player to another."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from snake_tui.engine import Status
from snake_tui.errors import InputError
from snake_tui.runs import ranking
from snake_tui.runs.options import Opponent, PlayOptions, Speed
from snake_tui.runs.race import MOST_GHOSTS
from snake_tui.runs.record import MOVE_OF, NO_KEY, Record
from snake_tui.runs.run import Run
from snake_tui.runs.setup import Setup
from snake_tui.runs.tables import Placing, RunResult, judge, only_stage
from snake_tui.text import printable
from snake_tui.translation import tr

MAX_NAME = 32


@dataclass(frozen=True)
class SharedRun:
    """A record whose setup ends where a race against it should, and who made it how.

    One that `is_unranked` did not count in its table for the player who made it.
    """

    record: Record
    name: str
    speed: Speed = Speed.NORMAL
    is_unranked: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", printable(self.name[:MAX_NAME]).strip() or "?")

    @classmethod
    def of(
        cls, record: Record, name: str, options: PlayOptions, stage: int | None = None
    ) -> SharedRun:
        """A whole run, or one `stage` of it. Keys that changed nothing are left out."""
        setup = record.setup
        if stage and setup.mode.deck:
            raise InputError(tr("a Descent can only be shared whole"))
        run, moves = _moves_by_stage(record)
        if not moves or (stage and stage not in moves):
            cause = tr("this run has no moves on stage {stage}", stage=stage or run.game.stage)
            raise InputError(cause)
        first, last = stage or min(moves), stage or max(moves)
        # A try at a pack that fell short is still a challenge for the rest of the pack.
        is_built_in = bool(setup.table_info.levels)
        fell_short = is_built_in and run.game.status is not Status.WON
        if stage or not (fell_short or judge(setup, options).counts):
            setup = replace(setup.up_to(last), first_stage=first)
        letters = "".join(letter for number in range(first, last + 1) for letter in moves[number])
        counts = judge(setup, options, only_stage(setup)).counts
        return cls(Record(setup, letters), name, options.speed, is_unranked=not counts)

    @property
    def options(self) -> PlayOptions:
        """Options that are judged as those of its maker were."""
        options = PlayOptions(speed=self.speed)
        return options.as_practice() if self.is_unranked else options

    @cached_property
    def placing(self) -> Placing:
        return judge(self.record.setup, self.options, only_stage(self.record.setup))

    @property
    def title(self) -> str:
        return self.placing.table.title(self.record.setup.title)

    @property
    def uid(self) -> str:
        """What is the same for the same run, whichever name it goes under."""
        setup = self.record.setup
        known_by = (*map(str, self.placing.table), setup.first_stage, setup.seed, self.record.moves)
        if setup.revision_mark:  # Revisions may share a table.
            known_by += (setup.revision_mark,)
        return hashlib.sha256(repr(known_by).encode()).hexdigest()

    @cached_property
    def played(self) -> tuple[Run, int]:
        """The run at its end, and the stars that it earned."""
        run, stars = Run(self.record.setup), 0
        for letter in self.record.moves:
            if run.is_over:
                raise InputError(tr("this run has moves after its end"))
            run.step(MOVE_OF[letter])
            if run.game.status is Status.WON and run.game.level.mission:
                stars += run.game.stars
        return run, stars

    @property
    def result(self) -> RunResult:
        return RunResult.of(self.played[0])


def _moves_by_stage(record: Record) -> tuple[Run, dict[int, list[str]]]:
    """The run at its end, and each stage's moves without the keys that changed nothing."""
    run, moves = Run(record.setup), dict[int, list[str]]()
    for letter in record.moves:
        if run.is_over:
            break
        if run.is_between_stages:
            run.next_stage()
        is_idle = record.setup.mode.stages.is_idle(run.game, MOVE_OF[letter])
        moves.setdefault(run.game.stage, []).append(NO_KEY if is_idle else letter)
        run.step(MOVE_OF[letter])
    return run, moves


def race_against(runs: Sequence[SharedRun]) -> tuple[Setup, PlayOptions]:
    """A race whose stage, apples and speed the first run decides. Runs on other boards stay out."""
    first, setup = runs[0], runs[0].record.setup
    alike = {(run.uid, run.name): run for run in runs if _has_same_boards(run.record.setup, setup)}
    ghosts = [Opponent(run.name, run.record.setup.seed, run.record.moves) for run in alike.values()]
    options = PlayOptions(speed=first.speed, ghosts=tuple(ghosts[:MOST_GHOSTS]))
    return setup, ranking.racing(setup, options)


def _has_same_boards(one: Setup, other: Setup) -> bool:
    """Another seed means only other apples, unless the levels are generated from it."""
    if one.mode.stages.are_generated:
        return one == other
    are_alike = replace(one, seed=other.seed, mode_data=other.mode_data) == other
    return are_alike and one.twist_numbers == other.twist_numbers


def race_with_same_apples(
    chosen: SharedRun, others: Sequence[SharedRun]
) -> tuple[Setup, PlayOptions]:
    """A race against one run, and those of the others that had its seed."""
    alike = (run for run in others if run.record.setup.seed == chosen.record.setup.seed)
    return race_against([chosen, *alike])
