from dataclasses import replace
from datetime import date

import pytest

from snake_tui.play import standing
from snake_tui.play.modes import CAMPAIGN, DAILY
from snake_tui.play.record import Record
from snake_tui.play.run import Run
from snake_tui.play.terms import Opponent, Standing, Terms
from tests.helpers import autoplayed, crashed

TODAY = date(2027, 1, 1)
TODAYS = DAILY.setup(TODAY)
COURSE = replace(CAMPAIGN.setup(), seed=5)
PRACTICE = Terms(standing=Standing.PRACTICE)


@pytest.mark.parametrize(
    ("chosen", "terms", "expected"),
    [
        (CAMPAIGN.setup(2), Terms(), "ranked"),
        (CAMPAIGN.setup(3), Terms(), "practice"),
        (replace(COURSE, levels=COURSE.levels[::-1]), Terms(), "practice"),
        (COURSE, standing.for_options(seed=0, real_tick_ms=None), "unranked"),
        (COURSE, standing.for_options(seed=None, real_tick_ms=90), "unranked"),
        (COURSE, standing.for_race(Record(COURSE, "R")), "unranked"),
        (TODAYS, standing.for_race(Record(TODAYS, "R")), "ranked"),
        (DAILY.setup(date(2026, 12, 31)), Terms(), "unranked"),
        (replace(TODAYS, seed=1), Terms(), "unranked"),
        (TODAYS, PRACTICE.unranked(), "practice"),
    ],
)
def test_what_a_new_run_counts_as(chosen, terms, expected):
    assert chosen.mode.admit(chosen, terms, [1], TODAY).terms.standing == expected


def test_a_retry_takes_the_last_stage_and_a_new_seed_but_the_daily_keeps_its_own():
    run = crashed(autoplayed(COURSE, 200)).run
    again, terms = standing.for_retry(run, PRACTICE)
    assert (again.first_stage, terms.standing) == (2, "ranked") and again.seed != COURSE.seed
    assert standing.for_retry(Run(TODAYS), Terms(ghosts=(Opponent("", 0, "R"),))) == (
        TODAYS,
        Terms(),
    )


def test_a_race_is_retried_as_the_same_race():
    race = standing.for_race(Record(COURSE, "RR"))
    assert standing.for_retry(Run(COURSE), race) == (COURSE, race)
