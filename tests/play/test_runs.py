import gc
import random
from dataclasses import replace
from datetime import date

import pytest

from snake_tui.levels import load_level
from snake_tui.play import playback as playback_module
from snake_tui.play import setup
from snake_tui.play.attempt import Attempt, Speed, Standing, Terms
from snake_tui.play.playback import Playback
from snake_tui.play.record import Record
from snake_tui.play.replay_file import result_of
from snake_tui.play.run import Run
from tests.helpers import FIXTURES, crashed, flown

CAMPAIGN = replace(setup.campaign(), seed=5)


@pytest.fixture(scope="module")
def record():
    return crashed(flown(CAMPAIGN, 700)).record


def test_the_next_stage_starts_afresh_and_the_totals_go_on(record):
    playback = Playback(record)
    while not playback.run.is_between_stages:
        playback.forward()
    run, cleared = playback.run, playback.run.totals
    run.next_stage()
    game = run.game
    assert (game.stage, len(game.snake), game.growth, game.score) == (2, 3, 0, 0)
    assert run.totals == cleared and cleared.score > 100


def test_a_record_replays_to_the_same_result():
    attempt = flown(CAMPAIGN, 400)
    assert result_of(attempt.record.play()) == result_of(attempt.run)


def test_speed_changes_real_time_only():
    slow, fast = (flown(CAMPAIGN, 50, Terms(speed=speed)) for speed in (Speed.SLOW, Speed.FAST))
    assert slow.interval_s > 0.15 > fast.interval_s
    assert result_of(slow.run) == result_of(fast.run)


def test_seeking_anywhere_gives_the_state_of_playing_there(record):
    playback = Playback(record)
    playback.survey(10_000)
    assert {mark.kind for mark in playback.marks} == {"apple", "gate", "clear"}
    for tick in [*random.Random(1).sample(range(playback.length), 12), playback.length, 0]:
        playback.seek(tick)
        assert result_of(playback.run) == result_of(Record(CAMPAIGN, record.moves[:tick]).play())


def test_a_long_record_keeps_a_bounded_number_of_copies(monkeypatch):
    monkeypatch.setattr(playback_module, "MOST_COPIES", 8)
    endless = setup.custom(replace(setup.classic(wrap=True).levels[0], apples=None))
    playback = Playback(Record(endless, "." * 20_000))
    playback.survey(20_000)
    runs = [run for run in gc.get_objects() if type(run) is Run and run.setup is endless]
    assert playback.length == 20_000 and len(runs) <= 8 + 2


def test_rewind_is_a_new_practice_run_three_seconds_back():
    attempt = crashed(flown(CAMPAIGN, 40))
    practice = attempt.rewound()
    assert (practice.run.ticks, practice.terms.standing) == (attempt.run.ticks - 20, "practice")
    assert practice.uid != attempt.uid and attempt.run.is_over


def test_rewind_stops_at_the_start_of_the_stage(record):
    playback = Playback(record)
    playback.survey(10_000)
    clear = next(mark.tick for mark in playback.marks if mark.kind == "clear")
    practice = Attempt(CAMPAIGN, Terms(), moves=record.moves[: clear + 5]).rewound()
    assert (practice.run.game.stage, practice.run.game.tick) == (2, 0)


def test_a_ghost_runs_alongside_and_changes_nothing(record):
    alone = flown(CAMPAIGN, 60)
    racing = flown(CAMPAIGN, 60, Terms(ghost_moves=record.moves[:50]))
    assert result_of(racing.run) == result_of(alone.run)
    assert (racing.ghost.ticks, racing.is_ghost_running) == (50, False)


def test_a_retry_takes_the_last_stage_and_a_new_seed_but_the_daily_keeps_its_own(record):
    practice = Terms(standing=Standing.PRACTICE)
    again, terms = Attempt(CAMPAIGN, practice, moves=record.moves).again()
    assert (again.first_stage, terms.standing) == (record.play().game.stage, "ranked")
    assert again.seed != CAMPAIGN.seed
    daily = setup.daily(date(2027, 1, 1))
    assert Attempt(daily, Terms()).again()[0] == daily


def test_the_stored_names_of_score_tables_never_change():
    custom = setup.custom(load_level(FIXTURES / "level-1.toml"))
    setups = (
        CAMPAIGN,
        setup.original(),
        setup.classic(wrap=True),
        setup.daily(date(2027, 1, 1)),
        custom,
    )
    assert [each.board for each in setups] == [
        "",
        "",
        "20x14 wrapping",
        "2027-01-01",
        "b6de6b838de4571f",
    ]
