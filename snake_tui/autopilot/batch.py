"""Many games at once, on all cores."""

import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from snake_tui.autopilot.games import Outcome, play_out
from snake_tui.engine import Level
from snake_tui.system.processes.parallel import in_processes


class Trial(NamedTuple):
    level: Level
    seed: int
    stage: int = 1
    is_human: bool = False


def play_all(trials: Sequence[Trial], patience_s: float | None = None) -> Iterator[Outcome]:
    return in_processes(_play, trials, patience_s)


def summarise(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    ticks = [outcome.ticks for outcome in outcomes]
    error = statistics.stdev(ticks) / len(ticks) ** 0.5 if len(ticks) > 1 else None
    return {
        "games": len(outcomes),
        "won": sum(outcome.is_won for outcome in outcomes),
        "mean_ticks": round(statistics.fmean(ticks), 1),
        "standard_error": error and round(error, 1),
        "median_ticks": statistics.median(ticks),
        "mean_score": round(statistics.fmean(outcome.score for outcome in outcomes), 1),
        "losses": dict(Counter(outcome.ending for outcome in outcomes if not outcome.is_won)),
    }


def _play(trial: Trial) -> Outcome:
    return play_out(*trial)
