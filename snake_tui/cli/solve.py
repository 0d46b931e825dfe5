"""`snake-tui solve`."""

import sys
from argparse import Namespace

from snake_tui.cli.output import print_note
from snake_tui.cli.screens import open_screen, take_keys_from_terminal
from snake_tui.puzzle.narration import trace
from snake_tui.puzzle.reader import load_puzzle
from snake_tui.translation import tr
from snake_tui.ui import routes


def run(arguments: Namespace) -> int:
    path = None if str(arguments.file) == "-" else arguments.file
    if path is None and sys.stdin and sys.stdin.isatty():
        print_note(
            tr(
                "type or paste the input, then press {key}",
                key="Ctrl+Z" if sys.platform == "win32" else "Ctrl+D",
            )
        )
    puzzle = load_puzzle(path)
    if arguments.watch:
        take_keys_from_terminal()
        return open_screen(routes.PUZZLE(puzzle))
    if arguments.trace:
        sys.stdout.writelines(f"{line}\n" for line in trace(puzzle))
    else:
        print(puzzle.solve())
    return 0
