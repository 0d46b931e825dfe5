"""Rows of a board that hold words in place of its map."""

from collections.abc import Mapping

from rich.cells import cell_len

from snake_tui.ui.look.skin import Line, Span

PlacedSpan = tuple[int, int, Span]  # With its row and its first column.


class Captions:
    """Lines by row, each as wide as the board. It knows which spans have yet to be drawn."""

    def __init__(self) -> None:
        self.lines: Mapping[int, Line] = {}
        self._undrawn: set[PlacedSpan] = set()

    def show(self, lines: Mapping[int, Line]) -> None:
        before, self.lines = self.lines, lines
        for row in before.keys() | lines.keys():
            if (old := before.get(row, ())) != (new := lines.get(row, ())):
                old_spans, new_spans = _placed(row, old), _placed(row, new)
                self._undrawn -= old_spans - new_spans
                self._undrawn |= new_spans - old_spans

    def take_undrawn(self) -> set[PlacedSpan]:
        undrawn, self._undrawn = self._undrawn, set()
        return undrawn


def _placed(row: int, line: Line) -> set[PlacedSpan]:
    spans, column = set(), 0
    for span in line:
        spans.add((row, column, span))
        column += cell_len(span[0])
    return spans
