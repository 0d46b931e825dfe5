"""Ending when asked to, with everything saved, whether or not the event loop still turns."""

import asyncio
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from queue import SimpleQueue

from snake_tui.text import RESTORE_TERMINAL
from snake_tui.translation import tr
from snake_tui.ui.terminal.native import native

# How long an orderly exit may take. With the terminal gone, there is nothing to restore.
GRACE_S, HANGUP_GRACE_S = 4.0, 0.5

_SIGNALS = signal.SIGINT, *native.ENDING_SIGNALS


class ExitSignals:
    """The handler of signals to end. It has the loop call `leave`, and a thread ends a stuck app.

    That thread calls `save` first. Textual hangs on its way out if it cannot write to the
    terminal, and a fault could keep the loop busy for ever.
    """

    def __init__(
        self, leave: Callable[[], None], save: Callable[[], object], terminal: native.Terminal
    ) -> None:
        self._is_done = threading.Event()
        self._leave, self._save, self._terminal = leave, save, terminal
        self._loop, self._context = asyncio.get_running_loop(), copy_context()
        self._requests: SimpleQueue[float] = SimpleQueue()  # Safe to use in a signal handler.
        threading.Thread(target=self._enforce, daemon=True).start()
        native.watch_for_closing(lambda: self.request(HANGUP_GRACE_S))
        # Not the loop's own handlers, which would wait for it.
        for number in _SIGNALS:
            signal.signal(number, lambda *_: self.request())

    def request(self, grace_s: float = GRACE_S) -> None:
        self._requests.put(grace_s)
        with suppress(RuntimeError):  # The loop has already closed.
            self._loop.call_soon_threadsafe(self._leave, context=self._context)

    def close(self) -> None:
        """The app has ended. Only saving is left, which another request must not cut short."""
        self._is_done.set()
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_IGN)

    def _enforce(self) -> None:
        if self._is_done.wait(self._requests.get()):
            return
        self._save()
        with suppress(Exception):  # The terminal may be gone, or may have stopped reading.
            self._terminal.restore()
            if not native.is_backed_up(HANGUP_GRACE_S):
                news = tr("the screen had stopped answering, so it was closed")
                native.write_directly(f"{RESTORE_TERMINAL}snake-tui: {news}\n")
        os._exit(0)
