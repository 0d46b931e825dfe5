"""Telling the grids and drawings in a text that has no header to say what it is."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from snake_tui.levels.errors import LevelError, no_map_found
from snake_tui.levels.importers import grid_level, grids, plain, tokens
from snake_tui.levels.importers.grids import SymbolGrid
from snake_tui.levels.importers.plain import Drawing
from snake_tui.levels.importers.surroundings import passed_over, stated_title
from snake_tui.levels.importers.symbols import Legend
from snake_tui.levels.reading import LoadedLevel
from snake_tui.translation import tr, tr_noop

_FULL_WIDTH_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")


def maps_in(text: str, name: str, legend: Legend) -> list[Callable[[], LoadedLevel]]:
    """A function to read each map in a text."""

    def is_wanted(grid: SymbolGrid) -> bool:
        """The user's word that a symbol is floor counts for more than the shape."""
        symbols = {cell for _, cells in grid.rows for cell in cells}
        is_told = "floor" in map(legend.get, symbols) and len(grid.rows) > 2
        return is_told or tokens.is_map(grid)

    text = text.translate(_FULL_WIDTH_DIGITS)
    of_digits = list(filter(is_wanted, grids.find_grids(text)))
    # The finder of digits knows titles and goals, but skips a row that is mostly other symbols.
    found = max(of_digits, tokens.find_separated(text, is_wanted), key=_size)
    drawings = [] if found else plain.find_drawings(text)
    if not found and (legend or not drawings or any(map(plain.has_strange_symbols, drawings))):
        found = tokens.find_drawn(text, is_wanted)
    maps: Sequence[SymbolGrid | Drawing] = found or drawings
    if not maps:
        raise no_map_found()
    lines = dict(enumerate(text.split("\n"), 1))

    def read(index: int) -> LoadedLevel:
        """Read one map, with the lines since the one before it. The last has the rest too."""
        own, is_last = maps[index], index == len(maps) - 1
        first = maps[index - 1].rows[-1][0] + 1 if index else 1
        last = len(lines) if is_last else own.rows[-1][0]
        around = {number: lines[number] for number in range(first, last + 1)}
        for number in range(own.rows[0][0], own.rows[-1][0] + 1):
            around.pop(number, None)
        own = own._replace(title=own.title or stated_title(around.values()))
        fallback = f"{name} {index + 1}" if len(maps) > 1 else name
        if isinstance(own, SymbolGrid):
            _check_edges(own, lines)
            reading = grid_level.read(own, fallback, legend)
        else:
            reading = plain.read(own, fallback)
        unused = {number: line for number, line in around.items() if not _is_used(line, own)}
        return reading._replace(notes=[*reading.notes, *passed_over(unused)])

    return [partial(read, index) for index in range(len(maps))]


def _check_edges(grid: SymbolGrid, lines: Mapping[int, str]) -> None:
    """Refuse a grid that is open at the top or the bottom, if its side walls go on past that.

    It is then a piece of a map with uneven rows. That is also how a Windows-1252 map may look, as
    each two of its symbols can be read as one Korean letter.
    """
    symbols = {cell for _, cells in grid.rows for cell in cells}
    step = 2 if all(number % 2 == grid.rows[0][0] % 2 for number, _ in grid.rows) else 1
    for (number, cells), outward in ((grid.rows[0], -step), (grid.rows[-1], step)):
        side, beyond = cells[0], lines.get(number + outward, "").strip()
        is_drawn = lines[number].strip() == "".join(cell or " " for cell in cells)
        is_open = side == cells[-1] and 2 * cells[1:-1].count(side) < len(cells) - 2
        further = lines.get(number + 2 * outward, "").strip()
        is_row = beyond[:1] == beyond[-1:] == side or 2 * beyond.count(side) > len(beyond)
        is_uneven = is_row and len(beyond) > 2 and not _has_words(beyond, symbols)
        is_like_ours = len(further) == len(cells) and not _has_words(further, symbols)
        is_interrupted = is_like_ours and beyond[:1] == further[:1] == side
        if is_drawn and is_open and (is_uneven or is_interrupted):
            cause = tr_noop("this row has {count} cells, and the one beside it has {other}")
            words = tr(cause, count=len(cells), other=len(beyond))
            if not (beyond + lines[number]).isascii():
                words += "; " + tr("if they look alike to you, save the file as UTF-8")
            raise LevelError(words, line=number)


def _has_words(line: str, symbols: set[str]) -> bool:
    return any(char.isascii() and char.isalnum() for char in set(line) - symbols)


def _is_used(line: str, own: SymbolGrid | Drawing) -> bool:
    """Whether a line beside a map gave it its title or one of its goals."""
    is_goal = isinstance(own, SymbolGrid) and line.strip(" \t,;") in map(str, own.goals)
    return is_goal or bool(own.title and own.title in line)


def _size(found: list[SymbolGrid]) -> tuple[int, int]:
    """Rows first, so that a grid with one bad row is not read as the smaller grid above that."""
    rows = [cells for grid in found for _, cells in grid.rows if any(cells)]
    is_even = all(len({len(cells) for _, cells in grid.rows}) == 1 for grid in found)
    return len(rows), is_even
