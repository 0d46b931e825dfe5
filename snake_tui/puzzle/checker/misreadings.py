"""The usual misreadings of the problem, each as the game that it leads to."""

from collections import deque
from collections.abc import Collection, Iterator
from enum import StrEnum
from itertools import count, zip_longest
from typing import NamedTuple

from snake_tui.puzzle.problem import Puzzle
from snake_tui.translation import tr_noop


class Mistake(StrEnum):
    TAIL_FIRST = "tail-moves-first"
    APPLE_STAYS = "apple-not-removed"
    SWAPPED_AXES = "row-column-swapped"
    SWAPPED_TURNS = "left-right-swapped"
    TURN_FIRST = "turns-before-moving"
    OFF_BY_ONE = "off-by-one"
    STOPS_EARLY = "stops-after-last-turn"


# What the program seems to do, and what really happens at the second where that first matters.
EXPLANATIONS = {
    Mistake.TAIL_FIRST: (
        tr_noop("It seems to move the tail before checking for a collision."),
        tr_noop("The tail has not moved yet, so the head runs into it."),
    ),
    Mistake.APPLE_STAYS: (
        tr_noop("It seems not to remove an apple that has been eaten."),
        tr_noop("The apple that lay here is gone, so the snake does not grow."),
    ),
    Mistake.SWAPPED_AXES: (
        tr_noop("It seems to swap the row and the column of an apple."),
        tr_noop("An apple's row comes first. Read the other way, the length differs from here on."),
    ),
    Mistake.SWAPPED_TURNS: (
        tr_noop("It seems to swap L and D."),
        tr_noop("L is the snake's own left and D its right. Swapped, it goes the other way here."),
    ),
    Mistake.TURN_FIRST: (
        tr_noop("It seems to turn before moving."),
        tr_noop("The snake moves first, and turns only when the second has ended."),
    ),
    Mistake.OFF_BY_ONE: (
        tr_noop("It seems to be off by one second."),
        tr_noop("Seconds count from 1, and the one in which the snake crashes counts too."),
    ),
    Mistake.STOPS_EARLY: (
        tr_noop("It seems to stop after the last turn."),
        tr_noop("The turns have run out, but the snake goes on until it crashes."),
    ),
}


class Interpretation(NamedTuple):
    """One way to read the problem. `delay` shifts every turn; `extra` is added to the answer."""

    mistake: Mistake | None = None
    delay: int = 0
    extra: int = 0

    def seconds(self, puzzle: Puzzle) -> Iterator[tuple[int, int, int]]:
        """The head's row and column and the length, after each second that is survived."""
        mistake, body, (down, across) = self.mistake, deque([(1, 1)]), (0, 1)
        apples = {at[::-1] if mistake is Mistake.SWAPPED_AXES else at for at in puzzle.apples}
        for second in count(1):
            if letter := puzzle.turns.get(second - 1 - self.delay):
                is_left = (letter == "L") != (mistake is Mistake.SWAPPED_TURNS)
                down, across = (-across, down) if is_left else (across, -down)
            head = row, column = body[-1][0] + down, body[-1][1] + across
            is_tail = mistake is Mistake.TAIL_FIRST and head == body[0]
            if not (1 <= row <= puzzle.size and 1 <= column <= puzzle.size) or (
                head in body and not is_tail
            ):
                return
            body.append(head)
            if head not in apples:
                body.popleft()
            elif mistake is not Mistake.APPLE_STAYS:
                apples.remove(head)
            yield row, column, len(body)

    def answer(self, puzzle: Puzzle) -> int:
        end = 1 + sum(1 for _ in self.seconds(puzzle))
        if self.mistake is Mistake.STOPS_EARLY:
            return min(end, max(puzzle.turns) + self.extra)
        return end + self.extra

    def first_difference(self, puzzle: Puzzle) -> int:
        """The second at which this reading first matters."""
        if self.mistake is Mistake.STOPS_EARLY:
            return max(puzzle.turns) + 1
        pairs = enumerate(zip_longest(self.seconds(puzzle), RIGHT.seconds(puzzle)), 1)
        return next(
            (second for second, (one, other) in pairs if one != other), RIGHT.answer(puzzle)
        )


RIGHT = Interpretation()
MISREADINGS = (
    *map(
        Interpretation,
        (Mistake.TAIL_FIRST, Mistake.APPLE_STAYS, Mistake.SWAPPED_AXES, Mistake.SWAPPED_TURNS),
    ),
    Interpretation(Mistake.TURN_FIRST, delay=-1),
    Interpretation(Mistake.OFF_BY_ONE, extra=-1),
    Interpretation(Mistake.OFF_BY_ONE, extra=1),
    Interpretation(Mistake.OFF_BY_ONE, delay=1),
    Interpretation(Mistake.STOPS_EARLY),
    Interpretation(Mistake.STOPS_EARLY, extra=1),
)


def explaining(answers: Collection[tuple[Puzzle, int | None]]) -> Interpretation | None:
    """The misreading that gives every one of these answers, if one does."""
    fits = (
        reading
        for reading in MISREADINGS
        if all(reading.answer(puzzle) == got for puzzle, got in answers)
    )
    return next(fits, None)
