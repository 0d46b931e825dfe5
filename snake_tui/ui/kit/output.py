"""The way to the terminal that goes round Textual's compositor.

The compositor sends a changed row from its left edge, and takes 2 ms for the smallest frame. A
gliding snake changes three cells sixty times a second, so the board writes those itself.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from textual.color import TRANSPARENT
from textual.filter import LineFilter
from textual.strip import Strip

if TYPE_CHECKING:
    from snake_tui.ui.look.skin import Line

_TWO_COLOURS = re.compile(r"(38;5;\d+|38;2;\d+;\d+;\d+);(48;5;\d+|48;2;\d+;\d+;\d+)m")


@dataclass
class Output:
    """The direct way to the terminal. `write` is `None` unless a real one shows the app."""

    is_backed_up: Callable[[], bool]
    write: Callable[[str], None] | None = None


class ScreenPatch(NamedTuple):
    """A few characters at a place on the terminal, and the codes of their style."""

    codes: str
    row: int
    column: int
    text: str


@lru_cache(4096)
def coded(line: Line, console: Console, *filters: LineFilter) -> list[tuple[str, int, str]]:
    """Each span's codes, the column that it starts at, and its text."""
    strip, spans, column = Strip([Segment(*span) for span in line]).simplify(), [], 0
    for line_filter in filters:
        strip = strip.apply_filter(line_filter, TRANSPARENT)
    for text, style, _ in strip:
        codes = Strip([Segment("\0", style)]).render(console).partition("\0")[0]
        spans.append((codes.removeprefix("\x1b[") or "m", column, text))
        column += cell_len(text)
    return spans


def as_text(patches: Iterable[ScreenPatch]) -> str:
    """The patches as terminal output. Those of one style go together, so that it is sent once."""
    parts, codes, cursor = [], "", (-1, -1)
    for patch in sorted(patches):
        if patch.codes != codes:
            parts.append(_change(codes, codes := patch.codes))
        if patch.row != cursor[0]:
            parts.append(f"\x1b[{patch.row + 1};{patch.column + 1}H")
        elif patch.column != cursor[1]:
            parts.append(f"\x1b[{patch.column + 1}G")
        parts.append(patch.text)
        cursor = patch.row, patch.column + cell_len(patch.text)
    return "".join(parts) + "\x1b[0m\x1b[H"  # An input method draws at the cursor.


@lru_cache(1024)
def _change(before: str, after: str) -> str:
    """From one style to another. Between two plain pairs of colours, only what differs."""
    old, new = _TWO_COLOURS.fullmatch(before), _TWO_COLOURS.fullmatch(after)
    if not (old and new):
        return "\x1b[0;" + after
    differing = (now for now, was in zip(new.groups(), old.groups(), strict=True) if now != was)
    return f"\x1b[{';'.join(differing)}m"
