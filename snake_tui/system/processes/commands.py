"""Starting a command that the user typed. No shell is involved, and it ends when we do.

Only a worker process may start one, as stopping it kills all of that process's descendants.
"""

import os
import re
import subprocess
import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from snake_tui.errors import InputError
from snake_tui.system.processes import worker
from snake_tui.system.processes.native import native
from snake_tui.translation import tr

# Whoever holds this is starting a program, which a worker that is ending must not miss.
_starting = threading.Lock()
_running: list[Callable[[], None]] = []


def words_of(command: str) -> list[str]:
    """A command as a shell would split it, with `~` expanded."""
    try:
        words = native.split_command(command)
    except ValueError as error:
        cause = tr("the command cannot be split into words ({reason})", reason=error)
        raise InputError(cause) from None
    if not words:
        raise InputError(tr("the command is empty"))
    return [os.path.expanduser(word) for word in words]  # noqa: PTH111 (never raises)


def has_shell_syntax(command: str) -> bool:
    unquoted = re.sub(r"""'[^']*'|"[^"]*"|\\.""", "", command)
    # A semicolon inside a word parts the folders of Java's class path.
    return bool(re.search(r"&&|[|<>]|;(\s|$)|\$\{?PORT", unquoted))


def start(words: Sequence[str], **options: Any) -> "subprocess.Popen[bytes]":
    """Start a program with these options of `Popen`. Raises `OSError` or `ValueError`."""
    native.adopt_descendants()
    with _starting:
        found = [native.find_program(words[0]), *words[1:]]
        process = subprocess.Popen(found, **options, **native.OWN_SESSION)
        _running.append(partial(native.kill_descendants, process.pid))
    return process


def stop_all() -> None:
    """Kill what was started, and whatever that has started."""
    for kill in list(_running):
        kill()
    _running.clear()


def _stop_for_good() -> None:
    _starting.acquire()
    stop_all()


worker.before_exit.append(_stop_for_good)
