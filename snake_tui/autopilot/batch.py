"""Many games at once, on all cores."""

import multiprocessing
import os
import signal
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from snake_tui.autopilot.games import Outcome, play_out
from snake_tui.engine import Level


class Trial(NamedTuple):
    level: Level
    seed: int
    stage: int = 1
    is_human: bool = False


def play_all(trials: Sequence[Trial], patience_s: float | None = None) -> Iterator[Outcome]:
    """The results in the order given, each as soon as it is known, until patience runs out."""
    workers, start = min(len(trials), _cores()), time.monotonic()
    if workers <= 1 and patience_s is None:
        yield from map(_play, trials)
        return
    # Workers ignore Ctrl+C from birth. It is left to the parent, which ends them as it leaves.
    context = multiprocessing.get_context("spawn")  # The same on every platform.
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = context.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    finally:
        signal.signal(signal.SIGINT, before)
    with pool, suppress(multiprocessing.TimeoutError):
        results = pool.imap(_play, trials)
        for _ in trials:
            left_s = None if patience_s is None else max(0, start + patience_s - time.monotonic())
            yield results.next(left_s)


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


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
