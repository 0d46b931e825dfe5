"""Size: many runs stored, a long replay, and a long puzzle."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial

from snake_tui.levels import builtin, dump_level
from snake_tui.puzzle.problem import Puzzle
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.modes.original import ORIGINAL
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.playback import Playback
from snake_tui.runs.record import Record
from snake_tui.storage.database import Database
from snake_tui.storage.places import Places
from snake_tui.storage.runs import Snapshot
from tests.benchmarks.report import report
from tests.benchmarks.screen import SIZE, open_stage, resident_mb
from tests.helpers import make_level
from tests.terminal import COMMAND, END, FIRST_PAGE, RIGHT, Terminal


def store_runs(count):
    setups = [CAMPAIGN.setup(), ORIGINAL.setup(), CLASSIC.setup(), CLASSIC.setup((12, 10))]
    chance = random.Random(1)

    def save(db):
        for number in range(count):
            moves = "".join(chance.choices("URDL......", k=2000))
            attempt = Attempt(
                replace(chance.choice(setups), seed=number), PlayOptions(), moves=moves
            )
            Snapshot(attempt, "Bench", give_up=True).save(db)

    Database(Places.find().database, print).run(save, writes=True)


def opening_ms(home):
    """Launch to a painted menu, and the turn to Statistics in Records to its painted figures."""
    start = time.perf_counter()
    with Terminal(COMMAND, size=SIZE, env={"SNAKE_TUI_HOME": home}) as terminal:
        terminal.wait_until(lambda: b"Orchard 1:" in terminal.output)
        menu = time.perf_counter() - start
        terminal.choose("Records")
        terminal.listen(0.5)
        start = time.perf_counter()
        terminal.send(RIGHT)
        terminal.wait_until(lambda: b"Distance" in terminal.output)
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
    record = Record(CUSTOM.setup(open_stage(apples=None)), "." * 24_000)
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


def many_levels(count):
    Places.find().levels.mkdir()
    for number in range(count):
        (Places.find().levels / f"{number}.toml").write_text(dump_level(builtin.stage(2)))


def many_runs(count, *, finished):
    """Each on a board of its own, so that each finished one is a table."""

    def save(db):
        for number in range(count):
            level = make_level("oo@*....", "wrap = true")
            chosen = CUSTOM.setup(replace(level, name=f"Board {number}"))
            Snapshot(Attempt(chosen, PlayOptions(), moves="RR"), "Bench", give_up=finished).save(db)

    Database(Places.find().database, print).run(save, writes=True)


def screen_ms(home, entry, words):
    """From a click on the entry, or from launch for none."""
    start = time.perf_counter()
    with Terminal(COMMAND, size=SIZE, env={"SNAKE_TUI_HOME": home}) as terminal:
        if entry:
            terminal.listen(1.5)
            if entry not in FIRST_PAGE:
                terminal.click_on("More")
                terminal.wait_for("Baekjoon")
            click = terminal.click_for(entry)
            start, terminal.output = time.perf_counter(), b""
            terminal.send(click)
        terminal.wait_until(lambda: words.encode() in terminal.output)
        return (time.perf_counter() - start) * 1000


def crowds():
    for what, fill, entry, words in (
        ("level files", many_levels, "Levels", "ms a move"),
        ("unfinished runs", partial(many_runs, finished=False), "", "Continue"),
        ("score tables", partial(many_runs, finished=True), "Records", "Board "),
    ):
        with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
            for os.environ["SNAKE_TUI_HOME"], count in ((few, 100), (many, 1_000)):
                fill(count)
            times = [[screen_ms(home, entry, words) for home in (few, many)] for _ in range(5)]
        small, large = map(statistics.median, zip(*times, strict=True))
        detail = f"{large:.0f} ms against {small:.0f}"
        report(f"Opening with 1,000 {what} against 100", large / small, 2, detail=detail)


def level_check():
    stage = builtin.stage(12)
    level = replace(builtin.classic((198, 98)), gates=stage.gates, mission=stage.mission)
    with tempfile.NamedTemporaryFile("w") as file:
        print(dump_level(replace(level, apples=stage.apples)), file=file, flush=True)
        start = time.perf_counter()
        said = subprocess.check_output([COMMAND, "level", "check", file.name], text=True)
    report("Seconds to check a 200x100 mission", time.perf_counter() - start, 10, detail=said)


def long_snake():
    """The puzzle's viewer, on a snake that eats 100,000 apples to and fro."""
    size, rows = 1000, 100
    apples = [f"{r} {c}" for r in range(1, rows + 1) for c in range(1, size + 1)][1:]
    turns = [f"{size * r + n - 1} {'LD'[r % 2]}" for r in range(1, rows) for n in (0, 1)]
    with tempfile.NamedTemporaryFile("w") as file:
        print(size, len(apples), *apples, len(turns), *turns, sep="\n", file=file, flush=True)
        with Terminal(COMMAND, "solve", file.name, "--watch", size=SIZE) as terminal:
            terminal.wait_for("╶┴╴╰─╯╰─╯╰─╯╰─╯╰─╯")  # The foot of the large answer, 100000.
            terminal.send(END)
            terminal.wait_for("The answer is")
            report("MB for the viewer with a snake of 100,000", resident_mb(terminal), 200)


if __name__ == "__main__":
    parts = (screens, seeking, puzzle, crowds, level_check, long_snake)
    for part in parts:
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
