"""Drawings in our own legend, with no header but perhaps a title."""

from dataclasses import replace
from typing import NamedTuple

from snake_tui.engine import Mission
from snake_tui.levels.drawing import (
    FLOOR,
    GATE,
    HEAD,
    IMMUNE,
    LEGEND,
    WALL,
    Row,
    check_size,
    map_rows,
    read_map,
)
from snake_tui.levels.importers.defaults import titled, with_course_apples, with_start
from snake_tui.levels.importers.outer_wall import WRAPPING_GAP, mended
from snake_tui.levels.importers.surroundings import title_in
from snake_tui.levels.reading import LoadedLevel
from snake_tui.levels.things import THINGS
from snake_tui.translation import tr


class Drawing(NamedTuple):
    title: str
    rows: list[Row]


def find_drawings(text: str) -> list[Drawing]:
    """A blank line ends one, if a wall has closed it and another drawing follows."""
    if not any(glyph in text for glyph in (WALL, IMMUNE, HEAD)):
        return []
    lines, drawings, start = text.split("\n"), [], 0
    drawn = [index for index, line in enumerate(lines) if _is_drawn(line)]
    is_double_spaced = len({index % 2 for index in drawn}) == 1
    walls = {index for index in drawn if _is_wall(lines[index])}
    first = 0  # In `drawn`.
    for place, index in enumerate(drawn):
        is_last = place == len(drawn) - 1
        is_closed = place >= first + 2 and drawn[first] in walls and index in walls
        if is_last or (is_closed and not lines[index + 1].strip() and not is_double_spaced):
            top, end = drawn[first], index + 1 if is_closed else len(lines)
            title = title_in(lines[start:top])
            drawings.append(Drawing(title, map_rows("\n".join(lines[top:end]), top + 1)))
            start, first = end, place + 1
    return drawings


def has_strange_symbols(drawing: Drawing) -> bool:
    return not set(LEGEND + THINGS + " ").issuperset("".join(row for _, row in drawing.rows))


def read(drawing: Drawing, fallback_name: str) -> LoadedLevel:
    width, _ = check_size(drawing.rows)
    rows = [(line, row.ljust(width).replace(" ", FLOOR)) for line, row in drawing.rows]
    notes = [tr("read as a plain drawing, with growth and poison apples added")]
    outer_wall = mended(rows)
    rows = outer_wall.rows
    notes += (outer_wall.note(glyph, glyph) for glyph in outer_wall.changes)
    if not any(HEAD in row for _, row in rows):
        rows, note = with_start(rows)
        notes.append(note)
    level = read_map(rows, titled(drawing.title, fallback_name), LEGEND + THINGS)
    mission = Mission() if level.exit or level.numbered else None  # Those are goals.
    level = replace(with_course_apples(level), mission=mission, wrap=outer_wall.wraps)
    return LoadedLevel(level, None, notes)


def _is_wall(line: str) -> bool:
    return set(line.strip()) <= {WALL, IMMUNE, GATE, WRAPPING_GAP}


def _is_drawn(line: str) -> bool:
    """Mostly legend: a row with a slip in it is still a row, and gets its error."""
    marks = "".join(line.split())
    return 3 * sum(mark in LEGEND for mark in marks) > 2 * len(marks)
