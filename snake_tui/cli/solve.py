"""`snake-tui solve`."""

import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from snake_tui.cli.output import print_json, print_line, print_note
from snake_tui.cli.progress_bar import progress_bar
from snake_tui.cli.screens import open_screen, take_keys_from_terminal
from snake_tui.errors import InputError
from snake_tui.puzzle.narration import trace
from snake_tui.puzzle.reader import load_puzzle
from snake_tui.translation import tr
from snake_tui.ui import routes
from snake_tui.ui.terminal.native import native


def run(arguments: Namespace) -> int:
    if arguments.check is not None:
        return _check(arguments)
    for option, value in (("--json", arguments.json), ("--time-limit", arguments.time_limit)):
        if value:
            raise InputError(tr("{option} needs {other}", option=option, other="--check"))
    path = None if str(arguments.file) == "-" else arguments.file
    if path is None and native.is_terminal(0):
        print_note(tr("type or paste the input, then press {key}", key=native.END_OF_INPUT_KEY))
    puzzle = load_puzzle(path)
    if arguments.watch:
        take_keys_from_terminal()
        return open_screen(routes.PUZZLE(puzzle, None))
    if arguments.trace:
        sys.stdout.writelines(f"{line}\n" for line in trace(puzzle))
    else:
        with progress_bar(tr("Solving")) as report:
            answer = puzzle.solve(report)
        print(answer)
    return 0


def _check(arguments: Namespace) -> int:
    from snake_tui.puzzle.checker import report
    from snake_tui.puzzle.checker.check import Check
    from snake_tui.puzzle.checker.program import USUAL_TIME_LIMIT_S, Program

    if arguments.file:
        raise InputError(tr('put the whole command in quotes, as in --check "python my.py"'))
    if arguments.trace:
        raise InputError(tr("{option} does not go with {other}", option="--trace", other="--check"))
    program = Program(arguments.check, arguments.time_limit or USUAL_TIME_LIMIT_S)
    with _ending_in_order(), progress_bar(tr("Checking"), quiet_s=0) as show_progress:
        verdict = Check(program, show_progress or (lambda *_: None)).run()
    if arguments.json:
        print_json(report.as_json(verdict))
    else:
        for line in report.as_lines(verdict):
            print_line(line)
    if verdict.failure and arguments.watch:
        sys.stdout.flush()
        open_screen(routes.PUZZLE(verdict.failure.puzzle, report.remark(verdict, verdict.failure)))
    return 1 if verdict.failure else 0


@contextmanager
def _ending_in_order() -> Iterator[None]:
    """Being told to end is taken as Ctrl+C, so that the progress bar gives the cursor back."""
    numbers = native.ENDING_SIGNALS
    before = {number: signal.signal(number, signal.default_int_handler) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
