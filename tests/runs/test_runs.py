import gc
import random
from dataclasses import replace
from datetime import date

import pytest

from snake_tui.engine import game as game_module
from snake_tui.engine.events import Ate
from snake_tui.formats import replay_file
from snake_tui.formats.replay_file import dump_replay, parse_replay, result_of
from snake_tui.levels import load_level
from snake_tui.runs import setup, tape
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.modes.original import ORIGINAL
from snake_tui.runs.options import Opponent, PlayOptions, Speed
from snake_tui.runs.playback import HighlightKind, Playback
from snake_tui.runs.record import MOVE_OF, Record
from snake_tui.runs.run import Run
from snake_tui.runs.tape import Checkpoint
from tests.helpers import FIXTURES, autoplayed, crashed, descended, lived

COURSE = replace(CAMPAIGN.setup(), seed=5)


@pytest.fixture(scope="module")
def record():
    return crashed(autoplayed(COURSE, 700)).record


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
    attempt = autoplayed(COURSE, 400)
    assert result_of(attempt.record.play()) == result_of(attempt.run)


def test_speed_changes_real_time_only():
    slow, fast = (
        autoplayed(COURSE, 50, PlayOptions(speed=speed)) for speed in (Speed.SLOW, Speed.FAST)
    )
    assert slow.interval_s > 0.15 > fast.interval_s
    assert result_of(slow.run) == result_of(fast.run)


def test_seeking_anywhere_gives_the_state_of_playing_there(record):
    playback = Playback(record)
    playback.survey(10_000)
    assert {mark.kind for mark in playback.marks} == set(HighlightKind) - {HighlightKind.DEATH}
    for tick in [*random.Random(1).sample(range(playback.length), 12), playback.length, 0]:
        playback.seek(tick)
        assert result_of(playback.run) == result_of(Record(COURSE, record.moves[:tick]).play())


def test_a_long_record_keeps_a_bounded_number_of_copies(monkeypatch):
    monkeypatch.setattr(tape, "MOST_CHECKPOINTS", 8)
    endless = CUSTOM.setup(replace(CLASSIC.setup(wrap=True).levels[0], apples=None))
    playback = Playback(Record(endless, "." * 20_000))
    playback.survey(20_000)
    kept = [value for value in gc.get_objects() if type(value) is Checkpoint and value.position]
    assert playback.length == 20_000
    assert 4 <= sum(getattr(point.unpacked(), "setup", None) is endless for point in kept) <= 8


def test_rewind_is_a_new_practice_run_three_seconds_back():
    attempt = crashed(autoplayed(COURSE, 40))
    practice = attempt.rewound()
    assert (practice.run.ticks, practice.options.kind) == (attempt.run.ticks - 20, "practice")
    assert practice.uid != attempt.uid and attempt.run.is_over


def test_rewind_stops_at_the_start_of_the_stage(record):
    playback = Playback(record)
    playback.survey(10_000)
    clear = next(mark.tick for mark in playback.marks if mark.kind is HighlightKind.CLEAR)
    practice = Attempt(COURSE, PlayOptions(), moves=record.moves[: clear + 5]).rewound()
    assert (practice.run.game.stage, practice.run.game.tick) == (2, 0)


def test_a_ghost_runs_alongside_and_changes_nothing(record):
    alone = autoplayed(COURSE, 60)
    racing = autoplayed(
        COURSE, 60, PlayOptions(ghosts=(Opponent("", COURSE.seed, record.moves[:50]),))
    )
    assert result_of(racing.run) == result_of(alone.run)
    assert racing.race.ghosts[0].run.ticks == 50


def test_a_run_is_played_by_the_rules_of_its_setup_and_a_retry_by_todays(monkeypatch):
    for module in (game_module, setup, replay_file):
        monkeypatch.setattr(module, "RULES_VERSION", 2)
    old = parse_replay((FIXTURES / "replay-1.json").read_text()).record
    assert (old.play().game.rules, Run(old.setup.retry(1)).game.rules) == (1, 2)
    new = replace(old, setup=replace(old.setup, rules=2))
    assert [parse_replay(dump_replay(record, "")).record for record in (old, new)] == [old, new]
    with pytest.raises(ValueError, match="version 3"):
        Run(replace(old.setup, rules=3))


def test_a_score_tables_key_does_not_come_from_a_title():
    for chosen in (CLASSIC.setup((9, 7)), DAILY.setup(date(2027, 1, 1))):
        renamed = replace(chosen, levels=(replace(chosen.levels[0], name="다른 이름"),))
        from_a_file = parse_replay(dump_replay(Record(chosen, ""), "")).record.setup
        assert renamed.score_table == from_a_file.score_table == chosen.score_table
        assert chosen.score_table in ("9x7", "2027-01-01 v4")


def test_the_stored_names_of_score_tables_never_change():
    custom = CUSTOM.setup(load_level(FIXTURES / "level-1.toml"))
    setups = (
        COURSE,
        ORIGINAL.setup(),
        CLASSIC.setup(wrap=True),
        DAILY.setup(date(2027, 1, 1)),
        DAILY.setup(date(2027, 1, 1), generator=3),
        DAILY.setup(date(2027, 1, 1), generator=1),
        custom,
    )
    assert [chosen.score_table for chosen in setups] == [
        "",
        "",
        "20x14 wrapping",
        "2027-01-01 v4",
        "2027-01-01 v3",
        "2027-01-01",
        "b6de6b838de4571f",
    ]


@pytest.mark.parametrize(
    "play", [lambda: lived(2, 300), lambda: descended(lambda room: room.stage == 5)]
)
def test_a_replay_marks_only_what_the_player_did(play):
    record = play().record
    run, meals = Run(record.setup), []
    for letter in record.moves:
        eaters = [event.seat for event in run.step(MOVE_OF[letter]).events if type(event) is Ate]
        if 0 in eaters:
            meals.append(run.ticks)
    playback = Playback(record)
    playback.survey(10**9)
    marked = [mark.tick for mark in playback.marks if mark.kind is HighlightKind.APPLE]
    assert marked and set(marked) <= set(meals) <= {mark.tick for mark in playback.marks}
