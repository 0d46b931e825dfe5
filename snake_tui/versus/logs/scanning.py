"""The parts of Battlesnake games in a text, whatever stands round them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import Any, NamedTuple

from snake_tui.errors import InputError
from snake_tui.files import MEGABYTE
from snake_tui.translation import tr
from snake_tui.versus.protocol import Json

LARGEST_OBJECT = 8 * MEGABYTE  # Of a larger one, the objects inside are still read.
MOST_BROKEN, DEEPEST = 2000, 6
_OBJECT = re.compile(r'\{\s*"')
_GAME_WORDS = re.compile(r'"(game|turn|board|Turn|frames|Frames)"')


class Shape(Enum):
    REQUEST = auto()
    HEADER = auto()  # The first line of an official log.
    RESULT = auto()  # Its last.
    FRAME = auto()
    FRAMES_GAME = auto()  # The size and rules that go with frames.
    BROKEN = auto()


_KEYS = {
    Shape.REQUEST: {"board", "turn"},
    Shape.FRAME: {"Snakes", "Turn"},
    Shape.FRAMES_GAME: {"Width", "Height"},
    Shape.RESULT: {"isDraw"},
    Shape.HEADER: {"ruleset", "id"},
}


class Part(NamedTuple):
    shape: Shape
    value: Json
    line: int


def parts_in(text: str) -> Iterator[Part]:
    decode, line, counted, broken = json.JSONDecoder().raw_decode, 1, 0, 0
    window, offset, position = "", 0, 0
    while found := _OBJECT.search(text, position):
        start = found.start()
        line, counted = line + text.count("\n", counted, start), start
        if not window or start > offset + LARGEST_OBJECT:
            window, offset = text[start : start + 2 * LARGEST_OBJECT], start
        try:
            value, end = decode(window, start - offset)
        except (ValueError, RecursionError):
            if (broken := broken + 1) > MOST_BROKEN:
                cause = tr("it has over {limit:,} broken objects", limit=MOST_BROKEN)
                raise InputError(cause, line=line) from None
            if _GAME_WORDS.match(text, found.end() - 1):
                yield Part(Shape.BROKEN, {}, line)
            position = found.end()
            continue
        position = offset + end
        yield from (Part(shape, part, line) for shape, part in _search(value, DEEPEST))


def _search(value: Any, depth: int) -> Iterator[tuple[Shape, Json]]:
    if isinstance(value, str) and _OBJECT.match(value):  # A logger may quote what it is given.
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    if isinstance(value, dict):
        for shape, keys in _KEYS.items():
            if keys <= value.keys():
                yield shape, value
                return
        value = [value[key] for key in sorted(value, key=lambda key: key.lower() != "game")]
    for item in value if depth and isinstance(value, list) else ():
        yield from _search(item, depth - 1)
