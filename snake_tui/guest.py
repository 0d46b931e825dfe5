"""Guest mode, for a player who is not the computer's owner.

A guest may run no command, contact no URL, and use no file outside the game's own folder. The code
that does each of those things asks here first. Screens only hide what would be refused.
"""

import os
from pathlib import Path

from snake_tui.errors import InputError
from snake_tui.translation import tr

_allowed: tuple[Path, ...] | None = None


def confine_to(*places: Path) -> None:
    """Turn guest mode on, with these folders and files still in reach."""
    global _allowed
    _allowed = tuple(map(_real, places))


def lift() -> None:
    global _allowed
    _allowed = None


def is_on() -> bool:
    return _allowed is not None


def allows(path: Path) -> bool:
    """Links and `..` are followed first."""
    if _allowed is None:
        return True
    return "\0" not in str(path) and any(map(_real(path).is_relative_to, _allowed))


def check_path(path: Path) -> None:
    if not allows(path):
        cause = tr("guest mode uses no files outside the game's own folder")
        raise InputError(cause, source=str(path))


def check_command() -> None:
    if is_on():
        raise InputError(tr("guest mode runs no commands"))


def check_url() -> None:
    if is_on():
        raise InputError(tr("guest mode contacts no bots"))


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Unlike `resolve`, it does not raise for a loop of links.
