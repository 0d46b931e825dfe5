"""The user's own levels: a folder of files."""

from pathlib import Path
from typing import NamedTuple

from snake_tui.engine import Level
from snake_tui.errors import InputError, reason
from snake_tui.files import save_file, unused_path
from snake_tui.levels import LevelError, load_level
from snake_tui.translation import tr


class ShelvedLevel(NamedTuple):
    path: Path
    level: Level | LevelError


def shelved_levels(folder: Path) -> list[ShelvedLevel]:
    """Every file in the folder, a broken one with its error."""
    try:
        paths = [path for path in folder.iterdir() if path.is_file() and path.name[0] != "."]
    except OSError:
        return []
    shelf = []
    for path in sorted(paths, key=lambda path: path.stem.lower()):
        try:
            shelf.append(ShelvedLevel(path, load_level(path)))
        except LevelError as error:
            shelf.append(ShelvedLevel(path, error))
    return shelf


def unshelve(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        cause = tr("cannot be deleted ({reason})", reason=reason(error))
        raise InputError(cause, source=str(path)) from None


def shelve(folder: Path, name: str, text: str) -> Path:
    """Save a level's text under a file name that is not yet taken."""
    return save_file(unused_path(folder, name, ".toml"), text)
