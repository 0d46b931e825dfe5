"""The chosen Classic game, played by the autopilot on as much of its board as there is room for."""

from snake_tui.levels.twist_revisions import REVISIONS
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.ui.board.demo import Demo
from snake_tui.ui.look.tiles import LARGE, SQUARE

SMALLEST = (12, 10)  # Of the floor. Every twist has room to show itself on this.
WALLS = 2  # The cells that they add to the floor's width and height.


class ClassicPreview(Demo):
    def __init__(self) -> None:
        self._floor, self._wraps = SMALLEST, False
        self._twists: tuple[str, ...] = ()
        super().__init__(CLASSIC.setup(SMALLEST).levels[0], CLASSIC.name, REVISIONS.latest.tuning)

    def show_game(self, floor: tuple[int, int], twists: tuple[str, ...], *, wraps: bool) -> None:
        self._floor, self._twists, self._wraps = floor, twists, wraps
        self.on_resize()

    def on_resize(self) -> None:
        setup = CLASSIC.setup(self._floor_that_fits(), wrap=self._wraps, twists=self._twists)
        if setup.levels[0] != self.level:
            self.play(setup.levels[0])

    def _floor_that_fits(self) -> tuple[int, int]:
        for cell_size in (LARGE, SQUARE):
            width, height = (cells - WALLS for cells in cell_size.capacity(*self.size))
            if width >= SMALLEST[0] and height >= SMALLEST[1]:
                return min(width, self._floor[0]), min(height, self._floor[1])
        return SMALLEST
