import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from snake_tui.errors import InputError
from snake_tui.formats.replay_file import result_of
from snake_tui.levels import packs
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.campaign import CAMPAIGN, is_unlocked
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.runs.options import PlayOptions, RunKind, Speed
from snake_tui.runs.ranking import Clear
from snake_tui.runs.record import Record
from snake_tui.runs.tables import TableKey
from snake_tui.storage import database, matches, progress, runs, scores, statistics, tables
from tests.helpers import FIXTURES, autoplayed, crashed, descended

EMPTY_BOARD = replace(CLASSIC.setup(), seed=1)
COURSE = replace(CAMPAIGN.setup(), seed=5)
TABLE = TableKey("classic", "20x14", "normal")


def finished(ticks=30, chosen=EMPTY_BOARD, **options):
    return crashed(autoplayed(chosen, ticks, PlayOptions(**options)))


def test_a_run_is_stored_with_its_whole_record(store, open_store):
    attempt = finished(40)
    store.keep(attempt, "'; --")
    assert store.close()
    again = open_store()
    [run] = again.read(scores.top, TABLE)
    assert (run.name, run.score, run.ending) == ("'; --", attempt.run.score, "wall")
    assert again.read(runs.load, run) == (attempt.record, attempt.options)


def test_a_table_is_the_top_ten_ranked_runs_of_one_board_and_speed(store):
    for ticks in range(0, 240, 20):
        store.keep(finished(ticks), "Ranked")
    for options in (
        {"speed": Speed.FAST},
        {"kind": RunKind.UNRANKED},
        {"kind": RunKind.PRACTICE},
    ):
        store.keep(other := finished(400, **options), "Other")
    top = store.read(scores.top, TABLE)
    assert [run.name for run in top] == ["Ranked"] * 10
    assert [run.score for run in top] == sorted((run.score for run in top), reverse=True)
    assert list(store.read(tables.titles).values()) == ["Classic 20x14", "Classic 20x14, fast"]
    assert [store.read(tables.rank, run.uid, TABLE) for run in (top[2], other)] == [3, None]


@pytest.mark.parametrize(
    ("standing", "unlocks"), [(RunKind.RANKED, True), (RunKind.PRACTICE, False)]
)
def test_a_clear_unlocks_the_next_stage_unless_it_is_practice(store, standing, unlocks):
    moves = autoplayed(COURSE, 400).record.moves
    attempts = (
        Attempt(COURSE, PlayOptions(kind=standing), moves=moves[:n]) for n in range(60, 400)
    )
    store.keep(next(attempt for attempt in attempts if attempt.run.is_between_stages), "Ann")
    assert is_unlocked(store.read(progress.clears), 2) == unlocks


def test_progress_keeps_the_best_stars_and_time(store):
    def note(db):
        for clear in (Clear(2, 50), Clear(3, 30), Clear(1, 90)):
            progress.note_clear(db, Record(COURSE, "R" * clear.best_ms), clear)
        return progress.clears(db)

    assert store.read(note) == {1: Clear(3, 30)}


def test_only_one_game_at_a_time_has_an_unfinished_run(store, open_store):
    attempt, second, third = autoplayed(EMPTY_BOARD, 30), open_store(), open_store()
    store.keep(attempt, "Ann")
    assert store.continuable() is second.continuable() is None
    store.release(attempt.uid, for_good=False)
    assert store.continuable().run.uid == attempt.uid
    assert result_of(second.resume(attempt.uid).run) == result_of(attempt.run)
    with pytest.raises(InputError, match="another window"):
        third.resume(attempt.uid)
    with pytest.raises(InputError, match="another window"):
        third.delete(third.read(runs.by_uid, attempt.uid))


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE records SET seed = seed + 1",
        "UPDATE records SET moves = substr(moves, 1, 70)",
        "UPDATE records SET moves = moves || printf('%.99c', '.')",
        "UPDATE runs SET score = score + 1",
        "UPDATE runs SET stage = 99",
    ],
)
def test_a_run_whose_moves_give_another_result_is_not_continued_and_stays(store, home, change):
    def stored():
        [run] = store.read(runs.history)
        return run, store.read(lambda db: db.execute("SELECT * FROM records").fetchall())

    store.keep(attempt := autoplayed(EMPTY_BOARD, 80), "Ann")
    store.release(attempt.uid, for_good=False)
    store.write("damage", lambda db: db.execute(change))
    before = stored()
    assert store.continuable().run.uid == attempt.uid
    with pytest.raises(InputError, match=f"stays in Records, with its {before[0].score} points"):
        store.resume(attempt.uid)
    assert stored() == before and store.continuable() is None


@pytest.mark.parametrize("setup", [COURSE, DESCENT.setup(seed=2)], ids=["course", "descent"])
def test_a_run_continues_from_either_side_of_a_new_stage(store, setup):
    if setup is COURSE:
        moves = autoplayed(COURSE.up_to(1), 5000).record.moves
    else:
        moves = descended(lambda room: room.stage == 2, setup).record.moves
    attempt = Attempt(setup, PlayOptions(), moves=moves)
    for step in (lambda: None, attempt.next_stage):
        step()
        store.keep(attempt, "Ann")
        store.release(attempt.uid, for_good=False)
        assert store.resume(attempt.uid).record == attempt.record


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5, 6, 7])
def test_every_unfinished_run_of_a_stored_database_continues(open_store, home, version):
    home.mkdir()
    shutil.copy(FIXTURES / f"database-{version}.db", home / "snake.db")
    store = open_store()
    for run in store.read(runs.history):
        replayed = store.read(runs.load, run)[0].play()
        assert run.agrees_with(replayed) is not replayed.is_over
        if run.ending is None:
            assert store.resume(run.uid).run.score == run.score


def test_statistics_leave_out_practice_and_deleted_runs(store):
    real = [finished(30), finished(60)]
    for attempt in (*real, finished(90, kind=RunKind.PRACTICE), doomed := finished(10)):
        store.keep(attempt, "Ann")
    store.delete(store.read(runs.by_uid, doomed.uid))
    figures = store.read(statistics.summary, "classic", 5)
    assert (figures.runs, figures.deaths["wall"]) == (2, 2)
    assert figures.distance == sum(attempt.run.ticks - 1 for attempt in real)
    assert figures.recent_scores == [attempt.run.score for attempt in real]
    [scene] = store.read(statistics.deadly_stages, "classic")
    assert set(store.read(statistics.death_places, scene)) == {a.run.game.snake.head for a in real}


def test_the_daily_streak_survives_until_a_day_is_missed(store):
    for day in (1, 3, 4):
        store.keep(finished(chosen=DAILY.setup(date(2027, 1, day))), "Ann")
    assert [store.read(scores.daily_streak, date(2027, 1, day)) for day in (4, 5, 6)] == [2, 2, 0]


@pytest.mark.parametrize("damage", ["garbage", "cut short", "scribbled", "foreign"])
def test_a_damaged_database_is_set_aside_and_the_player_told(open_store, home, news, damage):
    home.mkdir()
    whole, path = (FIXTURES / "database-1.db").read_bytes(), home / "snake.db"
    (home / "snake-damaged.db").write_text("an earlier one")
    broken = {"garbage": b"not a database" * 99, "cut short": whole[:9000], "foreign": b""}
    path.write_bytes(broken.get(damage, whole[:4096] + b"\xff" * (len(whole) - 4096)))
    if damage == "foreign":
        with closing(sqlite3.connect(path)) as db:
            db.execute("CREATE TABLE recipes (name)")
    before, store = path.read_bytes(), open_store()
    store.keep(finished(), "Ann")
    assert len(store.read(runs.history)) == 1 + 3 * (damage == "cut short") and store.close()
    assert (home / "snake-damaged-2.db").read_bytes() == before
    assert (home / "snake-damaged.db").read_text() == "an earlier one"
    assert len(news) == 1 and str(home / "snake-damaged-2.db") in news[0]


def test_a_newer_database_is_left_untouched(open_store, home, news, cli):
    home.mkdir()
    with closing(sqlite3.connect(home / "snake.db")) as db:
        db.execute("PRAGMA user_version = 99")
    before, store = (home / "snake.db").read_bytes(), open_store()
    store.keep(finished(), "Ann")
    assert len(store.read(scores.top, TABLE)) == 1  # This launch still sees its own scores.
    assert not store.close()
    assert len(news) == 1 and "schema 99; this one knows" in news[0]
    assert cli("scores")[0] == 2
    assert (home / "snake.db").read_bytes() == before


def test_with_nowhere_to_write_it_says_so_once_and_saves_when_it_can(store, home, news):
    home.write_text("a file where the folder should be")
    store.keep(finished(), "Ann")
    store.keep(finished(), "Bo")
    assert len(store.read(scores.top, TABLE)) == 2
    assert len(news) == 1 and news[0].startswith("Cannot save scores")
    home.unlink()
    assert store.close()
    with closing(sqlite3.connect(home / "snake.db")) as db:
        assert len(runs.history(db)) == 2


@pytest.mark.parametrize("pragma", ["query_only = ON", "max_page_count = 1"])
def test_a_read_only_or_full_disk_still_shows_old_and_new_scores(store, news, monkeypatch, pragma):
    store.keep(finished(), "Old")
    store.read(runs.history)
    connect = sqlite3.connect

    def hobbled(path, *args, **options):
        db = connect(path, *args, **options)
        if str(path).endswith("snake.db"):
            db.execute(f"PRAGMA {pragma}")
        return db

    monkeypatch.setattr(sqlite3, "connect", hobbled)
    store.keep(finished(chosen=COURSE), "New")
    assert [run.name for run in store.read(runs.history)] == ["New", "Old"]
    assert len(news) == 1 and "Cannot save" in news[0]


def test_a_save_waits_out_another_programs_lock(store, home, monkeypatch):
    monkeypatch.setattr(database, "BUSY_WAIT_S", 0.01)
    store.read(runs.history)
    with closing(sqlite3.connect(home / "snake.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        store.keep(finished(), "Ann")
        store.read(runs.history)
        other.rollback()
        assert runs.history(other) == []
        assert store.close() and len(runs.history(other)) == 1


def test_a_version_1_database_opens_whole(open_store, home, news):
    home.mkdir()
    with closing(sqlite3.connect(shutil.copy(FIXTURES / "database-1.db", home / "snake.db"))) as db:
        course_clear = db.execute("SELECT stars, best_ms FROM clears").fetchone()
    store = open_store()
    stored = store.read(runs.history)
    assert [(run.mode, run.name, run.ending) for run in stored] == [
        ("campaign", "김뱀", None),
        ("custom", "[/]", "won"),
        ("classic", "Ann", "wall"),
    ]
    for run in stored:
        totals = store.read(runs.load, run)[0].play().totals
        assert (totals.score, totals.ticks) == (run.score, run.ticks)
    assert store.resume(stored[0].uid).run.game.stage == 2
    assert (list(store.read(progress.clears)), news) == ([1], [])
    assert store.read(progress.clears)[1] == Clear(*course_clear)
    assert {run.table_info.pack for run in stored} == {"course", None}


def test_the_stars_for_par_and_the_challenge_add_up_across_runs_and_the_best_is_the_ghost(store):
    def note(db):
        progress.note_clear(db, Record(world, "RR"), Clear(2, 20, in_par=True))
        progress.note_clear(db, Record(world, "UUU"), Clear(2, 30, in_challenge=True))
        return progress.clears(db, "orchard"), progress.ghosts(db, world), progress.clears(db)

    world = CAMPAIGN.setup(1, packs.built_in("orchard"))
    assert store.read(note) == ({1: Clear(3, 20, True, True)}, {1: Record(world, "RR")}, {})


def test_a_version_2_database_opens_whole(open_store, home, news):
    home.mkdir()
    shutil.copy(FIXTURES / "database-2.db", home / "snake.db")
    store = open_store()
    [run], [match] = store.read(runs.history), store.read(matches.recent)
    record = store.read(runs.load, run)[0]
    assert (run.table_info.pack, record.play().totals.score) == ("orchard", run.score)
    assert store.read(progress.ghosts, record.setup)[1].play().game.status == "won"
    assert store.read(matches.load, match.uid).play().wins == [wins for _, wins in match.seats]
    assert news == []
