"""Work on all cores."""

import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

Item = TypeVar("Item")
T = TypeVar("T")


def in_processes(
    job: Callable[[Item], T], items: Sequence[Item], patience_s: float | None = None
) -> Iterator[T]:
    """The results in the order given, each as soon as it is known, until patience runs out."""
    workers, start = min(len(items), cores()), time.monotonic()
    if workers <= 1 and patience_s is None:
        yield from map(job, items)
        return
    # Workers ignore Ctrl+C from birth. It is left to the parent, which ends them as it leaves.
    context = multiprocessing.get_context("spawn")  # The same on every platform.
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = context.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    finally:
        signal.signal(signal.SIGINT, before)
    with pool, suppress(multiprocessing.TimeoutError):
        results = pool.imap(job, items)
        for _ in items:
            left_s = None if patience_s is None else max(0, start + patience_s - time.monotonic())
            yield results.next(left_s)


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
