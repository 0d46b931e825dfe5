"""Many games at once, on all cores."""

import multiprocessing
import os
import signal
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from snake_tui.autopilot.flights import Flight, fly
from snake_tui.engine import Level


class Sortie(NamedTuple):
    level: Level
    seed: int
    stage: int = 1


def fly_all(sorties: Sequence[Sortie]) -> Iterator[Flight]:
    """The results in the order given, each as soon as it is known."""
    workers = min(len(sorties), _cores())
    if workers <= 1:
        yield from map(_fly, sorties)
        return
    # Ctrl+C is left to the parent, which ends the workers as it leaves this block.
    context = multiprocessing.get_context("spawn")  # The same on every platform.
    with context.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(_fly, sorties)


def summarise(flights: Sequence[Flight]) -> dict[str, Any]:
    ticks = [flight.ticks for flight in flights]
    error = statistics.stdev(ticks) / len(ticks) ** 0.5 if len(ticks) > 1 else None
    return {
        "games": len(flights),
        "won": sum(flight.is_won for flight in flights),
        "mean_ticks": round(statistics.fmean(ticks), 1),
        "standard_error": error and round(error, 1),
        "median_ticks": statistics.median(ticks),
        "mean_score": round(statistics.fmean(flight.score for flight in flights), 1),
        "losses": dict(Counter(flight.ending for flight in flights if not flight.is_won)),
    }


def _fly(sortie: Sortie) -> Flight:
    return fly(*sortie)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
