"""How many wrong programs the checker's inputs catch, and how long a right one takes.

A mutant that passes is tried on some 10,000 other inputs. If one of those tells it from the
original, it was missed. Usage: python -m tests.benchmarks.checker
"""

import difflib
import shlex
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import combinations, product

from snake_tui.puzzle.checker import inputs
from snake_tui.puzzle.checker.check import Check
from snake_tui.puzzle.checker.misreadings import RIGHT
from snake_tui.puzzle.checker.program import Program
from snake_tui.puzzle.problem import Puzzle
from tests.benchmarks.mutants import SOLUTIONS, first_failure, mutants

OTHER_SEEDS = range(1, 21)


def with_answers(puzzles):
    return list({puzzle.text: RIGHT.answer(puzzle) for puzzle in puzzles}.items())


@cache
def own_cases():
    return with_answers(inputs.all_inputs())


@cache
def other_cases():
    """Every short game on the two smallest boards, and the generators with other seeds."""
    puzzles = []
    for size, seconds, counts in ((2, 5, range(4)), (3, 4, (0, 3, 8))):
        cells = list(product(range(1, size + 1), repeat=2))[1:]
        layouts = [layout for count in counts for layout in combinations(cells, count)]
        for apples, letters in product(layouts, product(" LD", repeat=seconds)):
            turns = {second: letter for second, letter in enumerate(letters, 1) if letter != " "}
            puzzles += [Puzzle(size, apples, turns)] * bool(turns)
    return with_answers(
        [*puzzles, *(puzzle for n in OTHER_SEEDS for puzzle in inputs.all_inputs(n))]
    )


def verdict(mutant):
    if first_failure(mutant, own_cases()):
        return "caught", None
    telling = first_failure(mutant, other_cases())
    return ("missed", telling) if telling else ("the same", None)


def main():
    missed = 0
    print(f"{len(own_cases())} inputs, and {len(other_cases())} others")
    for path in SOLUTIONS:
        source = path.read_text()
        assert first_failure(source, own_cases() + other_cases()) is None
        changed = mutants(source)
        with ProcessPoolExecutor() as pool:
            verdicts = list(pool.map(verdict, changed))
        kinds = [kind for kind, _ in verdicts]
        print(path.stem, {kind: kinds.count(kind) for kind in ("caught", "the same", "missed")})
        for mutant, (_, telling) in zip(changed, verdicts, strict=True):
            if telling:
                missed += 1
                lines = difflib.ndiff(changed[0].splitlines(), mutant.splitlines())
                print(*(line for line in lines if line[0] == "+"), telling.split()[:30], flush=True)
    start = time.perf_counter()
    program = Program(shlex.join([sys.executable, str(SOLUTIONS[0])]), 5)
    assert Check(program, lambda *_: None).run().failure is None
    print(f"A right Python program passes in {time.perf_counter() - start:.1f} s")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
