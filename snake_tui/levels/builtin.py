"""The levels that come with the game."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from snake_tui.engine import AppleRules, Level
from snake_tui.levels.drawing import FLOOR, HEAD, MAX_HEIGHT, MAX_WIDTH, read_map, walled_room
from snake_tui.levels.errors import LevelError
from snake_tui.levels.reader import read_level
from snake_tui.translation import tr, tr_noop


class StageWords(NamedTuple):
    """What is said of a stage on screen. Its file holds only what is played."""

    name: str
    idea: str


STAGES = (
    StageWords(
        tr_noop("First Steps"),
        tr_noop("One wall and plenty of room. Grow before you touch poison."),
    ),
    StageWords(
        tr_noop("Pillars"), tr_noop("Weave between the columns. Their sides can open as gates.")
    ),
    StageWords(
        tr_noop("Two Rooms"),
        tr_noop("No door joins the rooms. The only way across is the pair of gates."),
    ),
    StageWords(
        tr_noop("Side Doors"),
        tr_noop("Leave by a gap in the border and come back opposite. Golden apples count double."),
    ),
    StageWords(
        tr_noop("Crossroads"),
        tr_noop("Four yards round a cross. A gate is often the short way over."),
    ),
    StageWords(
        tr_noop("Switchback"),
        tr_noop("Long bends, and the first reverse apples: they swap your head and tail."),
    ),
    StageWords(
        tr_noop("Open Sea"),
        tr_noop("No border at all, only reefs. Every edge leads to the other side."),
    ),
    StageWords(
        tr_noop("The Keep"),
        tr_noop("A walled court with four doors. Mind your tail in the doorways."),
    ),
    StageWords(
        tr_noop("Spiral"),
        tr_noop("The long way in is very long. Let the gates carry you between the coils."),
    ),
    StageWords(
        tr_noop("Hourglass"),
        tr_noop("Stepped walls pinch the middle. Slip through the cracks or brave the waist."),
    ),
    StageWords(
        tr_noop("Nine Cells"),
        tr_noop("Nine rooms and narrow doors. Plan the way out before you go in."),
    ),
    StageWords(tr_noop("Serpent's Den"), tr_noop("Everything you have learned, at full speed.")),
)
STAGE_COUNT = len(STAGES)
CLASSIC_SIZE = (20, 14)
SMALLEST_CLASSIC = (4, 3)
LARGEST_CLASSIC = (MAX_WIDTH - 2, MAX_HEIGHT - 2)

_FOLDER = Path(__file__).parent / "stages"


def _text(name: str) -> str:
    return (_FOLDER / f"{name}.toml").read_text(encoding="utf-8")


@cache
def stage(number: int) -> Level:
    return read_level(_text(f"{number:02}"))


def campaign() -> tuple[Level, ...]:
    return tuple(stage(number) for number in range(1, STAGE_COUNT + 1))


def original() -> Level:
    return read_level(_text("original"))


def classic(size: tuple[int, int] = CLASSIC_SIZE, *, wrap: bool = False) -> Level:
    """An empty board. The size counts floor, so a walled one is two cells larger each way."""
    width, height = size
    (min_width, min_height), (max_width, max_height) = SMALLEST_CLASSIC, LARGEST_CLASSIC
    if not (min_width <= width <= max_width and min_height <= height <= max_height):
        least, most = f"{min_width}x{min_height}", f"{max_width}x{max_height}"
        cause = tr_noop("a Classic board is from {least} to {most}, not {width}x{height}")
        raise LevelError(tr(cause, least=least, most=most, width=width, height=height))
    rows = [FLOOR * width] * height if wrap else walled_room(width + 2, height + 2)
    x, y = len(rows[0]) // 2, len(rows) // 2
    rows[y] = rows[y][: x - 2] + "oo" + HEAD + rows[y][x + 1 :]
    name = f"Classic {width}x{height}" + (" wrapping" if wrap else "")
    return replace(read_map([(0, row) for row in rows], name), wrap=wrap, apples=AppleRules())
