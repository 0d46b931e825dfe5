"""A grid of symbols, as a level."""

from collections import Counter
from dataclasses import replace
from typing import Any

from snake_tui.engine import GateRules, Mission
from snake_tui.levels.drawing import (
    BODY,
    FLOOR,
    GATE,
    HEAD,
    WALL,
    Row,
    cells_with,
    check_size,
    read_map,
    redrawn,
    straight_snake,
)
from snake_tui.levels.errors import LevelError
from snake_tui.levels.importers.defaults import titled, with_course_apples, with_start
from snake_tui.levels.importers.grids import SymbolGrid
from snake_tui.levels.importers.outer_wall import mended
from snake_tui.levels.importers.symbols import (
    BLANK,
    GLYPH_OF,
    Legend,
    SymbolLayout,
    is_symbol,
    legend_text,
)
from snake_tui.levels.reading import LoadedLevel
from snake_tui.text import quoted
from snake_tui.translation import tr, tr_n, tr_noop


def read(grid: SymbolGrid, fallback_name: str, told: Legend) -> LoadedLevel:
    """Make a level of a grid.

    `told` has the meanings that the user gave, which come before any others.
    """
    cells = _without_trailing_separator(grid.rows)
    _check_rows(cells, told)
    check_size([(line, FLOOR * len(row)) for line, row in cells])
    legend, guesses = SymbolLayout([row for _, row in cells]).meanings(told)
    rows = [(line, "".join(GLYPH_OF[legend[symbol]] for symbol in row)) for line, row in cells]
    outer_wall = mended(rows, [GLYPH_OF[meaning] for meaning in told.values()])
    rows = outer_wall.rows
    for symbol, meaning in legend.items():
        if (glyph := GLYPH_OF[meaning]) in outer_wall.changes:
            guesses.append(outer_wall.note(glyph, symbol))
            if not any(glyph in row for _, row in rows):
                legend[symbol] = "wall" if outer_wall.changes[glyph] == WALL else "floor"

    has_digits_3_and_4 = all(
        symbol in "34" and symbol not in told
        for symbol, meaning in legend.items()
        if meaning in ("growth", "poison", "head", "body")
    )
    rows, snake_notes = (_with_snake_of_digits if has_digits_3_and_4 else _with_drawn_snake)(rows)
    notes = [tr("read as a grid, with growth and poison apples added"), *snake_notes]
    notes += [tr("its symbols are {legend}", legend=legend_text(legend)), *guesses]
    if absent := [symbol for symbol in told if symbol not in legend]:
        names = ", ".join(symbol or "blank" for symbol in absent)
        notes.append(tr("it has no {symbols}", symbols=names))
    blanks = sum(row.count(BLANK) for _, row in cells)
    if blanks and legend.get(BLANK) == "floor":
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
    rows, gates_note = _with_gates(rows)

    level = with_course_apples(read_map(rows, titled(grid.title, fallback_name)))
    mission = Mission(**goals) if any(grid.goals) else None
    gates = None if level.drawn_gates else GateRules()
    level = replace(level, gates=gates, mission=mission, wrap=outer_wall.wraps)
    return LoadedLevel(level, None, [*notes, gates_note], legend=legend, has_guesses=bool(guesses))


def _with_snake_of_digits(rows: list[Row]) -> tuple[list[Row], list[str]]:
    """Some projects use 3 and 4 for the head and the body, and others for the apples."""
    lines = [row for _, row in rows]
    threes, fours = (cells_with(GLYPH_OF[apple], lines) for apple in ("growth", "poison"))
    snake = straight_snake(threes[0], set(fours)) if len(threes) == 1 else ()
    if len(snake) > 1:
        notes = [tr("3 and the run of 4s beside it are the snake, head at {cell}", cell=snake[0])]
        if others := len(fours) + 1 - len(snake):
            notes.append(tr("other 4s are {poison}", poison=_poison_apples(others)))
        return redrawn(rows, dict.fromkeys(snake, BODY) | {snake[0]: HEAD}), notes
    rows, start_note = with_start(rows)
    growth = tr_n("{count:,} growth apple", "{count:,} growth apples", len(threes))
    apples = tr_noop("3 and 4 are apples: {growth}, {poison}")
    apples = tr(apples, growth=growth, poison=_poison_apples(len(fours)))
    return rows, [apples, start_note] if threes or fours else [start_note]


def _with_drawn_snake(rows: list[Row]) -> tuple[list[Row], list[str]]:
    """Parts that do not make one straight snake are floor."""
    heads, bodies = (cells_with(glyph, (row for _, row in rows)) for glyph in (HEAD, BODY))
    snake = straight_snake(heads[0], set(bodies)) if len(heads) == 1 else ()
    stray = {*heads, *bodies} - set(snake)
    rows = redrawn(rows, dict.fromkeys(stray, FLOOR))
    notes = [tr("heads and bodies that make no straight snake are floor")] if stray else []
    if snake:
        return rows, notes
    rows, start_note = with_start(rows)
    return rows, [*notes, start_note]


def _with_gates(rows: list[Row]) -> tuple[list[Row], str]:
    gates = cells_with(GATE, (row for _, row in rows))
    if len(gates) == 2:
        return rows, tr("the two gates are a fixed pair")
    if not gates:
        return rows, tr("no gate is drawn; gates are random")
    note = tr_noop("its gates are read as wall ({count} drawn, not a pair); gates are random")
    return redrawn(rows, dict.fromkeys(gates, WALL)), tr(note, count=len(gates))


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


def _check_rows(grid: list[tuple[int, list[str]]], told: Legend) -> None:
    widths = Counter(len(cells) for _, cells in grid)
    width = max(widths, key=lambda width: (widths[width], width))
    for line, cells in grid:
        for column, cell in enumerate(cells, 1):
            if not (is_symbol(cell) or cell in told):
                cause = tr("{text} is not a number, a name or one character", text=quoted(cell))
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
