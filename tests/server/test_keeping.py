import json
import shutil
import sqlite3
import unicodedata
from contextlib import closing
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from snake_tui.errors import InputError
from snake_tui.formats.codes import contents
from snake_tui.formats.codes.contents import decode
from snake_tui.levels.daily import today
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.modes.descent import WEEKLY
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.shared_run import SharedRun
from snake_tui.runs.tables import TableKey
from snake_tui.server import limits
from snake_tui.server.folder import ServerFolder
from snake_tui.server.names import unused_name
from snake_tui.server.tables import Tables
from snake_tui.storage import entries, tables
from snake_tui.storage.entries import OWN, Entry
from snake_tui.storage.places import Places
from snake_tui.storage.settings import clean_name
from snake_tui.storage.store import Store
from snake_tui.system import guest
from snake_tui.system.files import save_file
from tests.helpers import FIXTURES, autoplayed, descended, posix_only
from tests.server.local import local_server

ENTRY = Entry.of(SharedRun.of(autoplayed(CAMPAIGN.setup(1), 999).record, "", PlayOptions(), 1), "")


def row(name, time_ms, day=date(2027, 1, 1), speed="normal"):
    table = {"mode": "daily", "board": f"{day} v2", "speed": speed, "stage": 0}
    return ENTRY._replace(**table, time_ms=time_ms, name=name, owner=name)


@pytest.mark.parametrize(
    ("wanted", "given"),
    [
        ("bo", "bo"),
        ("ANN", "ANN2"),
        ("ａｎｎ", "ａｎｎ2"),
        ("सीता", "सीता"),
        ("뱀ㅋㅋ", "뱀ㅋㅋ"),
        (unicodedata.normalize("NFD", "각" * 16), "각" * 16),
        ("\u0301a\ufe0fn\u3164n", "ann2"),
        ("a\u200bnn", "ann2"),
        ("민수", "민수"),
        ("[b]x\x1b[2J (you)", "bx2Jyou"),
        ("../..", "...."),
        ("", "guest"),
        ("hard", "hard2"),
        ("viper", "viper2"),
        ("x" * 99, "x" * 15 + "2"),
    ],
)
def test_a_name_is_plain_and_nobody_elses(wanted, given):
    assert unused_name(wanted, ["ann", "x" * 16]) == given


def test_a_table_has_each_persons_best_and_is_bounded(monkeypatch):
    monkeypatch.setattr(limits, "TABLE_LENGTH", 2)
    monkeypatch.setattr(limits, "DATED_TABLES", 2)
    rows = [row("ann", 9), row("bo", 7), row("ann", 5), row("bo", 8), row("cy", 99)]
    tables = Tables(rows)
    assert tables.rows(rows[0].table) == [rows[2], rows[1]]
    assert tables.since(2) == [rows[2]]
    later = [row("ann", 1, date(2027, 1, 1) + timedelta(days)) for days in (1, 2)]
    assert Tables([*rows, *later]).keys == [entry.table for entry in reversed(later)]


async def test_which_runs_are_entered_and_that_they_replay_after_a_restart(home):
    daily, stage = autoplayed(DAILY.setup(today()), 9999), autoplayed(CAMPAIGN.setup(1), 9999)
    weekly = descended(lambda room: room.stage == 2, WEEKLY.of(today()))
    unranked = Attempt(daily.setup, PlayOptions().unranked(), moves=daily.record.moves)
    practice = Attempt(stage.setup, PlayOptions().as_practice(), moves=stage.record.moves)
    async with local_server() as server:
        ann, bo = await server.join("ann"), await server.join("bo", is_kept=False)
        for attempt in (unranked, practice, autoplayed(CLASSIC.setup((8, 8)), 50)):
            bo.enter(attempt)
        bo.enter(stage)
        for attempt in (daily, weekly):
            ann.enter(attempt)
        await server.wait_until(lambda: bo.tables.version == 3)
    async with local_server() as server:
        cy = await server.join("cy")
        rows = cy.tables.since(0)
        assert sorted((entry.mode, entry.name) for entry in rows) == [
            ("campaign", "bo (no key)"),
            ("daily", "ann"),
            ("weekly", "ann"),
        ]
        assert all(entry.result == decode(entry.code).result for entry in rows)
        assert not any(entry.owner == OWN for entry in cy.entries())
        own = [entry.name for entry in (await server.join("ann")).entries() if entry.owner == OWN]
        assert own == ["ann", "ann"]


async def test_a_run_that_is_too_long_for_a_code_still_takes_its_place(monkeypatch):
    weekly = descended(lambda room: room.stage == 2, WEEKLY.of(today()))
    stage = autoplayed(CAMPAIGN.setup(1).up_to(1), 9999)
    monkeypatch.setattr(contents, "MOST_TICKS", 10)
    with closing(Store(Places.find(), print)) as store:
        store.keep(stage, "ann")
        [clear] = store.read(entries.select)
        async with local_server() as server:
            ann, bo = await server.join("ann"), await server.join("bo")
            ann.enter(weekly)
            await server.wait_until(bo.entries)
            [hosted] = bo.entries()
        assert (hosted.score, clear.score) == (weekly.run.score, stage.run.score)
        for entry in (hosted, clear):
            with pytest.raises(InputError, match="too long for the table to keep its moves"):
                store.read(tables.shared_run, entry)


async def test_everybody_sees_a_tie_in_one_order(tmp_path):
    names, daily = ["dee", "ann", "cy", "bo"], autoplayed(DAILY.setup(today()), 9999)
    table = TableKey.of(daily.setup, "normal")
    async with local_server() as server:
        links = [await server.join(name) for name in names]
        for count, link in enumerate(links, 1):
            link.enter(daily)
            await server.wait_until(lambda count=count: links[0].tables.version == count)
        await server.settle()
        order = [entry.name for entry in server.folder.tables.rows(table)]
        for name, link in zip(names, links, strict=True):
            with closing(Store(Places(tmp_path / name, tmp_path / name), print)) as store:
                store.keep(daily, name)  # A game saves for the last time after it has entered.
                hosted = link.entries(table)
                assert [entry.name for entry in store.read(tables.rows, table, hosted)] == order
                assert store.read(tables.rank, daily.uid, table, hosted) == order.index(name) + 1
    assert sorted(order) == sorted(names)


async def test_only_a_new_folder_goes_with_a_guest_who_has_no_account(tmp_path):
    (tmp_path / "guests" / "known").mkdir(parents=True)
    with closing(ServerFolder(tmp_path, print)) as folder:
        for key, stays in {"known": True, "new": False, None: False}.items():
            async with folder.guest_folder(key) as path:
                assert path.is_dir()
            assert path.exists() is stays


def test_version_1_of_the_servers_file_opens(tmp_path):
    shutil.copy(FIXTURES / "server-1.json", tmp_path / "server.json")
    ServerFolder(tmp_path, print).close()
    assert not (tmp_path / "server.json").exists() and (tmp_path / "server-older.json").exists()
    folder = ServerFolder(tmp_path, print)
    [entered] = folder.tables.since(0)
    assert [account.name for account in folder.accounts.values()] == ["ann"]
    assert (entered.name, entered.result) == ("ann", decode(entered.code).result)
    folder.close()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format": 2}', "this is format '2'"),
        ('{"format": 1, "accounts": [], "runs": []}', "accounts: must be an object"),
        ('{"format": 1, "acc', "not valid JSON"),
    ],
)
def test_a_file_that_cannot_be_read_stops_the_server_and_is_left(tmp_path, text, words):
    (tmp_path / "server.json").write_text(text)
    with pytest.raises(InputError, match=words):
        ServerFolder(tmp_path, print)
    assert (tmp_path / "server.json").read_text() == text


def test_a_guests_files_and_scores_each_stop_at_the_limit(home):
    home.mkdir()
    guest.confine_to(home, most_bytes=1 << 18)
    try:
        for _ in range(2):  # A file that is replaced does not count twice.
            save_file(home / "large", "x" * 250_000)
        with pytest.raises(InputError, match=r"limit of 0\.25 MB is used up"):
            for number in range(9):
                save_file(home / f"{number}", "")
        store, warnings = Store(Places.find(), lambda news: warnings.append(news)), []
        store.write("", lambda db: db.execute("CREATE TABLE x AS SELECT zeroblob(300000)"))
        assert not store.close() and "limit of 0.25 MB is used up" in warnings[0]
    finally:
        guest.lift()


def test_a_full_disk_is_not_blamed_on_the_guest(home, monkeypatch):
    def run_out_of_room(_):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorname = "SQLITE_FULL"
        raise error

    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
    guest.confine_to(home, most_bytes=1 << 18)
    try:
        store, warnings = Store(Places.find(), lambda news: warnings.append(news)), []
        store.write("", run_out_of_room)
        assert not store.close()
        assert warnings == ["Cannot save scores. snake.db: the host's disk is full."]
    finally:
        guest.lift()


def test_a_decomposed_name_is_as_long_as_it_looks():
    assert clean_name(unicodedata.normalize("NFD", "각" * 20)) == "각" * 16


async def test_a_new_name_is_nobody_elses_and_takes_the_accounts_rows_with_it():
    async with local_server() as server:
        ann, bo = await server.join("ann"), await server.join("bo")
        ann.enter(autoplayed(CAMPAIGN.setup(1), 9999))
        assert [await ann.rename(name) for name in ("BO", "a b", "Annie")] == [False, False, True]
        assert await bo.rename("ann")
        assert [row.name for row in bo.tables.since(0)] == ["Annie"]
    folder = ServerFolder(Places.find().server, print)
    assert [(row.owner, row.name) for row in folder.tables.since(0)] == [("ann", "Annie")]
    assert {key: account.name for key, account in folder.accounts.items()} == {
        "ann": "Annie",
        "bo": "ann",
    }
    folder.close()


def test_guest_mode_cannot_read_the_host_key_or_serve(cli, home):
    save_file(home / "server" / "host_key", "secret")
    assert "no files outside" in cli("--guest", "solve", home / "server" / "host_key")[2]
    assert cli("--guest", "serve")[::2] == (2, "snake-tui: guest mode runs no commands\n")


def test_runs_at_different_speeds_never_compete():
    normal, slow = row("ann", 9), row("ann", 5, speed="slow")
    assert Tables([normal, slow]).rows(normal.table) == [normal]


def test_a_bad_row_in_the_older_file_is_left_out_and_reported(tmp_path):
    older = json.loads((FIXTURES / "server-1.json").read_text())
    older["accounts"]["k"] = 1
    older["runs"] += [{"name": "bo", "code": "SNK1cut"}, None]
    (tmp_path / "server.json").write_text(json.dumps(older))
    folder = ServerFolder(tmp_path, (news := []).append)
    assert [entry.name for entry in folder.tables.since(0)] == ["ann"] and "3" in news[0]
    folder.close()


def test_a_bad_row_in_the_database_does_not_stop_the_server(tmp_path):
    folder = ServerFolder(tmp_path, print)
    for name in ("ann", "bo"):
        folder.enter(row(name, 5)._replace(uid=name))
    folder.close()
    with closing(sqlite3.connect(tmp_path / "server.db", isolation_level=None)) as db:
        db.execute("UPDATE entries SET mode = 'chess' WHERE name = 'bo'")
    folder = ServerFolder(tmp_path, print)
    assert [entry.name for entry in folder.tables.since(0)] == ["ann"]
    folder.close()


@posix_only
def test_an_account_is_listed_and_forgotten_and_its_rows_pass_to_nobody(cli, home):
    (home / "server").mkdir(parents=True)
    shutil.copy(FIXTURES / "server-1.json", home / "server" / "server.json")
    save_file(own := home / "server" / "guests" / ("0123456789abcdef" * 2) / "snake.db", "")
    assert cli("serve", "--accounts")[1].splitlines()[1].split() == ["ann", "0123456789ab", "1"]
    assert "no account has that name" in cli("serve", "--forget", "bo")[2]
    assert cli("serve", "--forget", "ANN")[0] == 0 and not own.exists()
    assert "no accounts" in cli("serve", "--accounts")[1]
    folder = ServerFolder(home / "server", print)
    assert folder.tables.since(0) == []
    assert "already running" in cli("serve", "--forget", "ann")[2]
    folder.close()
