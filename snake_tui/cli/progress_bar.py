"""A bar on standard error, for work that takes a while. A pipe or a file gets none."""

import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from snake_tui.system.progress import Report

T = TypeVar("T")

QUIET_S, FRAME_S = 1.0, 0.1


class _Bar(threading.Thread):
    def __init__(self, doing: str, quiet_s: float) -> None:
        super().__init__(daemon=True)
        self.is_over = threading.Event()
        self._quiet_s = quiet_s
        self._doing, self._done, self._total = doing, 0, 0

    def report(self, done: int, total: int) -> None:
        self._done, self._total = done, total

    def run(self) -> None:
        if self._quiet_s and self.is_over.wait(self._quiet_s):
            return
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(self._doing, total=None)
            while not self.is_over.wait(FRAME_S):
                bar.update(task, completed=self._done, total=self._total or None)


@contextmanager
def progress_bar(doing: str, quiet_s: float = QUIET_S) -> Iterator[Report | None]:
    """Give the function that moves the bar on, or `None` where there is no terminal.

    Work that is over within `quiet_s` shows no bar.
    """
    if not sys.stderr.isatty():
        yield None
        return
    (bar := _Bar(doing, quiet_s)).start()
    try:
        yield bar.report
    finally:
        bar.is_over.set()
        bar.join()


def with_progress(items: Iterable[T], doing: str, total: int) -> Iterator[T]:
    """The same items, for work that is always slow enough to need a bar."""
    with progress_bar(doing, quiet_s=0) as report:
        for done, item in enumerate(items, 1):
            yield item
            if report:
                report(done, total)
