"""The app under a pilot, but drawing on an emulated terminal as it would on a real one."""

from contextlib import asynccontextmanager

import pyte
from rich.cells import cell_len
from textual.drivers.headless_driver import HeadlessDriver

from snake_tui.engine.geometry import rectangle
from snake_tui.ui.app import SnakeApp
from tests.ui.player import Player, start_tasks_as_the_app_does


class Emulator:
    """What a terminal holds. `is_backed_up` is for the test to set."""

    def __init__(self, size):
        self.screen = pyte.Screen(*size)
        self.written = []
        self.is_backed_up = False
        self._stream, self._fed = pyte.Stream(self.screen), 0
        self.written.append("\x1b[?7l")  # As Textual's own driver does.

    def resize(self, columns, rows):
        self.picture()
        self.screen.resize(rows, columns)

    def picture(self):
        """Each character as it is seen. The ink of a plain space is not."""
        self._stream.feed("".join(self.written[self._fed :]))
        self._fed = len(self.written)
        screen = self.screen
        return {
            (x, y): _seen(screen.buffer[y], x) for x, y in rectangle(screen.columns, screen.lines)
        }


def _seen(row, column):
    char = row[column]
    if char.reverse:
        char = char._replace(fg=char.bg, bg=char.fg, reverse=False)
    # A terminal erases a wide character whose right half is written over, but pyte does not.
    is_erased = cell_len(char.data) == 2 and row[column + 1].data
    return char.bg if char.data == " " or is_erased else char


@asynccontextmanager
async def on_terminal(opening=None, *, size=(80, 24)):
    """Gives a player and their emulator."""
    emulator = Emulator(size)

    class EmulatorDriver(HeadlessDriver):
        is_headless = False

        def write(self, data):
            emulator.written.append(data)

    class App(SnakeApp):
        def get_driver_class(self):
            return EmulatorDriver

    app = App(opening, over_menu=True)
    app.context.output.is_backed_up = lambda: emulator.is_backed_up
    start_tasks_as_the_app_does()
    try:
        async with app.run_test(size=size, headless=False, notifications=True) as pilot:
            player = Player(pilot)
            await player.settle()
            yield player, emulator
    finally:
        app.context.close()
