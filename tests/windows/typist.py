"""Runs the command on Windows, with a way in for keys and a way out for what it draws.

Wine 8's console neither makes nor reads escape sequences. So what is appended to the file KEYS is
put into the console's input, as Windows does in VT mode, and what the driver writes is also
appended to the file DRAWN. Usage: python typist.py KEYS DRAWN ARGUMENT...
"""

import asyncio
import ctypes
import signal
import sys
import threading
import time
from ctypes import wintypes
from pathlib import Path

from snake_tui.cli import main

kernel = ctypes.WinDLL("kernel32")
kernel.GetStdHandle.restype = wintypes.HANDLE
keys, drawn = Path(sys.argv[1]).open("rb"), Path(sys.argv[2]).open("ab", 0)  # noqa: SIM115
loops = []
# What no key can do, by the first three private-use characters.
EVENTS = {
    "\ue000": lambda: signal.raise_signal(signal.SIGBREAK),
    "\ue001": lambda: loops[0].call_soon_threadsafe(time.sleep, 999),
    "\ue002": lambda: loops[0].call_soon_threadsafe(notify_often, context=loops[1]),
}


class KeyRecord(ctypes.Structure):
    _fields_ = (
        ("kind", wintypes.WORD),
        ("is_down", wintypes.BOOL),
        ("repeats", wintypes.WORD),
        ("codes", wintypes.WORD * 2),
        ("character", wintypes.WCHAR),
        ("modifiers", wintypes.DWORD),
    )


def notify_often():
    from textual.app import active_app

    for number in range(40):
        active_app.get().notify(f"Notice {number}", timeout=999)


def type_keys():
    while True:
        text = keys.read().decode()
        if text in EVENTS:
            EVENTS[text]()
        elif text:
            records = (KeyRecord * len(text))(
                *(KeyRecord(1, True, 1, (0, 0), char) for char in text)
            )
            console, count = wintypes.HANDLE(kernel.GetStdHandle(-10)), wintypes.DWORD()
            kernel.WriteConsoleInputW(console, records, len(text), ctypes.byref(count))
        time.sleep(0.01)


def tap_driver():
    from contextvars import copy_context

    from textual.drivers.windows_driver import WindowsDriver

    def write(driver, data, write=WindowsDriver.write):
        if not loops:
            loops.extend((asyncio.get_running_loop(), copy_context()))
        drawn.write(data.encode())
        write(driver, data)

    WindowsDriver.write = write


def after_prepare():
    """Textual reads its settings when it is imported, so that must wait until the game has them."""
    from snake_tui.ui.terminal import environment

    def prepare(prepare=environment.prepare):
        abilities = prepare()
        tap_driver()
        return abilities

    environment.prepare = prepare


after_prepare()
threading.Thread(target=type_keys, daemon=True).start()
sys.exit(main(sys.argv[3:]))
