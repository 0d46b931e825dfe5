"""Guest mode, for a player who is not the computer's owner.

A guest may run no command, contact no URL, and use no file outside the game's own folder. The code
that does each of those things asks here first. Screens only hide what would be refused.
"""

import os
from contextlib import suppress
from pathlib import Path

from snake_tui.errors import InputError
from snake_tui.translation import tr

DATABASE = "snake.db"
BLOCK_BYTES = 4096  # The least that a file or a folder takes on a disk.

_allowed: tuple[Path, ...] | None = None
_withheld: Path | None = None
_most_bytes = 0


def confine_to(*places: Path, but: Path | None = None, most_bytes: int = 0) -> None:
    """Turn guest mode on, with these folders and files still in reach, `but` for one in them.

    `most_bytes` limits the database, and apart from it the other files in the first place.
    """
    global _allowed, _withheld, _most_bytes
    _allowed, _withheld, _most_bytes = tuple(map(_real, places)), but and _real(but), most_bytes


def lift() -> None:
    global _allowed, _most_bytes
    _allowed, _most_bytes = None, 0


def disk_limit() -> int:
    """In bytes, or 0 for none."""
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
    """For a file of that size to be saved there."""
    for other in _allowed[0].rglob("*") if _allowed and _most_bytes else ():
        with suppress(OSError):
            is_counted = other != _real(path) and other.name != DATABASE
            size += max(other.stat().st_size, BLOCK_BYTES) * is_counted
    if 0 < _most_bytes < size:
        raise InputError(disk_is_full())


def disk_is_full() -> str:
    return tr("a guest's limit of {limit:g} MB is used up", limit=_most_bytes / (1 << 20))


def check_command() -> None:
    if is_on():
        raise InputError(tr("guest mode runs no commands"))


def check_url() -> None:
    if is_on():
        raise InputError(tr("guest mode contacts no bots"))


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Unlike `resolve`, it does not raise for a loop of links.
