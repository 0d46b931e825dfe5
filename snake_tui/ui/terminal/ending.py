"""Ending when asked to, with everything saved, whether or not the event loop still turns."""

import asyncio
import codecs
import os
import select
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from queue import SimpleQueue

from snake_tui.translation import tr
from snake_tui.ui.terminal.modes import Modes

# How long an orderly exit may take. With the terminal gone, there is nothing to restore.
GRACE_S, HANGUP_GRACE_S = 4.0, 0.5

_NAMES = "SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT"
_SIGNALS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]

# Mouse, focus, paste and resize reports off; wrapping, the cursor and the normal screen back.
_RESTORE = "".join(f"\x1b[?{mode}l" for mode in (1000, 1003, 1015, 1006, 1016, 1004, 2004, 2048))
_RESTORE += "\x1b[?2026l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"


class Ending:
    """Has the running loop call `leave`. If the app is still there later, a thread ends it.

    That thread calls `save` first. Textual hangs on its way out if it cannot write to the
    terminal, and a fault could keep the loop busy for ever.
    """

    def __init__(self, leave: Callable[[], None], save: Callable[[], object], modes: Modes) -> None:
        self._is_done = threading.Event()
        self._leave, self._save, self._modes = leave, save, modes
        self._loop, self._context = asyncio.get_running_loop(), copy_context()
        self._requests: SimpleQueue[float] = SimpleQueue()  # Safe to use in a signal handler.
        threading.Thread(target=self._enforce, daemon=True).start()
        if hasattr(select, "poll"):
            threading.Thread(target=self._watch_input, daemon=True).start()
        # Not the loop's own handlers, which would wait for it.
        for number in _SIGNALS:
            signal.signal(number, lambda *_: self.request())
        self._watch_decoder()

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
            self._modes.restore()
            if select.select([], [2], [], HANGUP_GRACE_S)[1]:
                news = tr("the screen had stopped answering, so it was closed")
                os.write(2, f"{_RESTORE}snake-tui: {news}\n".encode())
        os._exit(0)

    def _watch_input(self) -> None:
        # A process that the terminal does not control gets no SIGHUP, and would spin for ever.
        poller = select.poll()
        poller.register(0, select.POLLHUP)
        if any(events & select.POLLHUP for _, events in poller.poll()):
            self.request(HANGUP_GRACE_S)

    def _watch_decoder(self) -> None:
        """Textual's driver has no setting for its decoder, so the name it imports is replaced.

        The stock one crashes on input that is not UTF-8. And as it runs in the thread that reads
        the keys, it is the one place that sees Ctrl+C while the loop is stuck.
        """
        if sys.platform == "win32":
            return
        from textual.drivers import linux_driver

        request = self.request

        class Decoder(codecs.getincrementaldecoder("utf-8")):  # type: ignore[misc]
            def decode(self, data: bytes, final: bool = False) -> str:
                if data and not data.strip(b"\x03"):
                    request()
                self.errors = "replace"
                return str(super().decode(data, final))

        vars(linux_driver)["getincrementaldecoder"] = lambda _: Decoder
