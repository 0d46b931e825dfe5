"""Whatever a disk does to the stored files, there is no traceback."""

import errno
import random
import sqlite3
import threading
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

import pytest

from snake_tui.errors import InputError
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.original import ORIGINAL
from snake_tui.storage import backlog, progress, runs, scores, statistics, tables
from snake_tui.storage.database import Database
from snake_tui.storage.drafts import Drafts, UnsavedWork
from snake_tui.storage.places import Places
from snake_tui.storage.store import Store
from tests.helpers import FIXTURES, autoplayed, crashed

WHOLE = (FIXTURES / "database-1.db").read_bytes()


def read_everything(store):
    """What the screens ask for."""
    store.continuable()
    for query in (scores.bests, progress.total_stars):
        store.read(query)
    store.read(statistics.summary, "campaign", 30)
    store.read(scores.daily_streak, date(2027, 1, 1))
    for table in store.read(tables.titles):
        store.read(scores.top, table)
    for stage in store.read(statistics.deadly_stages, "campaign"):
        store.read(statistics.death_places, stage)
    for run in store.read(runs.history):
        with suppress(InputError):
            store.read(runs.load, run)[0].play()


@pytest.mark.slow
@pytest.mark.parametrize("first_seed", range(0, 600, 150))
def test_a_randomly_damaged_database_still_takes_a_new_score(tmp_path, first_seed):
    used, attempt = [n for n, byte in enumerate(WHOLE) if byte], autoplayed(CLASSIC.setup(), 1)
    used = [n for n in used if n < 24_000 or n % 8 == 0]  # The rest is mostly the text of levels.
    for seed in range(first_seed, first_seed + 150):
        chance, data, folder = random.Random(seed), bytearray(WHOLE), tmp_path / str(seed)
        for place in chance.sample(used, chance.choice((1, 3, 20))):
            data[place] = chance.randrange(256)
        folder.mkdir()
        (folder / "snake.db").write_bytes(data)
        store = Store(Places(folder, folder), lambda _: None)
        read_everything(store)
        store.keep(attempt, "New")
        assert store.read(runs.by_uid, attempt.uid).name == "New", seed
        store.close()


def test_a_bad_date_costs_only_its_own_run(open_store, home, news):
    home.mkdir()
    (home / "snake.db").write_bytes(WHOLE)
    with closing(sqlite3.connect(home / "snake.db", isolation_level=None)) as db:
        db.execute("UPDATE runs SET saved_at = '2026-1?-25' WHERE id = 1")
    assert [run.id for run in open_store().read(runs.history)] == [3, 2]
    assert len(news) == 1 and (home / "snake-damaged.db").exists()


def test_a_deeply_nested_draft_is_passed_over(home, news):
    (home / "drafts").mkdir(parents=True)
    (home / "drafts" / "deep.json").write_text("[" * 100_000)
    assert Drafts(Places.find(), news.append).abandoned(None) is None


def test_a_failed_write_is_tried_again_on_a_timer(monkeypatch):
    def write(items):
        tries.append(items)
        if len(tries) < 3:
            raise InputError("the disk is full")
        is_written.set()

    monkeypatch.setattr(backlog, "RETRY_S", 0.01)
    tries, reports, is_written = [], [], threading.Event()
    backlog.Backlog(write, reports.append).add("key", "run")
    assert is_written.wait(30)
    assert (tries, len(reports)) == ([["run"]] * 3, 1)


def test_a_draft_that_cannot_be_kept_is_reported_and_written_at_exit(home, news):
    home.mkdir()
    (home / "drafts").write_text("a file where the folder should be")
    drafts = Drafts(Places.find(), news.append)
    drafts.keep("one", UnsavedWork("text", None))
    drafts.abandoned(None)
    assert len(news) == 1 and "unsaved work" in news[0]
    (home / "drafts").unlink()
    assert drafts.close() and (home / "drafts" / "one.json").exists()


def test_a_score_of_0_is_kept_but_is_in_no_table(store, cli):
    store.keep(attempt := crashed(autoplayed(ORIGINAL.setup(), 0)), "Ann")
    assert (attempt.run.score, store.read(tables.titles), store.read(scores.bests)) == (0, {}, {})
    assert "Ann" not in cli("scores")[1] and "Ann" in cli("scores", "--all")[1]


def test_a_read_only_data_folder_is_named_as_that(home, monkeypatch):
    def refuse(*_, **__):  # File modes do not hold for root, who may be running this.
        raise PermissionError(errno.EACCES, "Permission denied")

    for way in ("mkdir", "touch"):
        monkeypatch.setattr(Path, way, refuse)
    with pytest.raises(InputError, match="the folder is read-only"):
        Database(home / "snake.db", print).run(lambda db: None, writes=True)
