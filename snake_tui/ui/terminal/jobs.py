"""Being stopped and continued, as a shell's job control does it. POSIX only."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from functools import partial

from textual.app import App

assert sys.platform != "win32"

import termios  # noqa: E402


class JobControl:
    """Our Ctrl+Z. Textual's handlers stop this process alone, and restart the driver twice.

    Every way back goes through `App.suspend`, so the game hears of it and the screen is redrawn.
    """

    def __init__(
        self, app: App[None], release: Callable[[], None], hold: Callable[[], None]
    ) -> None:
        """Take over job control.

        `release` gives the terminal's modes to the shell, and `hold` takes them.
        """
        self._app, self._release, self._hold = app, release, hold
        # A handler runs inside whatever it interrupted, where Textual may not find the app.
        self._soon = partial(
            asyncio.get_running_loop().call_soon_threadsafe, context=copy_context()
        )
        self._listen()

    def stop(self, *, whole_job: bool) -> None:
        """Ctrl+Z stops the whole job, as a terminal would: else `make` holds the shell."""
        with self._app.suspend():
            self._release()
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.signal(signal.SIGCONT, signal.SIG_DFL)
            os.kill(0 if whole_job and _is_in_front() else os.getpid(), signal.SIGTSTP)
            _wait_until_in_front()
            self._hold()
        self._listen()

    def _continue(self) -> None:
        """Go on after SIGSTOP, which gives no notice. The shell has had the terminal since."""
        signal.signal(signal.SIGCONT, signal.SIG_DFL)
        _wait_until_in_front()
        with self._app.suspend():
            pass
        self._listen()

    def _listen(self) -> None:
        signal.signal(signal.SIGTSTP, lambda *_: self._soon(lambda: self.stop(whole_job=False)))
        signal.signal(signal.SIGCONT, lambda *_: self._soon(self._continue))

    def close(self) -> None:
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.signal(signal.SIGCONT, signal.SIG_DFL)


def _is_in_front() -> bool:
    with suppress(OSError):
        return os.tcgetpgrp(0) == os.getpgrp()
    return False


def _wait_until_in_front() -> None:
    """The system stops a background job that asks for this, so `bg` leaves the game waiting."""
    with suppress(termios.error):
        termios.tcdrain(0)
