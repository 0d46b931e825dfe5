"""The way to the terminal that goes round Textual's compositor.

The compositor sends a changed row from its left edge, and takes 2 ms for the smallest frame. A
gliding snake changes three cells sixty times a second, so the board writes those itself. It
also has the terminal move a picture that scrolls, which takes a quarter of the bytes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual.color import TRANSPARENT
from textual.filter import LineFilter
from textual.geometry import Region
from textual.strip import Strip

from snake_tui.ui.kit.pens import Pen, change

if TYPE_CHECKING:
    from snake_tui.ui.look.skin import Line

_NOWHERE = -2  # No row comes next after it.
_NEXT_ROW = "\v"  # It is a line feed, but one to which the system adds no carriage return.


@dataclass
class Output:
    """The direct way to the terminal. `write` is `None` unless a real one shows the app."""

    is_backed_up: Callable[[], bool]
    write: Callable[[str], None] | None = None


# A pen's group, a row, a first column, some characters, the columns that they take, and the pen.
# It is a plain tuple, as a moving picture makes a thousand a second.
ScreenPatch = tuple[str, int, int, str, int, Pen]


def coded(line: Line, console: Console, *filters: LineFilter) -> list[ScreenPatch]:
    """A line as patches, as if it began at the top left of the terminal."""
    segments, patches, column = list(Segment.simplify(Segment(*span) for span in line)), [], 0
    for line_filter in filters:
        segments = line_filter.apply(segments, TRANSPARENT)
    for text, style, _ in segments:
        group, pen = _pen_for(style, console, is_blank=text.isspace())
        patches.append((group, 0, column, text, width := cell_len(text), pen))
        column += width
    return patches


@lru_cache(2048)
def _pen_for(style: Style | None, console: Console, *, is_blank: bool) -> tuple[str, Pen]:
    codes = Strip([Segment("\0", style)]).render(console).partition("\0")[0]
    codes = codes.removeprefix("\x1b[").removesuffix("m")
    pen = Pen.of(codes)
    if is_blank and pen.paper:
        pen = Pen(pen.paper)
    elif not pen.ink:  # It needs the terminal's own ink, and not whichever is held.
        pen = Pen(codes=codes or "0")
    return pen.group, pen


def as_text(patches: Iterable[ScreenPatch]) -> str:
    """The patches as terminal output. Those of a group go together, to name fewer colours."""
    parts, held, last_pen, cursor_row, cursor_column = [], Pen(), None, _NOWHERE, _NOWHERE
    for _, row, column, text, width, pen in sorted(patches):
        if pen != last_pen:
            codes, held = change(held, pen)
            parts.append(codes)
        if row != cursor_row or column != cursor_column:
            parts.append(_going(row - cursor_row, column - cursor_column, row, column))
        parts.append(text)
        last_pen, cursor_row, cursor_column = pen, row, column + width
    return "".join(parts) + "\x1b[m\x1b[H"  # An input method draws at the cursor.


def _going(down: int, across: int, row: int, column: int) -> str:
    """The shortest of the codes that take the cursor so far down and across, to this place."""
    if down == 0:
        return f"\x1b[{across}C" if 0 < across < 10 else f"\x1b[{column + 1}G"
    if down == 1:
        return _NEXT_ROW + (f"\x1b[{column + 1}G" if column else "\r")
    return f"\x1b[{row + 1};{column + 1}H"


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
        code = delete if columns > 0 else insert
        return f"\x1b[{area.y + 1}H" + _NEXT_ROW.join([code] * area.height)
    ends = area.x + 1, area.right - abs(columns) + 1
    delete_at, insert_at = ends if columns > 0 else reversed(ends)
    return "".join(
        f"\x1b[{row + 1};{delete_at}H{delete}\x1b[{insert_at}G{insert}" for row in area.line_range
    )
