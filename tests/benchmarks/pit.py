"""The Pit alone: how long lives last, and what it costs. Usage: python -m tests.benchmarks.pit"""

import os
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, cycle
from typing import NamedTuple

import psutil

from snake_tui.autopilot.human import Reflexes
from snake_tui.engine import Status
from snake_tui.engine.chance import Chance
from snake_tui.formats.replay_file import dump_replay
from snake_tui.pit import rivals
from snake_tui.pit.crowd import SEATS, Occupant, Temper, crowd_of
from snake_tui.pit.life import MOST_TICKS, Life, PitPilot
from snake_tui.pit.rules import open_pit
from snake_tui.pit.tuning import REVISIONS
from tests.benchmarks.report import percentile, report
from tests.benchmarks.screen import gap_errors, scratch_file, set_motion
from tests.helpers import apples_in_view, lived
from tests.terminal import COMMAND, Terminal

SEEDS = range(100_000, 100_200)


class Newcomer:
    """A grazer with a person's reflexes: it sees the others late, and some keys are late."""

    def __init__(self, seed):
        self._occupant, self._chance = Occupant(Temper.GRAZER), Chance(f"newcomer/{seed}")
        self._reflexes = Reflexes(seed)
        self._reflexes.catch_up(REVISIONS.latest.tuning.tick_ms)

    def choose(self, life):
        seen, own = self._reflexes.see(life.world.copy()).copy(), life.world.contestants[0]
        owners = crowd_of(seen).owners
        for cell in seen.contestants[0].snake:
            del owners[cell]
        owners |= dict.fromkeys(own.snake, 0)
        way = rivals.steer(seen, own, self._occupant, self._chance)
        return self._reflexes.press(None if way is own.snake.heading else way)


class Circler:
    """It goes round a ring of six cells, which a new snake fills, and waits for points."""

    def __init__(self, seed):
        self._turns = cycle((True, False, True))

    def choose(self, life):
        return life.snake.heading.clockwise if next(self._turns) else None


class Outcome(NamedTuple):
    seconds: float
    score: int
    was_crowned: bool
    apples_in_view: list[int]  # Once a second, at 80×24, and without poison.


def life_of(job):
    pilot_class, seed = job
    life, pilot, apples = Life(seed), pilot_class(seed), []
    while life.status is Status.PLAYING and life.tick < MOST_TICKS:
        life.play(pilot.choose(life))
        if life.tick % 8 == 0:
            apples.append(apples_in_view(life))
    was_crowned = crowd_of(life.world).occupants[0].crowns > 0
    return Outcome(life.time_ms / 1000, life.score, was_crowned, apples)


def lives():
    for pilot_class in (Newcomer, PitPilot, Circler):
        with ProcessPoolExecutor() as pool:
            outcomes = list(pool.map(life_of, [(pilot_class, seed) for seed in SEEDS]))
        seconds, scores, crowns, counts = zip(*outcomes, strict=True)
        median, apples = statistics.median(seconds), statistics.median(chain(*counts))
        print(
            f"{pilot_class.__name__}: median {median:.0f} s and {statistics.median(scores):.0f} "
            f"points, at most {max(seconds):.0f} s and {max(scores)} points, "
            f"crowned in {statistics.fmean(crowns):.0%}, {apples:g} apples in view"
        )
        if pilot_class is Newcomer:
            report("40 s against a newcomer's life", 40 / median, 1)
            report("A dozen against the apples in their view", 12 / apples, 1)


def ticks():
    for snakes in (8, 31, SEATS):
        world, start = open_pit(SEEDS[0], snakes), time.process_time()
        for _ in range(2000):
            world.step([None] * SEATS)
        us_per_snake = (time.process_time() - start) / 2000 / snakes * 1e6
        print(f"{snakes} snakes, {crowd_of(world).bounds}: {us_per_snake:.0f} µs a tick for each")


def screen():
    """Measure a large screen, while it shows a life of the autopilot's as a replay."""
    attempts = (lived(seed, 480) for seed in SEEDS)
    attempt = next(attempt for attempt in attempts if not attempt.run.is_over)
    path = scratch_file(dump_replay(attempt.record, ""))
    for is_reduced in (False, True):
        set_motion(is_reduced=is_reduced)
        with Terminal(COMMAND, "replay", path, size=(160, 45)) as terminal:
            terminal.answer_position()
            terminal.wait_for("Place")
            terminal.listen(4)
            if is_reduced:
                errors = gap_errors(terminal, REVISIONS.latest.tuning.tick_ms)
                report("Tick gap error, p95 in ms", percentile(errors, 0.95), 5)
                continue
            process = psutil.Process(terminal.process.pid)
            before = sum(process.cpu_times()[:2])
            terminal.listen(30)
            report("Share of a core", (sum(process.cpu_times()[:2]) - before) / 30, 0.1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SNAKE_TUI_HOME"]:
        for name in sys.argv[1:] or ("lives", "ticks", "screen"):
            globals()[name]()
