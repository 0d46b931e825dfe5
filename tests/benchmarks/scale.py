"""Size: many runs stored, a long replay, and a long puzzle."""

import os
import random
import statistics
import tempfile
import time
from dataclasses import replace

from snake_tui.play import setup
from snake_tui.play.attempt import Attempt
from snake_tui.play.playback import Playback
from snake_tui.play.record import Record
from snake_tui.play.terms import Terms
from snake_tui.puzzle.problem import Puzzle
from snake_tui.storage.database import Database
from snake_tui.storage.places import Places
from snake_tui.storage.runs import Snapshot
from tests.benchmarks.report import report
from tests.benchmarks.screen import SIZE, open_stage
from tests.terminal import COMMAND, END, UP, Terminal


def store_runs(count):
    setups = [setup.campaign(), setup.original(), setup.classic(), setup.classic((12, 10))]
    chance = random.Random(1)

    def save(db):
        for number in range(count):
            moves = "".join(chance.choices("URDL......", k=2000))
            attempt = Attempt(replace(chance.choice(setups), seed=number), Terms(), moves=moves)
            Snapshot(attempt, "Bench", give_up=True).save(db)

    Database(Places.find().database, print).run(save, writes=True)


def opening_ms(home):
    """Launch to a painted menu, and the choice of Statistics to its painted figures."""
    start = time.perf_counter()
    with Terminal(COMMAND, size=SIZE, env={"SNAKE_TUI_HOME": home}) as terminal:
        terminal.wait_until(lambda: b"Twelve stages" in terminal.output)
        menu = time.perf_counter() - start
        terminal.send(END + UP + UP)
        terminal.listen(0.5)
        start = time.perf_counter()
        terminal.send("\r")
        terminal.wait_until(lambda: b"Time played" in terminal.output)
        return menu * 1000, (time.perf_counter() - start) * 1000


def screens():
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        for os.environ["SNAKE_TUI_HOME"], count in ((few, 100), (many, 10_000)):
            store_runs(count)
        times = [(*opening_ms(few), *opening_ms(many)) for _ in range(11)]
    medians = list(map(statistics.median, zip(*times, strict=True)))
    for name, small, large in (("Menu", *medians[::2]), ("Statistics", *medians[1::2])):
        detail = f"{large:.0f} ms against {small:.0f}"
        report(f"{name} with 10,000 runs against 100", large / small, 1.5, detail=detail)


def seeking():
    record = Record(setup.custom(open_stage(apples=None)), "." * 24_000)
    start = time.perf_counter()
    assert record.play().totals.time_ms == 3_600_000
    whole = time.perf_counter() - start
    playback, seeks = Playback(record), []
    playback.survey(len(record.moves))
    for tick in random.Random(1).sample(range(24_000), 500):
        start = time.perf_counter()
        playback.seek(tick)
        seeks.append(time.perf_counter() - start)
    detail = f"{max(seeks) * 1000:.1f} ms against {whole * 1000:.0f}"
    report("Slowest seek in an hour, against replaying it", max(seeks) / whole, 0.1, detail=detail)


def puzzle():
    costs = []
    for laps in (1_000, 10_000):
        start = time.perf_counter()
        answer = Puzzle(1000, (), {999 * lap: "D" for lap in range(1, laps)}).solve()
        seconds = time.perf_counter() - start
        costs.append(seconds / answer)
    detail = f"{seconds:.0f} s for an answer of {answer:,}"
    report("A puzzle's second, with 10 times the answer", costs[1] / costs[0], 1.5, detail=detail)


if __name__ == "__main__":
    screens()
    seeking()
    puzzle()
