"""Runs the command that the arguments name, and turns its errors into one line and a status."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name
from types import SimpleNamespace
from typing import Any

from snake_tui.cli.interrupts import ending_at_once
from snake_tui.cli.output import print_note
from snake_tui.errors import InputError
from snake_tui.storage.places import Places
from snake_tui.storage.settings import stored_language
from snake_tui.system import guest
from snake_tui.translation import tr, use_language
from snake_tui.ui.terminal.environment import is_served
from snake_tui.ui.terminal.native import native

BAD_INPUT = 2


def run(argv: Sequence[str] | None) -> int:
    try:
        with ending_at_once():
            places = Places.find()
            use_language(stored_language(places), sys.stdout.encoding or "utf-8")
            arguments = _parse(sys.argv[1:] if argv is None else argv)
            if arguments.guest or (is_served() and not arguments.trusted):
                named = [] if arguments.guest else _named_by_the_owner(arguments)
                guest.confine_to(places.data, places.settings, *named, but=places.server)
            command = resolve_name(f"snake_tui.cli.{arguments.handler}")
        status: int = command(arguments)
        sys.stdout.flush()
    except InputError as error:
        print_note(str(error))
        return BAD_INPUT
    except OSError as error:
        # Python would complain again as it exits, while flushing what could not be written.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if native.is_closed_pipe(error):  # The reader, such as `head`, has had enough.
            return 0
        name = error.filename or tr("standard output")
        print_note(f"{name}: {error.strerror}")
        return BAD_INPUT
    finally:
        guest.lift()
    return status


def _parse(words: Sequence[str]) -> Any:
    if not words:  # The way to the menu needs neither the grammar nor the levels that it names.
        return SimpleNamespace(handler="screens:menu", guest=False, trusted=False)
    from snake_tui.cli.arguments import parse_arguments

    return parse_arguments(words)


def _named_by_the_owner(arguments: Any) -> list[Path]:
    """The level, pack or replay that the served command is there to show."""
    named = (getattr(arguments, name, None) for name in ("level", "file", "pack"))
    return [Path(name) for name in named if name]
