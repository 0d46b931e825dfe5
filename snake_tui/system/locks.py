"""Locks between processes, which the system lets go of when their holder dies."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout


class Lock:
    """A lock that never stops the game: where none can be made, nobody else has one either."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = FileLock(path, thread_local=False)

    def acquire(self, wait_s: float = 0.2) -> bool:
        """Take the lock. This is false only if another holds it."""
        try:
            self._lock.acquire(wait_s, poll_interval=0.01)
        except OSError as error:
            return not isinstance(error, Timeout)
        return True

    def release(self) -> None:
        self._lock.release(force=True)

    def discard(self) -> None:
        """Release it, and remove the file of a lock that will not be needed again."""
        self.release()
        with suppress(OSError):
            self._path.unlink()

    def is_free(self) -> bool:
        if self._lock.is_locked or not self.acquire(0.02):
            return False
        self.release()
        return True
