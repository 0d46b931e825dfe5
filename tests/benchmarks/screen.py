"""The installed command in a pty, beside snek-tui and a minimal Textual app. Linux only.

Usage: python -m tests.benchmarks.screen PATH_TO_SNEK [PART ...]
"""

import os
import re
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from itertools import accumulate, count, pairwise
from pathlib import Path

from snake_tui.descent.editions import new_plan
from snake_tui.engine import AppleKind, Game, Level, Mission
from snake_tui.formats.replay_file import dump_replay
from snake_tui.levels import builtin, dump_level, packs
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.runs.record import MOVE_OF, TURN_OF, Record
from snake_tui.runs.setup import Setup
from tests.benchmarks.report import percentile, report
from tests.helpers import autoplayed, descended
from tests.terminal import COMMAND, DOWN, END, LEFT, RIGHT, UP, Terminal, stored_runs
from tests.ui.sample_data import furnish

SIZE = (120, 35)
SECONDS = 10
BLINK_BYTES = 400


def cpu_ms(terminal):
    threads = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def resident_mb(terminal):
    pages = int(Path(f"/proc/{terminal.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def scratch_file(text):
    path = Path(os.environ["SNAKE_TUI_HOME"]) / "benchmark.txt"
    path.write_text(text)
    return path


def open_stage(**changes):
    """Stage 1 with gaps in its walls, so that the snake can run on unsteered either way."""
    stage = builtin.stage(1)
    walls = frozenset(cell for cell in stage.walls if 10 not in cell)
    mission = Mission(length=40, growth=40, poison=9, gates=9, par_ms=60_000)
    return replace(stage, **{"walls": walls, "wrap": True, "mission": mission} | changes)


def start_game(tick_ms, level=None):
    level = level or open_stage(tick_ms=100)

    def survives(seed, turn):
        game = Game(level, seed=seed)
        return not any(game.step(turn).cause for _ in range(1000))

    turns = (level.heading, level.heading.counter_clockwise)
    seed = next(seed for seed in count() if all(survives(seed, turn) for turn in turns))
    path = scratch_file(dump_level(level))
    terminal = Terminal(
        COMMAND, "play", "--level", path, "--seed", seed, "--tick", tick_ms, size=SIZE
    )
    terminal.answer_position()
    terminal.wait_for("Steer to start")
    terminal.listen(0.5)
    return terminal


def cost_per_tick(terminal, tick_ms=100):
    """CPU in ms, and bytes."""
    terminal.listen(1)
    before, pieces = cpu_ms(terminal), terminal.listen(SECONDS)
    ticks = SECONDS * 1000 / tick_ms
    return (cpu_ms(terminal) - before) / ticks, sum(size for _, size in pieces) / ticks


def pictures_a_second(terminal):
    """Different ones, as a terminal would show them."""
    terminal.listen(0.5)
    start, pieces = len(terminal.output), terminal.listen(3)
    whole, seen, count = terminal.output, None, 0
    for length in accumulate((size for _, size in pieces), initial=start):
        terminal.output = whole[:length]
        before, seen = seen, [dict(row) for row in terminal.screen.buffer.values()]
        count += before not in (None, seen)
    return count / 3


def set_motion(*, is_reduced):
    text = f"reduced_motion = {str(is_reduced).lower()}"
    (Path(os.environ["SNAKE_TUI_HOME"]) / "settings.toml").write_text(text)


def ticks(snek):
    costs = {"gliding": [], "stepping": [], "snek-tui": []}
    for key, axis in ((RIGHT, "across"), (UP, "up")):
        for name in ("stepping", "gliding"):
            set_motion(is_reduced=name == "stepping")
            with start_game(100) as terminal:
                terminal.send(key)
                costs[name].append(cost_per_tick(terminal))
                if name == "gliding":
                    rate = pictures_a_second(terminal)
                    report(f"ms a picture, {axis}", 1000 / rate, 20, detail=f"{rate:.0f} a second")
        with Terminal(snek, size=SIZE) as terminal:
            terminal.wait_for("SPACE")
            terminal.send(" ")
            terminal.wait_for("Progress")
            terminal.send(key)
            costs["snek-tui"].append(cost_per_tick(terminal))
    for name, index, must, aim in (
        ("gliding", 0, 0.4, None),
        ("gliding", 1, 0.2, 0.1),
        ("stepping", 0, 1 / 8, 1 / 10),
        ("stepping", 1, 1 / 40, None),
    ):
        own, other = (statistics.fmean(c[index] for c in costs[n]) for n in (name, "snek-tui"))
        detail = f"{own:,.5g} against {other:,.5g}: 1/{other / own:.1f}"
        figure = f"{('CPU ms', 'Bytes')[index]} a tick, {name}, against snek-tui"
        report(figure, own / other, must, aim, detail)


def worlds(_):
    """The stages with the most going on, as replays at their own speed."""
    for world, stage in (("clockwork", 8), ("caverns", 5), ("caverns", 8)):
        chosen = replace(CAMPAIGN.setup(stage, packs.built_in(world)), seed=0)
        path = scratch_file(dump_replay(autoplayed(chosen, 400).record, ""))
        with Terminal(COMMAND, "replay", path, size=SIZE) as terminal:
            terminal.wait_for("Length")
            cpu, size = cost_per_tick(terminal)
        name = chosen.levels[stage - 1].name
        print(f"{name}, each 100 ms: {cpu:.1f} ms of CPU and {size:,.0f} bytes", flush=True)


def events_a_tick(attempt):
    room = attempt.run.game.at_the_door()
    moves = attempt.record.moves[-attempt.run.game.tick :]
    return sum(len(room.make(MOVE_OF[letter]).events) for letter in moves) / len(moves)


def descent(_):
    """Of ten drafted runs, the last fight with most events, as a replay at its own speed."""
    attempts = [
        descended(setup=DESCENT.planned(new_plan(snake=seed % 5), seed)) for seed in range(10)
    ]
    fights = [
        attempt
        for attempt in attempts
        if attempt.run.game.stage == 12 and attempt.run.game.tick > 330
    ]
    whole = max(fights, key=events_a_tick)
    path, ticks = scratch_file(dump_replay(whole.record, "")), whole.run.game.tick
    tick_ms, boss = whole.run.tick_ms, whole.run.game.boss.name
    for is_reduced in (False, True):  # With reduced motion, each frame is a tick.
        set_motion(is_reduced=is_reduced)
        with Terminal(COMMAND, "replay", path, size=SIZE) as terminal:
            terminal.answer_position()
            terminal.wait_for("Hunger in")
            terminal.listen(6)
            terminal.send(END)
            terminal.wait_for(boss)
            for _ in range(ticks - 20):
                terminal.send(LEFT)
                terminal.listen(0.11)  # Slower than a held key, whose repeats may be dropped.
            assert boss in terminal.text
            terminal.send(" ")
            if is_reduced:
                errors = gap_errors(terminal, tick_ms)
                report("Tick gap error at the boss, p95 in ms", percentile(errors, 0.95), 5)
            else:
                rate = min(pictures_a_second(terminal) for _ in range(3))
                report("ms a picture at the boss", 1000 / rate, 20, detail=f"{rate:.0f} a second")


def slow_link(_):
    """A terminal that takes 1,000 bytes a second, for long enough that every buffer fills."""
    with start_game(100) as terminal:
        terminal.send(UP)
        start = time.perf_counter()
        while (seconds := time.perf_counter() - start) < 6 * SECONDS:
            os.read(terminal.master, 100)
            time.sleep(0.1)
        terminal.send("\x03")
        terminal.wait_for_exit()
    report("Ticks lost in a minute on a slow link", seconds * 10 - stored_runs()[0]["ticks"], 2)


def launch_ms(argv, words):
    start = time.perf_counter()
    with Terminal(*argv, size=SIZE) as terminal:
        terminal.wait_until(lambda: words.encode() in terminal.output)
        return (time.perf_counter() - start) * 1000


def launch(_):
    minimal = (sys.executable, Path(__file__).with_name("minimal_app.py"))
    pairs = [
        (launch_ms([COMMAND], "course game"), launch_ms(minimal, "Minimal is up"))
        for _ in range(15)
    ]
    own, other = map(statistics.median, zip(*pairs, strict=True))
    report(
        "Launch, against the minimal app", own / other, 1.2, 1.15, f"{own:.0f} ms, {other:.0f} ms"
    )


def gap_errors(terminal, tick_ms):
    terminal.listen(1)
    times = [at * 1000 for at, _ in terminal.listen(2 * SECONDS)]
    frames = [later for earlier, later in pairwise(times) if later - earlier > tick_ms / 4]
    return [abs(later - earlier - tick_ms) for earlier, later in pairwise(frames)]


def gaps(_):
    set_motion(is_reduced=True)  # So that each frame is a tick.
    for tick_ms in (100, 30):
        with start_game(tick_ms) as terminal:
            terminal.send(UP)
            errors = gap_errors(terminal, tick_ms)
        report(f"Frame gap error at {tick_ms} ms, p95 in ms", percentile(errors, 0.95), 5, 2)


def first_key(_):
    delays = []
    for _ in range(40):
        with start_game(100) as terminal:
            start, seen = time.perf_counter(), len(terminal.output)
            terminal.send(UP)
            terminal.wait_until(lambda seen=seen: "••".encode() in terminal.output[seen:])
            delays.append((time.perf_counter() - start) * 1000)
    report("First key to first move, p95 in ms", percentile(delays, 0.95), 17, 8)


def idle(_):
    def measure(name, terminal, most):
        terminal.listen(2)
        before, pieces = cpu_ms(terminal), terminal.listen(SECONDS)
        detail = f"{sum(size for _, size in pieces) / SECONDS:,.0f} bytes a second"
        report(f"CPU {name}, in %", (cpu_ms(terminal) - before) / SECONDS / 10, most, detail=detail)

    with Terminal(COMMAND, size=SIZE) as terminal:
        measure("on the title", terminal, 5)
        terminal.send("\x1b[O")
        measure("on the title, out of focus", terminal, 0.5)
    with start_game(100) as terminal:
        terminal.send(RIGHT + "p")
        measure("paused", terminal, 0.5)


def held(_):
    """Each arrow, repeated 30 times a second for 3 s. The lag is until the screen is still."""
    furnish()
    entries = ("", "Daily", "Campaign", "Versus", "Classic")
    entries += ("Records", "Settings", "Levels", "Help", "Baekjoon 3190")
    theme = "Settings", DOWN * 2
    for entry, first_keys in (theme, *((entry, "") for entry in entries)):
        lags = []
        set_motion(is_reduced=entry in ("", "Classic"))  # Or their previews would never be still.
        with Terminal(COMMAND, size=SIZE) as terminal:
            terminal.choose(entry) if entry else terminal.wait_for("More")
            terminal.listen(1)
            terminal.send(first_keys)
            terminal.listen(1)
            for key in (RIGHT, DOWN, LEFT, UP):
                terminal.output = b""  # Adding to a long one would slow the reader.
                start = time.perf_counter()
                for repeat in range(90):
                    terminal.listen(start + repeat / 30 - time.perf_counter())
                    terminal.send(key)
                released = time.perf_counter()
                # A field's cursor goes on blinking, in far smaller pieces.
                lags += (at - released for at, size in terminal.listen(2.5) if size > BLINK_BYTES)
        report(
            f"Lag after a held arrow in {entry or 'the title'}, in s", max(lags, default=0), 0.15
        )


def helix(length, ticks):
    """A snake that eats its way to a length, then winds on round a wrapping 46x23 board."""
    moves = "".join("D" if tick % 46 == 45 else "R" for tick in range(ticks))
    level = Level(name="Helix", width=46, height=23, snake=((2, 0), (1, 0), (0, 0)), wrap=True)
    moves, cells, cell = moves[2:], [], level.snake[0]
    for letter in moves[: length - 3]:
        cell = level.terrain.ahead(cell, TURN_OF[letter])
        cells.append(cell)
    apples = tuple((cell, AppleKind.GROWTH) for cell in cells)
    level = replace(level, drawn_apples=apples, tick_ms=100, fill_wins=False)
    return Record(Setup(CUSTOM, (level,), 0), moves)


def length(_):
    frames, steps = {3: [], 900: []}, {3: [], 900: []}
    for size in (3, 900) * 5:
        record = helix(size, 1200)
        with Terminal(
            COMMAND, "replay", scratch_file(dump_replay(record, "")), size=SIZE
        ) as terminal:
            terminal.wait_for("Helix")
            terminal.listen(0.5)
            terminal.send(END)
            while not re.search("1:4[4-7]", terminal.text):
                terminal.send(LEFT)  # One at a time, as repeats that pile up are dropped.
                terminal.listen(0.03)
            terminal.send(" ")
            terminal.wait_for("║")
            assert f"{size} / {size}" in terminal.text
            frames[size].append(cost_per_tick(terminal)[0])
    for size in (3, 900) * 15:
        record = helix(size, 921)
        game = record.play().game
        turns = [TURN_OF[letter] for letter in helix(size, 21_000).moves[game.tick :]]
        start = time.perf_counter()
        for turn in turns:
            game.step(turn)
        steps[size].append((time.perf_counter() - start) / len(turns) * 1e6)
    for name, costs, unit in (("Engine step", steps, "µs"), ("Frame", frames, "ms")):
        short, long = min(costs[3]), min(costs[900])
        detail = f"{long:.2f} {unit} against {short:.2f}"
        report(f"{name} at length 900 against 3", long / short, 1.5, 1.1, detail)


def memory(_):
    def ticks_played():
        return stored_runs()[0]["ticks"]

    def play_to(tick):
        while ticks_played() < tick:
            terminal.listen(5)
            terminal.output = b""
        return ticks_played(), resident_mb(terminal)

    with start_game(2, open_stage(apples=None)) as terminal:
        terminal.send(UP)
        terminal.listen(3)
        first, before = play_to(5_000)
        _, after = play_to(first + 100_000)
    report("Memory in MB", after, 60, 45)
    report("Its growth over 100,000 ticks, in MB", after - before, 5, 1)


PARTS = {
    part.__name__: part
    for part in (
        ticks,
        worlds,
        descent,
        slow_link,
        launch,
        gaps,
        first_key,
        held,
        idle,
        length,
        memory,
    )
}

if __name__ == "__main__":
    for name in sys.argv[2:] or PARTS:
        with tempfile.TemporaryDirectory() as os.environ["SNAKE_TUI_HOME"]:
            PARTS[name](sys.argv[1])
