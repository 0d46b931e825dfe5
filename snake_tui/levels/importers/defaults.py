"""What a bare map lacks to be a game: a name, a start and apples."""

from collections.abc import Sequence
from dataclasses import replace

from snake_tui.engine import AppleKind, AppleRules, Cell, Direction, Level
from snake_tui.engine.geometry import DIRECTIONS, DOWN, LEFT, RIGHT, UP, moved
from snake_tui.levels.drawing import BODY, FLOOR, HEAD, Row, cells_with, redrawn
from snake_tui.levels.errors import LevelError
from snake_tui.levels.reader import MAX_NAME
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop

ENOUGH_ROOM = 8
LASTING_APPLE = AppleRules()

_STARTS = {
    UP: tr_noop("no snake is drawn: it starts at {cell}, facing up"),
    RIGHT: tr_noop("no snake is drawn: it starts at {cell}, facing right"),
    DOWN: tr_noop("no snake is drawn: it starts at {cell}, facing down"),
    LEFT: tr_noop("no snake is drawn: it starts at {cell}, facing left"),
}


def titled(title: str, fallback: str) -> str:
    return printable(title).strip()[:MAX_NAME].strip() or fallback


def with_course_apples(level: Level) -> Level:
    """Growth and poison apples that last long enough to cross the map."""
    life_s = max(7, (level.width + level.height) * level.tick_ms // 1000)
    odds = ((AppleKind.GROWTH, 1), (AppleKind.POISON, 1))
    return replace(
        level, apples=AppleRules(count=3, min_growth=1, life_ms=life_s * 1000, odds=odds)
    )


def with_start(rows: Sequence[Row]) -> tuple[list[Row], str]:
    """Draw a snake in the largest room, with space ahead, and say where."""
    floor = set(cells_with(FLOOR, (text for _, text in rows)))
    if not floor:
        raise LevelError(tr("there is no floor to put a snake on"), key="map")
    room = _largest_room(floor)
    middle_x, middle_y = len(rows[0][1]) // 3, len(rows) // 2

    def run(cell: Cell, direction: Direction, limit: int) -> int:
        return next((n for n in range(limit) if moved(cell, direction, n + 1) not in room), limit)

    def merit(start: tuple[Cell, Direction]) -> tuple[int, ...]:
        cell, heading = start
        ahead, behind = run(cell, heading, ENOUGH_ROOM), run(cell, heading.opposite, 2)
        off_centre = abs(cell[0] - middle_x) + abs(cell[1] - middle_y)
        return ahead > 0, behind, ahead, heading is RIGHT, -off_centre

    starts = ((cell, way) for cell in sorted(room) for way in (RIGHT, DOWN, LEFT, UP))
    head, heading = max(starts, key=merit)
    body = [moved(head, heading.opposite, n + 1) for n in range(run(head, heading.opposite, 2))]
    note = tr(_STARTS[heading if body else RIGHT], cell=head)
    return redrawn(rows, {head: HEAD} | dict.fromkeys(body, BODY)), note


def _largest_room(floor: set[Cell]) -> set[Cell]:
    unseen, rooms = set(floor), []
    for first in sorted(floor):
        if first in unseen:
            unseen.remove(first)
            room = [first]
            for cell in room:
                beside = unseen.intersection(moved(cell, way) for way in DIRECTIONS)
                unseen -= beside
                room += beside
            rooms.append(room)
    largest = max(rooms, key=len)
    return set(largest)
