"""The puzzle's board, with its rows and columns numbered as the problem numbers them."""

from dataclasses import replace

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from snake_tui.engine import Game
from snake_tui.puzzle.problem import Puzzle
from snake_tui.ui.board.widget import Board
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.kit.widgets.lines import DIM
from snake_tui.ui.look.tiles import LARGE, NUMBERED, SQUARE

LARGEST_PREVIEW = 100  # The problem's own limit. A larger board is too slow to set at each key.
_HERE = Style(bold=True, reverse=True)


class RuledBoard(Board):
    def gutter_size(self) -> tuple[int, int]:
        return len(str(self.scene.height if self.scene else 0)) + 1, 1

    def render_line(self, y: int) -> Strip:
        strip, frame, view = super().render_line(y), self.frame, self.view
        if self.scene is None or not frame.y - 1 <= y < frame.bottom:
            return strip
        (head_x, head_y), (columns, rows, _) = self.scene.focus, self.cell_size
        if y >= frame.y:
            row, part = divmod(y - frame.y, rows)
            number = str(view.y + row + 1)
            here = view.y + row == head_y
            return strip if part else self._write(strip, frame.x - 1 - len(number), number, here)
        # Where numbers are too wide for their cells, every other one is left out.
        every = 1 if len(str(view.right)) < columns else 2
        for x in range(view.x + (view.x - head_x) % every, view.right, every):
            number = str(x + 1)
            left = frame.x + (x - view.x) * columns + max(0, 2 - len(number))
            left = min(left, frame.right - len(number))
            strip = self._write(strip, left, number, x == head_x)
        return strip

    def _write(self, strip: Strip, left: int, number: str, is_head: bool) -> Strip:
        right = left + len(number)
        if left < 0 or right > strip.cell_length:
            return strip
        label = Strip([Segment(number, self.rich_style + (_HERE if is_head else DIM))])
        return Strip.join([strip.crop(0, left), label, strip.crop(right)])


class StartingBoard(RuledBoard):
    """An input's board before the first move."""

    def __init__(self) -> None:
        super().__init__(cell_sizes=(LARGE, NUMBERED, SQUARE))

    def show_puzzle(self, puzzle: Puzzle | None) -> None:
        if puzzle and puzzle.size <= LARGEST_PREVIEW:
            [level] = replace(puzzle, turns={}).record().setup.levels
            self.show(WorldScene(Game(level).world))
        else:
            self.show(None)
