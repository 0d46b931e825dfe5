"""A drawing in our own legend, with no header but perhaps a title."""

from snake_tui.engine import Level
from snake_tui.levels.drawing import (
    FLOOR,
    HEAD,
    IMMUNE,
    LEGEND,
    WALL,
    check_size,
    map_rows,
    read_map,
)
from snake_tui.levels.errors import LevelError
from snake_tui.levels.importers.defaults import titled, with_course_apples, with_start
from snake_tui.translation import tr


def read(text: str, fallback_name: str) -> tuple[Level, list[str]]:
    lines = text.split("\n")
    drawn = [index for index, line in enumerate(lines) if _is_drawn(line)]
    if not drawn or not any(glyph in text for glyph in (WALL, IMMUNE, HEAD)):
        raise LevelError(
            tr("no map found: not a level file, an nSnake map, a digit grid or a drawing")
        )
    first = drawn[0]
    title = next((line.strip("#;/ \t") for line in lines[:first] if line.strip()), "")
    rows = map_rows("\n".join(lines[first:]), first + 1)
    width, _ = check_size(rows)
    rows = [(line, row.ljust(width).replace(" ", FLOOR)) for line, row in rows]

    notes = [tr("read as a plain drawing, with growth and poison apples added")]
    if not any(HEAD in row for _, row in rows):
        rows, note = with_start(rows)
        notes.append(note)
    return with_course_apples(read_map(rows, titled(title, fallback_name))), notes


def _is_drawn(line: str) -> bool:
    """Mostly legend: a row with a slip in it is still a row, and gets its error."""
    marks = "".join(line.split())
    return 3 * sum(mark in LEGEND for mark in marks) > 2 * len(marks)
