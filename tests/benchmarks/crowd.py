"""A class on one machine: 64 guests at 80×24, all steering in the Pit.

Usage: python -m tests.benchmarks.crowd [SECONDS]
The server is the real one, with a line added to note the time of each tick. As ssh does unless it
is told otherwise, the guests send no COLORTERM, and so get 256 colours.
"""

import os
import random
import select
import statistics
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import psutil

from snake_tui.pit.tuning import REVISIONS
from tests.benchmarks.report import percentile, report
from tests.benchmarks.together import DELAY_S, SlowLink
from tests.ssh_server import Server
from tests.terminal import DOWN, LEFT, RIGHT, UP

GUESTS, MEGABYTE = int(os.environ.get("GUESTS", 64)), 1 << 20
TIMED = """
import time
from snake_tui.server.hosted_pit import HostedPit
notes, step = open({path!r}, "w", buffering=1), HostedPit._step
def timed_step(self):
    print(self.world.tick, time.monotonic(), file=notes)
    step(self)
HostedPit._step = timed_step
"""


def play(guests, seconds):
    """Each turns at random about twice a second, and so roams. Gives the bytes that were read."""
    chance, read, end = random.Random(seconds), 0, time.monotonic() + seconds
    due = dict.fromkeys(guests, (0, 0))
    while (now := time.monotonic()) < end:
        for guest, (at, way) in due.items():
            if at <= now:
                way += chance.choice((-1, 1))
                guest.send(" " if chance.random() < 0.05 else (UP, RIGHT, DOWN, LEFT)[way % 4])
                due[guest] = now + chance.uniform(0.2, 0.9), way
        for master in select.select([guest.master for guest in guests], [], [], 0.02)[0]:
            read += len(os.read(master, 1 << 16))
    return read


def cpu_s(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def megabytes(processes):
    return sum(process.memory_full_info().pss for process in processes) / MEGABYTE


def time_to_title(server, others):
    """From starting the client, for a guest who has a key and a name, while the others play."""
    start, guest = time.monotonic(), server.connect("late", key="late", env={"COLORTERM": ""})
    while b"(you)" not in guest.output:
        guest.read(0.002)
    took = time.monotonic() - start
    guest.send("q")
    guest.wait_for_exit()
    play(others, 2)
    return took


def turn_delays(server):
    """From a key to the first bytes that can be its answer, over a round trip of 100 ms."""
    guest, delays = server.join("far", port=SlowLink(server.port).port), []
    guest.answer_position()
    guest.send("\r")
    for turn in range(100):
        guest.listen(0.25)
        start = time.monotonic()
        guest.send((UP, RIGHT, DOWN, LEFT)[turn % 4])
        guest.listen(2 * DELAY_S)
        select.select([guest.master], [], [], 1)
        delays.append(1000 * (time.monotonic() - start))
    guest.send("\x03")
    guest.wait_for_exit()
    return delays


def main(folder, seconds):
    notes = folder / "times"
    options = "--open", "--guests", GUESTS + 1
    with Server(folder, *options, changes=TIMED.format(path=str(notes))) as server:
        server.join("late", key="late").send("q")
        delay = statistics.median(turn_delays(server))
        report("From a key to its turn over a round trip of 100 ms, in ms", delay, 115)
        guests = [server.join(f"guest{n}", env={"COLORTERM": ""}) for n in range(GUESTS)]
        for guest in guests:
            guest.answer_position()
            guest.send("\r")
        play(guests, 30)
        host = psutil.Process(server.log.process.pid)
        [fork_server] = host.children()
        shared, games = [host, fork_server], fork_server.children()
        assert len(games) == GUESTS
        start, before, memory = time.monotonic(), (cpu_s(shared), cpu_s(games)), []
        read = 0
        for _ in range(5):
            read += play(guests, seconds / 5)
            memory.append(megabytes([*shared, *games]) / GUESTS)
        took = time.monotonic() - start
        own, theirs = (
            (cpu_s(group) - was) / took / GUESTS
            for group, was in zip((shared, games), before, strict=True)
        )
        report(
            "Share of a core for each guest", own + theirs, 0.015, detail=f"the server's {own:.2%}"
        )
        print("MB for each guest, after each fifth:", *(f"{size:.1f}" for size in memory))
        report("MB for each guest, at most", max(memory), 35)
        report("KB a second for each guest", read / took / GUESTS / 1000, 6)

        ticks = [tuple(map(float, line.split())) for line in notes.read_text().splitlines()]
        times = [at for _, at in ticks if start < at < start + took]
        errors = [abs(1000 * (b - a) - REVISIONS.latest.tuning.tick_ms) for a, b in pairwise(times)]
        report(
            "Tick gap error, p95 in ms",
            percentile(errors, 0.95),
            10,
            detail=f"most {max(errors):.0f}",
        )
        report(
            "Ticks lost",
            round((times[-1] - times[0]) * 1000 / REVISIONS.latest.tuning.tick_ms) - len(errors),
            0,
        )
        logins = [time_to_title(server, guests) for _ in range(7)]
        report("Seconds from login to the title", statistics.median(logins), 0.5)
        server.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SNAKE_TUI_HOME"]:
        os.environ["LANG"] = "C.UTF-8"
        main(Path(os.environ["SNAKE_TUI_HOME"]), float((*sys.argv, 600)[1]))
