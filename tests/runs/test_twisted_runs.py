"""New runs get the second revision of the twists, and those of the first go on as they were."""

import json
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from snake_tui.engine import Mission
from snake_tui.errors import NewerVersionError
from snake_tui.formats.codes import envelope
from snake_tui.formats.codes.bits import Reader
from snake_tui.formats.codes.contents import decode, encode
from snake_tui.formats.replay_file import dump_replay, parse_replay, result_of, verify
from snake_tui.levels import builtin, packs
from snake_tui.levels.daily import daily_level
from snake_tui.levels.twist_revisions import REVISIONS, twist_tuning
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.record import Record
from snake_tui.runs.run import Run
from snake_tui.runs.shared_run import SharedRun, race_against, race_with_same_apples
from snake_tui.storage import runs, scores, tables
from snake_tui.storage.places import Places
from snake_tui.storage.store import Store
from tests.helpers import FIXTURES, autoplayed

STORED = [
    run
    for revision in (1, 2)
    for run in json.loads((FIXTURES / f"twisted-runs-{revision}.json").read_text())
]
PLAIN = replace(builtin.classic((12, 10)), name="Mine", mission=Mission(growth=2))
TIDAL = replace(PLAIN, twists=("tide",))


@pytest.fixture
def store():
    with closing(Store(Places.find(), print)) as opened:
        yield opened


def own_pack(*levels):
    return CAMPAIGN.setup(1, packs.Pack(packs.OWN + "Mine", levels))


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: stored["table"])
def test_a_file_a_code_and_a_saved_run_keep_their_revision_and_table(stored, store):
    replay = parse_replay(json.dumps(stored["file"]))
    result, wrong = verify(replay)
    attempt = Attempt(replay.record.setup, PlayOptions(), moves=replay.record.moves)
    store.keep(attempt, "Ann")
    saved = store.read(runs.load_by_uid, attempt.uid)[0]
    assert wrong == []
    for record in (replay.record, decode(stored["code"]).record, saved):
        assert record.setup.score_table == stored["table"]
        assert (record.setup.revision_number, result_of(record.play())) == (
            stored["revision"],
            result,
        )


@pytest.mark.parametrize("setup", [CUSTOM.setup(TIDAL), own_pack(PLAIN, TIDAL)])
def test_a_new_run_and_a_retry_of_an_old_one_have_the_latest_twists(setup):
    old = setup.with_twists_at(REVISIONS.first)
    assert Run(old).game.twist_tuning == twist_tuning(1)
    assert Run(setup).game.twist_tuning == Run(old.retry(1)).game.twist_tuning == twist_tuning()
    assert setup.score_table == f"{old.score_table} r2"


def test_a_level_whose_twists_are_unchanged_keeps_its_table():
    setup = CUSTOM.setup(replace(PLAIN, twists=("ice",)))
    assert setup.score_table == setup.with_twists_at(REVISIONS.first).score_table
    assert CUSTOM.setup(PLAIN).mode_data == own_pack(PLAIN).mode_data == ""


@pytest.mark.parametrize(("twist", "names"), [("ice", ["Ann", "Bo"]), ("tide", ["Ann"])])
def test_runs_of_two_revisions_race_together_if_their_twists_are_unchanged(twist, names):
    new = CUSTOM.setup(replace(PLAIN, twists=(twist,)))
    setups = {"Ann": new.with_twists_at(REVISIONS.first), "Bo": new}
    both = [SharedRun.of(Record(setup, "."), name, PlayOptions()) for name, setup in setups.items()]
    for _, options in (race_against(both), race_with_same_apples(both[0], both)):
        assert [ghost.name for ghost in options.ghosts] == names


@pytest.mark.parametrize("setup", [CUSTOM.setup(TIDAL), own_pack(TIDAL)])
def test_a_code_has_its_revision_in_the_word_that_an_older_game_checks(setup):
    code = encode(SharedRun.of(Record(setup, "."), "Ann", PlayOptions()))
    bits = Reader(envelope.unseal(code))
    assert (bits.number(), bits.fixed(4), bits.text()) == (0, 15, f"{setup.mode.name} r2")


def test_a_stored_run_of_a_pack_is_refused_if_its_revision_is_too_new():
    with pytest.raises(NewerVersionError):
        CAMPAIGN.storing.from_store(replace(own_pack(TIDAL), mode_data="r99"), "")


def test_a_plain_stage_of_a_twisted_pack_can_be_shared():
    attempt = autoplayed(replace(own_pack(PLAIN, TIDAL), seed=1), 999)
    shared = SharedRun.of(attempt.record, "Ann", PlayOptions(), stage=1)
    assert decode(encode(shared)) == shared and shared.result.is_won


def test_the_same_daily_from_two_generators_is_told_apart_by_its_mark():
    days = (date(2027, 1, number) for number in range(1, 32))
    day = next(day for day in days if daily_level(day, 3) == daily_level(day, 4))
    for generator in (3, 4):
        record = Attempt(DAILY.setup(day, generator), PlayOptions(), moves=".").record
        assert parse_replay(dump_replay(record, "Ann")).record == record
        assert decode(encode(SharedRun.of(record, "Ann", PlayOptions()))).record == record


def test_a_streak_and_stars_go_on_from_the_third_generator(store):
    monday, tuesday = date(2027, 1, 4), date(2027, 1, 5)
    for setup in (DAILY.setup(monday, 3), DAILY.setup(tuesday)):
        store.keep(autoplayed(setup, 999), "Ann")
    assert store.read(scores.daily_streak, tuesday) == 2
    assert store.read(scores.daily_stars, tuesday) == {monday: 3, tuesday: 3}
    assert list(store.read(tables.titles).values()) == ["Daily 2027-01-05", "Old Daily 2027-01-04"]


def test_there_is_no_tuning_for_an_unknown_revision():
    for number in (0, REVISIONS.latest.number + 1):
        with pytest.raises(ValueError, match="no revision"):
            twist_tuning(number)
