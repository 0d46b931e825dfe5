"""The database file: opening it, bringing it up to date, and setting a damaged one aside."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from snake_tui.errors import InputError
from snake_tui.storage.locks import Lock
from snake_tui.storage.schema import MIGRATIONS, TABLES, VERSION
from snake_tui.text import unused_path

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

BUSY_WAIT_S = 2.0


class NewerDatabaseError(InputError):
    pass


class _DamagedError(sqlite3.DatabaseError):
    sqlite_errorname = "SQLITE_CORRUPT"


UNUSABLE = (sqlite3.DatabaseError, OSError, NewerDatabaseError)


class Database:
    """Each job has a connection of its own, so no process holds on to a file that was moved."""

    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.path = path
        self._tell = tell

    def run(self, job: Job[T], *, writes: bool = False) -> T:
        """Do a job in one transaction. Raises one of `UNUSABLE` if that cannot be done."""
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

        with suppress(*UNUSABLE):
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
            cause = f"made by a newer snake-tui (schema {version}; this one knows {VERSION})"
            raise NewerDatabaseError(f"{cause}, so it is left untouched", source=str(self.path))
        return version

    def _set_aside(self) -> None:
        aside = unused_path(self.path.parent, "snake damaged", ".db")
        with suppress(FileNotFoundError):
            Path(f"{self.path}-journal").rename(f"{aside}-journal")
        self.path.rename(aside)
        self._tell(f"The score database was damaged. It is kept as {aside}; a new one is in use.")


def _tables(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or "decode to UTF-8" in str(error)
