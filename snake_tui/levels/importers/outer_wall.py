"""Symbols in a map's outer wall, where they cannot mean what they would inside it."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from snake_tui.engine import Cell
from snake_tui.levels.drawing import APPLE_OF, BODY, FLOOR, WALL, Row, cells_with, redrawn
from snake_tui.translation import tr, tr_noop

WRAPPING_GAP = "~"
MOST_FLOOR = 0.4  # A map with more on its border has no outer wall.


class Mended(NamedTuple):
    """A map whose outer wall has been mended.

    `changes` gives what each glyph in the outer wall has become.
    """

    rows: list[Row]
    changes: dict[str, str]

    @property
    def wraps(self) -> bool:
        return WRAPPING_GAP in self.changes

    def note(self, glyph: str, symbol: str) -> str:
        """The note on a changed glyph, by the symbol that the file has for it."""
        note = tr_noop("{symbol} in the outer wall is wall")
        if glyph == WRAPPING_GAP:
            note = tr_noop("{symbol} in the outer wall is open edge, and the map wraps")
        return tr(note, symbol=symbol)


def mended(rows: Sequence[Row], told: Collection[str] = ()) -> Mended:
    """Replace what cannot be in an outer wall, unless the user has `told` its meaning."""
    lines = [line for _, line in rows]
    width, height = len(lines[0]), len(lines)
    border = {
        (x, y): glyph
        for y, line in enumerate(lines)
        for x, glyph in enumerate(line)
        if x in (0, width - 1) or y in (0, height - 1)
    }
    counts = Counter(border.values())
    if min(width, height) < 3 or counts[FLOOR] > MOST_FLOOR * len(border):
        return Mended(list(rows), {})
    changes: dict[str, str] = {}
    redrawing: dict[Cell, str] = {}
    for glyph in sorted(counts.keys() & {*APPLE_OF, BODY} - set(told)):
        is_the_wall = glyph != WRAPPING_GAP and 2 * counts[glyph] > len(border)
        cells = [cell for cell in cells_with(glyph, lines) if is_the_wall or cell in border]
        if is_the_wall or glyph != BODY:  # A snake may come in through a gap.
            changes[glyph] = FLOOR if glyph == WRAPPING_GAP else WALL
            redrawing |= dict.fromkeys(cells, changes[glyph])
    return Mended(redrawn(rows, redrawing), changes)
