"""What Records opens on: the player's totals, a best for each mode, and the latest runs."""

from collections.abc import Sequence
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from snake_tui.runs.modes import mode_named
from snake_tui.runs.tables import TableKey
from snake_tui.storage import entries, progress, runs, scores, statistics, tables
from snake_tui.storage.entries import OWN, Entry
from snake_tui.storage.runs import StoredRun

LATEST_RUNS = 25


class ModeBest(NamedTuple):
    """The player's best line in a table, and its `place` if other people are there too."""

    entry: Entry
    place: int | None


class Overview(NamedTuple):
    streak: int
    stars: int
    totals: statistics.OverallTotals
    bests: dict[str, ModeBest]
    latest: list[StoredRun]


def read(db: Connection, today: date, hosted: Sequence[Entry] = ()) -> Overview:
    """`hosted` are a server's entries. A life in its Pit is kept nowhere else."""
    return Overview(
        scores.daily_streak(db, today),
        progress.total_stars(db),
        statistics.overall(db),
        _bests(db, hosted),
        runs.history(db, limit=LATEST_RUNS),
    )


def _bests(db: Connection, hosted: Sequence[Entry]) -> dict[str, ModeBest]:
    bests = {}
    for mode, table in _best_tables(db, hosted).items():
        rows = tables.rows(db, table, [entry for entry in hosted if entry.table == table])
        ranked = [entry for entry in rows if entry.counts]
        owners = [entry.owner for entry in ranked]
        if OWN in owners:
            row, has_company = owners.index(OWN), len(set(owners)) > 1
            bests[mode] = ModeBest(ranked[row], row + 1 if has_company else None)
    return bests


def _best_tables(db: Connection, hosted: Sequence[Entry]) -> dict[str, TableKey]:
    """Each mode's table with the player's highest score. Of days and weeks, it is the latest."""
    highest = scores.best_of_each_table(db)
    clears = entries.select(db, "WHERE owner = ?", (OWN,))
    for entry in (*clears, *hosted):
        if entry.owner == OWN and entry.counts:
            highest[entry.table] = max(entry.score, highest.get(entry.table, 0))

    def merit(table: TableKey) -> tuple[str, int, str]:
        period = table.board if mode_named(table.mode).has_one_seed else ""
        return period, highest[table], table.board

    return {table.mode: table for table in sorted(highest, key=merit)}
