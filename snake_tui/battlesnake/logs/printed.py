"""Requests as Python prints them, with single quotes and `False`, turned into JSON."""

import io
import json
import re

_STRING = r"""'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+\""""
_WORDS = {"True": "true", "False": "false", "None": "null"}
_PRINTED_BOARD = re.compile(r"(?i)'snakes':\s*\[\s*[{\]]|'height':\s*\d")
# JSON is matched too, so that nothing inside its strings is taken for the start of an object.
_VALUES = re.compile(
    rf"""\{{\s*(?=['"])(?:{_STRING}|(?i:true|false|null|none)|[-+.0-9eE\s,:\[\]{{}}]+)*+"""
)
_TOKEN = re.compile(rf"{_STRING}|{'|'.join(_WORDS)}")
_ESCAPE = re.compile(r'\\(?:x([0-9a-f]{2})|U(000[0-9a-f]{5}|0010[0-9a-f]{4})|.)|"')


def as_json(text: str) -> str:
    """The text with each printed part of a game as JSON. Every line stays where it was.

    Other dicts are left alone, as they may hold what JSON cannot, or quote a request's JSON.
    """
    if not _PRINTED_BOARD.search(text):
        return text
    result, position = io.StringIO(), 0
    for values in _VALUES.finditer(text):
        if not _PRINTED_BOARD.search(text, *values.span()):
            continue
        for token in _TOKEN.finditer(text, *values.span()):
            result.write(text[position : token.start()])
            result.write(_WORDS.get(token[0]) or f'"{_ESCAPE.sub(_escaped, token[0][1:-1])}"')
            position = token.end()
    result.write(text[position:])
    return result.getvalue()


def _escaped(found: re.Match[str]) -> str:
    if digits := found[1] or found[2]:
        return json.dumps(chr(int(digits, 16)))[1:-1]
    return {'"': '\\"', "\\'": "'"}.get(found[0], found[0])
