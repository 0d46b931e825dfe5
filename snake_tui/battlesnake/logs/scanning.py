"""The parts of Battlesnake games in a text, whatever stands round them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import Any, NamedTuple

from snake_tui.battlesnake.forms import Json
from snake_tui.battlesnake.logs.printed import as_json
from snake_tui.errors import InputError
from snake_tui.system.documents import load_json, without_lone_surrogates
from snake_tui.system.files import MEGABYTE
from snake_tui.translation import tr

LARGEST_OBJECT = 8 * MEGABYTE  # Of a larger one, the objects inside are still read.
MOST_BROKEN, DEEPEST = 2000, 6
MOST_REREADINGS = 10
_OBJECT = re.compile(r'\{\s*"')
_GAME_WORDS = re.compile(r'(?i)"(game|turn|board|frames)"')


class JsonShape(Enum):
    REQUEST = auto()
    HEADER = auto()  # The first line of an official log.
    RESULT = auto()  # Its last.
    FRAME = auto()
    FRAMES_GAME = auto()  # The size and rules that go with frames.
    BROKEN = auto()


_KEYS = {
    JsonShape.REQUEST: {"board", "turn"},
    JsonShape.FRAME: {"snakes", "turn"},
    JsonShape.FRAMES_GAME: {"width", "height"},
    JsonShape.RESULT: {"isdraw"},
    JsonShape.HEADER: {"ruleset", "id"},
}


class JsonPart(NamedTuple):
    """One part of a game. `text` is its JSON, with the keys as they were stored."""

    shape: JsonShape
    text: str
    line: int


def parts_in(text: str) -> Iterator[JsonPart]:
    for value, line in objects_in(text, _GAME_WORDS):
        if value is None:
            yield JsonPart(JsonShape.BROKEN, "", line)
        yield from (JsonPart(shape, json.dumps(part), line) for shape, part in parts_of(value))


def objects_in(
    text: str, first_key: re.Pattern[str] = re.compile("")
) -> Iterator[tuple[Json | None, int]]:
    """Each JSON object, with its line. A broken one is `None`, if it has such a `first_key`."""
    text = without_lone_surrogates(as_json(text))
    decode, line, counted, broken = json.JSONDecoder().raw_decode, 1, 0, 0
    window, offset, position, wasted = "", 0, 0, 0
    while found := _OBJECT.search(text, position):
        start = found.start()
        line, counted = line + text.count("\n", counted, start), start
        if not window or start > offset + LARGEST_OBJECT:
            window, offset = text[start : start + 2 * LARGEST_OBJECT], start
        try:
            value, end = decode(window, start - offset)
        except (ValueError, RecursionError) as error:
            # The objects inside a broken one are tried next, so the same text is read again.
            if isinstance(error, json.JSONDecodeError):
                wasted += offset + error.pos - start
            if wasted > MOST_REREADINGS * max(len(text), MEGABYTE):
                raise InputError(tr("not valid JSON, or cut short"), line=line) from None
            if (broken := broken + 1) > MOST_BROKEN:
                cause = tr("it has over {limit:,} broken objects", limit=MOST_BROKEN)
                raise InputError(cause, line=line) from None
            if first_key.match(text, found.end() - 1):
                yield None, line
            position = found.end()
            continue
        position = offset + end
        yield value, line


def shape_of(value: Json) -> JsonShape | None:
    keys = {key.lower() for key in value}
    shape = next((shape for shape, needed in _KEYS.items() if needed <= keys), None)
    is_a_requests_board = shape is JsonShape.FRAMES_GAME and "snakes" in keys
    return None if is_a_requests_board else shape


def parts_of(value: Any, depth: int = DEEPEST) -> Iterator[tuple[JsonShape, Json]]:
    """The parts of games in a value, however they are wrapped."""
    if isinstance(value, str) and value.startswith("{"):  # A logger may quote what it is given.
        with suppress(ValueError, RecursionError):
            value = load_json(as_json(value))
    if isinstance(value, dict):
        if shape := shape_of(value):
            yield shape, value
            return
        value = [value[key] for key in sorted(value, key=lambda key: key.lower() != "game")]
    for item in value if depth and isinstance(value, list) else ():
        yield from parts_of(item, depth - 1)
