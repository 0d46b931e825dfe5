"""The course's grids of digits, as levels."""

from collections import Counter
from dataclasses import replace
from typing import Any

from snake_tui.engine import GateRules, Level, Mission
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
from snake_tui.levels.importers.grids import BLANK, Grid
from snake_tui.text import quoted
from snake_tui.translation import tr, tr_n, tr_noop

GLYPH_OF = {"0": ".", "1": "#", "2": "+", "3": "*", "4": "x", "5": "G"}
GLYPH_OF |= {BLANK: ".", "X": "+", "x": "+"}


def read(grid: Grid, fallback_name: str) -> tuple[Level, list[str]]:
    cells = _without_trailing_separator(grid.rows)
    rows = _translate(cells)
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
    if blanks := sum(row.count(BLANK) for _, row in cells):
        notes.append(
            tr_n("{count:,} empty cell is floor", "{count:,} empty cells are floor", blanks)
        )
    goals: dict[str, Any] = dict(
        zip(("length", "growth", "poison", "gates"), grid.goals, strict=False)
    )
    if any(grid.goals):
        note = tr_noop(
            "the four numbers above it are its goals: "
            "length {length}, growth {growth}, poison {poison}, gates {gates}"
        )
        notes.append(tr(note, **goals))
    if len(fives) == 2:
        notes.append(tr("the two 5s are a fixed pair of gates"))
    elif fives:
        rows = redrawn(rows, dict.fromkeys(fives, GLYPH_OF["1"]))
        note = tr_noop("5 is read as wall ({count} drawn, not a pair); gates are random")
        notes.append(tr(note, count=len(fives)))
    else:
        notes.append(tr("no 5 is drawn; gates are random"))

    level = with_course_apples(read_map(rows, titled(grid.title, fallback_name)))
    mission = Mission(**goals) if any(grid.goals) else None
    return replace(level, gates=None if level.drawn_gates else GateRules(), mission=mission), notes


def _poison_apples(count: int) -> str:
    return tr_n("{count:,} poison apple", "{count:,} poison apples", count)


def _without_trailing_separator(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """An empty last column is floor, unless it lies outside a wall, where it can only be commas."""
    width = min(len("".join(cell or " " for cell in row).rstrip()) for _, row in rows)
    is_walled = width and all(
        row[width - 1 : width] in (["1"], ["2"], ["5"], ["X"], ["x"]) for _, row in rows
    )
    if is_walled and not any("".join(row[width:]) for _, row in rows):
        return [(line, row[:width]) for line, row in rows]
    return rows


def _translate(grid: list[tuple[int, list[str]]]) -> list[Row]:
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
