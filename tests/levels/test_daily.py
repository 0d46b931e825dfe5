from dataclasses import replace
from datetime import date, timedelta

import pytest

from snake_tui.autopilot.batch import play_out
from snake_tui.levels import dump_level
from snake_tui.levels.checks import check_level
from snake_tui.levels.daily import daily_level, daily_seed, daily_twists, version3
from snake_tui.levels.reader import read_level
from snake_tui.runs.setup import digest
from snake_tui.ui.board.layout import choose_layout
from snake_tui.ui.look.tiles import SQUARE

MONDAY = date(2027, 1, 4)
DAYS = [MONDAY + timedelta(days) for days in range(70)]
LEVELS = [daily_level(day) for day in DAYS]


def test_each_is_sound_fits_80x24_and_differs_from_the_rest():
    for level in LEVELS:
        assert check_level(level) == [] and read_level(dump_level(level)) == level
        assert choose_layout((80, 23), (level.width, level.height))[:2] == (SQUARE, "beside")
    assert len({dump_level(level).partition("map =")[2] for level in LEVELS}) == len(LEVELS)


def test_no_goal_with_the_same_twists_returns_within_90_days():
    recipes = [version3.recipe_of(MONDAY + timedelta(days)) for days in range(1200)]
    assert [n for n, recipe in enumerate(recipes) if recipe in recipes[n + 1 : n + 91]] == []


def test_the_week_gets_faster_and_more_dangerous():
    assert [level.tick_ms for level in LEVELS[:7]] == sorted(
        (level.tick_ms for level in LEVELS[:7]), reverse=True
    )
    dangers = [sum(version3.recipe_of(day).danger for day in DAYS[n::7]) for n in range(7)]
    assert dangers[0] < dangers[1] and dangers[2:] == sorted(dangers[2:])
    assert [len(level.twists) for level in LEVELS[:7]] == [1, 1, 2, 2, 2, 2, 2]


@pytest.mark.parametrize(
    ("generator", "expected"),
    [(2, "5dde5177e97c62a1"), (3, "fa1ff3446b0dd8e4"), (4, "32e21b2502bbe067")],
)
def test_a_generator_never_changes(generator, expected):
    assert digest(*(daily_level(day, generator) for day in DAYS)) == expected


@pytest.mark.parametrize("day", DAYS[:7], ids=str)
def test_the_autopilot_clears_it(day):
    level = daily_level(day)
    outcome = play_out(level, daily_seed(day), twist_tuning=daily_twists().tuning)
    assert outcome.is_won and outcome.ticks * level.tick_ms < 1.1 * level.mission.par_ms


@pytest.mark.parametrize("day", [date(2027, 1, 21), date(2027, 5, 9)], ids=str)
def test_par_allows_for_the_tides_that_one_must_wait_out(day):
    level = daily_level(day)
    outcome = play_out(level, daily_seed(day), twist_tuning=daily_twists().tuning)
    assert level.numbered and "tide" in level.twists
    assert outcome.is_won and outcome.ticks * level.tick_ms <= level.mission.par_ms


def test_each_day_has_its_own_par_and_is_otherwise_the_third_generators():
    pars_s = {level.mission.par_ms / 1000 for level in LEVELS}
    assert len(pars_s) > 20 and 35 <= min(pars_s) < 50 and 70 < max(pars_s) <= 95
    for day, level in zip(DAYS, LEVELS, strict=True):
        assert replace(level, mission=replace(level.mission, par_ms=60_000)) == daily_level(day, 3)
