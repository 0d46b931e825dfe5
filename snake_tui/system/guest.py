"""Guest mode, for a player who is not the computer's owner.

A guest may run no command, contact no URL, and use no file outside the game's own folder. The code
that does each of those things asks here first. Screens only hide what would be refused.
Nor does a guest see the host's folders or a traceback. Those go to the host's log.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from pathlib import Path
from typing import TextIO

from snake_tui.errors import InputError
from snake_tui.text import printable
from snake_tui.translation import tr

DATABASE = "snake.db"
BLOCK_BYTES = 4096  # The least that a file or a folder takes on a disk.

_allowed: tuple[Path, ...] | None = None
_withheld: Path | None = None
_most_bytes = 0
_log: TextIO | None = None


def confine_to(*places: Path, but: Path | None = None, most_bytes: int = 0) -> None:
    """Turn guest mode on, with these folders and files still in reach, `but` for one in them.

    `most_bytes` limits the database, and apart from it the other files in the first place.
    """
    global _allowed, _withheld, _most_bytes
    _allowed, _withheld, _most_bytes = tuple(map(_real, places)), but and _real(but), most_bytes
    InputError.hides_folders = True


def lift() -> None:
    global _allowed, _most_bytes
    _allowed, _most_bytes = None, 0
    InputError.hides_folders = False


@contextmanager
def logging_to(log: TextIO) -> Iterator[None]:
    """Send tracebacks, and whatever is given to `report`, to the host's log."""
    global _log
    _log = log
    try:
        with redirect_stderr(log):
            yield
    finally:
        _log = None


def report(error: InputError) -> None:
    """Tell the host about a guest's trouble with a file. Outside guest mode it does nothing."""
    if _log and error.source:
        with suppress(OSError):
            print(printable(error.in_full), file=_log, flush=True)


def shown(path: Path) -> str:
    """A path as the player may see it. A guest sees only the file's name."""
    return path.name if is_on() else str(path)


def disk_limit() -> int:
    """A guest's limit in bytes, or 0 for none."""
    return _most_bytes


def is_on() -> bool:
    return _allowed is not None


def allows(path: Path) -> bool:
    """Links and `..` are followed first."""
    if _allowed is None:
        return True
    if "\0" in str(path) or (_withheld and _real(path).is_relative_to(_withheld)):
        return False
    return any(map(_real(path).is_relative_to, _allowed))


def check_path(path: Path) -> None:
    if not allows(path):
        cause = tr("guest mode uses no files outside the game's own folder")
        raise InputError(cause, source=str(path))


def check_room(path: Path, size: int) -> None:
    """Refuse a file of that size if it would take a guest past the limit."""
    for other in _allowed[0].rglob("*") if _allowed and _most_bytes else ():
        with suppress(OSError):
            if other != _real(path) and other.name != DATABASE:
                size += max(other.stat().st_size, BLOCK_BYTES)
    if 0 < _most_bytes < size:
        raise InputError(limit_is_used_up())


def limit_is_used_up() -> str:
    return tr("a guest's limit of {limit:g} MB is used up", limit=_most_bytes / (1 << 20))


def check_command() -> None:
    if is_on():
        raise InputError(tr("guest mode runs no commands"))


def check_url() -> None:
    if is_on():
        raise InputError(tr("guest mode contacts no bots"))


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Unlike `resolve`, it does not raise for a loop of links.
