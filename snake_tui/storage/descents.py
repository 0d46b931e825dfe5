"""What Descent's own pages show of the player's earlier Descents."""

from contextlib import suppress
from operator import index
from sqlite3 import Connection
from typing import NamedTuple

from snake_tui.descent.editions import parse_plan
from snake_tui.descent.unlocks import Unlocks
from snake_tui.errors import InputError
from snake_tui.runs.modes.descent import DESCENT, WEEKLY
from snake_tui.storage import feats, progress


class DescentTotals(NamedTuple):
    """The totals of all Descents but practice. `room` is the farthest that was entered."""

    runs: int
    wins: int
    room: int
    longest: int


def unlocks(db: Connection, without_run: str = "") -> Unlocks:
    return Unlocks(progress.total_stars(db), feats.names(db, without_run))


def last_snake(db: Connection) -> int:
    """The snake of the latest Descent."""
    query = """SELECT options FROM records JOIN runs ON runs.id = run_id
        WHERE mode = ? AND standing != 'practice' ORDER BY id DESC LIMIT 1"""
    for (options,) in db.execute(query, (DESCENT.name,)):
        with suppress(InputError):
            return parse_plan(str(options)).snake
    return 0


def tally(db: Connection) -> DescentTotals:
    row = db.execute(
        """SELECT count(*), sum(ending = 'won'), max(stage), max(max_length) FROM runs
        WHERE mode IN (?, ?) AND standing != 'practice'""",
        (DESCENT.name, WEEKLY.name),
    ).fetchone()
    return DescentTotals(*(index(value or 0) for value in row))
