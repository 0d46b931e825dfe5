"""Figures over the player's runs, most of them for one mode. Practice is left out."""

from collections import Counter
from operator import index
from sqlite3 import Connection
from typing import NamedTuple

from snake_tui.engine import Cause, Cell
from snake_tui.runs.modes import checked_name, mode_named
from snake_tui.storage import lives

# The runs, and the lives in a server's Pit as if they were runs.
_PLAYED = f"""(
    SELECT mode, standing, ending, started_at, id, score, max_length, stage, time_ms, ticks,
        growth + poison AS apples, gates FROM runs
    UNION ALL SELECT '{lives.MODE}', 'unranked', ending, saved_at, rowid, score, longest, 1,
        time_ms, ticks, apples, 0 FROM lives WHERE is_hosted
)"""
_COUNTED = "standing != 'practice' AND mode = ?"
_DIED = f"{_COUNTED} AND ending IN ({', '.join(repr(cause.value) for cause in Cause)})"


class PlayerStatistics(NamedTuple):
    runs: int
    time_ms: int
    distance: int
    apples: int
    gates: int
    deaths: dict[Cause, int]
    recent_scores: list[int]
    recent_lengths: list[int]
    recent_stages: list[int]


class OverallTotals(NamedTuple):
    runs: int
    time_ms: int
    apples: int
    max_length: int


class DeadlyStage(NamedTuple):
    """A stage that the player has died on, and the latest run to do so."""

    mode: str
    board: str
    stage: int
    title: str
    deaths: int
    run_id: int


def modes_played(db: Connection) -> list[str]:
    """The modes that have a run, the latest to be played first."""
    rows = db.execute(
        f"""SELECT mode FROM {_PLAYED} WHERE standing != 'practice'
        GROUP BY mode ORDER BY max(started_at) DESC, max(id) DESC"""
    )
    return [checked_name(mode) for (mode,) in rows]


def overall(db: Connection) -> OverallTotals:
    row = db.execute(
        """SELECT count(*), total(time_ms), total(growth + poison), ifnull(max(max_length), 0)
        FROM runs WHERE standing != 'practice'"""
    ).fetchone()
    return OverallTotals(*map(int, row))


def summary(db: Connection, mode: str, recent: int) -> PlayerStatistics:
    causes = ", ".join(f"total(ending = '{cause}')" for cause in Cause)
    row = db.execute(
        f"""SELECT count(*), total(time_ms), total(ticks), total(apples), total(gates),
        {causes} FROM {_PLAYED} WHERE {_COUNTED}""",
        (mode,),
    ).fetchone()
    runs, time_ms, ticks, apples, gates, *counts = map(int, row)
    deaths = dict(zip(Cause, counts, strict=True))
    # On a fatal tick the snake stays where it was, unless poison or the clock ended it.
    distance = ticks - sum(counts) + deaths[Cause.POISON] + deaths[Cause.TIME]
    latest = db.execute(
        f"""SELECT score, max_length, stage FROM {_PLAYED} WHERE {_COUNTED} AND ending NOT NULL
        ORDER BY started_at DESC, id DESC LIMIT ?""",
        (mode, recent),
    ).fetchall()
    scores, lengths, stages = ([index(row[n]) for row in reversed(latest)] for n in range(3))
    return PlayerStatistics(runs, time_ms, distance, apples, gates, deaths, scores, lengths, stages)


def deadly_stages(db: Connection, mode: str) -> list[DeadlyStage]:
    """The stages that the player has died on, the deadliest first.

    Descent and the Pit have none.
    """
    if mode_named(mode).stages.are_generated:
        return []
    rows = db.execute(
        f"""SELECT board, stage, title, count(*), max(id) FROM runs WHERE {_DIED}
        GROUP BY board, stage ORDER BY count(*) DESC, max(id) DESC LIMIT 50""",
        (mode,),
    )
    return [
        DeadlyStage(mode, str(board), index(stage), str(title), *rest)
        for board, stage, title, *rest in rows
    ]


def death_places(db: Connection, stage: DeadlyStage) -> Counter[Cell]:
    where = f"{_DIED} AND board = ? AND stage = ?"
    heads = db.execute(f"SELECT head_x, head_y FROM runs WHERE {where}", stage[:3])
    return Counter((index(x), index(y)) for x, y in heads)
