"""Figures over all runs. Practice is left out, and the autopilot's games are never stored."""

from collections import Counter
from operator import index
from sqlite3 import Connection
from typing import NamedTuple

from snake_tui.engine import Cause, Cell
from snake_tui.runs.modes import MODES

_COUNTED = "standing != 'practice'"
_DIED = f"{_COUNTED} AND ending IN ({', '.join(repr(cause.value) for cause in Cause)})"


class PlayerStatistics(NamedTuple):
    runs: int
    time_ms: int
    distance: int
    apples: int
    gates: int
    deaths: dict[Cause, int]
    recent_scores: list[int]


class DeadlyStage(NamedTuple):
    """A stage that the player has died on, and the latest run to do so."""

    mode: str
    board: str
    stage: int
    title: str
    deaths: int
    run_id: int


def summary(db: Connection, recent: int) -> PlayerStatistics:
    causes = ", ".join(f"total(ending = '{cause}')" for cause in Cause)
    row = db.execute(
        f"""SELECT count(*), total(time_ms), total(ticks), total(growth + poison), total(gates),
        {causes} FROM runs WHERE {_COUNTED}"""
    ).fetchone()
    runs, time_ms, ticks, apples, gates, *counts = map(int, row)
    deaths = dict(zip(Cause, counts, strict=True))
    # On a fatal tick the snake stays where it was, unless poison or the clock ended it.
    distance = ticks - sum(counts) + deaths[Cause.POISON] + deaths[Cause.TIME]
    scores = db.execute(
        f"SELECT score FROM runs WHERE {_COUNTED} AND ending NOT NULL ORDER BY id DESC LIMIT ?",
        (recent,),
    )
    return PlayerStatistics(
        runs, time_ms, distance, apples, gates, deaths, [index(s) for (s,) in scores][::-1]
    )


def deadly_stages(db: Connection) -> list[DeadlyStage]:
    """The deadliest first. Descent's rooms differ from run to run, so they are left out."""
    fixed = ", ".join(repr(name) for name, mode in MODES.items() if not mode.generates_levels)
    rows = db.execute(
        f"""SELECT mode, board, stage, title, count(*), max(id) FROM runs WHERE {_DIED}
        AND mode IN ({fixed})
        GROUP BY mode, board, stage ORDER BY count(*) DESC, max(id) DESC LIMIT 50"""
    )
    return [
        DeadlyStage(mode, str(board), index(stage), str(title), *rest)
        for mode, board, stage, title, *rest in rows
    ]


def death_places(db: Connection, stage: DeadlyStage) -> Counter[Cell]:
    where = f"{_DIED} AND mode = ? AND board = ? AND stage = ?"
    heads = db.execute(f"SELECT head_x, head_y FROM runs WHERE {where}", stage[:3])
    return Counter((index(x), index(y)) for x, y in heads)
