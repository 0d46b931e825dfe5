"""Terminals on Linux, macOS and other Unix systems."""

from __future__ import annotations

import codecs
import os
import re
import select
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

assert sys.platform != "win32"

import termios  # noqa: E402
import tty  # noqa: E402

if TYPE_CHECKING:
    from textual.app import App
    from textual.driver import Driver

    from snake_tui.ui.terminal.jobs import JobControl

END_OF_INPUT_KEY = "Ctrl+D"
ENDING_SIGNALS = signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT  # Other than SIGINT.
ANSWER_WAIT_S = 0.5

is_terminal = os.isatty


def own_terminal() -> str:
    return os.ttyname(2)


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError)


def is_backed_up(wait_s: float = 0) -> bool:
    """Whether the terminal has yet to take what it was sent, as over a slow link."""
    return not select.select([], [2], [], wait_s)[1]


def write_directly(text: str) -> None:
    """Write to the terminal, not through Python's stream, whose lock a stuck thread may hold."""
    os.write(2, text.encode())


def width_drawn(text: str) -> int | None:
    """Writes and erases it, and asks the terminal how far its cursor got."""
    modes, answer = termios.tcgetattr(0), b""
    deadline = time.monotonic() + ANSWER_WAIT_S
    try:
        tty.setraw(0, termios.TCSANOW)
        write_directly(f"\r{text}\x1b[6n\r\x1b[K")
        while not (position := re.search(rb"\x1b\[\d+;(\d+)R", answer)):
            left_s = deadline - time.monotonic()
            if left_s <= 0 or not select.select([0], [], [], left_s)[0]:
                return None
            answer += os.read(0, 64)
        return int(position[1]) - 1
    finally:
        termios.tcsetattr(0, termios.TCSANOW, modes)
        if b"\x03" in answer:
            raise KeyboardInterrupt


def watch_for_closing(on_closed: Callable[[], None]) -> None:
    """A process that the terminal does not control gets no SIGHUP, and would spin for ever."""

    def watch() -> None:
        poller = select.poll()  # On macOS it may answer POLLNVAL for a terminal, which ends this.
        poller.register(0, select.POLLHUP)
        if any(events & select.POLLHUP for _, events in poller.poll()):
            on_closed()

    threading.Thread(target=watch, daemon=True).start()


def watching_for_ctrl_c(driver: type[Driver], on_ctrl_c: Callable[[], None]) -> type[Driver]:
    """The thread that reads the keys sees Ctrl+C even while the loop is stuck.

    The driver has no setting for its decoder, so the name that it imports is replaced. The stock
    one also crashes on input that is not UTF-8.
    """
    from textual.drivers import linux_driver

    class Decoder(codecs.getincrementaldecoder("utf-8")):  # type: ignore[misc]
        def decode(self, data: bytes, final: bool = False) -> str:
            if data and not data.strip(b"\x03"):
                on_ctrl_c()
            self.errors = "replace"
            return str(super().decode(data, final))

    vars(linux_driver)["getincrementaldecoder"] = lambda _: Decoder
    return driver


class Terminal:
    """A POSIX terminal: its modes, which the app borrows, and the shell's job control."""

    def __init__(self) -> None:
        self._found: list[Any] | None = None
        self._jobs: JobControl | None = None

    def hold(self) -> None:
        """Textual puts back the modes that it found, and only then writes its closing codes.

        A second Ctrl+C in between makes the system discard those, and Ctrl+S holds them up. So the
        modes that Textual finds are ones in which no key does anything.
        """
        if os.isatty(0):
            self._found = termios.tcgetattr(0)
            input_flags, output_flags, control_flags, local_flags, *rest = self._found
            input_flags &= ~termios.IXON
            local_flags &= ~(termios.ISIG | termios.ECHO)
            modes = [input_flags, output_flags, control_flags, local_flags, *rest]
            termios.tcsetattr(0, termios.TCSANOW, modes)

    def restore(self) -> None:
        if self._found:
            with suppress(termios.error):  # The terminal may be gone.
                termios.tcflush(0, termios.TCIFLUSH)  # Those keys were not meant for the shell.
                termios.tcsetattr(0, termios.TCSANOW, self._found)

    def allow_suspending(self, app: App[None]) -> None:
        from snake_tui.ui.terminal.jobs import JobControl

        self._jobs = JobControl(app, self.restore, self.hold)

    def suspend(self) -> None:
        if self._jobs:
            self._jobs.stop(whole_job=True)

    def forbid_suspending(self) -> None:
        if self._jobs:
            self._jobs.close()
