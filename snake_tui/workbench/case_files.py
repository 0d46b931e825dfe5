"""Tests in a file: ours, and those that authors keep in shapes of their own.

A test is an object with the moves that are allowed, or forbidden. Beside them is a request, under
any key, or a game with frames that says which frame and which snake to test.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct

from snake_tui.battlesnake.forms import Json, whole
from snake_tui.battlesnake.logs.scanning import DEEPEST, JsonShape, objects_in, parts_of, shape_of
from snake_tui.battlesnake.requests import request_in
from snake_tui.engine import Direction
from snake_tui.errors import FormError, InputError
from snake_tui.formats.recordings import logs_in
from snake_tui.system.documents import converted, parse_document, read_document
from snake_tui.text import as_spans, printable, quoted
from snake_tui.translation import tr
from snake_tui.workbench.cases import FORMAT, KIND, Case, parse_moves

_OF_MOVES = "[ _-]?(moves?|results?|directions?|answers?)?"
_ALLOWED = f"(allowed|accepted|acceptable|expected|correct|desired|good){_OF_MOVES}"
_FORBIDDEN = f"(forbidden|disallowed|not[ _-]?(allowed|expected)|unexpected|bad|wrong){_OF_MOVES}"
_EITHER = re.compile(rf"""(?i)["']({_ALLOWED}|{_FORBIDDEN})["']\s*:""")
_ABOUT = ("about", "comment", "description", "name")


class _WithRequest(Struct):
    request: Json


def cases_in(text: str, name: str, warn: Callable[[str], None]) -> list[Case]:
    """None, if the text is no file of tests. A broken test is an error, and never left out."""
    if not (KIND in text or _EITHER.search(text)):
        return []
    found: list[Json] = []
    for value, _ in objects_in(text):
        if value is None:
            parse_document(text)  # It names the fault and its line.
        found += _tests_and_requests(value, DEEPEST)
    tests = [test for test in found if _is_test(test)]
    if tests and (bare := len(found) - len(tests)):
        warn(tr("{file}: requests with no moves are left out: {count}", file=name, count=bare))
    cases = []
    for number, test in enumerate(tests, 1):
        place = tr("test {number}", number=number) if tests[1:] else ""
        try:
            cases.append(_read(test, f"{name}, {place}" if place else name))
        except InputError as error:
            error.place = ", ".join(filter(None, (place, error.place)))
            raise
    return cases


def _tests_and_requests(value: Any, depth: int) -> Iterator[Json]:
    if isinstance(value, dict):
        if _is_test(value) or shape_of(value) is JsonShape.REQUEST:
            yield value
            return
        value = list(value.values())
    for item in value if depth and isinstance(value, list) else ():
        yield from _tests_and_requests(item, depth - 1)


def _is_test(value: Json) -> bool:
    if value.get("kind") == KIND:
        return True
    has_moves = _keys_like(value, _ALLOWED) or _keys_like(value, _FORBIDDEN)
    return bool(has_moves) and ("request" in value or any(parts_of(value)))


def _keys_like(test: Json, pattern: str) -> list[str]:
    return [key for key in test if re.fullmatch(pattern, key, re.IGNORECASE)]


def _value_like(test: Json, pattern: str) -> Any:
    return next((test[key] for key in _keys_like(test, pattern)), None)


def _read(test: Json, name: str) -> Case:
    if test.get("kind") == KIND:
        read_document(test, _WithRequest, FORMAT)
    about = next(filter(None, (_value_like(test, key) for key in _ABOUT)), "")
    return Case.of(name, _request(test), _allowed(test), printable(str(about)[:200]))


def _allowed(test: Json) -> list[Direction]:
    allowed, forbidden = (
        [move for key in _keys_like(test, pattern) for move in _moves(test[key], key)]
        for pattern in (_ALLOWED, _FORBIDDEN)
    )
    moves = [move for move in dict.fromkeys(allowed or Direction) if move not in forbidden]
    if not (moves and (allowed or forbidden)):
        raise InputError(tr("no move is allowed"), key="allowed")
    return moves


def _moves(given: Any, key: str) -> list[Direction]:
    """A list of moves, one move, or the reply that has it."""
    if isinstance(given, dict):
        given = _value_like(given, "move")
    words = given if isinstance(given, list) else re.findall(r"[^\s,]+", str(given or ""))
    return parse_moves(words, key)


def _request(test: Json) -> Json:
    parts = list(parts_of(test))
    if any(shape is JsonShape.FRAME for shape, _ in parts):
        return _request_of_frame(test, parts)
    requests = [part for shape, part in parts if shape is JsonShape.REQUEST]
    if not requests:
        return converted(test, _WithRequest).request
    if requests[1:]:
        raise InputError(tr("it has several requests, and does not say which to test"))
    moves = {*_keys_like(test, _ALLOWED), *_keys_like(test, _FORBIDDEN)}
    return {key: value for key, value in requests[0].items() if key not in moves}


def _request_of_frame(test: Json, parts: list[tuple[JsonShape, Json]]) -> Json:
    """The request that a test of frames means.

    The frame is named by its turn. The snake is counted from 0, or named.
    """
    frame = _frame_to_test(test, [part for shape, part in parts if shape is JsonShape.FRAME])
    info = [part for shape, part in parts if shape is JsonShape.FRAMES_GAME]
    [game] = logs_in(json.dumps([*info, frame]))
    snake = _value_like(test, "snake_?To_?Test")
    if isinstance(snake, str) and not snake.isdigit():
        seat = game.seat_named(snake)
    else:
        listed = _numbered_snake(snake, _value_like(frame, "snakes"))
        seat = game.seat_of_id(str(_value_like(listed, "id")))
    if seat is None:
        raise InputError(tr("that snake is not alive in that frame"), key="snakeToTest")
    return request_in(game, seat)


def _frame_to_test(test: Json, frames: list[Json]) -> Json:
    given = _value_like(test, "frame_?To_?Test")
    if given is None:
        return _only_one(frames, "frameToTest")
    by_turn = {whole(_value_like(frame, "turn")): frame for frame in reversed(frames)}
    with suppress(FormError, KeyError):
        return by_turn[whole(given)]
    cause = tr(
        "{value} is not the turn of a frame; they are {turns}",
        value=quoted(given),
        turns=as_spans(sorted(by_turn))[:80],
    )
    raise InputError(cause, key="frameToTest")


def _numbered_snake(given: Any, snakes: list[Json]) -> Json:
    if given is None:
        return _only_one(snakes, "snakeToTest")
    with suppress(FormError):
        if 0 <= whole(given) < len(snakes):
            return snakes[whole(given)]
    last = len(snakes) - 1
    cause = tr("{value} is not a number from 0 to {most}", value=quoted(given), most=last)
    raise InputError(cause, key="snakeToTest")


def _only_one(choices: list[Json], key: str) -> Json:
    """With only one to choose from, a test need not have the key that chooses."""
    if len(choices) != 1:
        raise InputError(tr("is missing"), key=key)
    return choices[0]
