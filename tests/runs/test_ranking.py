from dataclasses import replace
from datetime import date

import pytest

from snake_tui.levels import packs
from snake_tui.runs import ranking
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.options import Opponent, PlayOptions, RunKind
from snake_tui.runs.record import Record
from snake_tui.runs.run import Run
from snake_tui.runs.setup import Achieved
from snake_tui.runs.tables import judge
from tests.helpers import autoplayed, crashed

TODAY = date(2027, 1, 1)
TODAYS = DAILY.setup(TODAY)
COURSE = replace(CAMPAIGN.setup(), seed=5)
PRACTICE = PlayOptions(kind=RunKind.PRACTICE)


@pytest.mark.parametrize(
    ("chosen", "options", "expected"),
    [
        (CAMPAIGN.setup(2), PlayOptions(), "ranked"),
        (CAMPAIGN.setup(2, packs.built_in("orchard")), PlayOptions(), "unranked"),
        (CAMPAIGN.setup(3), PlayOptions(), "practice"),
        (replace(COURSE, levels=COURSE.levels[::-1]), PlayOptions(), "practice"),
        (COURSE, ranking.for_options(seed=0, real_tick_ms=None), "unranked"),
        (COURSE, ranking.for_options(seed=None, real_tick_ms=90), "unranked"),
        (COURSE, ranking.for_race(Record(COURSE, "R")), "unranked"),
        (TODAYS, ranking.for_race(Record(TODAYS, "R")), "ranked"),
        (DAILY.setup(date(2026, 12, 31)), PlayOptions(), "unranked"),
        (replace(TODAYS, seed=1), PlayOptions(), "unranked"),
        (TODAYS, PRACTICE.unranked(), "practice"),
    ],
)
def test_what_a_new_run_counts_as(chosen, options, expected):
    admitted = chosen.mode.admission.admit(chosen, options, Achieved(cleared=[1]), TODAY)
    assert judge(admitted.setup, admitted.options).kind == expected


def test_a_retry_takes_the_last_stage_and_a_new_seed_but_the_daily_keeps_its_own():
    run = crashed(autoplayed(COURSE, 200)).run
    again, options = ranking.for_retry(run, PRACTICE)
    assert (again.first_stage, options.kind) == (2, "ranked") and again.seed != COURSE.seed
    assert ranking.for_retry(Run(TODAYS), PlayOptions(ghosts=(Opponent("", 0, "R"),))) == (
        TODAYS,
        PlayOptions(),
    )


def test_a_race_is_retried_as_the_same_race():
    race = ranking.for_race(Record(COURSE, "RR"))
    assert ranking.for_retry(Run(COURSE), race) == (COURSE, race)
