"""The user's own packs. Each is a folder, whose stages are in the order of their files' names."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from snake_tui.errors import InputError, reason
from snake_tui.levels import packs
from snake_tui.levels.files import open_level
from snake_tui.levels.folders import level_names
from snake_tui.levels.reading import LoadedLevel
from snake_tui.storage.shelf import pack_or_error, unshelve
from snake_tui.system import guest
from snake_tui.system.files import is_device_name, save_file, unused_path
from snake_tui.text import composed, printable
from snake_tui.translation import tr

MAX_NAME = 40
_NUMBER = re.compile(r"\d+[ ._-]*")


def folder_name(title: str) -> str:
    """A title as every system allows it for a folder, or nothing if none of it is allowed."""
    name = re.sub(r'[\\/:*?"<>|]', " ", composed(printable(title)))[:MAX_NAME].strip(" .")
    return f"{name} pack" if is_device_name(name) else name


def _make(shelf: Path, title: str) -> Path:
    """An empty pack. A title that is taken gets a number."""
    folder = next(path for path in _paths_for(shelf, title) if not os.path.lexists(path))
    guest.check_room(folder, guest.BLOCK_BYTES)
    with _changing(folder):
        folder.mkdir(parents=True)
    return folder


def keep(shelf: Path, title: str, stages: Sequence[LoadedLevel]) -> Path:
    """Add a pack that somebody has sent, whole or not at all, unless it is there already."""
    if len(stages) > packs.MOST_STAGES:
        raise packs.too_many(next(_paths_for(shelf, title)))
    levels = tuple(stage.level for stage in stages)
    for path in _paths_for(shelf, title):
        if not os.path.lexists(path):
            break
        if isinstance(there := pack_or_error(path), packs.Pack) and there.levels == levels:
            return path
    scratch = shelf / f".{os.urandom(8).hex()}.tmp"  # It is hidden, so it is never listed.
    try:
        for number, stage in enumerate(stages, 1):
            save_file(unused_path(scratch, f"{number:02} {stage.level.name}", ".toml"), stage.text)
        with _changing(path):
            return scratch.rename(path)
    except InputError as error:
        raise InputError(error.cause, source=str(path)) from None
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def stages_of(folder: Path) -> list[LoadedLevel]:
    return [open_level(folder / name) for name in level_names(folder)]


def next_path(folder: Path, title: str, suffix: str = ".toml") -> Path:
    """The path for a new last stage."""
    names = level_names(folder)
    if len(names) >= packs.MOST_STAGES:
        raise packs.too_many(folder)
    _number(folder, names)
    return unused_path(folder, f"{len(names) + 1:02} {title}", suffix)


def add(folder: Path, title: str, text: str) -> Path:
    return save_file(next_path(folder, title), text)


def put_in(level: Path, folder: Path) -> None:
    with _changing(level):
        level.rename(next_path(folder, level.stem, level.suffix))


def put_in_new(level: Path, shelf: Path, title: str) -> None:
    """Make a pack of one level. If that fails, no empty pack is left behind."""
    folder = _make(shelf, title)
    try:
        put_in(level, folder)
    except InputError:
        delete(folder)
        raise


def take_out(stage: Path, shelf: Path) -> None:
    with _changing(stage):
        stage.rename(unused_path(shelf, _unnumbered(stage.stem), stage.suffix))


def move(stage: Path, by: int) -> str:
    """Make a stage so much later or earlier, and give its file's new name."""
    names = level_names(stage.parent)
    if stage.name not in names:
        return stage.name
    place = max(0, min(names.index(stage.name) + by, len(names) - 1))
    names.remove(stage.name)
    names.insert(place, stage.name)
    return _number(stage.parent, names)[place]


def delete(folder: Path) -> None:
    """Its levels. The folder stays if anything else is in it."""
    for name in level_names(folder):
        unshelve(folder / name)
    with suppress(OSError):
        folder.rmdir()


def _paths_for(shelf: Path, title: str) -> Iterator[Path]:
    name = folder_name(title) or tr("My Pack")
    return (shelf / choice for choice in chain([name], (f"{name} {number}" for number in count(2))))


def _unnumbered(name: str) -> str:
    number = _NUMBER.match(name)
    return name[number.end() :] if number else name


def _number(folder: Path, names: Sequence[str]) -> list[str]:
    """Rename the files so that they come in this order, and give their names."""
    wanted = []
    for number, path in enumerate(map(Path, names), 1):
        stem = f"{number:02}-{_unnumbered(path.stem)}".rstrip("-")
        wanted.append(stem + path.suffix)
    changes = [(old, new) for old, new in zip(names, wanted, strict=True) if old != new]
    with _changing(folder):
        # In two steps, as one may want another's name. In between, each is still in its place.
        for old, new in changes:
            (folder / old).rename(folder / f"{new}.moving")
        for _, new in changes:
            (folder / f"{new}.moving").rename(folder / new)
    return wanted


@contextmanager
def _changing(path: Path) -> Iterator[None]:
    guest.check_path(path)
    try:
        yield
    except OSError as error:
        cause = tr("cannot be saved ({reason})", reason=reason(error))
        raise InputError(cause, source=str(path)) from None
