"""Writes that never keep their caller waiting, and are tried again until they hold."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Generic, TypeVar

from snake_tui.errors import InputError
from snake_tui.system import guest

Item = TypeVar("Item")

RETRY_S = 5.0


class Backlog(Generic[Item]):
    """A queue of writes, which `thread` passes to `write` in batches. That may raise `InputError`.

    `report` hears of a failure once, not at every try.
    """

    def __init__(
        self, write: Callable[[list[Item]], object], report: Callable[[InputError], None]
    ) -> None:
        self.thread = ThreadPoolExecutor(1, "storage")
        self.failure: InputError | None = None
        self._write = write
        self._report = report
        self._items: dict[Hashable, Item] = {}
        self._guard = threading.Lock()
        self._retry: threading.Timer | None = None

    @property
    def waiting(self) -> list[Item]:
        with self._guard:
            return list(self._items.values())

    def add(self, key: Hashable, item: Item) -> None:
        """A later item replaces an earlier one with the same key."""
        with self._guard:
            self._items[key] = item
        self._flush_soon()

    def flush(self) -> None:
        with self._guard:
            batch = dict(self._items)
        if not batch:
            return
        if self._retry:
            self._retry.cancel()
        try:
            self._write(list(batch.values()))
        except InputError as error:
            self.fail(error)
            self._retry = threading.Timer(RETRY_S, self._flush_soon)
            self._retry.daemon = True
            self._retry.start()
            return
        self.failure = None
        with self._guard:
            self._items = {k: item for k, item in self._items.items() if batch.get(k) is not item}

    def fail(self, error: InputError) -> None:
        if self.failure is None:
            guest.report(error)
            self._report(error)
        self.failure = error

    def close(self) -> bool:
        """Try once more, and say whether everything is written."""
        self.thread.shutdown()
        self.flush()
        return not self._items

    def _flush_soon(self) -> None:
        with suppress(RuntimeError):  # It is closing, which flushes.
            self.thread.submit(self.flush)
