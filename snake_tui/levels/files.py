"""Any kind of map that users bring, known by its content."""

import re
from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path

from snake_tui.engine import Level
from snake_tui.errors import InputError, naming
from snake_tui.levels.errors import LevelError, NoMapError
from snake_tui.levels.reader import MAX_NAME, read_level
from snake_tui.levels.reading import LoadedLevel
from snake_tui.system.files import MEGABYTE, read_text
from snake_tui.text import normalise, printable
from snake_tui.translation import tr, tr_n

MAX_BYTES = MEGABYTE
MAX_LINES = 25_000

# These open a line only in our own format. The other keys are also common names in code.
_SURELY_OURS = re.compile(
    r"""(?m)^[ \t]*(["']?format["']?[ \t]*=(?!.*;)|\[(apples|gates|mission)\])"""
)
_PERHAPS_OURS = re.compile(r"""(?m)^[ \t]*["']?(name|map|tick_ms)["']?[ \t]*=""")
# What a chat or a spreadsheet puts round a map: a Markdown fence, or Excel's `sep=` line.
_WRAPPING = re.compile(r"""(?m)^[ \t]*(```.*|~~~(?![oxabc]+$)[a-z]+|"?sep=.?"?[ \t]*)$""")


def load_level(path: str | PathLike[str]) -> Level:
    """Read a level file, an nSnake map, a grid or a plain drawing. Of several, the first."""
    return open_level(Path(path)).level


def parse_level(text: str) -> Level:
    """Read a level from text, as `load_level` does from a file."""
    return interpret(normalise(text)).level


def open_level(path: Path, stage: int = 1, legend: Mapping[str, str] | None = None) -> LoadedLevel:
    with naming(path):
        return interpret(level_file_text(path), path.stem, stage, legend)


def level_file_text(path: Path) -> str:
    try:
        return read_text(path, limit=MAX_BYTES)
    except InputError as error:
        raise LevelError(error.cause, source=error.source) from None


def check_line_count(text: str) -> None:
    if text.count("\n") > MAX_LINES:
        cause = tr("more than {limit:,} lines is too many for a map of 200x100", limit=MAX_LINES)
        raise LevelError(cause)


def is_own_format(text: str) -> bool:
    from snake_tui.levels.importers import grids, nsnake, plain, tokens

    if nsnake.recognises(text):
        return False
    if _SURELY_OURS.search(text):
        return True
    keys = set(_PERHAPS_OURS.findall(text))
    if not keys or grids.find_grids(text):
        return False
    return "map" in keys or not (plain.find_drawings(text) or tokens.find_drawn(text))


def interpret(
    text: str, file_name: str = "", stage: int = 1, legend: Mapping[str, str] | None = None
) -> LoadedLevel:
    """One of the maps in a text. `legend` says what the symbols of a grid mean."""
    return pick_stage(maps_in(text, file_name, legend), stage)


def pick_stage(maps: Sequence[Callable[[], LoadedLevel]], stage: int) -> LoadedLevel:
    count = len(maps)
    if stage > count:
        raise LevelError(tr_n("it has only {count} stage", "it has only {count} stages", count))
    reading = maps[stage - 1]()
    which = tr("it has {count} stages; this is stage {stage}", count=count, stage=stage)
    notes = [which, *reading.notes] if count > 1 else reading.notes
    return reading._replace(notes=notes, stages=count)


def maps_in(
    text: str, file_name: str, legend: Mapping[str, str] | None
) -> list[Callable[[], LoadedLevel]]:
    """A function to read each map in a text. There is at least one."""
    from snake_tui.levels.importers import nsnake, others  # Not needed to launch.

    if not text.strip():
        raise NoMapError(tr("the file is empty"))
    check_line_count(text)
    text, name = _WRAPPING.sub("", text), printable(file_name)[:MAX_NAME].strip() or "Untitled"
    is_ours = is_own_format(text)
    if not (is_ours or nsnake.recognises(text)):
        return others.maps_in(text, name, legend or {})
    if legend:
        raise LevelError(tr("a legend is only for grids and drawings, and this file has its own"))
    return [lambda: LoadedLevel(read_level(text), text, []) if is_ours else nsnake.read(text, name)]
