"""Smaller inputs that might still show the same fault."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from snake_tui.puzzle.checker.inputs import is_allowed, size_of
from snake_tui.puzzle.problem import Puzzle

T = TypeVar("T")


def smaller(puzzle: Puzzle) -> Iterator[Puzzle]:
    """The boldest cuts first."""
    return (
        other
        for other in _candidates(puzzle)
        if is_allowed(other) and size_of(other) < size_of(puzzle)
    )


def _candidates(puzzle: Puzzle) -> Iterator[Puzzle]:
    size, apples, turns = puzzle.size, puzzle.apples, list(puzzle.turns.items())
    for fewer in _with_pieces_cut(turns):
        yield Puzzle(size, apples, dict(fewer))
    for kept in _with_pieces_cut(apples):
        yield Puzzle(size, tuple(kept), puzzle.turns)
    for by in _halvings(size - 2):
        yield Puzzle(size - by, tuple(at for at in apples if max(at) <= size - by), puzzle.turns)
    # A stretch of the walk is left out, and all that follows comes so much sooner.
    times = [0, *puzzle.turns]
    for length in (8, 4, 2, 0):
        for first in range(len(turns) - length):
            gap = times[first + length + 1] - times[first]
            for by in {gap - 1, gap // 2, 1, gap - (times[first + 1] - times[first])} - {0}:
                sooner = dict(turns[:first] + [(t - by, c) for t, c in turns[first + length :]])
                yield Puzzle(size, apples, sooner)
                if first == 0:
                    yield Puzzle(size, tuple((row, column - by) for row, column in apples), sooner)


def _with_pieces_cut(items: Sequence[T]) -> Iterator[list[T]]:
    for length in _halvings(len(items)):
        for start in reversed(range(0, len(items), length)):
            yield [*items[:start], *items[start + length :]]


def _halvings(number: int) -> Iterator[int]:
    while number > 0:
        yield number
        number //= 2
