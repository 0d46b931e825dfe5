"""A command running in a real pseudo-terminal, for tests and benchmarks."""

import fcntl
import json
import math
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

import pyte

COMMAND = os.environ.get("SNAKE_TUI_COMMAND") or str(Path(sys.executable).with_name("snake-tui"))
UP, DOWN, RIGHT, LEFT, HOME, END = (f"\x1b[{letter}" for letter in "ABCDHF")
PATIENCE_S = 30
DOUBLE_CLICK_S = 1.0  # The game's half second, and time for a busy machine to read the first.
UNDER_MORE = "Settings", "Levels", "Original", "Watch", "Baekjoon 3190", "Help"


class Terminal:
    def __init__(self, *argv, size=(80, 24), env=None, stdin=None, controls=True):
        self.master, self.slave = pty.openpty()
        self.output = b""
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._fed = 0
        self._last_click = (0, 0), -math.inf
        self.resize(*size)
        self.modes_at_start = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            [str(word) for word in argv],
            stdin=stdin or self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | (env or {}),
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(2, termios.TIOCSCTTY, 0)) if controls else None,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.hang_up()

    @property
    def screen(self):
        # pyte takes the switch that turns the kitty keyboard protocol off for text.
        self._stream.feed(re.sub(rb"\x1b\[[<>=]\d*u", b"", self.output[self._fed :]))
        self._fed = len(self.output)
        return self._screen

    @property
    def text(self):
        # Not pyte's `display`, which raises while a new frame covers half of a wide character.
        screen = self.screen
        rows = (screen.buffer[y] for y in range(screen.lines))
        return "\n".join("".join(row[x].data for x in range(screen.columns)) for row in rows)

    @property
    def is_restored(self):
        """Line editing and echo are back, the normal screen is on and the mouse is let go."""
        switches = (b"\x1b[?1049", b"\x1b[?1000")
        return termios.tcgetattr(self.slave) == self.modes_at_start and all(
            self.output.rfind(switch + b"l") > self.output.rfind(switch + b"h")
            for switch in switches
        )

    def has_seat(self, name, number):
        """Whether a match's standings have this name in that place, with the keys under it."""
        seats = re.findall(r"▂▃▅▆.▅ (\w[\w ]*?) +\d+ [☆★]+[ │]*\n(.*↑←↓→)?", self.text)
        return [(holder, bool(keys)) for holder, keys in seats][number - 1 : number] == [
            (name, True)
        ]

    def is_reversed(self, words):
        column, row = self._find(words)
        return self._screen.buffer[row][column].reverse

    def _find(self, words):
        lines = enumerate(self.text.split("\n"))
        return next((line.index(words), row) for row, line in lines if words in line)

    def send(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def click_for(self, words):
        column, row = self._find(words)
        return f"\x1b[<0;{column + 1};{row + 1}M\x1b[<0;{column + 1};{row + 1}m"

    def click_on(self, words):
        """A click of its own, and not the second half of a double click."""
        place, (last_place, last_time) = self._find(words), self._last_click
        if math.dist(place, last_place) < 2:
            self.listen(last_time + DOUBLE_CLICK_S - time.monotonic())
        self.send(self.click_for(words))
        self._last_click = place, time.monotonic()

    def choose(self, entry):
        """From the title's first page."""
        self.wait_for("More")
        if entry in UNDER_MORE:
            self.click_on("More")
            self.wait_for("Baekjoon")
        self.wait_for(entry)
        # Continue may name a mode too.
        self.click_on("Descent  " if entry == "Descent" else entry)

    def answer_position(self, columns=2):
        """Tell the game how wide its emoji was drawn. Left alone, this terminal never answers."""
        self.wait_until(lambda: b"\x1b[6n" in self.output)
        self.send(f"\x1b[2;{columns + 1}R")

    def resize(self, columns, rows):
        self._screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def hang_up(self):
        for end in (self.master, self.slave):
            if end is not None:
                os.close(end)
        self.master = self.slave = None

    def read(self, timeout_s):
        """What arrives first within the time, if anything does."""
        if not select.select([self.master], [], [], max(0, timeout_s))[0]:
            return b""
        chunk = os.read(self.master, 1 << 16)
        self.output += chunk
        return chunk

    def listen(self, seconds):
        """The time and size of each piece of output over a while."""
        end, pieces = time.perf_counter() + seconds, []
        while (left := end - time.perf_counter()) > 0:
            if chunk := self.read(left):
                pieces.append((time.perf_counter(), len(chunk)))
        return pieces

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting; the screen is:\n{self.text}"
            self.read(0.02)

    def wait_for(self, words):
        self.wait_until(lambda: words in self.text)

    def wait_for_clock(self, seconds):
        """Until the run has lasted so long. A slow reader may never see that very second."""

        def shown():
            time_shown = re.search(r"Time +(\d+):(\d\d)", self.text)
            return 60 * int(time_shown[1]) + int(time_shown[2]) if time_shown else 0

        self.wait_until(lambda: shown() >= seconds)

    def wait_until_read(self):
        """Until the program has taken in all that was sent, or has ended."""

        def is_unread():
            return select.select([self.slave], [], [], 0)[0]

        self.wait_until(lambda: not is_unread() or self.process.poll() is not None)

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        return self.process.returncode


def stored_runs():
    return json.loads(subprocess.check_output([COMMAND, "scores", "--all", "--json"]))


def set_off(terminal):
    terminal.wait_for("Steer to start")
    terminal.send(RIGHT)
    terminal.wait_for_clock(1)
