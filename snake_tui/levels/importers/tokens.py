"""Finding grids of any symbols in a file: rows of equal length that have the shape of a map."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import dropwhile, groupby

from snake_tui.levels.importers.grids import (
    MOST_HEADING_LINES,
    SymbolGrid,
    by_column,
    without_comments,
)
from snake_tui.levels.importers.symbols import SymbolLayout, is_symbol

_Row = tuple[int, list[str]]  # With its line in the file. One with no cells parts two grids.
_Test = Callable[[SymbolGrid], bool]

_LITERAL = re.compile(r"""'(\\?[^'\n]*)'|"([^"\n]*)"|([^\s,;{}\[\]]+)""")
_INNERMOST = re.compile(r"[{\[]([^{}\[\]]*)[}\]]")
_QUOTED_ROW = re.compile(r"""[^"']*["'](.{3,})["'][\s,;}\])]*""")


def is_map(grid: SymbolGrid) -> bool:
    return SymbolLayout([cells for _, cells in grid.rows]).is_map


def find_separated(text: str, is_wanted: _Test = is_map) -> list[SymbolGrid]:
    """Grids whose symbols have something between them, in an array or on bare lines."""
    code = without_comments(text)
    ways = (
        _in_brackets(code),
        ((number, _literals(line)) for number, line in _lines(code)),
        *(_split(code, mark) for mark in ",;\t|"),
    )
    return next(filter(None, (_grids(rows, is_wanted) for rows in ways)), [])


def find_drawn(text: str, is_wanted: _Test = is_map) -> list[SymbolGrid]:
    """Grids with one character for each cell, perhaps in quotes."""
    # The mark that asks for an emoji's colour form is no cell.
    lines = [(n, _unquoted(line)) for n, line in _lines(text.replace("\ufe0f", ""))]
    rows: list[_Row] = []
    for _, group in groupby(lines, key=lambda line: len(line[1])):
        numbers, texts = zip(*group, strict=True)
        cells = by_column(list(texts)) if len(texts) > 2 and texts[0] else []
        is_table = not all(map(any, zip(*cells, strict=True)))  # Its columns have gaps between.
        rows += [*zip(numbers, [] if is_table else cells, strict=False), (0, [])]
    return _grids(rows, is_wanted)


def _lines(text: str) -> list[tuple[int, str]]:
    lines = list(enumerate(map(str.rstrip, text.split("\n")), 1))
    filled = [(number, line) for number, line in lines if line]
    is_double_spaced = len({number % 2 for number, _ in filled}) == 1
    return filled if is_double_spaced else lines


def _unquoted(line: str) -> str:
    quoted = len(line) < 1000 and _QUOTED_ROW.fullmatch(line)
    return quoted[1] if quoted else line


def _literals(text: str) -> list[str]:
    return ["".join(parts).strip() for parts in _LITERAL.findall(text)]


def _split(code: str, mark: str) -> Iterator[_Row]:
    """Split rows as a spreadsheet writes it, where a cell may be empty."""
    for number, line in _lines(code):
        yield number, [cell.strip(' "') for cell in line.split(mark)] if mark in line else []


def _in_brackets(code: str) -> Iterator[_Row]:
    line, start, end = 1, 0, 0
    for match in _INNERMOST.finditer(code):
        line += code.count("\n", start, match.start())
        if code[end : match.start()].strip() != ",":
            yield line, []
        yield line, _literals(match[1])
        start, end = match.span()


def _grids(rows: Iterable[_Row], is_wanted: _Test) -> list[SymbolGrid]:
    grids = []
    for width, group in groupby(rows, key=lambda row: len(row[1])):
        block = _without_headings(list(group)) if width >= 3 else []
        symbols = {cell for _, cells in block for cell in cells}
        if len(block) >= 3 and all(map(is_symbol, symbols)) and is_wanted(SymbolGrid(block)):
            grids.append(SymbolGrid(block))
    return grids


def _without_headings(rows: list[_Row]) -> list[_Row]:
    """A title, or a line of column names, may happen to be as long as a row."""
    if len(rows) < 4:
        return rows
    rows_with = Counter(symbol for _, cells in rows for symbol in set(cells))

    def is_heading(row: _Row) -> bool:
        return sum(rows_with[symbol] <= MOST_HEADING_LINES for symbol in set(row[1])) > 3

    from_below = list(dropwhile(is_heading, rows))[::-1]
    return list(dropwhile(is_heading, from_below))[::-1]
