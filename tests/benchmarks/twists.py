"""The twists and the Daily. Usage: python -m tests.benchmarks.twists [PART ...]"""

import statistics
import sys
import time
from dataclasses import replace
from datetime import date, timedelta

from snake_tui.autopilot.batch import Trial, play_all
from snake_tui.autopilot.games import Autopilot
from snake_tui.engine import Game
from snake_tui.engine.twists import TWISTS
from snake_tui.levels import builtin
from snake_tui.levels.daily import daily_level, daily_seed
from tests.benchmarks.report import report

DAYS = [date(2027, 1, 2) + timedelta(n) for n in range(730)]
STRETCH = 25  # Apples.


def played(days, *, is_human):
    trials = [Trial(daily_level(day), daily_seed(day), 1, is_human) for day in days]
    return dict(zip(days, play_all(trials), strict=True))


def autopilot():
    outcomes = played(DAYS, is_human=False)
    lost = [str(day) for day, outcome in outcomes.items() if not outcome.is_won]
    report("Dailies that the autopilot does not clear", len(lost), 0, detail=" ".join(lost))
    times = sorted(
        outcome.ticks * daily_level(day).tick_ms / 1000 for day, outcome in outcomes.items()
    )
    within = sum(30 <= seconds <= 60 for seconds in times)
    print(f"Seconds: {times[0]:.0f} to {times[-1]:.0f}, median {statistics.median(times):.0f}")
    print(f"From 30 to 60 s: {within} of {len(times)}")


def human():
    outcomes = played(DAYS, is_human=True)
    for weekday, name in enumerate(("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")):
        wins = [outcome.is_won for day, outcome in outcomes.items() if day.weekday() == weekday]
        print(f"{name}: the human model clears {sum(wins)} of {len(wins)}")


def stretch_costs(twists):
    """Microseconds a tick, over the first and the third stretch of the autopilot's game."""
    game = Game(replace(builtin.classic((30, 20)), twists=twists), seed=1)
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
    parts = {part.__name__: part for part in (ticks, autopilot, human)}
    for name in sys.argv[1:] or parts:
        parts[name]()
