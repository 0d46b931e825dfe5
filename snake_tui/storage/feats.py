"""Feats and Descent's wins, each with the run that first did it."""

from collections.abc import Iterable
from sqlite3 import Connection


def note(db: Connection, names: Iterable[str], run_uid: str) -> None:
    db.executemany("INSERT OR IGNORE INTO feats VALUES (?, ?)", ((name, run_uid) for name in names))


def names(db: Connection, without_run: str = "") -> frozenset[str]:
    rows = db.execute("SELECT name FROM feats WHERE run_uid != ?", (without_run,))
    return frozenset(str(name) for (name,) in rows)
