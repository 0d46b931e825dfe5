"""Work on all cores."""

import atexit
import os
import subprocess
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from itertools import islice
from math import inf
from queue import Empty, SimpleQueue
from threading import Thread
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
    """A pool of worker processes. Unlike `multiprocessing`'s, it notices when one is killed.

    Replies come in queues and not futures: Ctrl+C in a wait for a future can leave it locked.
    """

    def __init__(self, count: int) -> None:
        pipe, nothing = subprocess.PIPE, subprocess.DEVNULL
        self.count = count
        self._processes = [
            subprocess.Popen(
                worker.command(), stdin=pipe, stdout=pipe, stderr=nothing, **native.OWN_GROUP
            )
            for _ in range(count)
        ]
        self._calls: SimpleQueue[tuple[bytes, SimpleQueue[bytes]] | None] = SimpleQueue()
        self._threads = [
            Thread(target=self._relay, args=(process,), daemon=True) for process in self._processes
        ]
        for thread in self._threads:
            thread.start()
        atexit.register(self.close)  # Any later, and the threads could not be joined.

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
        asked = (self._ask(partial(job, item)) for item in items)
        waiting = deque(islice(asked, queued))
        while waiting:
            try:  # In short waits, as on Windows Ctrl+C cannot interrupt a long one.
                reply = waiting[0].get(timeout=POLL_S)
            except Empty:
                if is_stopped():
                    return
                continue
            if not reply:
                raise InputError(tr("a worker process was killed, so the work was stopped"))
            yield worker.result_in(reply)
            waiting.popleft()
            waiting.extend(islice(asked, 1))

    def close(self) -> None:
        atexit.unregister(self.close)
        for process in self._processes:
            assert process.stdin
            self._calls.put(None)
            with suppress(OSError):
                process.stdin.close()
        for process in self._processes:
            with suppress(subprocess.TimeoutExpired):
                process.wait(EXIT_WAIT_S)
            process.kill()
        for thread in self._threads:
            thread.join()
        for process in self._processes:
            with process:  # This closes its other pipe.
                pass

    def _ask(self, call: Callable[[], object]) -> SimpleQueue[bytes]:
        """The queue in which the reply will come. It is empty bytes if the worker has gone."""
        replies: SimpleQueue[bytes] = SimpleQueue()
        self._calls.put((frames.packed(call), replies))
        return replies

    def _relay(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin and process.stdout
        while asked := self._calls.get():
            call, replies = asked
            try:
                process.stdin.write(call)
                process.stdin.flush()
                replies.put(frames.read(process.stdout))
            except (OSError, EOFError, ValueError):
                replies.put(b"")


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
