"""The times at which Classic runs reached so many apples, and how far each twist was taken."""

from collections.abc import Mapping
from operator import index
from sqlite3 import Connection

from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.tables import TableKey


def note(db: Connection, run_uid: str, splits: Mapping[int, int]) -> None:
    rows = ((run_uid, *split) for split in splits.items())
    db.executemany("INSERT OR IGNORE INTO splits VALUES (?, ?, ?)", rows)


def best(db: Connection, table: TableKey, without_run: str = "") -> dict[int, int]:
    """The least time to each number of apples, among a table's ranked runs."""
    rows = db.execute(
        """SELECT apples, min(splits.time_ms) FROM runs JOIN splits ON run_uid = uid
        WHERE mode = ? AND board = ? AND speed = ? AND standing = 'ranked' AND uid != ?
        GROUP BY apples""",
        (*table[:3], without_run),
    )
    return {index(apples): index(time_ms) for apples, time_ms in rows}


def most_apples(db: Connection) -> dict[tuple[str, ...], int]:
    """The most apples of any run but practice, on any board, for each choice of twists."""
    most: dict[tuple[str, ...], int] = {}
    for board, apples in db.execute(
        "SELECT board, max(growth) FROM runs WHERE mode = ? AND standing != 'practice' GROUP BY 1",
        (CLASSIC.name,),
    ):
        twists = CLASSIC.table_info(board).twists
        most[twists] = max(index(apples), most.get(twists, 0))
    return most
