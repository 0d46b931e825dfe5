"""The way to the terminal that goes round Textual's compositor.

The compositor sends a changed row from its left edge, and takes 2 ms for the smallest frame. A
gliding snake changes three cells sixty times a second, so the board writes those itself.
"""

import select
import sys
from collections.abc import Callable

from textual.driver import Driver


class Output:
    """`write` is `None` unless a real terminal is showing the app."""

    def __init__(self) -> None:
        self.write: Callable[[str], None] | None = None

    @property
    def is_backed_up(self) -> bool:
        """Whether the terminal has yet to take what it was sent, as over a slow link."""
        return sys.platform != "win32" and not select.select([], [2], [], 0)[1]

    def tapping(self, driver: type[Driver]) -> type[Driver]:
        """A driver like this one that lends its `write`, which keeps the two kinds in order."""
        output = self

        class Tapped(driver):  # type: ignore[misc, valid-type]
            def start_application_mode(self) -> None:
                super().start_application_mode()
                output.write = self.write

            def stop_application_mode(self) -> None:
                output.write = None
                super().stop_application_mode()

        return Tapped
