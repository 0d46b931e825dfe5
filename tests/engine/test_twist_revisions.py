"""A patch to the twists' numbers, and a new twist, each made from outside the package."""

import json
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from snake_tui.autopilot.hints import Hint
from snake_tui.cli.arguments import parse_arguments
from snake_tui.cli.boards import chosen_setup
from snake_tui.engine import Game
from snake_tui.engine.twists import TWISTS
from snake_tui.engine.twists.twist import Twist, fed_at
from snake_tui.engine.world import Marker
from snake_tui.errors import InputError, NewerVersionError
from snake_tui.formats.codes.contents import decode, encode
from snake_tui.formats.replay_file import dump_replay, parse_replay, result_of, verify
from snake_tui.levels.twist_names import twist_lines
from snake_tui.levels.twist_revisions import REVISIONS
from snake_tui.revisions import Patch
from snake_tui.runs import ranking
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.run import Run
from snake_tui.runs.shared_run import SharedRun, race_against
from snake_tui.storage import runs, splits
from snake_tui.storage.places import Places
from snake_tui.storage.store import Store
from tests.helpers import autoplayed, crashed


@pytest.fixture(autouse=True)
def only_the_first_revision(monkeypatch):
    """The marks in these tests stay true when real patches are released."""
    monkeypatch.setattr(REVISIONS, "all", (REVISIONS.first,))


def seven_apples(*, begins_tables=True):
    return Patch(lambda old: replace(old, plenty_apples=7), date(2027, 2, 1), begins_tables)


def played(twist="plenty", revision=None, **options):
    setup = CLASSIC.setup(twists=(twist,), **options).with_twists_at(revision)
    return autoplayed(replace(setup, seed=3), 30)


def shared(attempt):
    return SharedRun.of(attempt.record, "Ann", PlayOptions())


@pytest.fixture
def store():
    with closing(Store(Places.find(), print)) as opened:
        yield opened


def saved_forms(attempt, store):
    store.keep(attempt, "Ann")
    return dump_replay(attempt.record, "Ann"), encode(shared(attempt))


def check_all_replay(attempt, store, file, code):
    """The file, the code and the stored run each give the run that was played."""
    result, replay = result_of(attempt.run), parse_replay(file)
    assert verify(replay) == (result, [])
    for record in (
        replay.record,
        decode(code).record,
        store.read(runs.load_by_uid, attempt.uid)[0],
    ):
        assert (record.setup, result_of(record.play())) == (attempt.setup, result)


@pytest.mark.parametrize("begins_tables", [True, False])
def test_a_patch_round_trips_and_older_runs_still_verify(release, store, begins_tables):
    older = played()
    older_forms = saved_forms(older, store)
    release(REVISIONS, seven_apples(begins_tables=begins_tables))
    newer = played()

    assert (len(older.run.game.apples), len(newer.run.game.apples)) == (5, 7)
    assert twist_lines(newer.run.game) == ["There are seven apples at once, so plan a route."]
    check_all_replay(newer, store, *saved_forms(newer, store))
    check_all_replay(older, store, *older_forms)
    assert encode(shared(played(revision=REVISIONS.first))) == older_forms[1]
    assert (newer.setup.score_table != older.setup.score_table) == begins_tables


def test_a_seed_names_its_revision_and_a_bare_number_has_the_first(release):
    def typed(*words):
        return chosen_setup(parse_arguments(["play", "--twist", "plenty", *words]))

    before = typed("--seed", "4711")
    release(REVISIONS, seven_apples())
    assert typed("--seed", "4711") == before and typed().mode_data == "r2"
    assert typed("--seed", "4711-r2") == replace(before, mode_data="r2")


def test_new_tables_have_their_own_keys_and_titles_but_one_place_in_the_grid(release, store):
    release(REVISIONS, seven_apples())
    attempt = played(wrap=True, speeds_up=True)
    table = attempt.setup.score_table
    assert table == "20x14 wrapping speeding up with plenty r2"
    info, title = attempt.setup.table_info, "Classic 20x14 wrapping, Plenty, speeding up"
    assert (info.title, info.full_title) == (title, f"{title}, revision 2")
    store.keep(attempt, "Ann")
    assert list(store.read(splits.most_apples)) == [("plenty",)]


def test_a_patch_begins_tables_only_for_the_twists_that_it_changes(release):
    release(REVISIONS, seven_apples())
    release(REVISIONS, Patch(lambda old: replace(old, ice_reach=2), date(2027, 3, 1), False))
    choices = ("ice",), ("plenty",), ("plenty", "ice")
    assert [CLASSIC.setup(twists=twists).score_table for twists in choices] == [
        "20x14 with ice",
        "20x14 with plenty r2",
        "20x14 with plenty+ice r2",
    ]


def test_only_a_file_that_names_a_revision_has_the_newer_format(release):
    release(REVISIONS, seven_apples())
    files = (dump_replay(played(revision=revision).record, "Ann") for revision in REVISIONS.all)
    assert [json.loads(file)["format"] for file in files] == [3, 4]


def test_a_run_with_no_twists_and_a_bare_game_keep_the_first_revision(release):
    release(REVISIONS, seven_apples())
    plain = CLASSIC.setup()
    assert (plain.mode_data, plain.retry(1).mode_data, plain.score_table) == ("", "", "20x14")
    [level] = CLASSIC.setup(twists=("plenty",)).levels
    assert (len(Game(level).apples), len(Run(CUSTOM.setup(level)).game.apples)) == (5, 7)


def test_a_retry_is_at_the_latest_revision_unless_it_keeps_its_seed(release):
    older = played()
    release(REVISIONS, seven_apples())
    seeded, raced = ranking.for_options(seed=3, real_tick_ms=None), ranking.for_race(older.record)
    retries = (ranking.for_retry(older.run, asked)[0] for asked in (PlayOptions(), seeded, raced))
    assert [setup.mode_data for setup in retries] == ["r2", "", ""]


def test_a_race_is_at_its_first_runs_revision_and_leaves_out_the_others(release):
    older = crashed(played())
    release(REVISIONS, seven_apples(begins_tables=False))
    newer = crashed(played())
    for first, second in ((older, newer), (newer, older)):
        attempt = Attempt(*race_against([shared(first), shared(second)]))
        [ghost] = attempt.race.ghosts
        assert (attempt.setup, ghost.splits.result) == (first.setup, shared(first).result)


def test_the_hint_foresees_by_the_runs_revision(release):
    release(REVISIONS, Patch(lambda old: replace(old, hunter_ticks_a_step=1), date.max, True))
    game = played("hunter").run.game
    imagined, real = game.imagined(), game.copy()
    for twin in (imagined, real):
        twin.play(None)
    hunters = [
        twin.world.piece(TWISTS["hunter"]).lights(twin.world) for twin in (game, imagined, real)
    ]
    assert hunters[0] != hunters[1] == hunters[2]
    assert Hint(game.level).path(game)


def test_a_later_revision_asks_for_a_newer_version(release, store):
    released = REVISIONS.all
    release(REVISIONS, seven_apples(begins_tables=False))
    file, code = saved_forms(attempt := played(), store)
    REVISIONS.all = released
    for read, text in ((parse_replay, file), (decode, code)):
        with pytest.raises(NewerVersionError, match="revision 2"):
            read(text)
    with pytest.raises(InputError, match="revision 2"):
        store.read(runs.load_by_uid, attempt.uid)
    assert CLASSIC.table_info("20x14 with ice r9").full_title == "Classic 20x14, Ice, revision 9"


@pytest.mark.parametrize(
    ("twists", "mark"), [((), "r2"), *((("ice",), mark) for mark in ("r0", "r1", "r02", "2", "rx"))]
)
def test_a_bad_mark_in_a_file_is_refused(release, twists, mark):
    release(REVISIONS, seven_apples())
    file = json.loads(dump_replay(Attempt(CLASSIC.setup(twists=twists), PlayOptions()).record, ""))
    with pytest.raises(InputError, match="not in the form"):
        parse_replay(json.dumps(file | {"options": mark}))


class Crumbs(Twist):
    name, title, line = "crumbs", "Crumbs", "Each apple leaves a crumb, and scores one more."

    def __init__(self, level, tuning):
        super().__init__(level, tuning)
        self.crumbs = {}

    def update(self, world):
        if cell := fed_at(world):
            self.crumbs = self.crumbs | {cell: Marker("ice")}
            world.contestants[0].score += 1

    def markers(self, world):
        return self.crumbs


def test_a_new_twist_is_played_stored_and_verified(monkeypatch, store):
    monkeypatch.setitem(TWISTS, Crumbs.name, Crumbs)
    attempt = played("crumbs")
    game = attempt.run.game
    assert game.score == 11 * game.growth and game.world.piece(Crumbs).crumbs
    assert twist_lines(game) == [Crumbs.line]
    assert attempt.setup.table_info.title == "Classic 20x14, Crumbs"
    check_all_replay(attempt, store, *saved_forms(attempt, store))
