"""What a POSIX terminal can do to the app that Textual does not provide for."""

import asyncio
import codecs
import os
import select
import signal
import sys
import threading
from collections.abc import Callable
from functools import partial


def on_hangup_or_termination(leave: Callable[[], None]) -> None:
    """Have the running loop call `leave`. Left alone, these signals leave the terminal raw."""
    if sys.platform == "win32":
        return
    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        loop.add_signal_handler(number, leave)

    def watch_terminal() -> None:
        # A process that the terminal does not control gets no SIGHUP, and would spin for ever.
        poller = select.poll()
        poller.register(0, select.POLLHUP)
        if any(events & select.POLLHUP for _, events in poller.poll()) and not loop.is_closed():
            loop.call_soon_threadsafe(leave)

    if os.isatty(0) and hasattr(select, "poll"):
        threading.Thread(target=watch_terminal, name="terminal", daemon=True).start()


def tolerate_stray_bytes() -> None:
    """Textual's driver crashes on input that is not UTF-8, and has no setting for its decoder."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: partial(
            codecs.getincrementaldecoder(encoding), errors="replace"
        )
