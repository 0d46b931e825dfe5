"""The course's grids of digits, as bare rows or as a C array."""

import re
from collections import Counter
from dataclasses import replace

from snake_tui.engine import GateRules, Level
from snake_tui.levels.drawing import (
    BODY,
    HEAD,
    Row,
    cells_with,
    check_size,
    read_map,
    redrawn,
    straight_snake,
)
from snake_tui.levels.errors import LevelError
from snake_tui.levels.importers.defaults import titled, with_course_apples, with_start
from snake_tui.text import quoted
from snake_tui.translation import tr, tr_n, tr_noop

GLYPH_OF = {"0": ".", "1": "#", "2": "+", "3": "*", "4": "x", "5": "G"}

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|//[^\n]*", re.DOTALL)
_C_ROW = re.compile(r"""\{([\s"']*\d[^{}]*)\}""")
_SEPARATORS = re.compile(r"""[\s,;"'\[\]]+""")
_EMPTY_FRACTION = re.compile(r"(?<=\d)(\.0+([eE]\+0+)?|[eE]\+0+)(?![\w.])")  # As in 1.0 or 1E+00.
_SIZE_LINE = re.compile(r"\s*(\d{1,3})[\s,;x]+(\d{1,3})[\s,;]*")

# A line of the file, and the cells on it.
_Cells = tuple[int, list[str]]


def recognises(text: str) -> bool:
    code = _without_comments(text)
    return sum(map(_is_digit_row, code.split("\n"))) >= 2 or bool(_C_ROW.search(code))


def read(text: str, fallback_name: str) -> tuple[Level, list[str]]:
    code = _without_comments(text)
    title, grid = ("", _c_rows(code)) if _C_ROW.search(code) else _bare_rows(code)
    rows = _translate(grid)
    check_size(rows)

    lines = [row for _, row in rows]
    threes, fours, fives = (cells_with(GLYPH_OF[digit], lines) for digit in "345")
    notes = [tr("read as a digit grid, with growth and poison apples added")]
    snake = straight_snake(threes[0], set(fours)) if len(threes) == 1 else ()
    if len(snake) > 1:
        rows = redrawn(rows, dict.fromkeys(snake, BODY) | {snake[0]: HEAD})
        note = tr("3 and the run of 4s beside it are the snake, head at {cell}", cell=snake[0])
        notes.append(note)
        if others := len(fours) + 1 - len(snake):
            notes.append(tr("other 4s are {poison}", poison=_poison_apples(others)))
    else:
        rows, start_note = with_start(rows)
        growth = tr_n("{count:,} growth apple", "{count:,} growth apples", len(threes))
        poison = _poison_apples(len(fours))
        notes.append(tr("3 and 4 are apples: {growth}, {poison}", growth=growth, poison=poison))
        notes.append(start_note)
    if len(fives) == 2:
        notes.append(tr("the two 5s are a fixed pair of gates"))
    elif fives:
        rows = redrawn(rows, dict.fromkeys(fives, GLYPH_OF["1"]))
        note = tr_noop("5 is read as wall ({count} drawn, not a pair); gates are random")
        notes.append(tr(note, count=len(fives)))
    else:
        notes.append(tr("no 5 is drawn; gates are random"))

    level = with_course_apples(read_map(rows, titled(title, fallback_name)))
    return level if level.drawn_gates else replace(level, gates=GateRules()), notes


def _poison_apples(count: int) -> str:
    return tr_n("{count:,} poison apple", "{count:,} poison apples", count)


def _without_comments(text: str) -> str:
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)


def _is_digit_row(line: str) -> bool:
    """Mostly digits: a row with a slip in it is still a row, and gets its error. A date is not."""
    cells = _cells(line)
    return 3 * sum(map(str.isdigit, cells)) > 2 * len(cells) and not re.search(r"\d[-/:]\d", line)


def _cells(row: str) -> list[str]:
    words = [word for word in _SEPARATORS.split(_EMPTY_FRACTION.sub("", row)) if word]
    return list(words[0]) if len(words) == 1 else words


def _c_rows(code: str) -> list[_Cells]:
    rows: list[_Cells] = []
    line, position = 1, 0
    for match in _C_ROW.finditer(code):
        if rows and re.search(r"\}[\s,]*\}|\};", code[position : match.start()]):
            raise LevelError(tr("a second map starts after this row"), line=line)
        line += code.count("\n", position, match.start())
        position = match.start()
        rows.append((line, _cells(match[1])))
        body = match[1]
    if len(rows) == 1:  # One pair of braces round the whole map: its lines are the rows.
        lines = enumerate(body.split("\n"), line)
        return [(number, cells) for number, text in lines if (cells := _cells(text))]
    return rows


def _bare_rows(code: str) -> tuple[str, list[_Cells]]:
    """The title, and the rows from the first line of digits to the last."""
    lines = code.split("\n")
    found = [index for index, line in enumerate(lines) if _is_digit_row(line)]
    first, last, rows_of_digits = found[0], found[-1], set(found)
    title = next((line.strip('#;," \t') for line in lines[:first] if line.strip()), "")
    rows = [
        (index + 1, cells)
        for index in range(first, last + 1)
        if (cells := _cells(lines[index])) and (cells[0] != "#" or index in rows_of_digits)
    ]
    # Many files open with their size, as `21 21`.
    size = _SIZE_LINE.fullmatch(lines[first])
    if size and {int(size[1]), int(size[2])} == {len(rows) - 1, len(rows[-1][1])}:
        del rows[0]
    return title, rows


def _translate(grid: list[_Cells]) -> list[Row]:
    if not grid:
        raise LevelError(tr("there is no map"), key="map")
    widths = Counter(len(cells) for _, cells in grid)
    width = max(widths, key=lambda width: (widths[width], width))
    for line, cells in grid:
        for column, cell in enumerate(cells, 1):
            if cell not in GLYPH_OF:
                cause = tr("unknown digit {digit}; a grid has 0 to 5", digit=quoted(cell))
                place = tr("line {line}, cell {column}", line=line, column=column)
                raise LevelError(cause, place=place, line=line)
        if len(cells) != width:
            cause = tr_n(
                "this row has {count:,} cell, but the others have {width}",
                "this row has {count:,} cells, but the others have {width}",
                len(cells),
                width=width,
            )
            raise LevelError(cause, line=line)
    return [(line, "".join(GLYPH_OF[cell] for cell in cells)) for line, cells in grid]
