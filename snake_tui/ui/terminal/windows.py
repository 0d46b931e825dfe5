"""Consoles on Windows."""

from __future__ import annotations

import ctypes
import errno
import msvcrt
import signal
import sys
import time
from collections.abc import Callable
from ctypes import wintypes
from typing import TYPE_CHECKING

assert sys.platform == "win32"

if TYPE_CHECKING:
    from textual.app import App
    from textual.driver import Driver
    from textual.message import Message

END_OF_INPUT_KEY = "Ctrl+Z"
ENDING_SIGNALS = signal.SIGTERM, signal.SIGBREAK  # Other than SIGINT.
CLOSING_S = 4.5  # Windows kills a process 5 s after its console is closed.

_kernel = ctypes.WinDLL("kernel32")
_Handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)
_CTRL_CLOSE_EVENT = 2
_handlers: list[object] = []  # Windows would call one that Python has freed.


def _handle(descriptor: int) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))


def _mode(descriptor: int) -> int | None:
    mode = wintypes.DWORD()
    try:
        is_console = _kernel.GetConsoleMode(_handle(descriptor), ctypes.byref(mode))
    except OSError:
        return None
    return mode.value if is_console else None


def is_terminal(descriptor: int) -> bool:
    """Whether a descriptor is a console. `isatty` is also true of NUL."""
    return _mode(descriptor) is not None


def own_terminal() -> str:
    return "CONIN$"


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (
        error.errno == errno.EINVAL and not error.filename
    )


def is_backed_up(wait_s: float = 0) -> bool:
    """A console cannot be asked."""
    return False


def write_directly(text: str) -> None:
    """Bytes would be read in the console's code page."""
    data, written = text.encode("utf-16-le"), wintypes.DWORD()
    _kernel.WriteConsoleW(_handle(2), data, len(data) // 2, ctypes.byref(written), None)


def width_drawn(text: str) -> int | None:
    """Writes and erases it, and asks the console how far its cursor got."""
    info = (wintypes.SHORT * 11)()  # CONSOLE_SCREEN_BUFFER_INFO: the third is the cursor's column.
    write_directly(f"\r{text}")
    is_known = _kernel.GetConsoleScreenBufferInfo(_handle(2), info)
    write_directly("\r" + "  " * len(text) + "\r")
    return info[2] if is_known else None


def watch_for_closing(on_closed: Callable[[], None]) -> None:
    def handle(event: int) -> bool:
        if event == _CTRL_CLOSE_EVENT:
            on_closed()
            time.sleep(CLOSING_S)  # The process is killed as soon as this returns.
        return False

    _handlers.append(handler := _Handler(handle))
    _kernel.SetConsoleCtrlHandler(handler, True)


def watching_for_ctrl_c(driver: type[Driver], on_ctrl_c: Callable[[], None]) -> type[Driver]:
    """The thread that reads the keys sees Ctrl+C even while the loop is stuck."""
    from textual.events import Key

    class Watching(driver):  # type: ignore[misc, valid-type]
        def process_message(self, message: Message) -> None:
            if isinstance(message, Key) and message.key == "ctrl+c":
                on_ctrl_c()
            super().process_message(message)

    return Watching


class Terminal:
    """A Windows console: its input mode, which the app borrows. There is no job control."""

    def __init__(self) -> None:
        self._found: int | None = None

    def hold(self) -> None:
        self._found = _mode(0)

    def restore(self) -> None:
        if self._found is not None:
            _kernel.FlushConsoleInputBuffer(_handle(0))  # Those keys were not meant for the shell.
            _kernel.SetConsoleMode(_handle(0), self._found)

    def allow_suspending(self, app: App[None]) -> None:
        pass

    def suspend(self) -> None:
        pass

    def forbid_suspending(self) -> None:
        pass
