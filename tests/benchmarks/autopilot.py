"""The autopilot's full figures, and the par times that follow from them."""

import math
import sys
import time
from dataclasses import replace

from snake_tui.autopilot.batch import Trial, play_all, play_out, summarise_with_spread
from snake_tui.autopilot.games import Autopilot
from snake_tui.engine import Game, Status
from snake_tui.levels import builtin
from tests.benchmarks.report import percentile, report


def par_s(median_s):
    """A person is allowed twice the autopilot's time and 15 s more, rounded up to 5 s."""
    return 5 * math.ceil((2 * median_s + 15) / 5)


def stages():
    print("| Stage | ms a tick | Cleared of 100 | Median ticks | Median s | Par s |")
    medians = []
    for number, level in enumerate(builtin.campaign(), 1):
        result = summarise_with_spread(
            list(play_all([Trial(level, seed, number) for seed in range(100)]))
        )
        medians.append(result["median_ticks"])
        median_s = medians[-1] * level.tick_ms / 1000
        par = par_s(median_s)
        stale = "" if par * 1000 == level.mission.par_ms else " (THE FILE DIFFERS)"
        cells = f"{level.tick_ms} | {result['won']} | {medians[-1]:.0f} | {median_s:.0f} | {par}"
        print(f"| {number} {level.name} | {cells}{stale} |", flush=True)
    print("Each stage takes more moves than the one before:", medians == sorted(set(medians)))


def classic():
    board = builtin.classic((30, 30))
    level = replace(board, snake=board.snake[:1], solid_tail=True)
    result = summarise_with_spread(list(play_all([Trial(level, seed) for seed in range(100)])))
    report("30x30 games lost of 100", 100 - result["won"], 0)
    error = f"Standard error {result['standard_error']}"
    report("Their mean moves", result["mean_ticks"], 52_000, 47_918, error)
    start = time.perf_counter()
    play_out(level, 0)
    report("Seconds for one", time.perf_counter() - start, 60)


def decisions():
    boards = {
        "the stages": builtin.campaign() * 3,
        "an empty 44x21 floor": [builtin.classic((44, 21))],
        "an empty 46x22 floor": [builtin.classic((46, 22))],
    }
    for name, levels in boards.items():
        times = []
        for seed, level in enumerate(levels):
            game = Game(level, seed=seed)
            autopilot = Autopilot(game)
            while game.status is Status.PLAYING and not autopilot.is_stuck:
                start = time.perf_counter()
                turn = autopilot.choose()
                times.append((time.perf_counter() - start) * 1000)
                game.step(turn)
        report(
            f"Decision on {name}, p99 in ms",
            percentile(times, 0.99),
            15,
            detail=f"Slowest {max(times):.1f}",
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (stages, classic, decisions)}
    for name in sys.argv[1:] or parts:
        parts[name]()
