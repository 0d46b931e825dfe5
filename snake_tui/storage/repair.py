"""Telling that a database is damaged, and copying out what can still be read."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from snake_tui.storage import entries, runs
from snake_tui.storage.schema import MIGRATIONS, VERSION, layout, migrate

# What a query raises when it meets a value or a table that we never wrote.
SYMPTOMS = (sqlite3.DatabaseError, ValueError, TypeError, LookupError, OverflowError)

_TYPES = {"INTEGER": int, "TEXT": str}
_CORRUPTION = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


def is_damaged(path: Path) -> bool:
    """A full check. It keeps a busy disk, or a fault of ours, from being taken for damage."""
    try:
        if not (path.exists() and path.stat().st_size):  # The disk has not taken a new one.
            return False
        with closing(sqlite3.connect(path)) as db, closing(_new(":memory:", db)) as model:
            return (
                layout(db) != layout(model)
                or db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]
                or not all(is_sound for _, _, is_sound in _rows(db, model))
            )
    except SYMPTOMS as error:
        return getattr(error, "sqlite_errorname", _CORRUPTION[0]).startswith(_CORRUPTION)


def salvage(damaged: Path, path: Path) -> None:
    """Make a new database with every row that is still sound."""
    with suppress(*SYMPTOMS), closing(sqlite3.connect(damaged)) as old:
        old.execute("PRAGMA writable_schema = ON")  # Reads on past a broken index or table.
        old.text_factory = lambda data: data.decode(errors="replace")
        with closing(_new(path, old)) as new:
            new.execute("BEGIN IMMEDIATE")
            for table, row, is_sound in _rows(old, new):
                if is_sound:
                    slots = ", ".join("?" * len(row))
                    new.execute(f"INSERT OR IGNORE INTO {table} VALUES ({slots})", row)
            # A record whose run was lost would clash with the run that next gets its number.
            new.execute("DELETE FROM records WHERE run_id NOT IN (SELECT id FROM runs)")
            new.execute("COMMIT")


def _new(path: Path | str, like: Connection) -> Connection:
    """An empty database of the same version."""
    version = like.execute("PRAGMA user_version").fetchone()[0]
    db = sqlite3.connect(path, isolation_level=None)
    migrate(db, MIGRATIONS[: version if 0 < version < VERSION else VERSION])
    return db


def _rows(db: Connection, model: Connection) -> Iterator[tuple[str, tuple[Any, ...], bool]]:
    """Each row with its table, and whether it is sound. A table that breaks off gives a bad one."""
    for table, columns in layout(model).items():
        try:
            for row in db.execute(f"SELECT * FROM {table}"):
                yield table, row, _is_sound(table, columns, row)
        except SYMPTOMS:
            yield table, (), False


def _is_sound(table: str, columns: list[tuple[str, str, int]], row: tuple[Any, ...]) -> bool:
    if len(row) != len(columns):
        return False
    for value, (_, kind, is_required) in zip(row, columns, strict=True):
        if type(value) is not _TYPES[kind] and (is_required or value is not None):
            return False
    values = {name: value for (name, _, _), value in zip(columns, row, strict=True)}
    try:
        if table == "entries":
            return bool(entries.checked(row))
        if table == "matches":
            return bool(runs.local_date(values["saved_at"]))
        return table != "runs" or bool(runs.checked([values[n] for n in runs.StoredRun._fields]))
    except SYMPTOMS:
        return False
