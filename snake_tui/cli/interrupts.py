"""Ctrl+C while the program is still loading, and in a command with no screen."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

INTERRUPTED = 130
TIDYING_S = 5.0


@contextmanager
def ending_at_once() -> Iterator[None]:
    """Inside an import, a `KeyboardInterrupt` may be printed, swallowed or wrapped in another."""

    def end(*_: object) -> None:
        os._exit(INTERRUPTED)

    before = signal.signal(signal.SIGINT, end)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is end:  # Else the app has taken it over for good.
            signal.signal(signal.SIGINT, before)


@contextmanager
def interrupting_once() -> Iterator[None]:
    """People press it twice. The second must not cut short the tidying that the first began."""
    deaf_until = 0.0

    def interrupt(*_: object) -> None:
        nonlocal deaf_until
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + TIDYING_S
            _raise_between_tasks()

    before = signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is interrupt:
            signal.signal(signal.SIGINT, signal.SIG_IGN if deaf_until else before)


def _raise_between_tasks() -> None:
    """Inside a task, the interrupt would be logged as that task's failure."""
    with suppress(KeyError, AttributeError, RuntimeError):  # No loop is running.
        loop = sys.modules["asyncio"].get_running_loop()  # Too slow an import for every command.
        loop.call_soon_threadsafe(signal.default_int_handler, signal.SIGINT, None)
        return
    raise KeyboardInterrupt
