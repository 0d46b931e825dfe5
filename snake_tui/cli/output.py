"""What commands print."""

import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from snake_tui.text import printable


def print_note(message: str) -> None:
    """One line on standard error."""
    print(f"snake-tui: {printable(message)}", file=sys.stderr)


def print_line(line: str) -> None:
    """One line for a person, in whatever the terminal's encoding can show of it."""
    encoding = sys.stdout.encoding or "utf-8"
    print(printable(line).encode(encoding, "replace").decode(encoding))


def print_file(text: str) -> None:
    """The text of a file, which is UTF-8 whatever the locale."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())


def is_standard_output(path: Path | None) -> bool:
    """Whether a path is /dev/stdout, or the very file that the shell sends our output to."""
    with suppress(OSError):
        if path and (found := path.stat()).st_ino:  # On Windows, no pipe or device has a number.
            return os.path.samestat(found, os.fstat(1))
    return False


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Columns of numbers are set to the right. No row is cut or wrapped, as scripts read these."""
    from rich.console import Console
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for heading, sample in zip(headings, rows[0], strict=True):
        table.add_column(heading, justify="right" if isinstance(sample, int) else "left")
    for row in rows:
        table.add_row(*(f"{v:,}" if isinstance(v, int) else printable(str(v)) for v in row))
    console = Console(width=10_000, markup=False, emoji=False)
    for line in console.render_lines(table, pad=False):
        print_line("".join(segment.text for segment in line).rstrip())
