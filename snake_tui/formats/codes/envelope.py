"""Bytes as a word of letters and digits, and such words found again in whatever was pasted.

A code is SNK, its version, the length of its body, a check on those two, the body, and a CRC-32.
This much is the same in every version, so that a newer code can be told from a damaged one.
"""

import re
import zlib
from collections.abc import Iterator
from itertools import accumulate
from math import ceil, log
from string import ascii_lowercase, ascii_uppercase, digits

from snake_tui.errors import InputError
from snake_tui.text import normalise
from snake_tui.translation import tr, tr_noop

VERSION = 1
PREFIX = "SNK"
MOST_CODES = 20

_DIGITS = digits + ascii_uppercase + ascii_lowercase
_BASE, _HEAD, _TAIL = len(_DIGITS), len(PREFIX) + 5, 6
_WIDTHS = [ceil(count * log(256, _BASE)) for count in range(9)]  # Of a block of so many bytes.
_SHORTEST_DAMAGED = 20  # A shorter word that starts like a code, but is none, is only talk.
_MOST_PREFIXES = 10 * MOST_CODES  # Each has to be looked into, and may claim all the rest.
_BREAK = re.compile(r"[\s>│\xad]+")  # What wrapping and quoting put between the parts of a word.


def damaged() -> InputError:
    return InputError(tr("this code is damaged; ask for it to be sent again"))


def too_long() -> InputError:
    return InputError(tr("this run is too long for a code; export it as a replay file"))


def _too_many() -> InputError:
    return InputError(tr("more than {most} codes at once", most=MOST_CODES))


def seal(data: bytes, version: int = VERSION) -> str:
    blocks = (data[at : at + 8] for at in range(0, len(data), 8))
    body = "".join(_spelt(int.from_bytes(block), _WIDTHS[len(block)]) for block in blocks)
    if len(body) >= _BASE**3:
        raise too_long()
    head = _spelt(version, 1) + _spelt(len(body), 3)
    code = PREFIX + head + _check_digit(head) + body
    return code + _checksum(code)


def unseal(code: str) -> bytes:
    """The body of a code that `find_codes` gave."""
    if (version := _value(code[len(PREFIX)])) > VERSION:
        cause = tr_noop(
            "this code is from a newer snake-tui (version {found}; this one reads {known})"
        )
        raise InputError(tr(cause, found=version, known=VERSION))
    body, width = code[_HEAD:-_TAIL], _WIDTHS[-1]
    blocks = [body[at : at + width] for at in range(0, len(body), width)]
    try:
        return b"".join(_value(block).to_bytes(_WIDTHS.index(len(block))) for block in blocks)
    except (ValueError, OverflowError):
        raise damaged() from None


def find_codes(text: str) -> Iterator[str | InputError]:
    """Each code in the text, or what is wrong with it."""
    words = _BREAK.split(normalise(text))
    joined, breaks = "".join(words), {0, *accumulate(map(len, words))}
    if joined.count(PREFIX) > _MOST_PREFIXES:
        raise _too_many()
    found = end = 0
    for start in (found.start() for found in re.finditer(PREFIX, joined)):
        before = joined[start - 1]
        if start < end or not (start in breaks or start == end or before not in _DIGITS):
            continue
        if (code := _code_at(joined, start, breaks)) is None:
            continue
        if (found := found + 1) > MOST_CODES:
            raise _too_many()
        end = start + len(code) if isinstance(code, str) else end
        yield code


def _code_at(joined: str, start: int, breaks: set[int]) -> str | InputError | None:
    def letters(count: int) -> str:
        return re.split("[^0-9A-Za-z]", joined[start : start + count], maxsplit=1)[0]

    def ends_word(count: int) -> bool:
        return start + count in breaks or joined[start + count] not in _DIGITS

    head = letters(_HEAD)[len(PREFIX) :]
    is_short = any(map(ends_word, range(1, _SHORTEST_DAMAGED)))
    if len(head) < 5 or head[4] != _check_digit(head[:4]):
        return None if is_short else damaged()
    code = letters(length := _HEAD + _value(head[1:4]) + _TAIL)
    if len(code) == length and code[-_TAIL:] == _checksum(code[:-_TAIL]):
        return code
    if is_short and _value(head[0]) != VERSION:  # Talk passes the check digit one time in 62.
        return None
    # Talk after a cut code looks like more of it, but will hardly end just where the code should.
    if len(code) == length and (ends_word(length) or not any(map(ends_word, range(1, length)))):
        return damaged()
    return InputError(
        tr("this code is cut short; the whole has {count:,} characters", count=length)
    )


def _spelt(value: int, width: int) -> str:
    return "".join(_DIGITS[value // _BASE**place % _BASE] for place in reversed(range(width)))


def _value(text: str) -> int:
    return sum(_DIGITS.index(char) * int(_BASE**place) for place, char in enumerate(text[::-1]))


def _check_digit(head: str) -> str:
    return _DIGITS[sum(map(_DIGITS.index, head)) % _BASE]


def _checksum(text: str) -> str:
    return _spelt(zlib.crc32(text.encode()), _TAIL)
