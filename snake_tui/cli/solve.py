"""`snake-tui solve`."""

import sys
from argparse import Namespace

from snake_tui.cli.output import say
from snake_tui.puzzle.narration import trace
from snake_tui.puzzle.reader import load_puzzle


def run(arguments: Namespace) -> int:
    path = None if str(arguments.file) == "-" else arguments.file
    if path is None and sys.stdin and sys.stdin.isatty():
        say(f"type or paste the input, then press Ctrl+{'Z' if sys.platform == 'win32' else 'D'}")
    puzzle = load_puzzle(path)
    if arguments.watch:
        from snake_tui.cli.screens import watch_puzzle

        return watch_puzzle(puzzle)
    if arguments.trace:
        sys.stdout.writelines(f"{line}\n" for line in trace(puzzle))
    else:
        print(puzzle.solve())
    return 0
