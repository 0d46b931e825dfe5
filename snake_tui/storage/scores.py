"""The player's own ranked runs, and what is counted from them."""

from datetime import date, timedelta
from operator import index
from sqlite3 import Connection

from snake_tui.levels.daily import GENERATORS
from snake_tui.runs.modes import checked_name
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.options import RunKind, Speed
from snake_tui.runs.setup import Setup
from snake_tui.runs.tables import LEAST_LISTED_SCORE, RunResult, TableKey
from snake_tui.runs.wording import WON
from snake_tui.storage.runs import StoredRun, local_date, select

TABLE_LENGTH = 10

_BY_UTC = ("", " v2")  # How the tables end whose Dailies changed at midnight in UTC.
# A run's `standing` is what `judge` said of it when it was stored.
_RANKED = f"standing = 'ranked' AND ending IS NOT NULL AND score >= {LEAST_LISTED_SCORE}"
_IN_TABLE = "mode = ? AND board = ? AND speed = ?"


def stored_titles(db: Connection) -> dict[TableKey, str]:
    """Each table that has a ranked run, with the title that was stored for it."""
    rows = db.execute(
        f"SELECT mode, board, speed, title FROM runs WHERE {_RANKED} GROUP BY 1, 2, 3"
    )
    return {
        TableKey(checked_name(mode), str(board), Speed(speed)): str(title)
        for mode, board, speed, title in rows
    }


def top(db: Connection, table: TableKey, limit: int = TABLE_LENGTH) -> list[StoredRun]:
    """The player's best ranked runs in a table. A stage's table has none: those are entries."""
    return _best(db, table, _RANKED, limit)


def best(db: Connection, table: TableKey) -> StoredRun | None:
    return next(iter(top(db, table, 1)), None)


def best_unranked(db: Connection, table: TableKey) -> list[StoredRun]:
    """The player's best run that is neither ranked nor practice, if there is one."""
    return _best(db, table, "standing = 'unranked' AND ending IS NOT NULL", 1)


def result_of(run: StoredRun) -> RunResult:
    return RunResult(run.ending == WON, run.time_ms, run.score)


def _best(db: Connection, table: TableKey, condition: str, limit: int) -> list[StoredRun]:
    """The best runs in the table's order. The database only finds the best few of each tier."""
    if table.stage:
        return []
    found: set[StoredRun] = set()
    for tier in table.tiers:
        in_tier = f"{condition} AND ending = '{WON}'" if tier.is_for_wins else condition
        way = "DESC" if tier.is_most_first else "ASC"
        clause = f"WHERE {in_tier} AND {_IN_TABLE} ORDER BY {tier.figure} {way}, id LIMIT ?"
        found.update(select(db, clause, (*table[:3], limit)))
    return sorted(found, key=lambda run: (table.order(result_of(run)), run.id))[:limit]


def best_score(db: Connection, table: TableKey) -> int:
    [(score,)] = db.execute(
        f"SELECT max(score) FROM runs WHERE {_RANKED} AND {_IN_TABLE}", table[:3]
    )
    return index(score or 0)


def recent_scores(db: Connection, table: TableKey, limit: int) -> list[int]:
    """The scores of the player's latest ranked runs in a table, the earliest first."""
    if table.stage:
        return []
    rows = db.execute(
        f"SELECT score FROM runs WHERE {_RANKED} AND {_IN_TABLE} ORDER BY id DESC LIMIT ?",
        (*table[:3], limit),
    )
    return [index(score) for (score,) in rows][::-1]


def best_time(db: Connection, setup: Setup) -> int | None:
    """The best time of the wins on a single level, at any speed: time is counted in moves."""
    [(time_ms,)] = db.execute(
        """SELECT min(time_ms) FROM runs
        WHERE mode = ? AND board = ? AND ending = 'won' AND standing != 'practice'""",
        (setup.mode.name, setup.score_table),
    )
    return time_ms and index(time_ms)


def first_try(db: Connection, setup: Setup) -> StoredRun | None:
    """The first run on a single level, at any speed."""
    clause = "WHERE mode = ? AND board = ? AND standing != 'practice' ORDER BY id LIMIT 1"
    return next(iter(select(db, clause, (setup.mode.name, setup.score_table))), None)


def played_daily(db: Connection, day: date) -> Setup:
    """A day's Daily by the latest generator with which a run ended, or else by today's."""
    query = """SELECT 1 FROM runs
        WHERE mode = 'daily' AND board = ? AND standing != 'practice' AND ending IS NOT NULL"""
    for generator in sorted(GENERATORS, reverse=True):
        if db.execute(query, (DAILY.table(day, generator),)).fetchone():
            return DAILY.setup(day, generator)
    return DAILY.setup(day)


def bests(db: Connection) -> dict[str, int]:
    """The best ranked score in each mode that has one."""
    rows = db.execute(f"SELECT mode, max(score) FROM runs WHERE {_RANKED} GROUP BY mode")
    return {checked_name(mode): index(score) for mode, score in rows}


def best_of_each_table(db: Connection) -> dict[TableKey, int]:
    rows = db.execute(
        f"SELECT mode, board, speed, max(score) FROM runs WHERE {_RANKED} GROUP BY 1, 2, 3"
    )
    return {
        TableKey(checked_name(mode), str(board), Speed(speed)): index(score)
        for mode, board, speed, score in rows
    }


def daily_stars(db: Connection, month: date) -> dict[date, int]:
    """The stars for each day of the month whose Daily was played, on that day or later."""
    rows = db.execute(
        """SELECT board, min(CASE ending WHEN 'won' THEN time_ms END) FROM runs
        WHERE mode = 'daily' AND standing != 'practice' AND board LIKE ? GROUP BY board""",
        (month.isoformat()[:8] + "%",),
    )
    stars: dict[date, int] = {}
    for board, time_ms in rows.fetchall():
        for level in DAILY.table_info(board).levels:
            day, earned = (
                date.fromisoformat(board[:10]),
                level.mission.stars(time_ms) if time_ms and level.mission else 0,
            )
            stars[day] = max(earned, stars.get(day, 0))
    return stars


def daily_streak(db: Connection, today: date) -> int:
    """Days in a row on which that day's Daily was played. Today's may be still to come."""
    played = set()
    for board, standing, started_at in db.execute(
        """SELECT board, standing, started_at FROM runs
        WHERE mode = 'daily' AND standing != 'practice'"""
    ):
        day, begun_on = board[:10], local_date(started_at)
        if standing == RunKind.RANKED or day in (begun_on, started_at[:10]):
            played.add(day)
            if board[10:] in _BY_UTC:  # It counts for the local day too, so no streak breaks.
                played.add(begun_on)
    last = today if today.isoformat() in played else today - timedelta(1)
    streak = 0
    while (last - timedelta(streak)).isoformat() in played:
        streak += 1
    return streak
