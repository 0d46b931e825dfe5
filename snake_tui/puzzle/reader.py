"""The problem's input, as people save and paste it. Anything ambiguous is refused."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from snake_tui.errors import InputError, naming
from snake_tui.puzzle.problem import Puzzle
from snake_tui.system.files import MEGABYTE, check_length, read_text
from snake_tui.text import normalise, quoted
from snake_tui.translation import tr, tr_n, tr_noop

MAX_BYTES = 10 * MEGABYTE
MAX_SIZE = 1_000
MAX_COUNT = 100_000
MAX_SECOND = 10_000_000

_TURN_OF = {"L": "L", "D": "D", "R": "D"}


class _Word(NamedTuple):
    line: int
    text: str

    def error(self, cause: str) -> InputError:
        return InputError(cause, line=self.line)

    def number(self, meaning: str, low: int, high: int) -> int:
        if not re.fullmatch(r"[+-]?[0-9]+", self.text):
            cause = tr_noop("{meaning} must be a whole number, not {text}")
        elif len(self.text) > 20 or not low <= int(self.text) <= high:
            cause = tr_noop("{meaning} must be from {low} to {high:,}, not {text}")
        else:
            return int(self.text)
        raise self.error(tr(cause, meaning=meaning, low=low, high=high, text=quoted(self.text)))


class _Words:
    """An input's words in order. A line may break anywhere but inside an apple or a turn."""

    def __init__(self, text: str) -> None:
        self._rest = self._scan(text)
        self.ahead = next(self._rest, None)
        self.last = _Word(1, "")

    @staticmethod
    def _scan(text: str) -> Iterator[_Word]:
        line, position = 1, 0
        for match in re.finditer(r"\S+", text):
            line += text.count("\n", position, match.start())
            position = match.start()
            yield _Word(line, match[0])

    @property
    def is_mid_line(self) -> bool:
        return self.ahead is not None and self.ahead.line == self.last.line

    def one(self, meaning: str) -> _Word:
        if self.ahead is None:
            raise self.last.error(tr("the input ends here, before {meaning}", meaning=meaning))
        self.last, self.ahead = self.ahead, next(self._rest, None)
        return self.last

    def pair(self, meaning: str, advice: str) -> tuple[_Word, _Word]:
        first = self.one(f"{meaning}; {advice}")
        if not self.is_mid_line:
            cause = tr_noop("expected {meaning}, but found only {text}; {advice}")
            raise first.error(tr(cause, meaning=meaning, text=quoted(first.text), advice=advice))
        return first, self.one(meaning)


def load_puzzle(path: Path | None) -> Puzzle:
    """Read an input from a file, or from standard input for `None`."""
    with naming(path or tr("standard input")):
        return parse_puzzle(read_text(path, limit=MAX_BYTES))


def parse_puzzle(text: str) -> Puzzle:
    check_length(len(text), MAX_BYTES)
    if _is_the_other_problem(text):
        cause = tr("this looks like Baekjoon 10875, the other problem named 뱀; this solves 3190")
        raise InputError(cause, line=3)
    # NFKC reads the full-width digits of East Asian keyboards as digits.
    words = _Words(unicodedata.normalize("NFKC", normalise(text)))
    if words.ahead is None:
        raise words.last.error(tr("the input is empty; it starts with N, the size of the board"))
    size = words.one("N").number(tr("N, the size of the board,"), 1, MAX_SIZE)
    apples = _apples(words, size)
    return Puzzle(size, apples, _turns(words, len(apples)))


def _is_the_other_problem(text: str) -> bool:
    """Whether it is for the similar problem, where a size and a count are followed by turns and no
    apples.
    """
    if not re.fullmatch(r"\s*\d+\s+\d+(\s+\d+\s+[LRlr])+\s*", text[:100_000]):
        return False
    words = text.split()
    return words[1].lstrip("0") == str(len(words) // 2 - 1)


def _apples(words: _Words, size: int) -> tuple[tuple[int, int], ...]:
    word = words.one(tr("K, the number of apples"))
    count = word.number(tr("K, the number of apples,"), 0, MAX_COUNT)
    advice = tr_n(
        "K on line {line} promises {count:,} apple",
        "K on line {line} promises {count:,} apples",
        count,
        line=word.line,
    )
    lines: dict[tuple[int, int], int] = {}
    for number in range(1, count + 1):
        row, column = words.pair(tr("apple {number} as 'row column'", number=number), advice)
        cell = (
            row.number(tr("an apple's row on this board"), 1, size),
            column.number(tr("an apple's column on this board"), 1, size),
        )
        if cell == (1, 1):
            raise row.error(tr("an apple cannot lie on the start cell (1, 1)"))
        if cell in lines:
            raise row.error(
                tr("the apple at {cell} is repeated from line {line}", cell=cell, line=lines[cell])
            )
        lines[cell] = row.line
    return tuple(lines)


def _turns(words: _Words, apple_count: int) -> dict[int, str]:
    starts_line = not words.is_mid_line
    word = words.one(tr("L, the number of turns"))
    count = word.number(tr("L, the number of turns,"), 0, MAX_COUNT)
    advice = tr_n(
        "L on line {line} promises {count:,} turn",
        "L on line {line} promises {count:,} turns",
        count,
        line=word.line,
    )
    if starts_line and words.is_mid_line:
        advice = tr(
            "{advice}, unless that line is an apple beyond the {count} that K promises",
            advice=advice,
            count=apple_count,
        )
    turns: dict[int, str] = {}
    previous = 0
    for number in range(1, count + 1):
        time, letter = words.pair(tr("turn {number} as 'X C'", number=number), advice)
        second = time.number(tr("a turn's time"), 1, MAX_SECOND)
        if second <= previous:
            cause = tr_noop("times must increase, but {time} follows {previous}")
            raise time.error(tr(cause, time=second, previous=previous))
        if letter.text.upper() not in _TURN_OF:
            raise letter.error(
                tr("unknown turn {text}; L is left, D or R is right", text=quoted(letter.text))
            )
        turns[second], previous = _TURN_OF[letter.text.upper()], second
    if words.ahead is not None:
        raise words.ahead.error(
            tr("{text} is left over; {advice}", text=quoted(words.ahead.text), advice=advice)
        )
    return turns
