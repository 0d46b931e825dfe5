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
from snake_tui.translation import tr, tr_n

MAX_BYTES = MEGABYTE
MAX_LINES = 25_000

# These open a line only in our own format. The other keys are also common names in code.
_SURELY_OURS = re.compile(
    r"""(?m)^[ \t]*(["']?format["']?[ \t]*=(?!.*;)|\[(apples|gates|mission)\])"""
)
_PERHAPS_OURS = re.compile(r"""(?m)^[ \t]*["']?(name|map|tick_ms)["']?[ \t]*=""")
# What a chat or a spreadsheet puts round a map: a Markdown fence, or Excel's `sep=` line.
_WRAPPING = re.compile(r"""(?m)^[ \t]*(```.*|~~~[a-z]+|"?sep=.?"?[ \t]*)$""")


class Reading(NamedTuple):
    """A level with its text if that is our own format, and notes on how any other was read.

    `stages` is how many maps its file holds.
    """

    level: Level
    own_text: str | None
    notes: list[str]
    stages: int = 1

    @property
    def text(self) -> str:
        """The level in our own format, with its comments if it came that way."""
        return self.own_text or dump_level(self.level)


def load_level(path: str | PathLike[str]) -> Level:
    """Read a level file, an nSnake map, a digit grid or a plain drawing. Of several, the first."""
    return open_level(Path(path)).level


def parse_level(text: str) -> Level:
    """Like `load_level`, from text."""
    return interpret(normalise(text)).level


def open_level(path: Path, stage: int = 1) -> Reading:
    with naming(path):
        return interpret(level_file_text(path), path.stem, stage)


def level_file_text(path: Path) -> str:
    try:
        return read_text(path, limit=MAX_BYTES)
    except InputError as error:
        raise LevelError(error.cause, source=error.source) from None


def as_chat_message(text: str) -> str:
    """In a fence, a chat keeps the characters and the lines as they are."""
    return f"```toml\n{text.strip()}\n```\n"


def from_chat_message(message: str) -> str:
    """Without the talk around a fence, and with the quotes that a chat may have curled."""
    fenced = re.search(r"(?s)```[a-z]*[ \t]*\n(.*?)```", message)
    return fenced[1] if fenced else message.replace("“", '"').replace("”", '"')


def is_own_format(text: str) -> bool:
    from snake_tui.levels.importers import grids, nsnake

    if nsnake.recognises(text):
        return False
    return bool(
        _SURELY_OURS.search(text) or (_PERHAPS_OURS.search(text) and not grids.find_grids(text))
    )


def interpret(text: str, file_name: str = "", stage: int = 1) -> Reading:
    from snake_tui.levels.importers import digits, grids, nsnake, plain  # Not needed to launch.

    if not text.strip():
        raise LevelError(tr("the file is empty"))
    if text.count("\n") > MAX_LINES:
        cause = tr("more than {limit:,} lines is too many for a map of 200x100", limit=MAX_LINES)
        raise LevelError(cause)
    text, name = _WRAPPING.sub("", text), printable(file_name)[:MAX_NAME].strip() or "Untitled"
    is_ours, is_nsnake = is_own_format(text), nsnake.recognises(text)
    found = [] if is_ours or is_nsnake else grids.find_grids(text)
    stages = max(1, len(found))
    if stage > stages:
        raise LevelError(tr_n("it has only {count} stage", "it has only {count} stages", stages))
    if is_ours:
        return Reading(read_level(text), text, [])
    if not found:
        level, notes = (nsnake if is_nsnake else plain).read(text, name)
        return Reading(level, None, notes)
    level, notes = digits.read(found[stage - 1], f"{name} {stage}" if stages > 1 else name)
    if stages > 1:
        notes.insert(
            0, tr("it has {count} stages; this is stage {stage}", count=stages, stage=stage)
        )
    return Reading(level, None, notes, stages)
