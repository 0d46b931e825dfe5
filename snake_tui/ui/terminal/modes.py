"""Keeping the terminal from acting on keys until the last codes have been written to it."""

import os
import sys
from contextlib import suppress
from typing import Any

if sys.platform != "win32":
    import termios


class Modes:
    """Textual puts back the modes that it found, and only then writes its closing codes.

    A second Ctrl+C in between makes the system discard those, and Ctrl+S holds them up. So the
    modes that Textual finds are ones in which no key does anything.
    """

    def __init__(self) -> None:
        self._found: list[Any] | None = None

    def hold(self) -> None:
        if sys.platform != "win32" and os.isatty(0):
            self._found = termios.tcgetattr(0)
            input_flags, output_flags, control_flags, local_flags, *rest = self._found
            input_flags &= ~termios.IXON
            local_flags &= ~(termios.ISIG | termios.ECHO)
            modes = [input_flags, output_flags, control_flags, local_flags, *rest]
            termios.tcsetattr(0, termios.TCSANOW, modes)

    def restore(self) -> None:
        if sys.platform != "win32" and self._found:
            with suppress(termios.error):  # The terminal may be gone.
                termios.tcflush(0, termios.TCIFLUSH)  # Those keys were not meant for the shell.
                termios.tcsetattr(0, termios.TCSANOW, self._found)
