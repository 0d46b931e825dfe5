"""What can stand in a cell, apart from how it is drawn."""

from enum import StrEnum
from typing import NamedTuple

from snake_tui.translation import tr_noop

MIN_COLUMNS, MIN_ROWS = 50, 15  # The least terminal: a stage in half blocks, with two lines.


class Kind(StrEnum):
    """In rising order of importance, for where two cells must share one character."""

    FLOOR = "floor"
    PATH = "path"
    GHOST = "ghost"
    WALL = "wall"
    IMMUNE = "immune"
    HEAT = "heat"
    BODY = "body"
    REVERSE = "reverse"
    POISON = "poison"
    GOLDEN = "golden"
    GROWTH = "growth"
    GATE = "gate"
    HEAD = "head"
    CRASH = "crash"


KIND_NAMES = {
    Kind.WALL: tr_noop("wall"),
    Kind.IMMUNE: tr_noop("immune"),
    Kind.GATE: tr_noop("gate"),
    Kind.GROWTH: tr_noop("growth"),
    Kind.POISON: tr_noop("poison"),
    Kind.GOLDEN: tr_noop("golden"),
    Kind.REVERSE: tr_noop("reverse"),
}


class Mood(StrEnum):
    PLAIN = ""
    FADING = "fading"
    LIT = "lit"
    DEAD = "dead"
    CURSOR = "cursor"


class Tile(NamedTuple):
    """`shape` is a head's heading, the initials of a body's joints in order, or a heat from 1."""

    kind: Kind
    shape: str = ""
    mood: Mood = Mood.PLAIN


class CellSize(NamedTuple):
    """The characters that a cell takes. With `stack` 2, two cells share each, as half blocks."""

    columns: int
    rows: int
    stack: int = 1

    def measure(self, width: int, height: int) -> tuple[int, int]:
        return width * self.columns, -(-height * self.rows // self.stack)

    def capacity(self, columns: int, rows: int) -> tuple[int, int]:
        return columns // self.columns, rows * self.stack // self.rows


LARGE, SQUARE, NARROW, HALF = CellSize(4, 2), CellSize(2, 1), CellSize(1, 1), CellSize(1, 1, 2)
CELL_SIZES = {"4x2": LARGE, "2x1": SQUARE, "1x1": NARROW, "half": HALF}
HOTTEST = 4
