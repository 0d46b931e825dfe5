"""What a POSIX terminal can do to the app that Textual does not provide for."""

import asyncio
import codecs
import os
import select
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

# How long an orderly exit may take. With the terminal gone, there is nothing to restore.
SIGNAL_GRACE_S, HANGUP_GRACE_S = 5.0, 0.5


def on_hangup_or_termination(leave: Callable[[], None], save: Callable[[], object]) -> None:
    """Have the running loop call `leave`. Left alone, these signals leave the terminal raw.

    Textual hangs on its way out if it cannot write to the terminal. So if the process is still
    there a moment later, another thread calls `save` and ends it.
    """
    if sys.platform == "win32":
        return
    loop = asyncio.get_running_loop()

    def force_exit(grace_s: float) -> None:
        time.sleep(grace_s)
        save()
        os._exit(0)

    def depart(grace_s: float) -> None:
        with suppress(RuntimeError):  # The loop has already closed.
            loop.call_soon_threadsafe(leave)
        threading.Thread(target=force_exit, args=[grace_s], daemon=True).start()

    def watch_terminal() -> None:
        # A process that the terminal does not control gets no SIGHUP, and would spin for ever.
        poller = select.poll()
        poller.register(0, select.POLLHUP)
        if any(events & select.POLLHUP for _, events in poller.poll()):
            depart(HANGUP_GRACE_S)

    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        loop.add_signal_handler(number, depart, SIGNAL_GRACE_S)
    if os.isatty(0) and hasattr(select, "poll"):
        threading.Thread(target=watch_terminal, daemon=True).start()


def tolerate_stray_bytes() -> None:
    """Textual's driver crashes on input that is not UTF-8, and has no setting for its decoder."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: partial(
            codecs.getincrementaldecoder(encoding), errors="replace"
        )
