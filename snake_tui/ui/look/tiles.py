"""What can stand in a cell, apart from how it is drawn."""

from __future__ import annotations

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from snake_tui.ui.look.kinds import LOOKS, Kind

SHADES = 6  # From the neck to the tail.
BANDS = 6  # The cells after which a pattern repeats.
FULL_GLOW = 8
WHOLE = 32  # The parts that a cell is divided into: eighths of the widest cell's characters.
HOTTEST = 4
TAPER_CELLS = 2


class Mood(StrEnum):
    PLAIN = ""
    FADING = "fading"  # Or not yet there: a later number, a shut exit, a wall about to close.
    DEAD = "dead"
    CURSOR = "cursor"
    FAULTY = "faulty"
    NECK = "neck"  # The cell that a gliding head is leaving.
    SWOLLEN = "swollen"  # A segment that a meal is passing through.


class Slide(NamedTuple):
    """A head that has covered only so many `parts` of its cell, and what lay there."""

    parts: int
    under: Tile


class Taper(NamedTuple):
    """A straight piece of tail, going this `way`. Its `back` is so many parts from the tip."""

    way: str
    back: int


class Tile(NamedTuple):
    """What is in a cell. `shape` is a heading, a body's joints as initials, a letter or a digit.

    `owner` numbers the snakes of a match from 1, and `snake` names a look other than the player's,
    whose pattern is at its `band`. `text` is written in place of the glyph, and `glow` is
    how far the colour has moved toward that of `tint`.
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
    snake: str = ""
    band: int = 0
    taper: Taper | None = None
    is_muted: bool = False  # Somebody else's snake, beside the player's own.
    is_dim: bool = False  # Out of the light, and only remembered.
    # The colours of a picture that lies over it, two by two. An empty one lets the tile show.
    pixels: tuple[str, ...] = ()


FLOOR = Tile(Kind.FLOOR)


def number_of(seat: int, own: Collection[int]) -> int:
    """A snake's `owner`. Somebody who plays alone has the one head with eyes and no number."""
    return 0 if list(own) == [seat] else seat + 1


def owner_mark(owner: int) -> str:
    return f"{owner:X}"[-1]


def example(kind: Kind) -> Tile:
    return Tile(kind, LOOKS[kind].shape)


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
NUMBERED = CellSize(3, 1)  # Wide enough for a column's number above it.
CELL_SIZES = {"4x2": LARGE, "2x1": SQUARE, "1x1": NARROW, "half": HALF}
