"""The walls of the third generator's Dailies. None has a pocket in which a snake cannot turn."""

from collections.abc import Callable
from typing import NamedTuple

from snake_tui.levels.daily.sketch import HEIGHT, WHOLE, WIDTH, Sketch, cells_in
from snake_tui.levels.drawing import WALL
from snake_tui.translation import tr_noop

_RIGHT, _BOTTOM, _MIDDLE_X, _MIDDLE_Y = WIDTH - 2, HEIGHT - 2, WIDTH // 2, HEIGHT // 2


def _garden(sketch: Sketch) -> None:
    sketch.open_edges()
    sketch.decorate(sketch.chance.between(1, 2))


def _ruins(sketch: Sketch) -> None:
    sketch.decorate(sketch.chance.between(3, 4))


def _hall(sketch: Sketch) -> None:
    wide, tall = sketch.chance.choice(((0, 0), (1, 1), (0, 2), (2, 0)))
    for x in (6, _MIDDLE_X, WIDTH - 7):
        for y in (6, HEIGHT - 7):
            sketch.fill((x - wide // 2, y - tall // 2, x + (wide + 1) // 2, y + (tall + 1) // 2))


def _crossing(sketch: Sketch) -> None:
    arm = sketch.chance.between(3, 5)
    sketch.fill((_MIDDLE_X - arm - 2, _MIDDLE_Y, _MIDDLE_X + arm + 2, _MIDDLE_Y))
    sketch.fill((_MIDDLE_X, _MIDDLE_Y - arm, _MIDDLE_X, _MIDDLE_Y + arm))


def _yard(sketch: Sketch) -> None:
    left, top = sketch.chance.between(5, 6), 5
    right, bottom = WIDTH - 1 - left, HEIGHT - 1 - top
    for x, y in cells_in((left, top, right, bottom)):
        is_gap = abs(x - _MIDDLE_X) <= 2 or abs(y - _MIDDLE_Y) <= 2
        if (x in (left, right) or y in (top, bottom)) and not is_gap:
            sketch.chars[x, y] = WALL


def _lanes(sketch: Sketch) -> None:
    length = sketch.chance.between(11, 14)
    sketch.fill((1, 7, length, 7))
    sketch.fill((WIDTH - 1 - length, HEIGHT - 8, _RIGHT, HEIGHT - 8))


def _lake(sketch: Sketch) -> None:
    radius = sketch.chance.between(3, 4)
    for x, y in cells_in(WHOLE):
        if abs(x - _MIDDLE_X) + abs(y - _MIDDLE_Y) <= radius:
            sketch.chars[x, y] = WALL


def _border(sketch: Sketch) -> None:
    """A wall from the top to the bottom with one wide gap, and a gate on each side."""
    gap = sketch.chance.between(5, _BOTTOM - 8)
    sketch.fill((_MIDDLE_X, 1, _MIDDLE_X, gap - 1))
    sketch.fill((_MIDDLE_X, gap + 5, _MIDDLE_X, _BOTTOM))
    gates = (0, sketch.chance.between(8, 12)), (WIDTH - 1, sketch.chance.between(8, 12))
    sketch.chars |= dict.fromkeys(gates, "G")


def _steps(sketch: Sketch) -> None:
    for n in range(4):
        x, y = 4 + 5 * n, HEIGHT - 6 - 3 * n
        sketch.fill((x, y, x + 1, y + 1))
    if sketch.chance.below(2):
        sketch.open_edges()


class WallPlan(NamedTuple):
    """`place` ends the name of a Daily with one twist. `detour` is how much longer routes are."""

    place: str
    draw: Callable[[Sketch], None]
    detour: float = 1


LAYOUTS = (
    WallPlan(tr_noop("in the garden"), _garden, 0.92),
    WallPlan(tr_noop("in the yard"), _yard, 1.05),
    WallPlan(tr_noop("among the pillars"), _hall),
    WallPlan(tr_noop("down the lanes"), _lanes, 1.14),
    WallPlan(tr_noop("in the ruins"), _ruins, 1.03),
    WallPlan(tr_noop("at the crossing"), _crossing, 1.07),
    WallPlan(tr_noop("on the steps"), _steps, 0.95),
    WallPlan(tr_noop("over the border"), _border, 0.93),
    WallPlan(tr_noop("round the rock"), _lake, 1.03),
)
