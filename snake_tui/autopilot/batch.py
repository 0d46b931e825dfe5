"""Whole games with no screen, many at once, and what a batch of them comes to."""

import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from snake_tui.autopilot.games import Autopilot
from snake_tui.autopilot.human import HumanPilot
from snake_tui.engine import Game, Level, Status
from snake_tui.engine.twists.tuning import FIRST_TUNING, TwistTuning
from snake_tui.system.processes.parallel import in_processes


class Trial(NamedTuple):
    """The arguments of `play_out`."""

    level: Level
    seed: int
    stage: int = 1
    is_human: bool = False
    twist_tuning: TwistTuning = FIRST_TUNING


@dataclass(frozen=True)
class Outcome:
    """One game's result. `ending` is `won`, `stuck` or the cause of death."""

    seed: int
    ending: str
    ticks: int
    score: int
    max_length: int

    @property
    def is_won(self) -> bool:
        return self.ending == "won"


def ending_of(game: Game) -> str:
    return "won" if game.status is Status.WON else str(game.cause or "stuck")


def play_out(
    level: Level,
    seed: int,
    stage: int = 1,
    is_human: bool = False,
    twist_tuning: TwistTuning = FIRST_TUNING,
) -> Outcome:
    game = Game(level, seed=seed, stage=stage, twist_tuning=twist_tuning)
    autopilot = Autopilot(game)
    choose = HumanPilot(game, seed).choose if is_human else autopilot.choose
    while game.status is Status.PLAYING and not autopilot.is_stuck:
        game.play(choose())
    return Outcome(seed, ending_of(game), game.tick, game.score, game.max_length)


def play_all(trials: Sequence[Trial], patience_s: float | None = None) -> Iterator[Outcome]:
    return in_processes(_play, trials, patience_s)


def summarise(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    return {
        "games": len(outcomes),
        "won": sum(outcome.is_won for outcome in outcomes),
        "mean_ticks": round(statistics.fmean(outcome.ticks for outcome in outcomes), 1),
        "mean_score": round(statistics.fmean(outcome.score for outcome in outcomes), 1),
        "losses": dict(Counter(outcome.ending for outcome in outcomes if not outcome.is_won)),
    }


def summarise_with_spread(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """The summary, and how much the games' lengths vary."""
    ticks = [outcome.ticks for outcome in outcomes]
    error = round(statistics.stdev(ticks) / len(ticks) ** 0.5, 1) if len(ticks) > 1 else None
    return summarise(outcomes) | {"standard_error": error, "median_ticks": statistics.median(ticks)}


def _play(trial: Trial) -> Outcome:
    return play_out(*trial)
