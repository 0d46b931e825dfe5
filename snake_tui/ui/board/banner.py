"""A few words over a board, and the place where they hide least."""

from collections.abc import Callable, Iterable

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from snake_tui.engine import Cell
from snake_tui.ui.board.scenes import Scene
from snake_tui.ui.kit.words import centred
from snake_tui.ui.look.kinds import Kind

NEAR = 2  # So many cells round the head are kept clear too.
_GROUND = (Kind.FLOOR, Kind.DARK, Kind.WALL, Kind.IMMUNE, Kind.TRACK)


class Banner:
    def __init__(self) -> None:
        self.lines: tuple[str, ...] = ()
        self.region = Region()

    def place(self, room: Region, frame: Region, hidden_by: Callable[[Region], int]) -> None:
        """Put the banner beside the map if there is room, or else along its top or bottom edge.

        It stays where it is for as long as it hides nothing.
        """
        if not self.lines:
            self.region = Region()
            return
        width, height = max(map(cell_len, self.lines)) + 4, len(self.lines)
        xs = (room.width - width) // 2, frame.x, frame.right - width
        ys = frame.y - height, frame.y, frame.bottom - height
        places = [
            Region(x, y, width, height).translate_inside(room).intersection(room)
            for x in xs
            for y in ys
        ]
        if self.region not in places or hidden_by(self.region):
            self.region = min(places, key=hidden_by)

    def over(self, strip: Strip, y: int, style: Style) -> Strip:
        if y not in self.region.line_range:
            return strip
        left, top, width, _ = self.region
        text, style = centred(self.lines[y - top], width), style + Style(reverse=True, bold=True)
        words = Strip([Segment(text, style)]).crop(0, width)
        return Strip.join([strip.crop(0, left), words, strip.crop(left + width)])


def importance(scene: Scene, cells: Iterable[Cell]) -> int:
    x, y = scene.focus
    return sum(
        (scene.tile(cell).kind not in _GROUND) + (max(abs(cell[0] - x), abs(cell[1] - y)) <= NEAR)
        for cell in cells
    )
