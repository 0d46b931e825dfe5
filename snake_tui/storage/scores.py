"""High-score tables."""

from collections import Counter
from datetime import date, timedelta
from operator import index
from sqlite3 import Connection
from typing import NamedTuple

from snake_tui.runs.modes import DAILY, MODES, mode_named
from snake_tui.runs.options import Speed
from snake_tui.runs.setup import Setup
from snake_tui.runs.wording import with_speed
from snake_tui.storage.runs import StoredRun, select

TABLE_LENGTH = 10

_RANKED = "standing = 'ranked' AND ending IS NOT NULL AND score > 0"
_IN_TABLE = f"{_RANKED} AND mode = ? AND board = ? AND speed = ?"


class ScoreTable(NamedTuple):
    """A high-score table's key. Runs are ranked within one mode, board and speed."""

    mode: str
    board: str
    speed: str

    @classmethod
    def of(cls, run: StoredRun) -> "ScoreTable":
        return cls(run.mode, run.board, run.speed)

    @classmethod
    def for_setup(cls, setup: Setup, speed: str) -> "ScoreTable":
        return cls(setup.mode.name, setup.score_table, speed)


def tables(db: Connection) -> dict[ScoreTable, str]:
    """Each table that has a score, with its title. Of the Dailies, the newest comes first."""
    rows = db.execute(
        f"SELECT mode, board, speed, title FROM runs WHERE {_RANKED} GROUP BY 1, 2, 3"
    ).fetchall()
    modes = list(MODES)
    rows.sort(key=lambda row: (row[1], row[2] == Speed.NORMAL), reverse=True)
    rows.sort(key=lambda row: (modes.index(row[0]), "" if MODES[row[0]].has_one_seed else row[3]))
    edited = {(r[0], r[1], r[3]) for r in rows if MODES[r[0]].is_editable(r[1])}
    versions = Counter((mode, title) for mode, _, title in edited)
    titles = {}
    for mode, board, speed, stored_title in rows:
        title = mode_named(mode).table_title(board, stored_title)
        if versions[mode, stored_title] > 1 and (mode, board, stored_title) in edited:
            title += f" #{board[-16:-12]}"
        titles[ScoreTable(mode, board, speed)] = with_speed(title, speed)
    return titles


def top(db: Connection, table: ScoreTable, limit: int = TABLE_LENGTH) -> list[StoredRun]:
    return select(db, f"WHERE {_IN_TABLE} ORDER BY score DESC, id LIMIT ?", (*table, limit))


def best(db: Connection, table: ScoreTable) -> StoredRun | None:
    return next(iter(top(db, table, 1)), None)


def best_time(db: Connection, setup: Setup) -> int | None:
    """The best time of the wins on a single level, at any speed: time is counted in moves."""
    [(time_ms,)] = db.execute(
        """SELECT min(time_ms) FROM runs
        WHERE mode = ? AND board = ? AND ending = 'won' AND standing != 'practice'""",
        (setup.mode.name, setup.score_table),
    )
    return time_ms and index(time_ms)


def bests(db: Connection) -> dict[str, int]:
    """The best ranked score in each mode that has one."""
    rows = db.execute(f"SELECT mode, max(score) FROM runs WHERE {_RANKED} GROUP BY mode")
    return {mode_named(mode).name: index(score) for mode, score in rows}


def rank(db: Connection, uid: str) -> int | None:
    """A run's place in its table, if it has one there."""
    for run in select(db, f"WHERE uid = ? AND {_RANKED}", (uid,)):
        uids = [listed.uid for listed in top(db, ScoreTable.of(run))]
        return uids.index(uid) + 1 if uid in uids else None
    return None


def daily_stars(db: Connection, month: date) -> dict[date, int]:
    """The stars for each day of the month whose Daily was played, on that day or later."""
    rows = db.execute(
        """SELECT board, min(CASE ending WHEN 'won' THEN time_ms END) FROM runs
        WHERE mode = 'daily' AND standing != 'practice' AND board LIKE ? GROUP BY board""",
        (month.isoformat()[:8] + "%",),
    )
    stars: dict[date, int] = {}
    for board, time_ms in rows.fetchall():
        for level in DAILY.levels_of(board):
            day, earned = (
                date.fromisoformat(board[:10]),
                level.mission.stars(time_ms) if time_ms and level.mission else 0,
            )
            stars[day] = max(earned, stars.get(day, 0))
    return stars


def daily_streak(db: Connection, today: date) -> int:
    """Days in a row on which that day's Daily was played. Today's may be still to come."""
    played = {
        board
        for (board,) in db.execute(
            """SELECT DISTINCT substr(board, 1, 10) AS day FROM runs
            WHERE mode = 'daily' AND standing != 'practice'
            AND (standing = 'ranked' OR day = substr(started_at, 1, 10))"""
        )
    }
    last = today if today.isoformat() in played else today - timedelta(1)
    streak = 0
    while (last - timedelta(streak)).isoformat() in played:
        streak += 1
    return streak
