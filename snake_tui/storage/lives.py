"""The figures of the player's lives in the Pit, alone and on a server."""

from operator import index
from sqlite3 import Connection
from typing import NamedTuple

from snake_tui.runs.pit_figures import LifeFigures, feats_of
from snake_tui.storage import feats, runs

MODE = "pit"  # By name, so that its rules are not loaded.


class StoredLife(NamedTuple):
    """`board` is the key of its table. Only a hosted life has an `ending`, as it has no run."""

    uid: str
    board: str
    figures: LifeFigures
    is_hosted: bool = False
    ending: str | None = None


class PitTotals(NamedTuple):
    catches: int
    crowns: int


def note(db: Connection, life: StoredLife) -> None:
    """Store a life as it stands, with any feats that it has done."""
    row = life.uid, life.board, life.is_hosted, runs.now(), life.ending, *life.figures
    db.execute(f"REPLACE INTO lives VALUES ({', '.join('?' * len(row))})", row)
    feats.note(db, feats_of(life.figures), life.uid)


def bests(db: Connection, board: str, without_life: str = "") -> LifeFigures | None:
    """The best of each figure among a table's lives, if it has any."""
    columns = (
        f"{'min' if name == 'best_place' else 'max'}({name})" for name in LifeFigures._fields
    )
    count, *row = db.execute(
        f"SELECT count(*), {', '.join(columns)} FROM lives WHERE board = ? AND uid != ?",
        (board, without_life),
    ).fetchone()
    return LifeFigures(*map(index, row)) if count else None


def totals(db: Connection) -> PitTotals:
    row = db.execute("SELECT total(catches), total(crowns) FROM lives").fetchone()
    return PitTotals(*map(int, row))


def best_hosted_score(db: Connection) -> int:
    return index(
        db.execute("SELECT ifnull(max(score), 0) FROM lives WHERE is_hosted").fetchone()[0]
    )
