"""Friends' runs. They are kept apart from the player's own, so they count in no score or total."""

from contextlib import suppress
from operator import index
from sqlite3 import Connection
from typing import NamedTuple

from snake_tui.errors import InputError
from snake_tui.formats.codes.contents import decode, encode
from snake_tui.runs.modes import mode_named
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.race import RunResult
from snake_tui.runs.setup import Setup
from snake_tui.runs.shared_run import SharedRun, TableKey
from snake_tui.runs.wording import WON
from snake_tui.storage import progress, runs

TABLE_LENGTH, RECENT = 50, 20

_CONTEST = "mode, board, title, first_stage, last_stage"
_SAME_CONTEST = "mode = ? AND board = ? AND title = ? AND first_stage = ? AND last_stage = ?"


class TableRow(NamedTuple):
    """A line of a table of the player and friends. One that `is_hosted` is a server's."""

    run: SharedRun
    result: RunResult
    is_own: bool = False
    is_hosted: bool = False


class Unbeaten(NamedTuple):
    name: str
    time_ms: int
    table_key: TableKey


def add(db: Connection, run: SharedRun) -> None:
    """Store a friend's run once, however often it is pasted. The player's own are left out."""
    if not _is_own(db, run):
        row = run.uid, *run.table_key, *run.result, encode(run), run.name
        db.execute(f"INSERT OR IGNORE INTO friends_runs VALUES ({', '.join('?' * len(row))})", row)


def delete(db: Connection, uid: str) -> None:
    db.execute("DELETE FROM friends_runs WHERE uid = ?", (uid,))


def table_keys(db: Connection) -> list[TableKey]:
    """The tables in which a friend has a run, the latest first."""
    rows = db.execute(
        f"SELECT {_CONTEST} FROM friends_runs GROUP BY {_CONTEST} ORDER BY max(rowid) DESC"
    )
    return [TableKey(mode_named(mode).name, *rest) for mode, *rest in rows]


def table(db: Connection, table_key: TableKey, own_name: str) -> list[TableRow]:
    """The friends' runs and the player's best, in order."""
    rows = db.execute(
        f"""SELECT code, is_won, time_ms, score FROM friends_runs WHERE {_SAME_CONTEST}
        ORDER BY is_won DESC, CASE WHEN is_won THEN time_ms ELSE -score END LIMIT ?""",
        (*table_key, TABLE_LENGTH),
    )
    entries = []
    for code, is_won, time_ms, score in rows.fetchall():
        with suppress(InputError):
            entries.append(
                TableRow(decode(code), RunResult(bool(is_won), index(time_ms), index(score)))
            )
    own = [TableRow(run, run.result, is_own=True) for run in _own_bests(db, table_key, own_name)]
    return sorted([*sorted(own, key=_order)[:1], *entries], key=_order)


def unbeaten(db: Connection) -> Unbeaten | None:
    """The best clear that the player has not matched, in the latest contest that has one."""
    for table_key in table_keys(db)[:RECENT]:
        best = db.execute(
            f"""SELECT name, time_ms FROM friends_runs
            WHERE {_SAME_CONTEST} AND is_won ORDER BY time_ms""",
            table_key,
        ).fetchone()
        times = [run.time_ms for run in _own_runs(db, table_key) if run.ending == WON]
        if pack := _pack_of_one_stage(table_key):
            times += (
                clear.best_ms
                for n, clear in progress.clears(db, pack).items()
                if n == table_key.first_stage
            )
        if best and all(index(best[1]) < time_ms for time_ms in times):
            return Unbeaten(str(best[0]), best[1], table_key)
    return None


def _order(entry: TableRow) -> tuple[bool, int]:
    return entry.result.order


def _pack_of_one_stage(table_key: TableKey) -> str | None:
    """The pack, if a table is for one stage of it.

    The campaign's progress then has a best time, which may come from a longer run.
    """
    mode = mode_named(table_key.mode)
    is_one = table_key.first_stage == table_key.last_stage and mode.levels_of(table_key.board)
    return mode.pack_of(table_key.board) if is_one else None


def _own_runs(db: Connection, table_key: TableKey) -> list[runs.StoredRun]:
    """The best run over just these stages, if there is one."""
    return runs.select(
        db,
        """JOIN records ON run_id = id WHERE mode = ? AND board = ? AND first_stage = ?
        AND standing != 'practice' AND ending IS NOT NULL
        AND (stage = ? OR (stage < ? AND ending != 'won'))
        ORDER BY ending = 'won' DESC, CASE ending WHEN 'won' THEN time_ms ELSE -score END
        LIMIT 1""",
        (
            table_key.mode,
            table_key.board,
            table_key.first_stage,
            table_key.last_stage,
            table_key.last_stage,
        ),
    )


def _own_bests(db: Connection, table_key: TableKey, name: str) -> list[SharedRun]:
    found, mode = [], mode_named(table_key.mode)
    stage = table_key.first_stage if table_key.first_stage == table_key.last_stage else None
    with suppress(InputError):
        if pack := _pack_of_one_stage(table_key):
            setup = Setup(mode, mode.levels_of(table_key.board), 0, pack=pack)
            if record := progress.best_records(db, setup).get(table_key.first_stage):
                found.append(SharedRun.of(record, name, PlayOptions(), stage))
        for run in _own_runs(db, table_key):
            record, options = runs.load(db, run)
            found.append(SharedRun.of(record, run.name, options, stage))
    return found


def _is_own(db: Connection, shared: SharedRun) -> bool:
    table_key, clause = (
        shared.table_key,
        "JOIN records ON run_id = id WHERE seed = ? AND name = ? ORDER BY id DESC LIMIT ?",
    )
    stage = table_key.first_stage if table_key.first_stage == table_key.last_stage else None
    for run in runs.select(db, clause, (shared.record.setup.seed, shared.name, RECENT)):
        with suppress(InputError):
            record, options = runs.load(db, run)
            if SharedRun.of(record, run.name, options, stage).record.moves == shared.record.moves:
                return True
    return False
