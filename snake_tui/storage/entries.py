"""Runs that are kept as challenge codes: friends', the player's own clears, and a server's."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple, get_type_hints

from snake_tui.errors import InputError
from snake_tui.formats.codes.contents import encode
from snake_tui.runs.modes import checked_name
from snake_tui.runs.options import Speed
from snake_tui.runs.run import Run
from snake_tui.runs.shared_run import SharedRun
from snake_tui.runs.tables import RunResult, TableKey
from snake_tui.storage import runs

OWN, FRIEND = "own", "friend"  # Owners. On a server, an owner is an account.
IN_TABLE = "mode = ? AND board = ? AND speed = ? AND stage = ?"


class Entry(NamedTuple):
    """A line of a table.

    One that has no `code` is the player's stored run of that `uid`, or else only a result: a life
    in a server's Pit, or a run that is too long for a code.
    `reached` is the stage or room that it ended in, and `cards` names those of a Descent.
    """

    uid: str
    mode: str
    board: str
    speed: str
    stage: int
    title: str
    owner: str
    name: str
    counts: int
    is_won: int
    time_ms: int
    score: int
    reached: int
    max_length: int
    growth: int
    poison: int
    gates: int
    cards: str
    saved_at: str
    code: str

    @classmethod
    def of(cls, shared: SharedRun, owner: str, played: Run | None = None) -> Entry:
        """`played` is the run at its end, from a caller who has it and so saves playing it."""
        try:
            code = encode(shared)
        except InputError:  # It is too long for a code. Its result still takes its place.
            code = ""
        placing, run = shared.placing, played or shared.played[0]
        totals, (is_won, time_ms, score) = run.totals, RunResult.of(run)
        maker = shared.name if owner == FRIEND else owner  # Two friends may make the same moves.
        return cls(
            uid=hashlib.sha256(f"{shared.uid} {maker}".encode()).hexdigest(),
            **placing.table._asdict(),
            title=run.setup.title,
            owner=owner,
            name=shared.name,
            counts=placing.counts,
            is_won=is_won,
            time_ms=time_ms,
            score=score,
            reached=run.game.stage,
            max_length=totals.max_length,
            growth=totals.growth,
            poison=totals.poison,
            gates=totals.gates,
            cards=run.card_names,
            saved_at=runs.now(),
            code=code,
        )

    @property
    def table(self) -> TableKey:
        return TableKey(self.mode, self.board, self.speed, self.stage)

    @property
    def result(self) -> RunResult:
        return RunResult(bool(self.is_won), self.time_ms, self.score)

    @property
    def order(self) -> tuple[bool, tuple[int, int], str, str]:
        """A key that sorts the best first. Of equals, the earlier is better."""
        return not self.counts, self.table.order(self.result), self.saved_at, self.name


_TYPES = tuple(get_type_hints(Entry).values())


def checked(row: Sequence[Any]) -> Entry:
    """A row as an entry. Raises `ValueError` for one that we cannot have written."""
    entry = Entry(*row)
    if not all(map(isinstance, entry, _TYPES)):
        raise ValueError("a value has the wrong type")
    checked_name(entry.mode), Speed(entry.speed), runs.local_date(entry.saved_at)
    return entry


def select(db: Connection, clause: str = "", values: Sequence[object] = ()) -> list[Entry]:
    return list(map(checked, db.execute(f"SELECT * FROM entries {clause}", values)))


def in_table(db: Connection, table: TableKey) -> list[Entry]:
    return sorted(select(db, f"WHERE {IN_TABLE}", table), key=lambda entry: entry.order)


def add(db: Connection, entry: Entry) -> None:
    """Store an entry, unless it is there already."""
    db.execute(f"INSERT OR IGNORE INTO entries VALUES ({', '.join('?' * len(entry))})", entry)


def delete(db: Connection, uid: str) -> None:
    db.execute("DELETE FROM entries WHERE uid = ?", (uid,))


def rename(db: Connection, uid: str, name: str) -> None:
    db.execute("UPDATE entries SET name = ? WHERE uid = ?", (name, uid))
