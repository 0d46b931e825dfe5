"""The board beside the title's menu. It is loaded only after the first frame."""

from textual.geometry import Size

from snake_tui.engine import AppleKind, Level
from snake_tui.engine.level import AppleRules
from snake_tui.engine.missions import Mission
from snake_tui.levels.stage_words import FIRST_WORLD
from snake_tui.ui.board.demo import LONGEST, Demo
from snake_tui.ui.look.tiles import LARGE, SQUARE

LEAST_SIDE = 13  # In cells.
_APPLES = AppleRules(
    count=3, min_growth=2, life_ms=12_000, odds=((AppleKind.POISON, 1), (AppleKind.GOLDEN, 2))
)


class TitleGarden(Demo):
    """A demo whose map is made to fill its room, so that it is level with the menu's panel."""

    def __init__(self, room: Size) -> None:
        super().__init__(garden_for(room), FIRST_WORLD)

    def on_resize(self) -> None:
        if self.size.area and (level := garden_for(self.size)) != self.level:
            self.play(level)


def garden_for(room: Size) -> Level:
    """A hedge with a gate on either side, and four corners of hedge round a golden apple."""
    cell = LARGE if min(LARGE.capacity(*room)) >= LEAST_SIDE else SQUARE
    width, height = (max(LEAST_SIDE, side) for side in cell.capacity(*room))
    right, bottom = width - 1, height - 1
    hedge = {(x, y) for x in range(width) for y in (0, bottom)}
    hedge |= {(x, y) for x in (0, right) for y in range(height)}
    left, top = width // 4, max(4, height // 4)
    for x, y in ((left, top), (left + 1, top), (left, top + 1)):
        hedge |= {(x, y), (right - x, y), (x, bottom - y), (right - x, bottom - y)}
    gates = (0, height // 2), (right, height // 2)
    return Level(
        name="Title",
        width=width,
        height=height,
        snake=tuple((x, 2) for x in range(6, 1, -1)),
        walls=frozenset(hedge),
        drawn_apples=(
            ((right - 2, 2), AppleKind.GROWTH),
            ((width // 2, height // 2), AppleKind.GOLDEN),
        ),
        drawn_gates=gates,
        tick_ms=180,
        apples=_APPLES,
        mission=Mission(length=LONGEST, gates=3),
    )
