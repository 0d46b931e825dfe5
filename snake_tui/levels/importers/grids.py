"""Finding grids of digits in a file: bare rows, a spreadsheet's export, or arrays among code."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from snake_tui.levels.importers.surroundings import title_in
from snake_tui.levels.importers.symbols import BLANK

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|//[^\n]*", re.DOTALL)
_INNERMOST = re.compile(r"\{([^{}]*)\}")
_STRING = re.compile(r'"([^"\n]*)"')
_OPENS_WITH_A_CELL = re.compile(r"""[\s"']*(\d|[Xx](?![a-zA-Z_]))""")
_SEPARATORS = re.compile(r"""[\s,;"'\[\]]+""")
_EMPTY_FRACTION = re.compile(r"(?<=\d)(\.0+([eE]\+0+)?|[eE]\+0+)(?![\w.])")  # As in 1.0 or 1E+00.
_SIZE_LINE = re.compile(r"\s*(\d{1,3})[\s,;x]+(\d{1,3})[\s,;]*")
_LONE_NUMBER = re.compile(r"[\s,;]*(\d{1,3})[\s,;]*")
_CELL = re.compile(r"\d+|[Xx]")

MOST_HEADING_LINES = 3
_MOST_CHARACTERS = 100_000  # Of the largest map, spaced out and indented.

_Line = tuple[int, str]


class SymbolGrid(NamedTuple):
    """Rows of symbols, each with its line number. `goals` are four numbers that stood above."""

    rows: list[tuple[int, list[str]]]
    title: str = ""
    goals: tuple[int, ...] = ()


def find_grids(text: str) -> list[SymbolGrid]:
    """Some may not be maps: a program also has tables of directions, speeds and goals."""
    code = without_comments(text)
    grids = [SymbolGrid(_cut(lines)) for lines in _arrays(code) if len(lines) > 1]
    return grids or list(_bare_grids(code))


def without_comments(code: str) -> str:
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), code)


def _arrays(code: str) -> Iterator[list[_Line]]:
    """The rows of each array: braces side by side, or the strings or lines within one pair."""
    rows: list[_Line] = []
    line, start, end = 1, 0, 0
    for match in _INNERMOST.finditer(code):
        line += code.count("\n", start, match.start())
        if code[end : match.start()].strip() != ",":
            yield from _whole_arrays(rows)
            rows = []
        if _OPENS_WITH_A_CELL.match(match[1]):
            rows.append((line, match[1]))
        start, end = match.span()
    yield from _whole_arrays(rows)


def _whole_arrays(braces: list[_Line]) -> Iterator[list[_Line]]:
    def is_text_rows(body: str) -> bool:
        strings = _STRING.findall(body)
        return len(strings) > 1 and len(strings[0].strip()) > 1

    if len(braces) > 1 and not is_text_rows(braces[0][1]):
        yield [(line, " ".join(_words(body))) for line, body in braces]
        return
    for first, body in braces:
        lines = enumerate(body.split("\n"), first)
        if is_text_rows(body):
            yield [(n, row) for n, text in lines for row in _STRING.findall(text)]
        else:
            yield [(n, " ".join(words)) for n, text in lines if (words := _words(text))]


def _bare_grids(code: str) -> Iterator[SymbolGrid]:
    lines = list(enumerate(code.split("\n"), 1))
    if sum(_is_row(text) for _, text in lines) < 2:
        return
    above: list[str] = []
    for is_rows, block in _blocks(lines):
        if not is_rows or len(block) < 2:
            above += (text for _, text in block)
            continue
        numbers = [int(lone[1]) for text in above if (lone := _LONE_NUMBER.fullmatch(text))]
        goals = tuple(numbers) if len(numbers) == 4 else ()
        from_below = _without_heading(block)[::-1]
        yield SymbolGrid(_cut(_without_heading(from_below)[::-1]), title_in(above), goals)
        above = []


def _without_heading(block: list[_Line]) -> list[_Line]:
    """Many files have a few lines of numbers before the grid, such as its size or its goals."""
    for count in range(min(MOST_HEADING_LINES, len(block) - 2), 0, -1):
        rows = block[count:]
        if all(_is_heading(line, rows) for line in block[:count]):
            return rows
    return block


def _is_heading(line: _Line, rows: list[_Line]) -> bool:
    """A first row with a cell too few is not one. It stays, and gets its error."""
    words, grid = _words(line[1]), [cells for _, cells in _cut(rows)]
    if not grid:
        return False
    size = _SIZE_LINE.fullmatch(line[1])
    if size and {int(size[1]), int(size[2])} == {len(grid), len(grid[-1])}:
        return True
    are_apart = len(words) > 1 and max(map(len, words)) < 4
    if are_apart and all(len(_words(text)) == 1 for _, text in rows):
        return True  # The grid's own cells run together.
    is_outside_a_wall = not {"0", BLANK}.intersection(grid[0][1:-1])
    is_of_another_width = len({len(cells) for _, cells in _cut([line, *rows])}) > 1
    has_varied_numbers = len(set(words)) > 3
    return are_apart and sum((is_outside_a_wall, is_of_another_width, has_varied_numbers)) >= 2


def _blocks(lines: list[_Line]) -> list[tuple[bool, list[_Line]]]:
    """Runs of rows, and what stands between them. A gap ends a grid that its last wall closed."""
    blocks: list[tuple[bool, list[_Line]]] = []
    has_gap = False
    filled = [number for number, text in lines if text.strip()]
    is_double_spaced = len({number % 2 for number in filled}) == 1
    for number, text in lines:
        is_row, rows = _is_row(text), blocks[-1][1] if blocks and blocks[-1][0] else []
        if not text.strip():
            has_gap |= not is_double_spaced
            continue
        if rows and not is_row and _is_slip(text, rows[-1][1]):
            is_row = True
        elif rows and not is_row and text.startswith("#") and not _is_closed(rows):
            continue  # A comment among the rows.
        is_new = is_row and has_gap and (_is_closed(rows) or _ends_open_grid(rows, text))
        if blocks and blocks[-1][0] == is_row and not is_new:
            blocks[-1][1].append((number, text))
        else:
            blocks.append((is_row, [(number, text)]))
        has_gap = False
    return blocks


def _is_closed(rows: list[_Line]) -> bool:
    """Whether the last of these is a wall like the first."""
    return len(rows) > 2 and _shape(rows[0][1]).words == _shape(rows[-1][1]).words


def _ends_open_grid(rows: list[_Line], following: str) -> bool:
    return len(rows) > 2 and _shape(rows[0][1]).words == _shape(following).words


def _is_slip(text: str, row_before: str) -> bool:
    """A row of floor alone, or one too spoilt to look like a row: it has the same shape."""
    before = _shape(row_before)
    return bool(before.delimiter) and text.count(before.delimiter) == before.delimiters


class _RowShape(NamedTuple):
    words: str
    delimiter: str
    delimiters: int


@lru_cache(8)  # One long row may be compared with each of thousands of lines.
def _shape(row: str) -> _RowShape:
    delimiter = _delimiter([row])
    return _RowShape(" ".join(_words(row)), delimiter, row.count(delimiter))


def _is_row(line: str) -> bool:
    """Mostly digits: a row with a slip in it is still a row, and gets its error. A date is not."""
    if _LONE_NUMBER.fullmatch(line) and len(line.strip(" \t")) <= 2:
        return False
    words = _words(line)
    cells = list(words[0]) if len(words) == 1 else words
    digits = sum(bool(_CELL.fullmatch(cell)) for cell in cells)
    has_digit = any(map(str.isdigit, line))
    return has_digit and 3 * digits > 2 * len(cells) and not re.search(r"\d[-/:]\d", line)


def _words(row: str) -> list[str]:
    return [word for word in _SEPARATORS.split(_EMPTY_FRACTION.sub("", row)) if word]


def _delimiter(texts: list[str]) -> str:
    """The delimiter, if these are a spreadsheet's rows.

    Code has brackets round its rows, or quotes and a comma.
    """
    if any(re.search(r'[\[\]]|^\s*"[^"]{3,}"', text) for text in texts):
        return ""
    return next((mark for mark in ",;\t" if all(mark in text.strip(" ") for text in texts)), "")


def _cut(lines: list[_Line]) -> list[tuple[int, list[str]]]:
    """The cells of each row. Where nothing is written for the floor, its cells are `BLANK`."""
    texts = [_EMPTY_FRACTION.sub("", text) for _, text in lines]
    if delimiter := _delimiter(texts):
        rows = [[cell.strip(" \t\"'") for cell in text.split(delimiter)] for text in texts]
        indent = 0
        while all(len(row) > indent + 1 and row[indent] == BLANK for row in rows):
            indent += 1
        rows = [row[indent:] for row in rows]
    else:
        rows = [list(w[0]) if len(w := _words(text)) == 1 else w for text in texts]
        can_be_a_map = len(texts) * max(map(len, texts), default=0) <= _MOST_CHARACTERS
        is_ragged = len(set(map(len, rows))) > 1
        if is_ragged and can_be_a_map and not any("0" in text for text in texts):
            rows = by_column([strings[1] if (strings := _STRING.search(t)) else t for t in texts])
    # Where floor is written as 0, a row of nothing but separators is only spacing.
    writes_floor = any("0" in row for row in rows)
    numbered = zip((number for number, _ in lines), rows, strict=True)
    return [(number, row) for number, row in numbered if any(row) or not writes_floor]


def by_column(texts: list[str]) -> list[list[str]]:
    used = {x for text in texts for x, char in enumerate(text) if not char.isspace()}
    first, last = min(used, default=0), max(used, default=0)
    step = 2 if all((x - first) % 2 == 0 for x in used) else 1
    return [[text[x : x + 1].strip() for x in range(first, last + 1, step)] for text in texts]
