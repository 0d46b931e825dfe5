"""The database file: opening it, bringing it up to date, and setting a damaged one aside."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from snake_tui.errors import InputError, reason
from snake_tui.files import unused_path
from snake_tui.storage.locks import Lock, is_busy
from snake_tui.storage.schema import MIGRATIONS, TABLES, VERSION
from snake_tui.translation import tr, tr_noop

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

BUSY_WAIT_S = 2.0


class UnusableError(InputError):
    """The database cannot be read or written, for now or for good."""


class BusyError(UnusableError):
    pass


class _DamagedError(sqlite3.DatabaseError):
    sqlite_errorname = "SQLITE_CORRUPT"


class Database:
    """Each job has a connection of its own, so no process holds on to a file that was moved."""

    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self.path = path
        self._warn = warn

    def run(self, job: Job[T], *, writes: bool = False) -> T:
        """Do a job in one transaction, or raise `UnusableError`."""
        try:
            return self._run_or_start_afresh(job, writes)
        except (sqlite3.DatabaseError, OSError) as error:
            kind = BusyError if is_busy(error) else UnusableError
            raise kind(reason(error), source=str(self.path)) from None

    def _run_or_start_afresh(self, job: Job[T], writes: bool) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            return self._transact(job, writes)
        except sqlite3.DatabaseError as error:
            if not _is_damage(error):
                raise
        repair = Lock(self.path.parent / "locks" / "repair")
        repair.acquire(BUSY_WAIT_S)
        try:
            # Another game may have met the same damage, and have replaced the file by now.
            return self._transact(job, writes)
        except sqlite3.DatabaseError as error:
            if not _is_damage(error):
                raise
            self._set_aside()
            return self._transact(job, writes)
        finally:
            repair.release()

    def in_memory(self) -> sqlite3.Connection:
        """A scratch copy of whatever can be read, for when the file cannot be written."""
        memory = sqlite3.connect(":memory:", isolation_level=None)

        def copy(db: sqlite3.Connection) -> None:
            _tables(db)  # Takes the read lock or fails; a backup would wait for it for ever.
            db.backup(memory)

        with suppress(sqlite3.DatabaseError, OSError, UnusableError):
            self._transact(copy, writes=False)
        self._migrate(memory)
        return memory

    def _transact(self, job: Job[T], writes: bool) -> T:
        with closing(sqlite3.connect(self.path, timeout=BUSY_WAIT_S, isolation_level=None)) as db:
            self._migrate(db)
            db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            result = job(db)
            db.execute("COMMIT")
            return result

    def _migrate(self, db: sqlite3.Connection) -> None:
        if self._version(db) < VERSION:
            db.execute("BEGIN IMMEDIATE")
            version = self._version(db)
            if version <= 0 and _tables(db):
                raise _DamagedError
            for migration in MIGRATIONS[max(0, version) :]:
                for statement in migration:
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {VERSION}")
            db.execute("COMMIT")
        if not _tables(db) >= TABLES:
            raise _DamagedError

    def _version(self, db: sqlite3.Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            cause = tr_noop(
                "made by a newer snake-tui (schema {found}; this one knows {known}), "
                "so it is left untouched"
            )
            raise UnusableError(tr(cause, found=version, known=VERSION), source=str(self.path))
        return version

    def _set_aside(self) -> None:
        aside = unused_path(self.path.parent, "snake damaged", ".db")
        with suppress(FileNotFoundError):
            Path(f"{self.path}-journal").rename(f"{aside}-journal")
        self.path.rename(aside)
        news = tr_noop("The score database was damaged. It is kept as {path}; a new one is in use.")
        self._warn(tr(news, path=aside))


def _tables(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or "decode to UTF-8" in str(error)
