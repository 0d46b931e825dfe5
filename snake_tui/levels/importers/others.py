"""Telling the grids and drawings in a text that has no header to say what it is."""

from collections.abc import Callable
from functools import partial

from snake_tui.levels.errors import NoMapError
from snake_tui.levels.importers import grid_level, grids, plain, tokens
from snake_tui.levels.importers.grids import Grid
from snake_tui.levels.importers.symbols import Legend
from snake_tui.levels.reading import Reading
from snake_tui.translation import tr


def maps_in(text: str, name: str, legend: Legend) -> list[Callable[[], Reading]]:
    """For each map, the function that reads it."""

    def is_wanted(grid: Grid) -> bool:
        """The user's word that a symbol is floor counts for more than the shape."""
        symbols = {cell for _, cells in grid.rows for cell in cells}
        is_told = "floor" in map(legend.get, symbols) and len(grid.rows) > 2
        return is_told or tokens.is_map(grid)

    of_digits = list(filter(is_wanted, grids.find_grids(text)))
    # The finder of digits knows titles and goals, but skips a row that is mostly other symbols.
    found = max(of_digits, tokens.find_separated(text, is_wanted), key=_size)
    drawings = [] if found else plain.find_drawings(text)
    if not found and (legend or not drawings or any(map(plain.has_strange_symbols, drawings))):
        found = tokens.find_drawn(text, is_wanted)
    readers = [partial(grid_level.read, grid, told=legend) for grid in found]
    readers = readers or [partial(plain.read, drawing) for drawing in drawings]
    if not readers:
        raise NoMapError(tr("no map found: not a level file, an nSnake map, a grid or a drawing"))
    return [
        partial(read, f"{name} {number}" if len(readers) > 1 else name)
        for number, read in enumerate(readers, 1)
    ]


def _size(found: list[Grid]) -> tuple[int, int]:
    """Rows first, so that a grid with one bad row is not read as the smaller grid above that."""
    rows = [cells for grid in found for _, cells in grid.rows if any(cells)]
    is_even = all(len({len(cells) for _, cells in grid.rows}) == 1 for grid in found)
    return len(rows), is_even
