"""Tries a program on input after input, and makes the first failure small."""

import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, takewhile
from typing import NamedTuple

from snake_tui.parallel import cores
from snake_tui.puzzle.checker import inputs
from snake_tui.puzzle.checker.misreadings import Reading, explaining
from snake_tui.puzzle.checker.program import Fault, Outcome, Program
from snake_tui.puzzle.checker.shrinking import smaller
from snake_tui.puzzle.problem import Puzzle

SHRINKING_S = 10.0


class Failure(NamedTuple):
    puzzle: Puzzle
    expected: int
    fault: Fault
    outcome: Outcome


class Verdict(NamedTuple):
    tried: int
    failure: Failure | None = None
    reading: Reading | None = None


class Check:
    """`report` hears how many inputs are done, of how many."""

    def __init__(self, program: Program, report: Callable[[int, int], None], seed: int = 0) -> None:
        self._program, self._report = program, report
        self._inputs = inputs.all_inputs(seed)
        self._answers: dict[str, tuple[Puzzle, object]] = {}
        self._pool = ThreadPoolExecutor(cores())

    def run(self) -> Verdict:
        """Raises `InputError` if the program cannot be started."""
        try:
            for done, failure in enumerate(self._try(self._inputs), 1):
                self._report(done, len(self._inputs))
                if failure:
                    return self._diagnose(failure, done)
            return Verdict(len(self._inputs))
        finally:
            self._program.stop.set()
            self._pool.shutdown(cancel_futures=True)

    def _diagnose(self, failure: Failure, tried: int) -> Verdict:
        if failure.fault in (Fault.TIME_LIMIT, Fault.OUTPUT_LIMIT):  # Each try would be as slow.
            return Verdict(tried, failure)
        # One wrong answer can agree with a misreading by chance. All the aimed cases cannot.
        aimed = self._try(it for it in inputs.samples_and_aimed() if it.text not in self._answers)
        deadline, smallest = time.monotonic() + SHRINKING_S, failure
        for found in takewhile(lambda _: time.monotonic() < deadline, aimed):
            if found and found.fault is failure.fault:
                smallest = min(smallest, found, key=lambda it: inputs.size_of(it.puzzle))
        return Verdict(tried, self._shrink(smallest), explaining(self._answers))

    def _shrink(self, failure: Failure) -> Failure:
        deadline = time.monotonic() + SHRINKING_S
        while True:
            untried = (it for it in smaller(failure.puzzle) if it.text not in self._answers)
            for found in self._try(untried):
                if time.monotonic() > deadline:
                    return failure
                if found and found.fault is failure.fault:
                    failure = found
                    break
            else:
                return failure

    def _try(self, puzzles: Iterable[Puzzle]) -> Iterator[Failure | None]:
        """In order, a few at a time."""
        rest = iter(puzzles)
        while not self._program.stop.is_set() and (batch := list(islice(rest, cores()))):
            outcomes = self._pool.map(self._program.run, (puzzle.text for puzzle in batch))
            for puzzle, outcome in zip(batch, outcomes, strict=True):
                self._answers[puzzle.text] = puzzle, None if outcome.fault else outcome.answer
                expected = puzzle.solve()
                fault = outcome.fault or _fault_in(outcome, expected)
                yield Failure(puzzle, expected, fault, outcome) if fault else None


def _fault_in(outcome: Outcome, expected: int) -> Fault | None:
    if isinstance(outcome.answer, int):
        return None if outcome.answer == expected else Fault.WRONG_ANSWER
    return Fault.EXTRA_OUTPUT if outcome.output else Fault.NO_ANSWER
