"""A few lines of words with a board, on rows where they hide nothing."""

from collections.abc import Callable

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from snake_tui.ui.kit.words import centred

MARGIN = 2


class Banner:
    """`placed` has the lines that have found a row. The rest are `left_over`."""

    def __init__(self) -> None:
        self.lines: tuple[str, ...] = ()
        self.placed: dict[Region, str] = {}
        self.left_over: list[str] = []

    def place(self, room: Region, frame: Region, is_plain_wall: Callable[[Region], bool]) -> None:
        """Use the rows round the map, and then its outer wall. The last lines have first pick."""
        fitting = [line for line in self.lines if cell_len(line) <= room.width]
        width = min(room.width, max(map(cell_len, fitting), default=0) + 2 * MARGIN)
        above = range(frame.y - 1, frame.y - 1 - len(fitting), -1)
        below = range(frame.bottom, frame.bottom + len(fitting))
        rows = [
            Region((room.width - width) // 2, y, width, 1)
            for y in dict.fromkeys((*above, *below, frame.y, frame.bottom - 1))
            if fitting and y in room.line_range
        ]
        free = [row for row in rows if not row.overlaps(frame) or is_plain_wall(row)]
        lowest_first = sorted(free[: len(fitting)], key=lambda row: -row.y)
        self.placed = dict(zip(lowest_first, reversed(fitting), strict=False))
        self.left_over = [line for line in self.lines if line not in self.placed.values()]

    def over(self, strip: Strip, y: int, style: Style) -> Strip:
        for (left, top, width, _), line in self.placed.items():
            if top == y:
                words = Segment(centred(line, width), style + Style(reverse=True, bold=True))
                return Strip.join([strip.crop(0, left), Strip([words]), strip.crop(left + width)])
        return strip
