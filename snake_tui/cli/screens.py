"""The commands that open a screen. Only these import Textual."""

from __future__ import annotations

import gc
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from io import StringIO
from typing import TYPE_CHECKING

from snake_tui.cli.interrupts import ending_at_once
from snake_tui.cli.output import print_note
from snake_tui.errors import InputError, naming
from snake_tui.storage.places import Places
from snake_tui.system import guest
from snake_tui.translation import tr
from snake_tui.ui import routes
from snake_tui.ui.terminal import environment
from snake_tui.ui.terminal.native import native

if TYPE_CHECKING:
    from argparse import Namespace

    from snake_tui.server.link import Link
    from snake_tui.ui.kit.destination import Destination


def menu(_: Namespace) -> int:
    return open_screen(None)


def play(arguments: Namespace) -> int:
    from snake_tui.cli.boards import chosen_setup
    from snake_tui.runs import ranking

    options = ranking.for_options(seed=arguments.seed, real_tick_ms=arguments.tick)
    return open_screen(routes.PLAY(chosen_setup(arguments), options), over_menu=True)


def edit(arguments: Namespace) -> int:
    from snake_tui.levels.files import check_line_count, level_file_text

    if arguments.file:
        guest.check_path(arguments.file)
    if arguments.file and os.path.lexists(arguments.file):
        with naming(arguments.file):  # What no editor could show is refused here, with status 2.
            check_line_count(level_file_text(arguments.file))
    return open_screen(routes.EDITOR(arguments.file))


def take_keys_from_terminal() -> None:
    """Standard input has been used up by the puzzle, if that came from a file or a pipe."""
    if not native.is_terminal(0) and native.is_terminal(2):
        with suppress(OSError):
            os.dup2(os.open(native.own_terminal(), os.O_RDWR), 0)


def open_screen(
    opening: Destination | None, *, over_menu: bool = False, link: Link | None = None
) -> int:
    """Leaving that screen ends the app, unless it is `over_menu`."""
    # Textual reads keys from standard input and draws on standard error.
    if not (native.is_terminal(0) and native.is_terminal(2)) and not environment.is_served():
        raise InputError(
            tr("this needs a terminal; `snake-tui --help` lists the commands that do not")
        )
    abilities = environment.prepare()
    # Textual drops what its widgets still had to do when it ends.
    warnings.filterwarnings("ignore", "coroutine .* was never awaited")
    # Other threads read the keys and write the frames. By default they wait 5 ms for their turn.
    sys.setswitchinterval(0.0005)
    gc.disable()  # Imports make no garbage worth the search; the app turns it on again.
    with environment.output_on_terminal(), ending_at_once():  # The app then handles Ctrl+C.
        from snake_tui.ui.app import SnakeApp

        app = SnakeApp(
            opening, over_menu=over_menu, owns_process=True, abilities=abilities, link=link
        )
        try:
            with _faults_logged() if guest.is_on() else nullcontext():
                app.run()
        finally:
            for loss in app.finish():
                print_note(loss)
    if app.return_code and guest.is_on() and not link:  # A server says this itself.
        print_note(tr("the game has crashed; the host's log says why"))
    return app.return_code or 0


@contextmanager
def _faults_logged() -> Iterator[None]:
    """Under a server, send faults to its log, and not to the guest's terminal."""
    with ExitStack() as stack:
        log = sys.stderr
        if log.isatty():
            log, path = StringIO(), Places.find().guest_log
            with suppress(OSError):  # A disk that cannot be written does not stop the game.
                path.parent.mkdir(parents=True, exist_ok=True)
                log = stack.enter_context(path.open("a", encoding="utf-8", errors="replace"))
        stack.enter_context(guest.logging_to(log))
        yield
