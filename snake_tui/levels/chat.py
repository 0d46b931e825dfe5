"""Levels and packs as chat messages, to copy and to paste."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from snake_tui.levels.errors import LevelError, NoMapError
from snake_tui.levels.files import MAX_BYTES, level_file_text, maps_in, pick_stage
from snake_tui.levels.reading import LoadedLevel
from snake_tui.system.files import check_length
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop

MOST_PARTS = 200
PACK_FORMAT = 1

# A fence may follow talk on its line, and close on the last line of the level.
_FENCED = re.compile(r"(?ms)```[\w+]*[ \t]*\n(.*?)(?:^[ \t]*```|```[ \t]*$)")
_LEVEL_FILE = re.compile(r"(?m)^[ \t]*format[ \t]*=[ \t]*\d+[ \t]*(#.*)?$")
_NSNAKE_END = re.compile(r"(?im)^[ \t]*end[ \t]*$")
_PACK_LINE = re.compile(r"snake-tui pack (\d{1,9}) with (\d{1,9}) stages?: *(.*)")


class SentPack(NamedTuple):
    title: str
    stages: list[LoadedLevel]


def as_message(text: str) -> str:
    """A level in a fence, inside which a chat keeps the characters and the lines as they are."""
    unfenced = re.sub(r"(?m)(#.*)```[ \t]*$", r"\1", text.strip())  # That would close ours.
    return f"```toml\n{unfenced}\n```\n"


def pack_as_message(title: str, stages: Sequence[LoadedLevel]) -> str:
    """A line that names the pack, and then each stage. It serves as a file too."""
    count = f"{len(stages)} stages" if len(stages) > 1 else "1 stage"
    parts = [f"snake-tui pack {PACK_FORMAT} with {count}: {printable(title)}\n"]
    message = "".join([*parts, *(as_message(stage.text) for stage in stages)])
    check_length(len(message.encode()), MAX_BYTES)
    return message


def is_pack_file(path: Path) -> bool:
    """A pipe is never taken for one, as looking would use it up."""
    with suppress(LevelError, OSError):
        return path.is_file() and bool(_PACK_LINE.search(level_file_text(path)))
    return False


def read_pack(message: str) -> SentPack | None:
    """The pack in a message, if it has one. One that a chat has cut short is refused."""
    if not (line := _PACK_LINE.search(message)):
        return None
    if int(line[1]) != PACK_FORMAT:
        cause = tr_noop("this is format {found}; this snake-tui reads format {known}")
        raise LevelError(tr(cause, found=line[1], known=PACK_FORMAT))
    rest = "\n" * message.count("\n", 0, line.end()) + message[line.end() :]
    stages = [_trimmed(read()) for read in _maps(rest, "", None)]
    if len(stages) != int(line[2]):
        cause = tr_noop("this pack should have {count} stages, and has {found}; is it cut short?")
        raise LevelError(tr(cause, count=line[2], found=len(stages)))
    return SentPack(printable(line[3]).strip(), stages)


def read_message(
    message: str, stage: int = 1, legend: Mapping[str, str] | None = None, name: str = ""
) -> LoadedLevel:
    """One of the maps in a message. An error has its line in the whole message."""
    return _trimmed(pick_stage(_maps(message, name, legend), stage))


def _maps(
    message: str, name: str, legend: Mapping[str, str] | None
) -> list[Callable[[], LoadedLevel]]:
    parts, maps = _parts(message), []
    for part in parts:
        with suppress(NoMapError):
            maps += maps_in(part, name, legend)
    return maps or maps_in(parts[0], name, legend)


def _trimmed(reading: LoadedLevel) -> LoadedLevel:
    return reading._replace(own_text=reading.own_text and reading.own_text.lstrip("\n"))


def _parts(message: str) -> list[str]:
    """Each fence or file in it, with blank lines in place of all that comes before."""
    spans = [fence.span(1) for fence in _FENCED.finditer(message)]
    if not spans:
        message = message.replace("“", '"').replace("”", '"')  # A chat may curl them.
        cuts = [found.start() for found in _LEVEL_FILE.finditer(message)][1:]
        cuts += [found.end() for found in _NSNAKE_END.finditer(message)][:-1]
        spans = list(pairwise([0, *sorted(cuts), len(message)]))
    return [
        "\n" * message.count("\n", 0, start) + message[start:end]
        for start, end in spans[:MOST_PARTS]
    ]
