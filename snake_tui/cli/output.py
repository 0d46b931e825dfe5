"""What commands print."""

import json
import sys
from collections.abc import Sequence

from snake_tui.text import printable


def say(message: str) -> None:
    """One line on standard error."""
    print(f"snake-tui: {printable(message)}", file=sys.stderr)


def show(line: str) -> None:
    """One line for a person, in whatever the terminal's encoding can show of it."""
    encoding = sys.stdout.encoding or "utf-8"
    print(printable(line).encode(encoding, "replace").decode(encoding))


def print_file(text: str) -> None:
    """The text of a file, which is UTF-8 whatever the locale."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Columns of numbers are set to the right."""
    from rich.cells import cell_len

    texts = [
        [f"{value:,}" if isinstance(value, int) else printable(str(value)) for value in row]
        for row in (headings, *rows)
    ]
    widths = [max(map(cell_len, column)) for column in zip(*texts, strict=True)]
    for row in texts:
        cells = []
        for text, width, sample in zip(row, widths, rows[0], strict=True):
            gap = " " * (width - cell_len(text))
            cells.append(gap + text if isinstance(sample, int) else text + gap)
        show("  ".join(cells).rstrip())
