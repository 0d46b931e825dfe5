"""Earlier runs that are played again beside this one, and who is ahead."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from snake_tui.engine import Game, Status
from snake_tui.engine.missions import GoalKind
from snake_tui.runs.options import Speed
from snake_tui.runs.record import MOVE_OF, Record
from snake_tui.runs.run import Run
from snake_tui.runs.tables import RunResult, TableKey, only_stage
from snake_tui.translation import tr

MOST_GHOSTS = 5


class Splits:
    """The time of each step toward the goals: each apple, number or gate, and each clear."""

    def __init__(self, record: Record) -> None:
        self.times: list[int] = []
        self._time_ms = self._earlier = 0
        run = Run(record.setup)
        for letter in record.moves:
            if not run.is_over:
                run.step(MOVE_OF[letter])
                self.follow(run.game)
        self.result = RunResult.of(run)

    def follow(self, game: Game) -> None:
        """Call after every tick."""
        self._time_ms += game.level.tick_ms
        self._earlier = len(self.times) if game.tick == 1 else self._earlier
        if game.world.latest.events:
            self.times += [self._time_ms] * (self._earlier + _steps_done(game) - len(self.times))


def _steps_done(game: Game) -> int:
    counted = [goal for goal in game.goals if goal.name not in (GoalKind.SURVIVE, GoalKind.SHORT)]
    steps = sum(min(goal.have, goal.need) for goal in counted) if game.goals else game.growth
    return steps + 1 if game.status is Status.WON else steps


class Ghost:
    def __init__(self, name: str, record: Record, ticks: int) -> None:
        """Start a ghost that has already played so many `ticks`."""
        self.name, self.splits, self._moves = name, Splits(record), record.moves
        self.run = Record(record.setup, record.moves[:ticks]).play()
        self.is_running = ticks <= len(record.moves)

    def step(self) -> None:
        self.is_running = not self.run.is_over and self.run.ticks < len(self._moves)
        if self.is_running:
            self.run.step(MOVE_OF[self._moves[self.run.ticks]])


class Gap(NamedTuple):
    """The time behind the leader, or `None` if it never got as far. The player has no `ghost`."""

    ghost: Ghost | None
    behind_ms: int | None


class Race:
    """The ghosts beside a run, which has come as far as its `own` record."""

    def __init__(self, own: Record, others: Sequence[tuple[str, Record]]) -> None:
        self.ghosts = [Ghost(name, record, len(own.moves)) for name, record in others]
        self._splits = Splits(own)
        self._table = TableKey.of(own.setup, Speed.NORMAL, only_stage(own.setup))

    def follow(self, game: Game) -> None:
        self._splits.follow(game)
        for ghost in self.ghosts:
            ghost.step()

    def gaps(self) -> list[Gap]:
        """The gaps at the player's latest step toward the goals, with the leader first."""
        steps = len(self._splits.times)
        splits: dict[Ghost | None, Splits] = {None: self._splits}
        splits |= {ghost: ghost.splits for ghost in self.ghosts}
        times = {
            who: reached.times[steps - 1] if steps else 0
            for who, reached in splits.items()
            if len(reached.times) >= steps
        }
        best = min(times.values())
        gaps = [Gap(who, times[who] - best) for who in sorted(times, key=times.__getitem__)]
        return gaps + [Gap(who, None) for who in splits if who not in times]

    def finish(self, run: Run) -> list[tuple[Ghost | None, RunResult]]:
        """Everybody's results in their table's order. A ghost wins a tie, as it was first."""
        results = [
            *((ghost, ghost.splits.result) for ghost in self.ghosts),
            (None, RunResult.of(run)),
        ]
        return sorted(results, key=lambda finisher: self._table.order(finisher[1]))


class ScoreToBeat(NamedTuple):
    """Somebody's run, in a mode that has no ghosts."""

    name: str
    score: int

    @classmethod
    def of(cls, name: str, record: Record) -> "ScoreToBeat":
        return cls(name or tr("yourself"), _score_of(record))


@lru_cache(MOST_GHOSTS)
def _score_of(record: Record) -> int:
    """It is kept, so that another try begins at once."""
    return record.play().score
