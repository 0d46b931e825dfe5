"""A server under load: twelve guests in two rooms, a slow link, and a guest who stops reading.

Usage: python -m tests.benchmarks.together [SECONDS]
The server is the real one, with a line added to note the time of each tick and each key.
"""

import os
import queue
import random
import select
import socket
import statistics
import sys
import tempfile
import threading
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import psutil

from tests.benchmarks.report import percentile, report
from tests.ssh_server import Server
from tests.terminal import DOWN, LEFT, RIGHT, UP

GUESTS, DELAY_S, MEGABYTE = 12, 0.05, 1 << 20
TIMED = """
import time
notes = open({path!r}, "w", buffering=1)
step, press = hosted_match.HostedMatch._step, hosted_match.HostedMatch.press
def timed_step(self):
    print("tick", self.number, self.match.world.tick, time.monotonic(), file=notes)
    step(self)
def timed_press(self, member, way):
    print("key", member.name, 0, time.monotonic(), file=notes)
    press(self, member, way)
hosted_match.HostedMatch._step, hosted_match.HostedMatch.press = timed_step, timed_press
hosted_match.HURRY = 1
"""


class SlowLink:
    """A proxy for one client. `arrivals` is when it handed each of its packets to the server."""

    def __init__(self, port):
        self._listener, self.arrivals = socket.create_server(("127.0.0.1", 0)), []
        self.port, self.is_reading = self._listener.getsockname()[1], threading.Event()
        self.is_reading.set()
        threading.Thread(target=self._connect, args=(port,), daemon=True).start()

    def _connect(self, port):
        ends = self._listener.accept()[0], socket.create_connection(("127.0.0.1", port))
        ends[1].setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 14)  # So that it fills up.
        for (source, sink), times in zip((ends, ends[::-1]), (self.arrivals, []), strict=True):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            held = queue.SimpleQueue()
            threading.Thread(target=self._take, args=(source, held), daemon=True).start()
            threading.Thread(target=self._give, args=(held, sink, times), daemon=True).start()

    def _take(self, source, held):
        with suppress(OSError):
            while self.is_reading.wait() and (data := source.recv(1 << 16)):
                held.put((time.monotonic() + DELAY_S, data))

    def _give(self, held, sink, times):
        with suppress(OSError):
            while True:
                due, data = held.get()
                time.sleep(max(0, due - time.monotonic()))
                times.append(time.monotonic())
                sink.sendall(data)


def play(guests, seconds):
    """Each steers in small circles, which keeps a snake alive. Gives the bytes that were read."""
    chance, read, end = random.Random(1), 0, time.monotonic() + seconds
    due = {guest: (time.monotonic() + chance.random(), 0) for guest in guests}
    while (now := time.monotonic()) < end:
        for guest, (at, turn) in due.items():
            if at <= now:
                guest.send((UP, RIGHT, DOWN, LEFT)[turn % 4])
                due[guest] = now + chance.uniform(0.2, 0.35), turn + 1
        for master in select.select([guest.master for guest in guests], [], [], 0.02)[0]:
            read += len(os.read(master, 1 << 16))
    return read


def cpu_s(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def report_times(notes, start, arrivals):
    rows = [line.split() for line in notes.read_text().splitlines()]
    rows = [(kind, who, int(tick), float(at)) for kind, who, tick, at in rows if float(at) > start]
    errors = []
    for room in "12":
        ticks = [row[2:] for row in rows if row[:2] == ("tick", room)]
        errors += [1000 * abs(b[1] - a[1] - 0.14) for a, b in pairwise(ticks) if b[0] == a[0] + 1]
    keys = [at for kind, who, _, at in rows if (kind, who) == ("key", "far")]
    waits = [1000 * (at - max(arrival for arrival in arrivals if arrival < at)) for at in keys]
    for figure, values, must in (("Tick gap error", errors, 10), ("Key to referee", waits, 15)):
        detail = f"median {statistics.median(values):.1f}, most {max(values):.1f}, of {len(values)}"
        report(f"{figure}, ms at p95", percentile(values, 0.95), must, detail=detail)


def main(folder, seconds):
    notes = folder / "times"
    with Server(folder, "--open", changes=TIMED.format(path=str(notes))) as server:
        link = SlowLink(server.port)
        guests = [server.join("far", port=link.port)]
        guests += [server.join(f"guest{n}") for n in range(1, GUESTS)]
        for guest in guests:
            server.quick_match(guest)
        play(guests, 10)
        host = psutil.Process(server.log.process.pid)
        games, start = host.children()[0].children(), time.monotonic()
        before = cpu_s([host]), cpu_s(games)
        read = play(guests, seconds)
        own, theirs = (cpu_s([host]) - before[0]) / seconds, (cpu_s(games) - before[1]) / seconds
        report_times(notes, start, link.arrivals)
        memory = statistics.mean(game.memory_full_info().pss for game in games) / MEGABYTE
        print(f"A guest: {theirs / GUESTS:.1%} of a core, {memory:.0f} MB (proportional set size),")
        print(f"  {read / seconds / GUESTS / 1000:.1f} KB a second before encryption")
        print(f"The server: {own:.1%} of a core, {host.memory_info().rss / MEGABYTE:.0f} MB")

        # After a minute, the server would take the link for dead.
        for state, switch in (("reads", link.is_reading.set), ("does not", link.is_reading.clear)):
            switch()
            before = host.memory_info().rss
            play(guests, 50)
            growth = (host.memory_info().rss - before) // 1024
            print(f"In 50 s while a guest {state}, the server grows by {growth} KB")
        link.is_reading.set()
        print(f"That guest is then sent {play(guests[:1], 1) / 1000:.0f} KB in its first second")
        server.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SNAKE_TUI_HOME"]:
        os.environ["LANG"] = "C.UTF-8"
        main(Path(os.environ["SNAKE_TUI_HOME"]), float((*sys.argv, 400)[1]))
