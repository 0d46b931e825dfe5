"""Any kind of map that users bring, known by its content."""

import re
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from snake_tui.engine import Level
from snake_tui.errors import InputError, naming
from snake_tui.files import MEGABYTE, read_text
from snake_tui.levels.errors import LevelError
from snake_tui.levels.reader import MAX_NAME, read_level
from snake_tui.levels.writer import dump_level
from snake_tui.text import normalise, printable
from snake_tui.translation import tr

MAX_BYTES = MEGABYTE
MAX_LINES = 25_000

# One of our keys or tables opens a line, and it is not C's `map = {`.
_OUR_KEYS = re.compile(
    r"""(?m)^[ \t]*(["']?(format|name|map|tick_ms)["']?[ \t]*=(?!\s*[{\[])"""
    r"|\[(apples|gates|mission)\])"
)


class Reading(NamedTuple):
    """A level with its text if that is our own format, and notes on how any other was read."""

    level: Level
    own_text: str | None
    notes: list[str]

    @property
    def text(self) -> str:
        """The level in our own format, with its comments if it came that way."""
        return self.own_text or dump_level(self.level)


def load_level(path: str | PathLike[str]) -> Level:
    """Read a level file, an nSnake map, a digit grid or a plain drawing."""
    return open_level(Path(path)).level


def parse_level(text: str) -> Level:
    """Like `load_level`, from text."""
    return _interpret(normalise(text), "Untitled").level


def open_level(path: Path) -> Reading:
    try:
        text = read_text(path, limit=MAX_BYTES)
    except InputError as error:
        raise LevelError(error.cause, source=error.source) from None
    with naming(path):
        return _interpret(text, printable(path.stem)[:MAX_NAME].strip() or "Untitled")


def _interpret(text: str, fallback_name: str) -> Reading:
    from snake_tui.levels.importers import digits, nsnake, plain  # Not needed to launch.

    if not text.strip():
        raise LevelError(tr("the file is empty"))
    if text.count("\n") > MAX_LINES:
        raise LevelError(
            tr("more than {limit:,} lines is too many for a map of 200x100", limit=MAX_LINES)
        )
    if nsnake.recognises(text):
        level, notes = nsnake.read(text, fallback_name)
    elif _OUR_KEYS.search(text):
        return Reading(read_level(text), text, [])
    elif digits.recognises(text):
        level, notes = digits.read(text, fallback_name)
    else:
        level, notes = plain.read(text, fallback_name)
    return Reading(level, None, notes)
