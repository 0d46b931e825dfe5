"""Levels as chat messages, to copy and to paste."""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import pairwise

from snake_tui.levels.errors import NoMapError
from snake_tui.levels.files import maps_in, pick_stage
from snake_tui.levels.reading import Reading

MOST_PARTS = 200

# A fence may follow talk on its line, and close on the last line of the level.
_FENCED = re.compile(r"(?ms)```[\w+]*[ \t]*\n(.*?)(?:^[ \t]*```|```[ \t]*$)")
_LEVEL_FILE = re.compile(r"(?m)^[ \t]*format[ \t]*=[ \t]*\d+[ \t]*(#.*)?$")
_NSNAKE_END = re.compile(r"(?im)^[ \t]*end[ \t]*$")


def as_message(text: str) -> str:
    """In a fence, a chat keeps the characters and the lines as they are."""
    return f"```toml\n{text.strip()}\n```\n"


def read_message(
    message: str, stage: int = 1, legend: Mapping[str, str] | None = None, name: str = ""
) -> Reading:
    """One of the maps in a message. An error has its line in the whole message."""
    parts, maps = _parts(message), []
    for part in parts:
        with suppress(NoMapError):
            maps += maps_in(part, name, legend)
    reading = pick_stage(maps or maps_in(parts[0], name, legend), stage)
    return reading._replace(own_text=reading.own_text and reading.own_text.lstrip("\n"))


def _parts(message: str) -> list[str]:
    """Each fence or file in it, with blank lines in place of all that comes before."""
    spans = [fence.span(1) for fence in _FENCED.finditer(message)]
    if not spans:
        message = message.replace("“", '"').replace("”", '"')  # A chat may curl them.
        cuts = [it.start() for it in _LEVEL_FILE.finditer(message)][1:]
        cuts += [it.end() for it in _NSNAKE_END.finditer(message)][:-1]
        spans = list(pairwise([0, *sorted(cuts), len(message)]))
    return [
        "\n" * message.count("\n", 0, start) + message[start:end]
        for start, end in spans[:MOST_PARTS]
    ]
