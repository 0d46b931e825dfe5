"""Every kind of run is judged alike by its dialog, its table, its code and a server."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snake_tui.formats.codes.messages import read_message, share_line
from snake_tui.levels import packs
from snake_tui.runs import ranking
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.modes.descent import DESCENT, WEEKLY
from snake_tui.runs.options import PlayOptions, Speed
from snake_tui.runs.record import Record
from snake_tui.runs.shared_run import SharedRun, race_against
from snake_tui.runs.tables import RunResult, TableKey, judge
from snake_tui.server.link import Link
from snake_tui.storage import entries, scores, tables
from snake_tui.storage.places import Places
from snake_tui.storage.runs import StoredRun
from snake_tui.storage.store import Store
from snake_tui.ui.game.dialogs import titled_result
from snake_tui.ui.game.game_over import score_line
from tests.helpers import FIXTURES, autoplayed, descended

DAY, ORCHARD = date(2027, 1, 1), packs.built_in("orchard")
WEEK = descended(lambda room: room.stage == 2, WEEKLY.of(DAY)).record


def first_clear(stage):
    setup = replace(CAMPAIGN.setup(stage, ORCHARD), seed=1)
    return Record(setup, autoplayed(setup.up_to(stage), 999).record.moves)


# A record, the stage to judge it for, and whether a server has a table for it.
RECORDS = {
    "a first stage": (first_clear(1), 1, True),
    "a later stage": (first_clear(3), 3, True),
    "a world": (
        autoplayed(replace(CAMPAIGN.setup(1, ORCHARD), seed=1), 60).record,
        0,
        False,
    ),
    "the course": (autoplayed(replace(CAMPAIGN.setup(4), seed=1), 90).record, 0, False),
    "a daily": (autoplayed(DAILY.setup(DAY), 999).record, 0, True),
    "classic": (autoplayed(replace(CLASSIC.setup(), seed=1), 60).record, 0, False),
    "a week": (WEEK, 0, True),
}
KINDS = {
    "plain": PlayOptions(),
    "a chosen seed": ranking.for_options(seed=1, real_tick_ms=None),
    "a chosen pace": ranking.for_options(seed=None, real_tick_ms=1000),
    "a hint": PlayOptions().with_hint(),
    "practice": PlayOptions().as_practice(),
}


def opened(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SNAKE_TUI_HOME", str(folder))
        return Store(Places.find(), pytest.fail)


@given(st.sampled_from(list(RECORDS)), st.sampled_from(list(KINDS)), st.sampled_from(Speed))
def test_every_kind_of_run_is_judged_alike(which, kind, speed):
    (record, stage, is_hosted), options = RECORDS[which], replace(KINDS[kind], speed=speed)
    attempt = Attempt(record.setup, options, moves=record.moves)
    placing = judge(record.setup, options, stage)
    table, counts = placing.table, placing.counts
    assert counts == (kind == "plain" or (kind == "a chosen seed" and stage > 0))
    assert table.speed == speed

    dialog = titled_result("Cleared", attempt, stage) if stage else str(score_line(attempt, 1))
    assert counts == ("unranked" not in dialog and "practice" not in dialog)

    line = share_line(SharedRun.of(record, "Ann", options, stage or None))
    [received] = read_message(line).runs
    assert (received.placing.table, received.placing.counts) == (table, counts)
    assert counts == ("(unranked)" not in line)
    assert counts or "★" not in line

    with tempfile.TemporaryDirectory() as folder:
        own, friends = opened(Path(folder, "own")), opened(Path(folder, "friend"))
        own.keep(attempt, "Ann", give_up=not stage)
        friends.write("", lambda db: tables.add_friends_run(db, received))
        for store in (own, friends):
            assert sum(row.counts for row in store.read(tables.rows, table)) == counts
        assert bool(friends.read(tables.unbeaten)) == (counts and received.result.is_won)
        own.write("", lambda db: tables.add_friends_run(db, replace(received, name="Renamed")))
        assert all(entry.owner == entries.OWN for entry in own.read(entries.select))
        assert own.close() and friends.close()

    sent = []
    Link.enter(SimpleNamespace(welcome=SimpleNamespace(name="Ann"), _send=sent.append), attempt)
    assert [entry.table for entry in sent] == ([table] if counts and is_hosted else [])


@pytest.mark.parametrize(
    ("setup", "today", "is_ranked"),
    [
        (DAILY.setup(DAY), date(2027, 1, 2), True),
        (DAILY.setup(DAY), date(2027, 1, 3), False),
        (DAILY.setup(DAY), date(2027, 2, 10), False),
        (WEEKLY.of(DAY), date(2027, 1, 4), True),
        (WEEKLY.of(DAY), date(2027, 1, 5), False),
        (CLASSIC.setup(), date(2037, 1, 1), True),
    ],
)
def test_a_dated_run_may_go_past_midnight_but_no_longer(setup, today, is_ranked):
    assert judge(setup, ranking.as_of(today, setup, PlayOptions())).counts == is_ranked


def test_descents_with_other_seeds_are_not_raced_together():
    records = (
        descended(lambda room: room.tick > 9, DESCENT.setup(seed=n)).record for n in (1, 2, 1)
    )
    runs = [
        SharedRun.of(record, name, PlayOptions())
        for record, name in zip(records, "ABC", strict=True)
    ]
    assert [ghost.name for ghost in race_against(runs)[1].ghosts] == ["A", "C"]


def test_one_level_goes_by_time_and_a_longer_run_by_score():
    quick, rich, lost = RunResult(True, 10, 5), RunResult(True, 20, 9), RunResult(False, 1, 7)
    daily, week = (TableKey.of(setup, "normal") for setup in (DAILY.setup(DAY), WEEKLY.of(DAY)))
    assert sorted([lost, rich, quick], key=daily.order) == [quick, rich, lost]
    assert sorted([lost, rich, quick], key=week.order) == [rich, lost, quick]


RESULTS = st.builds(RunResult, st.booleans(), st.integers(1, 5), st.integers(1, 5))


@given(st.lists(RESULTS, max_size=12), st.sampled_from([DAILY, WEEKLY]))
def test_the_database_picks_the_runs_that_come_first_in_the_tables_order(results, mode):
    table = TableKey(mode.name, "board", "normal")
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute(f"CREATE TABLE runs ({', '.join(StoredRun._fields)})")
        for number, (is_won, time_ms, score) in enumerate(results):
            about = (number, "uid", *table[:3], "title", "ranked", "Ann", str(DAY), str(DAY))
            row = StoredRun(*about, "won" if is_won else "wall", 1, score, *[0] * 5, time_ms)
            db.execute(f"INSERT INTO runs VALUES ({', '.join('?' * len(row))})", row)
        best = [run.id for run in scores.top(db, table, 3)]
    assert best == sorted(range(len(results)), key=lambda n: table.order(results[n]))[:3]


@pytest.mark.parametrize("version", [3, 4, 5, 6])
def test_a_stored_database_has_its_friends_and_its_clears_in_the_tables(home, version):
    home.mkdir()
    shutil.copy(FIXTURES / f"database-{version}.db", home / "snake.db")
    with closing(sqlite3.connect(home / "snake.db")) as db:
        listed = "friends_runs" if version < 5 else "entries WHERE owner = 'friend'"
        friends = db.execute(f"SELECT name, score, time_ms FROM {listed}").fetchall()
        clears = db.execute("SELECT best_ms FROM clears WHERE moves NOT NULL").fetchall()
    store = Store(Places.find(), pytest.fail)
    rows = [row for table in store.read(tables.titles) for row in store.read(tables.rows, table)]
    theirs = [(row.name, row.score, row.time_ms) for row in rows if row.owner == entries.FRIEND]
    assert sorted(theirs) == sorted(friends) and rows
    assert {(row.time_ms,) for row in rows if row.owner == entries.OWN and row.stage} >= set(clears)
    assert all(store.read(tables.shared_run, row).result.score == row.score for row in rows)
    store.close()
