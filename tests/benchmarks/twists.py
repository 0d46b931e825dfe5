"""The twists and the Daily. Usage: python -m tests.benchmarks.twists [PART ...]"""

import statistics
import sys
import time
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import product, starmap

from snake_tui.autopilot.batch import Trial, play_all
from snake_tui.autopilot.games import Autopilot
from snake_tui.engine import Game, Mission
from snake_tui.engine.twists import TWISTS
from snake_tui.levels import builtin
from snake_tui.levels.daily import GENERATOR, daily_level, daily_seed, daily_twists
from snake_tui.levels.twist_revisions import REVISIONS
from tests.benchmarks.report import report

DAYS = [date(2027, 1, 2) + timedelta(n) for n in range(730)]
STRETCH = 25  # Apples.


def played(days, *, is_human, generator=GENERATOR):
    tuning = daily_twists(generator).tuning
    trials = [
        Trial(daily_level(day, generator), daily_seed(day), 1, is_human, tuning) for day in days
    ]
    return dict(zip(days, play_all(trials), strict=True))


def time_ms(day, outcome):
    return outcome.ticks * daily_level(day).tick_ms


def is_in_par(day, outcome):
    return outcome.is_won and time_ms(day, outcome) <= daily_level(day).mission.par_ms


def spread(values_ms):
    least, median, most = (pick(values_ms) / 1000 for pick in (min, statistics.median, max))
    return f"{least:.0f} to {most:.0f} s, median {median:.0f}"


def autopilot():
    outcomes = played(DAYS, is_human=False)
    lost = [str(day) for day, outcome in outcomes.items() if not outcome.is_won]
    report("Dailies that the autopilot does not clear", len(lost), 0, detail=" ".join(lost))
    print("Its times:", spread([time_ms(day, outcome) for day, outcome in outcomes.items()]))
    print(f"Within par: {sum(starmap(is_in_par, outcomes.items()))} of {len(DAYS)}")
    print("Par:", spread([daily_level(day).mission.par_ms for day in DAYS]))


def human():
    outcomes = played(DAYS, is_human=True)
    for weekday, name in enumerate(("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")):
        days = [day for day in DAYS if day.weekday() == weekday]
        clears = sum(outcomes[day].is_won for day in days) / len(days)
        in_par = sum(is_in_par(day, outcomes[day]) for day in days) / len(days)
        print(f"{name}: the human model clears {clears:.0%}, and {in_par:.0%} within par")


def revisions():
    """The human model with the twists that have been patched, before and after."""
    for name, (generator, revision) in product(("hunter", "tide"), ((3, 1), (4, 2))):
        days = [day for day in DAYS if name in daily_level(day).twists]
        dailies = played(days, is_human=True, generator=generator).values()
        level = replace(builtin.classic(), twists=(name,), mission=Mission(growth=STRETCH))
        tuning = REVISIONS.all[revision - 1].tuning
        classics = list(play_all([Trial(level, seed, 1, True, tuning) for seed in range(100)]))
        for where, outcomes in (("Dailies", dailies), ("Classic", classics)):
            moves = statistics.median(outcome.ticks for outcome in outcomes if outcome.is_won)
            endings = dict(Counter(outcome.ending for outcome in outcomes))
            print(f"{name}, revision {revision}, {where}: median {moves:.0f} moves, {endings}")


def stretch_costs(twists):
    """Microseconds a tick, over the first and the third stretch of the autopilot's game."""
    level = replace(builtin.classic((30, 20)), twists=twists)
    game = Game(level, seed=1, twist_tuning=REVISIONS.latest.tuning)
    pilot, costs = Autopilot(game), []
    for apples in (STRETCH, 2 * STRETCH, 3 * STRETCH):
        start, moves = game.copy(), []
        while game.growth < apples:
            moves.append(pilot.choose())
            game.play(moves[-1])
        costs.append(min(replay_s(start.copy(), moves) for _ in range(40)) / len(moves) * 1e6)
    return costs[0], costs[-1]


def replay_s(game, moves):
    start = time.perf_counter()
    for move in moves:
        game.play(move)
    return time.perf_counter() - start


def ticks():
    plain, _ = stretch_costs(())
    for name in TWISTS:
        short, long = stretch_costs((name,))
        report(f"{name}: a tick against a plain one", short / plain, 2, detail=f"{short:.1f} µs")
        report(f"{name}: a long snake's against a short one's", long / short, 1.2)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (ticks, autopilot, human, revisions)}
    for name in sys.argv[1:] or parts:
        parts[name]()
