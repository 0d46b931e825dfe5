"""Locks between processes that the system lets go of when their holder dies.

Each is an open transaction on an empty SQLite file, which works alike on every platform.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None

    def acquire(self, wait_s: float = 0.2) -> bool:
        """False if another holds it. Where no lock can be made, nobody else has one either."""
        if self._connection is None:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._connection = sqlite3.connect(
                    self._path, timeout=wait_s, isolation_level=None, check_same_thread=False
                )
                self._connection.execute("PRAGMA journal_mode = OFF")
                self._connection.execute("BEGIN IMMEDIATE")
            except (OSError, sqlite3.Error) as error:
                self.release()
                return not is_busy(error)
        return True

    def release(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def discard(self) -> None:
        """Release it, and remove the file of a lock that will not be needed again."""
        self.release()
        with suppress(OSError):
            self._path.unlink()

    def is_free(self) -> bool:
        if self._connection or not self.acquire(0.02):
            return False
        self.release()
        return True


def is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
