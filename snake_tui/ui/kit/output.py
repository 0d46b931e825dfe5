"""The way to the terminal that goes round Textual's compositor.

The compositor sends a changed row from its left edge, and takes 2 ms for the smallest frame. A
gliding snake changes three cells sixty times a second, so the board writes those itself. It
also has the terminal move a picture that scrolls, which takes a quarter of the bytes.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from textual.color import TRANSPARENT
from textual.filter import LineFilter
from textual.geometry import Region
from textual.strip import Strip

if TYPE_CHECKING:
    from snake_tui.ui.look.skin import Line

_TWO_COLOURS = re.compile(r"(38;5;\d+|38;2;\d+;\d+;\d+);(48;5;\d+|48;2;\d+;\d+;\d+)m")


@dataclass
class Output:
    """The direct way to the terminal. `write` is `None` unless a real one shows the app."""

    is_backed_up: Callable[[], bool]
    write: Callable[[str], None] | None = None


# The codes of a style, a row, a first column, some characters, and the columns that they take.
# It is a plain tuple, as a moving picture makes a thousand a second.
ScreenPatch = tuple[str, int, int, str, int]


@lru_cache(4096)
def coded(line: Line, console: Console, *filters: LineFilter) -> list[ScreenPatch]:
    """A line as patches, as if it began at the top left of the terminal."""
    strip, patches, column = Strip([Segment(*span) for span in line]).simplify(), [], 0
    for line_filter in filters:
        strip = strip.apply_filter(line_filter, TRANSPARENT)
    for text, style, _ in strip:
        codes = Strip([Segment("\0", style)]).render(console).partition("\0")[0]
        patches.append((codes.removeprefix("\x1b[") or "m", 0, column, text, cell_len(text)))
        column += cell_len(text)
    return patches


def as_text(patches: Iterable[ScreenPatch]) -> str:
    """The patches as terminal output. Those of one style go together, so that it is sent once."""
    parts, style, cursor_row, cursor_column = [], "", -1, -1
    for codes, row, column, text, width in sorted(patches):
        if codes != style:
            parts.append(_change(style, codes))
        if row != cursor_row:
            parts.append(f"\x1b[{row + 1};{column + 1}H")
        elif column != cursor_column:
            parts.append(f"\x1b[{column + 1}G")
        parts.append(text)
        style, cursor_row, cursor_column = codes, row, column + width
    return "".join(parts) + "\x1b[0m\x1b[H"  # An input method draws at the cursor.


@lru_cache(64)
def moving_up(area: Region, rows: int) -> str:
    """Codes that move whole rows of the terminal up, or down if `rows` is negative.

    The rows that come in must then be painted: terminals differ on their colour.
    """
    delete_or_insert = f"\x1b[{abs(rows)}{'M' if rows > 0 else 'L'}"
    return f"\x1b[{area.y + 1};{area.bottom}r\x1b[{area.y + 1}H{delete_or_insert}\x1b[r"


@lru_cache(64)
def moving_left(area: Region, columns: int, screen_width: int) -> str:
    """Likewise for moving an area left or right. What is beside it stays where it is."""
    delete, insert = f"\x1b[{abs(columns)}P", f"\x1b[{abs(columns)}@"
    if area.width == screen_width:  # Nothing is beside it, and the cursor stays at the left edge.
        return f"\x1b[{area.y + 1}H" + "\n".join([delete if columns > 0 else insert] * area.height)
    ends = area.x + 1, area.right - abs(columns) + 1
    delete_at, insert_at = ends if columns > 0 else reversed(ends)
    return "".join(
        f"\x1b[{row + 1};{delete_at}H{delete}\x1b[{insert_at}G{insert}" for row in area.line_range
    )


@lru_cache(1024)
def _change(before: str, after: str) -> str:
    """From one style to another. Between two plain pairs of colours, only what differs."""
    old, new = _TWO_COLOURS.fullmatch(before), _TWO_COLOURS.fullmatch(after)
    if not (old and new):
        return "\x1b[0;" + after
    differing = (now for now, was in zip(new.groups(), old.groups(), strict=True) if now != was)
    return f"\x1b[{';'.join(differing)}m"
