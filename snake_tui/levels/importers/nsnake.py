"""nSnake's maps: `key=value` lines, `;` comments, and a grid between `start` and `end`."""

import re
from dataclasses import replace

from snake_tui.levels.drawing import (
    BODY,
    FLOOR,
    HEAD,
    WALL,
    cells_with,
    check_size,
    read_map,
    redrawn,
)
from snake_tui.levels.errors import LevelError
from snake_tui.levels.importers.defaults import LASTING_APPLE, titled, with_start
from snake_tui.levels.reading import LoadedLevel
from snake_tui.translation import tr

_START = re.compile(r"(?im)^[ \t]*start[ \t]*(;.*)?$")
_END = re.compile(r"(?im)^[ \t]*end[ \t]*(;.*)?$")
_NAME = re.compile(r"(?im)^[ \t]*name[ \t]*=([^;\n]*)")


def recognises(text: str) -> bool:
    return _START.search(text) is not None


def read(text: str, fallback_name: str) -> LoadedLevel:
    start = _START.search(text)
    assert start is not None
    start_line = text.count("\n", 0, start.start()) + 1
    end = _END.search(text, start.end())
    if end is None:
        raise LevelError(tr("'start' has no 'end' line after it"), line=start_line)

    lines = text[start.end() : end.start()].split("\n")[1:-1]
    rows = [(start_line + n, line.rstrip()) for n, line in enumerate(lines, 1)]
    # A blank line in a walled map is only spacing; in an open one it is a row of floor.
    if all(row.startswith(WALL) for _, row in rows if row):
        rows = [row for row in rows if row[1]]
    width, _ = check_size(rows)
    rows = [(line, re.sub(f"[^{WALL}{HEAD}]", FLOOR, row.ljust(width))) for line, row in rows]

    notes = [tr("read as an nSnake map, with one growth apple at a time")]
    heads = cells_with(HEAD, (row for _, row in rows))
    if heads:
        x, y = heads[0]
        behind = rows[y][1][:x]
        room = min(2, len(behind) - len(behind.rstrip(FLOOR)))
        rows = redrawn(rows, {(x - 1 - n, y): BODY for n in range(room)})
    else:
        rows, note = with_start(rows)
        notes.append(note)
    name = _NAME.search(text[: start.start()] + text[end.end() :])
    level = read_map(rows, titled(name[1] if name else "", fallback_name))
    return LoadedLevel(replace(level, apples=LASTING_APPLE), None, notes)
