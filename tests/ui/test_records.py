"""Records' overview, the fit of its tables and charts, and the line that Share shows."""

from contextlib import closing
from datetime import timedelta
from functools import partial

import pytest

from snake_tui.formats.codes.messages import read_message
from snake_tui.levels.daily import today
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.modes.descent import WEEKLY
from snake_tui.runs.modes.pit import all_time_table, table_of_day
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.shared_run import SharedRun
from snake_tui.runs.tables import TableKey
from snake_tui.storage import entries, overview
from snake_tui.storage.entries import OWN, Entry
from snake_tui.storage.places import Places
from snake_tui.storage.store import Store
from snake_tui.ui import routes
from snake_tui.ui.records.widgets import columns
from snake_tui.ui.records.widgets.charts import axis_top
from tests.helpers import autoplayed, crashed
from tests.ui.player import playing, store
from tests.ui.sample_data import furnish

OVERVIEW = routes.RECORDS(None, "")


def read_overview(hosted=()):
    kept = Store(Places.find(), print)
    try:
        return kept.read(overview.read, today(), hosted)
    finally:
        kept.close()


async def test_a_best_leads_to_its_table_and_a_run_to_its_replay():
    furnish()
    async with playing() as player:
        await player.go(OVERVIEW)
        await player.press(*["down"] * 6, "enter")
        player.sees("Replay: 김뱀")
        await player.press("escape")
        await player.click("305")
        player.sees("Replay: Ann")
        await player.press("escape")
        await player.click("Classic 20x14")
        player.sees("Best runs", "김뱀")
        assert "Gates" not in player.text and "Poison" not in player.text
        await player.click("Overview")
        await player.click("The Course")
        player.sees("Campaign: The Course", "Gates")


async def test_with_no_runs_one_key_plays_and_a_mode_with_no_best_leads_to_itself():
    async with playing() as player:
        await player.go(OVERVIEW)
        player.sees("No runs yet", "Enter  Play")
        await player.press("enter")
        player.sees("First Bite")
        await player.go(OVERVIEW)
        await player.click("Classic")
        assert type(player.screen).__name__ == "ClassicScreen"


def test_the_dailys_best_is_that_of_the_latest_day():
    yesterday = DAILY.setup(today() - timedelta(1))
    store(crashed(autoplayed(yesterday, 90)), crashed(autoplayed(DAILY.setup(today()), 40)))
    found = read_overview()
    assert (found.streak, found.bests["daily"].entry.board) == (2, DAILY.table(today()))
    assert found.bests["daily"].place is None


def test_the_best_table_is_found_by_the_highest_of_all_its_entries():
    record = autoplayed(CAMPAIGN.setup(), 5).record
    entry = Entry.of(SharedRun.of(record, "Ann", PlayOptions()), OWN)._replace(counts=1)
    with closing(Store(Places.find(), print)) as kept:
        for stage, score in ((1, 100), (1, 300), (1, 110), (2, 200)):
            clear = entry._replace(uid=str(score), stage=stage, score=score)
            kept.write(score, partial(entries.add, entry=clear))
    assert read_overview().bests["campaign"].entry.stage == 1


def test_a_guests_best_in_the_servers_pit_has_its_place():
    run = SharedRun.of(crashed(autoplayed(CLASSIC.setup(), 20)).record, "Ann", PlayOptions())
    life = Entry.of(run, OWN)._replace(mode="pit", board=all_time_table(), code="", score=50)
    today_only = life._replace(board=table_of_day(today()))
    rival = life._replace(owner="bo", name="Bo", score=90)
    assert read_overview([life, today_only, rival]).bests == {"pit": (life, 2)}


async def test_an_empty_table_has_its_name_and_the_list_has_only_tables():
    furnish()
    daily, week = DAILY.setup(today()), WEEKLY.of(today())
    pit = TableKey("pit", table_of_day(today()), "normal")
    async with playing() as player:
        for table in (TableKey.of(daily, "normal"), TableKey.of(week, "normal"), pit):
            await player.go(routes.RECORDS(table, ""))
            player.sees(*table.title("").split(", "), "No scores here yet")
        await player.press("t", "home", "enter")
        player.sees("Campaign: The Course", "Ann")


async def test_the_keys_of_the_statistics_stay_put_after_the_list_of_modes():
    furnish()
    async with playing() as player:
        await player.go(OVERVIEW)
        await player.press("right")
        footer = player.lines[-1]
        assert "Distance" in player.text and "Gates" not in player.text
        await player.press("t", "escape")
        assert player.lines[-1] == footer


async def test_the_history_follows_the_window_with_its_titles_and_its_chosen_row():
    setup = CLASSIC.setup(wrap=True, speeds_up=True, twists=("hunter", "tide"))
    store(
        crashed(autoplayed(setup, 5)), *(crashed(autoplayed(CLASSIC.setup(), 0)) for _ in range(20))
    )
    title = setup.table_info.title
    async with playing(size=(200, 50)) as player:
        await player.go(OVERVIEW)
        await player.press("left", "ctrl+end")
        player.sees(title)
        await player.pilot.resize_terminal(50, 15)
        await player.settle()
        player.sees("…, " + title.rpartition(", ")[2])


@pytest.mark.parametrize(
    ("room", "widths", "padding"),
    [
        (100, {"id": 2, "title": 75, "time": 5}, 3),
        (53, {"id": 2, "title": 40, "time": 5}, 1),
        (45, {"id": 2, "title": 32, "time": 5}, 1),
        (44, {"id": 2, "title": 38}, 1),
        (20, {"id": 2, "title": 14}, 1),
    ],
)
def test_columns_fill_their_room_and_are_cut_only_for_want_of_it(room, widths, padding):
    whole = {"id": 2, "title": 40, "time": 5}
    assert columns.share_out(room, whole, {"title": 32}, ["time"]) == (widths, padding)


def test_a_cut_title_keeps_its_version():
    assert columns.cut("Descent, depth 1, version 2", 20) == "Descent,…, version 2"


def test_the_top_of_a_chart_has_a_whole_half():
    assert list(map(axis_top, (0, 1, 19, 20, 900, 1234))) == [2, 2, 20, 20, 900, 1400]


@pytest.mark.parametrize("size", [(80, 24), (200, 50)])
async def test_the_rows_of_a_shared_line_can_be_copied_whole_from_the_terminal(size):
    record = crashed(autoplayed(CLASSIC.setup(), 400)).record
    async with playing(size=size) as player:
        await player.go(routes.SHARE(record, "Ann", PlayOptions(), None))
        rows = [player.lines[y] for y in player.screen.query_one("#line").region.line_range]
        assert len(rows) > 1 and "".join("".join(rows).split()) == "".join(
            player.app.clipboard.split()
        )
        [run], faults = read_message("\n".join(rows))
        assert run.record.play().totals == record.play().totals and not faults


async def test_a_table_with_no_clear_in_it_does_not_claim_to_be_by_time():
    store(crashed(autoplayed(CLASSIC.setup(), 90)))
    async with playing() as player:
        await player.choose("Records")
        await player.click("Best")
        player.sees("Classic 20x14", "Highest score first")
