"""A few lines of styled text, of which only those that change are sent to the terminal."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from snake_tui.ui.look.skin import Line

PLAIN, BOLD, DIM, REVERSE = Style(), Style(bold=True), Style(dim=True), Style(reverse=True)
BLANK: Line = ()


class Lines(Widget):
    lines: Sequence[Line] = ()

    @property
    def text(self) -> str:
        return "\n".join("".join(text for text, _ in line) for line in self.lines)

    def show_lines(self, lines: Sequence[Line]) -> None:
        before, self.lines = self.lines, lines
        if len(before) != len(lines):
            self.refresh()
            return
        for y, (old, new) in enumerate(zip(before, lines, strict=True)):
            if old != new:
                self.refresh(Region(0, y, max(width_of(old), width_of(new)), 1))

    def render_line(self, y: int) -> Strip:
        line, base = self.lines[y] if y < len(self.lines) else (), self.rich_style
        strip = Strip([Segment(text, base + style) for text, style in line])
        return strip.adjust_cell_length(self.size.width, base)


class FlowingLines(Lines):
    """Lines that depend on the width, and make the widget as high as they are."""

    def lines_for(self, width: int) -> list[Line]:
        raise NotImplementedError

    def reflow(self) -> None:
        self.on_resize()
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines_for(width))

    def on_resize(self) -> None:
        self.show_lines(self.lines_for(self.size.width))


def width_of(line: Line) -> int:
    return sum(cell_len(text) for text, _ in line)


def padded(line: Line, width: int) -> Line:
    return (*line, (" " * (width - width_of(line)), PLAIN))


def spaced(*groups: Sequence[Line]) -> list[Line]:
    """The groups that have any lines, with a blank line between them."""
    return [line for group in groups if group for line in (BLANK, *group)][1:]


def flowed(items: Sequence[Line], width: int, column: int = 12) -> list[Line]:
    """Lay out items, as many to a line as fit, each starting on a column."""
    lines: list[Line] = []
    for item in items:
        start = -(-(width_of(lines[-1]) + 1) // column) * column if lines else width
        if start + width_of(item) <= width:
            lines[-1] = padded(lines[-1], start) + item
        else:
            lines.append(item)
    return lines
