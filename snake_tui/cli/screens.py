"""The commands that open a screen. Only these import Textual."""

from __future__ import annotations

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from snake_tui.cli.output import say
from snake_tui.errors import InputError
from snake_tui.text import reason

if TYPE_CHECKING:
    from snake_tui.play.replay_file import Replay
    from snake_tui.play.setup import Setup
    from snake_tui.puzzle.problem import Puzzle
    from snake_tui.ui.app import SnakeApp

NO_TERMINAL = "this needs a terminal; `snake-tui --help` lists the commands that do not"


def menu(_: Namespace) -> int:
    return _show(None)


def play(arguments: Namespace) -> int:
    from snake_tui.cli.boards import chosen_setup
    from snake_tui.play.attempt import Standing, Terms

    setup = chosen_setup(arguments)
    is_ranked = arguments.seed is None and arguments.tick is None
    standing = Standing.RANKED if is_ranked else Standing.UNRANKED

    def opening(app: SnakeApp) -> None:
        from snake_tui.ui import launch

        launch.play(app, setup, Terms(standing=standing, real_tick_ms=arguments.tick))

    return _show(opening)


def edit(arguments: Namespace) -> int:
    from snake_tui.levels.files import open_level

    path = arguments.file
    reading = open_level(path) if path and os.path.lexists(path) else None

    def opening(app: SnakeApp) -> None:
        from snake_tui.ui.editing import open_editor

        open_editor(app, path, reading, then=app.leave)

    return _show(opening)


def watch_puzzle(puzzle: Puzzle) -> int:
    def opening(app: SnakeApp) -> None:
        from snake_tui.ui.screens.puzzle import PuzzleScreen

        app.show_alone(PuzzleScreen(puzzle))

    _take_keys_from_terminal()
    return _show(opening)


def watch_replay(replay: Replay) -> int:
    def opening(app: SnakeApp) -> None:
        from snake_tui.ui.screens.replay import ReplayScreen

        app.show_alone(ReplayScreen(replay.record, replay.name))

    return _show(opening)


def watch_autopilot(setup: Setup) -> int:
    def opening(app: SnakeApp) -> None:
        from snake_tui.ui.screens.watch import WatchScreen

        app.show_alone(WatchScreen(setup))

    return _show(opening)


def _take_keys_from_terminal() -> None:
    """Standard input has been used up by the puzzle, if that came from a file or a pipe."""
    if not os.isatty(0) and os.isatty(2):
        with suppress(OSError):
            own_terminal = "CONIN$" if sys.platform == "win32" else os.ttyname(2)
            os.dup2(os.open(own_terminal, os.O_RDWR), 0)


def _show(opening: Callable[[SnakeApp], None] | None) -> int:
    # Textual reads keys from standard input and draws on standard error.
    if not (os.isatty(0) and os.isatty(2)) and "TEXTUAL_DRIVER" not in os.environ:
        raise InputError(NO_TERMINAL)
    # Read once, as Textual is imported. At its default of 60, a key can wait 17 ms to be drawn.
    os.environ.setdefault("TEXTUAL_FPS", "1000")
    for stale in ("COLUMNS", "LINES"):  # If exported, they would hide every resize.
        os.environ.pop(stale, None)
    gc.disable()  # Imports make no garbage worth the search; the app turns it on again.
    from snake_tui.ui.app import SnakeApp

    app = SnakeApp(opening, owns_process=True)
    try:
        app.run()
    finally:
        if not app.store.close() and app.store.failure:
            say(f"the last scores could not be saved: {reason(app.store.failure)}")
    return app.return_code or 0
