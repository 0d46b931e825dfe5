"""Work on all cores."""

import os
import subprocess
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from functools import partial
from itertools import islice
from math import inf
from queue import SimpleQueue
from typing import TypeVar

from snake_tui.errors import InputError
from snake_tui.system.processes import frames, worker
from snake_tui.system.processes.native import native
from snake_tui.translation import tr

Item = TypeVar("Item")
T = TypeVar("T")

POLL_S, EXIT_WAIT_S = 0.05, 5.0
QUEUED_PER_WORKER = 16  # So that one long game does not leave the other workers idle.


class Workers:
    """A pool of worker processes. Unlike `multiprocessing`'s, it notices when one is killed."""

    def __init__(self, count: int) -> None:
        pipe, nothing = subprocess.PIPE, subprocess.DEVNULL
        self.count = count
        self._processes = [
            subprocess.Popen(
                worker.command(), stdin=pipe, stdout=pipe, stderr=nothing, **native.OWN_GROUP
            )
            for _ in range(count)
        ]
        self._threads = ThreadPoolExecutor(count)
        self._idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()
        for process in self._processes:
            self._idle.put(process)

    def results(
        self,
        job: Callable[[Item], T],
        items: Iterable[Item],
        is_stopped: Callable[[], bool],
        queued: int,
    ) -> Iterator[T]:
        """The jobs' results in order, until `is_stopped`.

        At most `queued` items are begun ahead of the reader.
        """
        futures = (self._threads.submit(self._call, partial(job, item)) for item in items)
        waiting: deque[Future[T]] = deque(islice(futures, queued))
        while waiting:
            # In short waits, as on Windows Ctrl+C cannot interrupt a long one.
            if wait([waiting[0]], POLL_S).done:
                yield waiting.popleft().result()
                waiting.extend(islice(futures, 1))
            elif is_stopped():
                return

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._processes:
            assert process.stdin
            with suppress(OSError):
                process.stdin.close()
        for process in self._processes:
            with suppress(subprocess.TimeoutExpired):
                process.wait(EXIT_WAIT_S)
            process.kill()
        self._threads.shutdown()
        for process in self._processes:
            with process:  # This closes its other pipe.
                pass

    def _call(self, call: Callable[[], T]) -> T:
        process = self._idle.get()
        assert process.stdin and process.stdout
        try:
            process.stdin.write(frames.packed(call))
            process.stdin.flush()
            reply = frames.read(process.stdout)
        except (OSError, EOFError, ValueError):
            raise InputError(tr("a worker process was killed, so the work was stopped")) from None
        finally:
            self._idle.put(process)
        result: T = worker.result_in(reply)
        return result


def in_processes(
    job: Callable[[Item], T],
    items: Sequence[Item],
    patience_s: float | None = None,
    jobs: int | None = None,
) -> Iterator[T]:
    """The results in the order given, each as soon as it is known, until patience runs out.

    `jobs` is how many are done at once: by default, one on each core.
    """
    count, deadline = min(len(items), jobs or cores()), time.monotonic() + (patience_s or inf)
    if count <= 1 and patience_s is None:
        yield from map(job, items)
        return
    with closing(Workers(count)) as workers:
        queued = QUEUED_PER_WORKER * count
        yield from workers.results(job, items, lambda: time.monotonic() > deadline, queued)


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
