"""A pack is a named, ordered set of levels: a world, the course, or a folder of the user's."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from snake_tui.engine import Level
from snake_tui.errors import naming
from snake_tui.levels import builtin
from snake_tui.levels.chat import has_pack, read_contents
from snake_tui.levels.errors import LevelError
from snake_tui.levels.files import level_file_text, load_level
from snake_tui.levels.folders import level_names
from snake_tui.levels.reader import MAX_NAME
from snake_tui.levels.stage_words import COURSE, PACKS
from snake_tui.text import printable, quoted
from snake_tui.translation import tr, tr_n, tr_noop

MOST_STAGES = 100
BUILTIN_NAMES = ("classic", "original", *PACKS)
OWN = "folder:"  # Before a folder's name, so that it cannot be taken for a pack of ours.


@dataclass(frozen=True)
class Pack:
    """A set of levels. `name` is stored with its runs, and `faults` say what is left out."""

    name: str
    levels: tuple[Level, ...]
    faults: tuple[LevelError, ...] = ()


@cache
def built_in(name: str) -> Pack:
    if name == COURSE:
        return Pack(name, builtin.campaign())
    numbers = range(1, len(PACKS[name].stages) + 1)
    return Pack(name, tuple(builtin.read(f"{name}/{number}") for number in numbers))


def is_world(name: str) -> bool:
    return name in PACKS and name != COURSE


def world_after(name: str) -> str | None:
    names = list(PACKS)
    return names[names.index(name) + 1] if is_world(name) else None


def from_folder(folder: Path) -> Pack:
    """A file that is no level, or cannot be read, is left out."""
    names = level_names(folder)
    if len(names) > 2 * MOST_STAGES:
        raise too_many(folder)
    levels, faults = [], []
    for name in names:
        try:
            levels.append(load_level(folder / name))
        except LevelError as error:
            faults.append(error)
    if len(levels) > MOST_STAGES:
        raise too_many(folder)
    title = printable(folder.resolve().name)[:MAX_NAME]
    return Pack(OWN + title, tuple(levels), tuple(faults))


def from_file(path: Path) -> Pack:
    """A pack as Levels shares it. Whatever else the file holds is left out."""
    with naming(path):
        text = level_file_text(path)
        contents = read_contents(text) if has_pack(text) else None
        if not (contents and contents.packs):
            raise LevelError(tr("this file is not a pack"))
    (sent, *other_packs), others, faults = contents
    if len(sent.stages) > MOST_STAGES:
        raise too_many(path)
    for fault in faults:
        fault.source = str(path)
    if count := len(others) + sum(len(pack.stages) for pack in other_packs):
        cause = tr_n(
            "{count} level is not in its first pack; Import in Levels adds it",
            "{count} levels are not in its first pack; Import in Levels adds them",
            count,
        )
        faults.append(LevelError(cause, source=str(path)))
    levels = tuple(stage.level for stage in sent.stages)
    return Pack(OWN + sent.title[:MAX_NAME], levels, tuple(faults))


def too_many(path: Path) -> LevelError:
    return LevelError(tr("a pack has {most} levels at most", most=MOST_STAGES), source=str(path))


def builtin_level(
    name: str, stage: int = 1, *, size: tuple[int, int] = builtin.CLASSIC_SIZE, wrap: bool = False
) -> Level:
    """A level that comes with the game: "classic", "original", or a `stage` of a pack by its name.

    `size` and `wrap` are for the Classic board. The size counts its floor.
    """
    if name not in BUILTIN_NAMES:
        cause = tr_noop("{value} is not one of {choices}")
        raise LevelError(tr(cause, value=quoted(name), choices=", ".join(BUILTIN_NAMES)))
    if name in PACKS:
        levels = built_in(name).levels
    else:
        levels = (builtin.classic(size, wrap=wrap) if name == "classic" else builtin.original(),)
    if not 1 <= stage <= len(levels):
        cause = tr_noop("{stage} is not a whole number from 1 to {most}")
        raise LevelError(tr(cause, stage=stage, most=len(levels)))
    return levels[stage - 1]


def find(name_or_folder: str) -> Pack:
    if name_or_folder in PACKS:
        return built_in(name_or_folder)
    if os.path.isdir(name_or_folder):  # noqa: PTH112 (never raises)
        return from_folder(Path(name_or_folder))
    if os.path.lexists(name_or_folder):
        return from_file(Path(name_or_folder))
    cause = tr(
        "{name} is not a folder, nor one of {packs}",
        name=quoted(name_or_folder),
        packs=", ".join(PACKS),
    )
    raise LevelError(cause)


def pack_title(name: str) -> str:
    return tr(PACKS[name].title) if name in PACKS else printable(name.removeprefix(OWN))
