"""Tries a program on input after input, and makes the first failure small."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import takewhile, tee
from typing import NamedTuple

from snake_tui.puzzle.checker import advice, inputs
from snake_tui.puzzle.checker.misreadings import Interpretation, explaining
from snake_tui.puzzle.checker.program import Fault, Program, ProgramResult
from snake_tui.puzzle.checker.shrinking import smaller
from snake_tui.puzzle.problem import Puzzle
from snake_tui.system.processes.parallel import Workers, cores

MOST_WORKERS = 8
SHRINKING_S = 10.0


class Failure(NamedTuple):
    puzzle: Puzzle
    expected: int
    fault: Fault
    outcome: ProgramResult


class CheckResult(NamedTuple):
    tried: int
    failure: Failure | None = None
    reading: Interpretation | None = None
    hint: advice.Advice | None = None


class Check:
    """A check of one program. `report` hears its progress, and setting `stop` ends it early."""

    _workers: Workers

    def __init__(self, program: Program, report: Callable[[int, int], None]) -> None:
        self.stop = threading.Event()
        self._program, self._report = program, report
        self._outcomes: dict[str, tuple[Puzzle, ProgramResult]] = {}

    def run(self) -> CheckResult:
        """Check the program. Raises `InputError` if it cannot be started."""
        try:
            with closing(Workers(min(cores(), MOST_WORKERS))) as self._workers:
                puzzles = inputs.all_inputs()
                for done, failure in enumerate(self._try(puzzles), 1):
                    self._report(done, len(puzzles))
                    if failure:
                        return self._diagnose(failure, done)
                return CheckResult(len(puzzles))
        except (OSError, ValueError) as error:
            raise advice.refusal(self._program, error) from None
        finally:
            self.stop.set()

    def _diagnose(self, failure: Failure, tried: int) -> CheckResult:
        if failure.fault in (Fault.TIME_LIMIT, Fault.OUTPUT_LIMIT):  # Each try would be as slow.
            return CheckResult(tried, failure)
        # One wrong answer can agree with a misreading by chance. All the aimed cases cannot.
        aimed = self._try(
            case for case in inputs.samples_and_aimed() if case.text not in self._outcomes
        )
        deadline, smallest = time.monotonic() + SHRINKING_S, failure
        for found in takewhile(lambda _: time.monotonic() < deadline, aimed):
            if found and found.fault is failure.fault:
                smallest = min(smallest, found, key=lambda failure: inputs.size_of(failure.puzzle))
        outcomes = [outcome for _, outcome in self._outcomes.values()]
        if hint := advice.hint_for(self._program, smallest.outcome, outcomes):
            return CheckResult(tried, smallest, hint=hint)
        smallest = self._shrink(smallest)
        answers = [
            (given, None if got.fault else got.number) for given, got in self._outcomes.values()
        ]
        return CheckResult(tried, smallest, explaining(answers))

    def _shrink(self, failure: Failure) -> Failure:
        deadline = time.monotonic() + SHRINKING_S
        while True:
            untried = (less for less in smaller(failure.puzzle) if less.text not in self._outcomes)
            for found in self._try(untried):
                if time.monotonic() > deadline:
                    return failure
                if found and found.fault is failure.fault:
                    failure = found
                    break
            else:
                return failure

    def _try(self, puzzles: Iterable[Puzzle]) -> Iterator[Failure | None]:
        """Run the program on inputs in order, a few at a time."""
        asked, answered = tee(takewhile(lambda _: not self.stop.is_set(), puzzles))
        texts, workers = (puzzle.text for puzzle in asked), self._workers
        outcomes = workers.results(self._program.run, texts, self.stop.is_set, workers.count + 1)
        for outcome, puzzle in zip(outcomes, answered, strict=False):
            self._outcomes[puzzle.text] = puzzle, outcome
            expected = puzzle.solve()
            fault = outcome.fault or _fault_in(outcome, expected)
            yield Failure(puzzle, expected, fault, outcome) if fault else None


def _fault_in(outcome: ProgramResult, expected: int) -> Fault | None:
    if outcome.number is not None:
        return None if outcome.number == expected else Fault.WRONG_ANSWER
    return Fault.EXTRA_OUTPUT if outcome.output else Fault.NO_ANSWER
