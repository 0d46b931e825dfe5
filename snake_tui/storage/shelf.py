"""The user's own levels: a folder of files."""

import hashlib
from functools import lru_cache
from pathlib import Path

from snake_tui.engine import Level
from snake_tui.errors import InputError, reason
from snake_tui.levels import LevelError, load_level, packs
from snake_tui.levels.folders import level_names
from snake_tui.levels.packs import Pack
from snake_tui.system.files import list_folder, save_file, unused_path
from snake_tui.translation import tr


def level_files(folder: Path) -> list[str]:
    """The names alone, so that a full shelf is as quick to list as an empty one."""
    try:
        return level_names(folder)
    except InputError:
        return []


def pack_folders(folder: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in list_folder(folder) if entry.is_dir())
    except InputError:
        return []


def pack_or_error(path: Path) -> Pack | LevelError:
    try:
        return packs.from_folder(path)
    except LevelError as error:
        return error


def level_or_error(path: Path) -> Level | LevelError:
    """A file is parsed again only when it has changed."""
    try:
        state = path.stat()
    except OSError as error:
        return LevelError(reason(error))
    return _parsed(path, state.st_mtime_ns, state.st_size, state.st_ino)


@lru_cache(256)
def _parsed(path: Path, *_version: int) -> Level | LevelError:
    try:
        return load_level(path)
    except LevelError as error:
        return error


def shelve(folder: Path, name: str, text: str) -> Path:
    """Save a level's text under a file name that is not yet taken."""
    return save_file(unused_path(folder, name, ".toml"), text)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def unshelve(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        cause = tr("cannot be deleted ({reason})", reason=reason(error))
        raise InputError(cause, source=str(path)) from None
