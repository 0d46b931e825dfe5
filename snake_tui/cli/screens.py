"""The commands that open a screen. Only these import Textual."""

from __future__ import annotations

import gc
import os
import sys
from argparse import Namespace
from contextlib import suppress
from typing import TYPE_CHECKING

from snake_tui.cli.output import print_note
from snake_tui.errors import InputError
from snake_tui.play import standing
from snake_tui.translation import tr
from snake_tui.ui import routes

if TYPE_CHECKING:
    from snake_tui.ui.kit.destination import Destination


def menu(_: Namespace) -> int:
    return open_screen(None)


def play(arguments: Namespace) -> int:
    from snake_tui.cli.boards import chosen_setup

    terms = standing.for_options(seed=arguments.seed, real_tick_ms=arguments.tick)
    return open_screen(routes.PLAY(chosen_setup(arguments), terms), over_menu=True)


def edit(arguments: Namespace) -> int:
    from snake_tui.levels.files import open_level

    path = arguments.file
    reading = open_level(path) if path and os.path.lexists(path) else None
    return open_screen(routes.EDITOR(path, reading))


def take_keys_from_terminal() -> None:
    """Standard input has been used up by the puzzle, if that came from a file or a pipe."""
    if not os.isatty(0) and os.isatty(2):
        with suppress(OSError):
            own_terminal = "CONIN$" if sys.platform == "win32" else os.ttyname(2)
            os.dup2(os.open(own_terminal, os.O_RDWR), 0)


def open_screen(opening: Destination | None, *, over_menu: bool = False) -> int:
    """Leaving that screen ends the app, unless it is `over_menu`."""
    # Textual reads keys from standard input and draws on standard error.
    if not (os.isatty(0) and os.isatty(2)) and "TEXTUAL_DRIVER" not in os.environ:
        raise InputError(
            tr("this needs a terminal; `snake-tui --help` lists the commands that do not")
        )
    # Read once, as Textual is imported. At its default of 60, a key can wait 17 ms to be drawn.
    os.environ.setdefault("TEXTUAL_FPS", "1000")
    for stale in ("COLUMNS", "LINES"):  # If exported, they would hide every resize.
        os.environ.pop(stale, None)
    gc.disable()  # Imports make no garbage worth the search; the app turns it on again.
    from snake_tui.ui.app import SnakeApp

    app = SnakeApp(opening, over_menu=over_menu, owns_process=True)
    try:
        app.run()
    finally:
        for loss in app.context.close():
            print_note(loss)
    return app.return_code or 0
