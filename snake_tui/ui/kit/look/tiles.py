"""What can stand in a cell, apart from how it is drawn."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from snake_tui.translation import tr_noop

MIN_COLUMNS, MIN_ROWS = 50, 15  # The least terminal: a stage in half blocks, with two lines.
SHADES = 6  # From the neck to the tail.
FULL_GLOW = 8
WHOLE = 32  # The parts that a cell is divided into: eighths of the widest cell's characters.
HOTTEST = 4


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


APPLES = (Kind.GROWTH, Kind.POISON, Kind.GOLDEN, Kind.REVERSE)
KIND_NAMES = {
    Kind.WALL: tr_noop("wall"),
    Kind.IMMUNE: tr_noop("no-gate wall"),
    Kind.GATE: tr_noop("gate"),
    Kind.GROWTH: tr_noop("growth"),
    Kind.POISON: tr_noop("poison"),
    Kind.GOLDEN: tr_noop("golden"),
    Kind.REVERSE: tr_noop("reverse"),
    Kind.GHOST: tr_noop("ghost"),
}


class Mood(StrEnum):
    PLAIN = ""
    FADING = "fading"
    DEAD = "dead"
    CURSOR = "cursor"
    FAULTY = "faulty"
    NECK = "neck"  # The cell that a gliding head is leaving.


class Slide(NamedTuple):
    """A tile that covers only so many `parts` of its cell, on one `side`."""

    side: str
    parts: int
    under: Tile


class Tile(NamedTuple):
    """`shape` is a heading, the initials of a body's joints in order, or a heat from 1.

    `owner` numbers the snakes of a match from 1. `text` is written in place of the glyph, and
    `glow` is how far the colour has moved toward that of `tint`.
    """

    kind: Kind
    shape: str = ""
    mood: Mood = Mood.PLAIN
    owner: int = 0
    shade: int = 0
    slide: Slide | None = None
    text: str = ""
    tint: Kind | None = None
    glow: int = 0


FLOOR = Tile(Kind.FLOOR)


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
