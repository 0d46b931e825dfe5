"""The database file: opening it, bringing it up to date, and setting a damaged one aside."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from snake_tui.errors import InputError, reason
from snake_tui.storage import repair
from snake_tui.storage.schema import VERSION, migrate
from snake_tui.system import guest
from snake_tui.system.files import check_writable, unused_path
from snake_tui.system.locks import Lock
from snake_tui.translation import tr, tr_noop

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

BUSY_WAIT_S = 2.0


class UnusableError(InputError):
    """The database cannot be read or written, for now or for good."""


class BusyError(UnusableError):
    pass


class Database:
    """The database file. Each job connects afresh, so none holds on to a file that was moved."""

    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self.path = path
        self._warn = warn

    def run(self, job: Job[T], *, writes: bool = False) -> T:
        """Do a job in one transaction, or raise `UnusableError`."""
        try:
            return self._run_or_start_afresh(job, writes)
        except (sqlite3.DatabaseError, OSError) as error:
            if _is_busy(error):
                raise BusyError(reason(error), source=str(self.path)) from None
            raise UnusableError(self._cause(error), source=str(self.path)) from None

    def _cause(self, error: Exception) -> str:
        """SQLite does not say why it cannot open a file, so the folder is tried."""
        if guest.disk_limit() and getattr(error, "sqlite_errorname", "") == "SQLITE_FULL":
            # SQLite has one error for both. A write and its journal may each take the whole limit.
            has_room = shutil.disk_usage(self.path.parent).free >= 2 * guest.disk_limit()
            return guest.limit_is_used_up() if has_room else tr("the host's disk is full")
        try:
            check_writable(self.path)
        except InputError as refusal:
            return refusal.cause
        return reason(error)

    def _run_or_start_afresh(self, job: Job[T], writes: bool) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            return self._transact(job, writes)
        except repair.SYMPTOMS as error:
            if _is_busy(error) or not repair.is_damaged(self.path):
                raise
        lock = Lock(self.path.parent / "locks" / "repair")
        lock.acquire(BUSY_WAIT_S)
        try:
            # Another game may have met the same damage, and have replaced the file by now.
            if repair.is_damaged(self.path):
                self._replace()
        finally:
            lock.release()
        return self._transact(job, writes)

    def in_memory(self) -> sqlite3.Connection:
        """A scratch copy of the file, if that is sound, for when it cannot be written."""
        memory = sqlite3.connect(":memory:", isolation_level=None)

        def copy(db: sqlite3.Connection) -> None:
            # This takes the read lock or fails; a backup would wait for it for ever.
            db.execute("SELECT 1 FROM runs LIMIT 1").fetchall()
            if not repair.is_damaged(self.path):
                db.backup(memory)

        with suppress(*repair.SYMPTOMS, OSError, UnusableError):
            self._transact(copy, writes=False)
        migrate(memory)
        return memory

    def _transact(self, job: Job[T], writes: bool) -> T:
        with closing(sqlite3.connect(self.path, timeout=BUSY_WAIT_S, isolation_level=None)) as db:
            if limit := guest.disk_limit():
                [(page_bytes,)] = db.execute("PRAGMA page_size")
                db.execute(f"PRAGMA max_page_count = {limit // page_bytes}")
            if self._version(db) < VERSION:
                migrate(db)
            db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            result = job(db)
            db.execute("COMMIT")
            return result

    def _version(self, db: sqlite3.Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            cause = tr_noop(
                "made by a newer snake-tui (schema {found}; this one knows {known}), "
                "so it is left untouched"
            )
            raise UnusableError(tr(cause, found=version, known=VERSION), source=str(self.path))
        return version

    def _replace(self) -> None:
        aside = unused_path(self.path.parent, "snake damaged", ".db")
        with suppress(FileNotFoundError):
            Path(f"{self.path}-journal").rename(f"{aside}-journal")
        self.path.rename(aside)
        repair.salvage(aside, self.path)
        news = tr_noop(
            "The score database was damaged. It is kept as {path}; "
            "a new one has the runs that could be read."
        )
        self._warn(tr(news, path=guest.shown(aside)))


def _is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
