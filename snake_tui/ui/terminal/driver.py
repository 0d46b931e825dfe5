"""Textual's driver for this system, with the two changes that the game needs."""

import re

from textual.driver import Driver

from snake_tui.ui.kit.output import Output

_KITTY_KEYS_ON = re.compile(r"\x1b\[>\d+u")


def adapted(driver: type[Driver], output: Output) -> type[Driver]:
    """It lends its `write` to `output`, which keeps the two kinds of drawing in order.

    It never turns the kitty keyboard protocol on. Under that, keys arrive by layout, and Ctrl+C is
    lost on a Russian one. Textual's own switch for this is ignored by its Windows driver, and stops
    the decoding of such keys if they do come.
    """

    class Adapted(driver):  # type: ignore[misc, valid-type]
        def start_application_mode(self) -> None:
            super().start_application_mode()
            output.write = self.write

        def stop_application_mode(self) -> None:
            output.write = None
            super().stop_application_mode()

        def write(self, data: str) -> None:
            if not _KITTY_KEYS_ON.fullmatch(data):
                super().write(data)

    return Adapted
