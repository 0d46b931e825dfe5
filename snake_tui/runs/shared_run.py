"""A run as it goes from one player to another."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from snake_tui.engine import Status
from snake_tui.errors import InputError
from snake_tui.runs import ranking
from snake_tui.runs.modes import mode_named
from snake_tui.runs.options import Opponent, PlayOptions, RunKind, Speed
from snake_tui.runs.race import MOST_GHOSTS, RunResult
from snake_tui.runs.record import NO_KEY, TURN_OF, Record
from snake_tui.runs.run import Run
from snake_tui.runs.setup import Setup
from snake_tui.text import printable
from snake_tui.translation import tr

MAX_NAME = 32


class TableKey(NamedTuple):
    """What runs must have in common to be compared: a board, and which of its stages they cover."""

    mode: str
    board: str
    stored_title: str
    first_stage: int
    last_stage: int

    @classmethod
    def of(cls, setup: Setup) -> TableKey:
        return cls(
            setup.mode.name, setup.score_table, setup.title, setup.first_stage, setup.last_stage
        )

    @property
    def title(self) -> str:
        return mode_named(self.mode).span_title(*self[1:])


@dataclass(frozen=True)
class SharedRun:
    """A record whose setup ends where a race against it should, and who made it how."""

    record: Record
    name: str
    speed: Speed = Speed.NORMAL
    is_practice: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", printable(self.name[:MAX_NAME]).strip() or "?")

    @classmethod
    def of(
        cls, record: Record, name: str, options: PlayOptions, stage: int | None = None
    ) -> SharedRun:
        """A whole run, or one `stage` of it. Keys that changed nothing are left out."""
        if stage and record.setup.mode.generates_levels:
            raise InputError(tr("a Descent can only be shared whole"))
        run, moves = Run(record.setup), dict[int, list[str]]()
        for letter in record.moves:
            if run.is_over:
                break
            if run.is_between_stages:
                run.next_stage()
            is_idle = record.setup.mode.is_idle(run.game, TURN_OF[letter])
            moves.setdefault(run.game.stage, []).append(NO_KEY if is_idle else letter)
            run.step(TURN_OF[letter])
        if not moves or (stage and stage not in moves):
            raise InputError(
                tr("this run has no moves on stage {stage}", stage=stage or run.game.stage)
            )
        first, last, setup = stage or min(moves), stage or max(moves), record.setup
        # A try at a whole world that fell short is still a challenge for the whole world.
        is_short = not stage and first == 1 and run.game.status is not Status.WON
        if not (is_short and setup.mode.levels_of(setup.score_table)):
            setup = replace(setup, levels=setup.levels[:last], first_stage=first)
        letters = "".join(letter for n in range(first, last + 1) for letter in moves[n])
        is_practice = options.kind is RunKind.PRACTICE or options.real_tick_ms is not None
        return cls(Record(setup, letters), name, options.speed, is_practice)

    @cached_property
    def table_key(self) -> TableKey:
        return TableKey.of(self.record.setup)

    @property
    def uid(self) -> str:
        known_by = (*self.table_key, self.record.setup.seed, self.name, self.record.moves)
        return hashlib.sha256(repr(known_by).encode()).hexdigest()

    @cached_property
    def played(self) -> tuple[Run, int]:
        """The run at its end, and the stars that it earned."""
        run, stars = Run(self.record.setup), 0
        for letter in self.record.moves:
            if run.is_over:
                raise InputError(tr("this run has moves after its end"))
            run.step(TURN_OF[letter])
            if run.game.status is Status.WON and run.game.level.mission:
                stars += run.game.stars
        return run, stars

    @property
    def result(self) -> RunResult:
        run = self.played[0]
        return RunResult.of(run)._replace(is_won=run.game.status is Status.WON and run.is_over)


def race_against(runs: Sequence[SharedRun]) -> tuple[Setup, PlayOptions]:
    """The first run decides the stage, the apples and the speed. Runs on other stages stay out."""
    first, setup = runs[0], runs[0].record.setup
    alike = {run.uid: run for run in runs if replace(run.record.setup, seed=setup.seed) == setup}
    ghosts = [Opponent(run.name, run.record.setup.seed, run.record.moves) for run in alike.values()]
    return setup, ranking.racing(
        setup, PlayOptions(speed=first.speed, ghosts=tuple(ghosts[:MOST_GHOSTS]))
    )


def race_with_same_apples(
    chosen: SharedRun, others: Sequence[SharedRun]
) -> tuple[Setup, PlayOptions]:
    """A race against one run, and those of the others that had its seed."""
    return race_against(
        [chosen, *(run for run in others if run.record.setup == chosen.record.setup)]
    )
