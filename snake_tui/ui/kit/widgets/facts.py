"""Figures with their names: as lines for a scoreboard, and as a widget for any other screen."""

from collections.abc import Iterable, Mapping, Sequence
from typing import cast

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.renderables.digits import Digits

from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.widgets.lines import BLANK, BOLD, DIM, PLAIN, FlowingLines, padded, width_of
from snake_tui.ui.kit.words import fitted
from snake_tui.ui.look.skin import Line

LARGE_ROWS = 3


def pair(name: str, value: str, width: int) -> Line:
    """A name at the left, which is cut if it must be, and its value at the right."""
    room = width - cell_len(value) - 1
    return (fitted(name, room) + " " if room > 0 else "", PLAIN), (value, BOLD)


def bar(share: float, length: int, ink: Style) -> Line:
    """A bar that is empty only if its share is nothing."""
    least = min(length, 1) if share > 0 else 0
    filled = max(least, int(length * min(1, share)))
    return ("━" * filled, ink), ("·" * (length - filled), DIM)


def upright_bar(eighths: int, row: int) -> str:
    """One row's part of a bar that is so many eighths of a row high. The lowest row is 0."""
    return " ▁▂▃▄▅▆▇█"[max(0, min(8, eighths - 8 * row))]


def meter(name: Line, share: float, count: Line, width: int, ink: Style) -> Line:
    """A name and a count, with a bar in the room between them."""
    return *name, *bar(share, max(0, width - width_of(name + count)), ink), *count


def fits_large(figure: str, width: int, beside: int = 0) -> bool:
    """Whether large digits fit, with a gap before whatever takes so many columns `beside` them."""
    gap = 1 if beside else 0
    return Digits.get_width(figure) + gap + beside <= width


def large(
    figure: str, ink: Style, beside: Sequence[Line], width: int, *, is_ascii: bool
) -> list[Line]:
    """Three lines: a large figure, and up to three short lines at the right.

    In ASCII, or where it would not fit, the figure has the usual size.
    """
    beside = [*beside, *[BLANK] * (LARGE_ROWS - len(beside))]
    rows = ["", figure, ""]
    if not is_ascii and fits_large(figure, width, max(map(width_of, beside))):
        drawn = cast(Iterable[Segment], Digits(figure).render(PLAIN))
        rows = "".join(segment.text for segment in drawn).splitlines()
    return [
        padded(((row, ink + BOLD),), width - width_of(line)) + line
        for row, line in zip(rows, beside, strict=True)
    ]


class Facts(UsesContext, FlowingLines):
    """Names and their values, one to a line, under an optional large figure."""

    COMPONENT_CLASSES = {"facts--figure"}
    _rows: Mapping[str, str] = {}
    _figure = _caption = ""

    def show(self, rows: Mapping[str, str], *, figure: str = "", caption: str = "") -> None:
        """`caption` says what the large `figure` is. It may have up to three lines."""
        self._rows, self._figure, self._caption = rows, figure, caption
        self.reflow()

    def on_mount(self) -> None:
        self.context.looks_changed.subscribe(self, lambda _: self.on_resize())

    def lines_for(self, width: int) -> list[Line]:
        lines = [pair(name, value, width) for name, value in self._rows.items()]
        if not self._figure or not self.is_mounted:
            return lines
        ink = self.get_component_rich_style("facts--figure", partial=True)
        caption: list[Line] = [((row, DIM),) for row in self._caption.splitlines()]
        caption = [BLANK, *caption] if len(caption) < LARGE_ROWS else caption
        is_ascii = self.context.glyphs == "ascii"
        return large(self._figure, ink, caption, width, is_ascii=is_ascii) + lines
