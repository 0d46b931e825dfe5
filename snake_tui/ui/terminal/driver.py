"""Textual's driver for this system, with the changes that the game needs."""

import re

from textual.driver import Driver
from textual.events import Resize
from textual.message import Message

from snake_tui.ui.kit.output import Output

_KITTY_KEYS_ON = re.compile(r"\x1b\[>\d+u")
_IN_BAND_RESIZING_QUERY, _IN_BAND_RESIZING_OFF = "\x1b[?2048$p", "\x1b[?2048l"


def adapted(driver: type[Driver], output: Output) -> type[Driver]:
    """Textual's driver, with our changes.

    It lends its `write` to `output`, which keeps the two kinds of drawing in order.

    It never turns the kitty keyboard protocol on. Under that, keys arrive by layout, and Ctrl+C is
    lost on a Russian one. Textual's own switch for this is ignored by its Windows driver, and stops
    the decoding of such keys if they do come.

    It takes its size from the system, and never from the terminal's own reports. If those have no
    size in pixels, a mouse move makes Textual divide by zero; and they would pass a server's limit.
    """

    class Adapted(driver):  # type: ignore[misc, valid-type]
        def start_application_mode(self) -> None:
            super().start_application_mode()
            output.write = self.write

        def stop_application_mode(self) -> None:
            output.write = None
            super().stop_application_mode()

        def write(self, data: str) -> None:
            if data == _IN_BAND_RESIZING_QUERY:  # Another program may have left the reports on.
                super().write(_IN_BAND_RESIZING_OFF)
            elif not _KITTY_KEYS_ON.fullmatch(data):
                super().write(data)

        def process_message(self, message: Message) -> None:
            if not (isinstance(message, Resize) and message.pixel_size is not None):
                super().process_message(message)

    return Adapted
