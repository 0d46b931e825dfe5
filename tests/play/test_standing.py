from dataclasses import replace
from datetime import date

import pytest

from snake_tui.play import setup, standing
from snake_tui.play.record import Record
from snake_tui.play.run import Run
from snake_tui.play.terms import Standing, Terms
from tests.helpers import autoplayed, crashed

TODAY = date(2027, 1, 1)
DAILY = setup.daily(TODAY)
CAMPAIGN = replace(setup.campaign(), seed=5)
PRACTICE = Terms(standing=Standing.PRACTICE)


@pytest.mark.parametrize(
    ("chosen", "terms", "expected"),
    [
        (setup.campaign(2), Terms(), "ranked"),
        (setup.campaign(3), Terms(), "practice"),
        (replace(CAMPAIGN, levels=CAMPAIGN.levels[::-1]), Terms(), "practice"),
        (CAMPAIGN, standing.for_options(seed=0, real_tick_ms=None), "unranked"),
        (CAMPAIGN, standing.for_options(seed=None, real_tick_ms=90), "unranked"),
        (CAMPAIGN, standing.for_race(Record(CAMPAIGN, "R")), "unranked"),
        (DAILY, standing.for_race(Record(DAILY, "R")), "ranked"),
        (setup.daily(date(2026, 12, 31)), Terms(), "unranked"),
        (replace(DAILY, seed=1), Terms(), "unranked"),
        (DAILY, standing.unranked(PRACTICE), "practice"),
    ],
)
def test_what_a_new_run_counts_as(chosen, terms, expected):
    assert standing.admit(chosen, terms, cleared=[1], today=TODAY).terms.standing == expected


def test_a_retry_takes_the_last_stage_and_a_new_seed_but_the_daily_keeps_its_own():
    run = crashed(autoplayed(CAMPAIGN, 200)).run
    again, terms = standing.for_retry(run, PRACTICE)
    assert (again.first_stage, terms.standing) == (2, "ranked") and again.seed != CAMPAIGN.seed
    assert standing.for_retry(Run(DAILY), Terms(ghost_moves="R")) == (DAILY, Terms())


def test_a_race_is_retried_as_the_same_race():
    race = standing.for_race(Record(CAMPAIGN, "RR"))
    assert standing.for_retry(Run(CAMPAIGN), race) == (CAMPAIGN, race)
