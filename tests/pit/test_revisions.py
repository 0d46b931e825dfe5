"""Making a revision of the Pit, and what follows from one."""

import json
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from snake_tui.cli.arguments import parse_arguments
from snake_tui.cli.boards import chosen_setup
from snake_tui.errors import NewerVersionError
from snake_tui.formats.codes.contents import decode, encode
from snake_tui.formats.replay_file import dump_replay, parse_replay, result_of, verify
from snake_tui.levels.daily import today
from snake_tui.pit import rules, spawning
from snake_tui.pit.life import Life, PitPilot, play_life
from snake_tui.pit.settings import tuning_of
from snake_tui.pit.tuning import REVISIONS
from snake_tui.revisions import Patch
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.pit import PIT, day_of, table_of_day
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.shared_run import SharedRun
from snake_tui.server import limits
from snake_tui.server.tables import Tables, pit_entries
from snake_tui.storage import runs, tables
from snake_tui.storage.places import Places
from snake_tui.storage.store import Store
from tests.helpers import FIXTURES
from tests.server.local import local_server
from tests.server.test_pit import enter

RELEASED = date(2027, 2, 1)


@pytest.fixture(autouse=True)
def only_the_first_revision(monkeypatch):
    """The marks in these tests stay true when real patches are released."""
    monkeypatch.setattr(REVISIONS, "all", (REVISIONS.first,))


def richer(*, begins_tables):
    return Patch(
        lambda old: replace(old, apples_per_snake=9, apple_points=15),
        released=RELEASED,
        begins_tables=begins_tables,
    )


def short_life(revision=None):
    """A life among five rivals. The autopilot steers for a while, and then nobody does."""
    attempt, pilot = Attempt(replace(PIT.setup(6, revision), seed=1), PlayOptions()), PitPilot(1)
    while not attempt.run.is_over:
        attempt.step(pilot.choose(attempt.run.game) if attempt.run.ticks < 80 else None)
    return attempt


def test_a_seed_names_its_revision_and_a_bare_number_has_the_first(release, cli, monkeypatch):
    def typed(*words):
        return chosen_setup(parse_arguments(["play", "pit", *words]))

    def score(seed):
        report = cli("autoplay", "pit", "--snakes", 6, "--games", 1, "--seed", seed, "--json")[1]
        return json.loads(report)["mean_score"]

    monkeypatch.setattr("snake_tui.cli.autoplay.in_processes", map)
    before, score_before = typed("--seed", "4711"), score("1")
    release(REVISIONS, richer(begins_tables=False))
    assert typed("--seed", "4711") == before and typed().mode_data == "v1 n31 r2"
    assert typed("--seed", "4711-r2") == replace(PIT.setup(), seed=4711)
    assert score("1") == score_before != score("1-r2")
    assert "--seed: revision 3" in cli("play", "pit", "--seed", "4711-r3")[2]
    assert "--seed 4711-213f does not go with pit" in cli("play", "pit", "--seed", "4711-213f")[2]


def test_a_revision_plays_differently_and_round_trips_beside_the_older_one(release):
    old = short_life()
    revision = release(REVISIONS, richer(begins_tables=False))
    new = short_life()

    assert (old.setup.mode_data, new.setup.mode_data) == ("v1 n6", "v1 n6 r2")
    assert PIT.revision_of(new.setup) is revision and result_of(new.run) != result_of(old.run)
    assert short_life(REVISIONS.first).record == old.record
    with closing(Store(Places.find(), print)) as store:
        for life in (old, new):
            result = result_of(life.run)
            assert verify(parse_replay(dump_replay(life.record, "Ann"))) == (result, [])
            shared = decode(encode(SharedRun.of(life.record, "Ann", PlayOptions())))
            assert result_of(shared.played[0]) == result
            store.keep(life, "Ann")
            stored, _ = store.read(runs.load_by_uid, life.uid)
            assert stored == life.record
    assert verify(parse_replay((FIXTURES / "pit-1.json").read_text()))[1] == []


def test_new_behaviour_is_a_step_that_a_patch_lists(release, monkeypatch):
    def pay_for_staying_alive(world):
        for who in world.alive:
            who.score += 1

    monkeypatch.setitem(rules.STEPS, "pay", pay_for_staying_alive)
    release(REVISIONS, Patch(lambda old: replace(old, steps=(*old.steps, "pay")), RELEASED, True))

    old, new = short_life(REVISIONS.first).run, short_life().run
    assert new.ticks == old.ticks and new.score == old.score + old.ticks - 1


def test_a_patch_can_change_the_pace_and_the_usual_crowd(release):
    faster = Patch(lambda old: replace(old, tick_ms=100, usual_snakes=5), RELEASED, True)
    release(REVISIONS, faster)
    attempt = Attempt(PIT.setup(), PlayOptions())
    assert (attempt.setup.mode_data, attempt.interval_s) == ("v1 n5 r2", 0.1)
    assert attempt.setup.table_info.title == "The Pit, revision 2"
    assert PIT.setup(revision=REVISIONS.first).table_info.title == "The Pit"


def test_a_batch_plays_by_the_tuning_that_it_is_given(release):
    before = play_life(12, 4)
    release(REVISIONS, richer(begins_tables=False))
    assert play_life(12, 4, REVISIONS.first.tuning) == before != play_life(12, 4)


def test_a_new_seed_brings_the_latest_revision_and_the_same_seed_keeps_its_own(release):
    old = PIT.setup(6)
    release(REVISIONS, richer(begins_tables=False))
    assert old.retry(1).mode_data == "v1 n6 r2"
    assert PIT.retries.with_same_seed(old, 1) == old


def test_a_life_of_a_later_revision_asks_for_a_newer_version():
    document = json.loads((FIXTURES / "pit-1.json").read_text()) | {"options": "v1 n99 r2"}
    with pytest.raises(NewerVersionError, match="options: revision 2 of the rules"):
        parse_replay(json.dumps(document))
    assert PIT.table_info("v1 n31 r2").title == "The Pit, revision 2"


def test_tables_go_on_or_begin_anew_as_each_patch_says(release):
    with closing(Store(Places.find(), print)) as store:
        store.keep(short_life(), "Ann")
        for begins_tables in (False, True, False, False):
            release(REVISIONS, richer(begins_tables=begins_tables))
            store.keep(short_life(), "Ann")
        found = {
            table.board: (title, len(store.read(tables.rows, table)))
            for table, title in store.read(tables.titles).items()
        }
    assert found == {
        "v1 n6": ("The Pit with 6 snakes", 2),
        "v1 n6 r3": ("The Pit with 6 snakes, revision 3", 3),
    }


async def score_on_a_new_server(name):
    """Start the server, and end a life that has points. Gives the names in each of its tables."""
    async with local_server() as server:
        guest, world = await enter(server, name), server.hub.pit.world
        assert tuning_of(world) is REVISIONS.latest.tuning
        world.contestants[guest.seat].score = 500
        server.hub.pit.close()
        held = server.folder.tables
        assert not any(table.info().has_records for table in held.keys)
        return {
            (table.board, table.title("")): {entry.name for entry in held.rows(table)}
            for table in held.keys
        }


async def test_a_servers_tables_go_on_or_begin_anew_and_keep_every_score(release):
    await score_on_a_new_server("ann")
    release(REVISIONS, richer(begins_tables=False))
    await score_on_a_new_server("bo")
    release(REVISIONS, richer(begins_tables=True))
    await score_on_a_new_server("cy")
    assert await score_on_a_new_server("di") == {
        ("server", "The server's Pit, all time"): {"ann", "bo"},
        (f"day {today()}", f"The server's Pit, {today()}"): {"ann", "bo"},
        ("server r3", "The server's Pit, all time, revision 3"): {"cy", "di"},
        (f"day {today()} r3", f"The server's Pit, {today()}, revision 3"): {"cy", "di"},
    }


def test_the_day_of_a_patch_has_two_tables_and_counts_as_one_of_the_days_kept(release):
    entry = pit_entries(replace(spawning.empty_seat(), score=10), 1000)[0]
    days = [RELEASED + timedelta(count) for count in range(limits.DAYS_OF_THE_PIT + 1)]
    held = Tables(entry._replace(board=table_of_day(day)) for day in days)
    release(REVISIONS, richer(begins_tables=True))
    held.enter(entry._replace(board=table_of_day(days[-1])))
    kept = sorted(day_of(table.board) for table in held.keys)
    assert kept == [str(day) for day in (*days[1:], days[-1])]


@pytest.mark.parametrize("late_turn_ticks", [0, 1, 3])
def test_a_person_waits_at_a_wall_for_as_long_as_the_tuning_says(late_turn_ticks):
    life = Life(1, 1, replace(REVISIONS.first.tuning, late_turn_ticks=late_turn_ticks))
    heads = []
    while not life.world.is_over:
        life.play(None)
        heads.append(life.snake.head)
    assert heads.count(heads[-1]) == late_turn_ticks + 2  # With the ticks of arriving and dying.
