"""The map of a level: rows of legend characters, to and from a `Level`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from snake_tui.engine import AppleKind, Cell, Level
from snake_tui.engine.geometry import DIRECTIONS, moved
from snake_tui.levels.errors import LevelError
from snake_tui.levels.things import THINGS, draw_things, with_things
from snake_tui.translation import tr, tr_noop

MAX_WIDTH, MAX_HEIGHT = 200, 100

FLOOR, WALL, IMMUNE, GATE, HEAD, BODY = ".#+G@o"
APPLE_OF = {
    "*": AppleKind.GROWTH,
    "x": AppleKind.POISON,
    "$": AppleKind.GOLDEN,
    "~": AppleKind.REVERSE,
}
LEGEND = FLOOR + WALL + IMMUNE + GATE + HEAD + BODY + "".join(APPLE_OF)

# A row of a map, with the line of the file that it stands on (0 where that is not known).
Row = tuple[int, str]


def map_rows(text: str, first_line: int) -> list[Row]:
    """The rows of a drawn map, whatever blank lines and trailing spaces were added or lost."""
    lines = [line.rstrip() for line in text.split("\n")]
    filled = [index for index, line in enumerate(lines) if line]
    # Where spaces are the floor, a blank line inside the map is a row that lost its spaces.
    spaces_are_floor = not any(FLOOR in line for line in lines)
    double_spaced = len(filled) > 2 and len({index % 2 for index in filled}) == 1
    if filled and spaces_are_floor and not double_spaced:
        filled = list(range(filled[0], filled[-1] + 1))
    return [(first_line and first_line + index, lines[index]) for index in filled]


def check_size(rows: Sequence[Row]) -> tuple[int, int]:
    width, height = max((len(text) for _, text in rows), default=0), len(rows)
    if not width:
        raise LevelError(tr("there is no map"), key="map")
    if width > MAX_WIDTH or height > MAX_HEIGHT:
        size, limit = f"{width}x{height}", f"{MAX_WIDTH}x{MAX_HEIGHT}"
        cause = tr("{size} is past the limit of {limit}", size=size, limit=limit)
        raise LevelError(cause, key="map")
    return width, height


def read_map(rows: Sequence[Row], name: str, legend: str = LEGEND) -> Level:
    """A level with this map and the default rules. Short rows end in floor."""
    width, height = check_size(rows)

    def error(cell: Cell, cause: str) -> LevelError:
        return LevelError(cause, line=rows[cell[1]][0], key="map", cell=cell)

    cells: dict[str, list[Cell]] = defaultdict(list)
    apples = []
    for y, (_, text) in enumerate(rows):
        for x, char in enumerate(text):
            if char in APPLE_OF:
                apples.append(((x, y), APPLE_OF[char]))
            elif char in THINGS and char not in legend:
                cause = tr_noop("unknown map character {char}; it needs a level file of format 2")
                raise error((x, y), tr(cause, char=repr(char)))
            elif char not in legend and char != " ":
                cause = tr_noop("unknown map character {char}; the legend is {legend}")
                raise error((x, y), tr(cause, char=repr(char), legend=" ".join(legend)))
            elif char not in (FLOOR, " "):
                cells[char].append((x, y))

    heads, gates = cells[HEAD], cells[GATE]
    if not heads:
        raise LevelError(tr("the snake has no head: draw one @"), key="map")
    if len(heads) > 1:
        raise error(heads[1], tr("a second head; a map has one @"))
    if len(gates) not in (0, 2):
        raise error(
            gates[-1], tr("gates come as one pair, but the map has {count} G", count=len(gates))
        )
    snake = straight_snake(heads[0], set(cells[BODY]))
    if stray := sorted(set(cells[BODY]) - set(snake)):
        raise error(stray[0], tr("the body (o) must be one straight line behind the head"))

    level = Level(
        name=name,
        width=width,
        height=height,
        snake=snake,
        walls=frozenset(cells[WALL]),
        immune_walls=frozenset(cells[IMMUNE]),
        drawn_apples=tuple(apples),
        drawn_gates=tuple(gates),
    )
    level = with_things(level, cells, error)
    for gate in gates:
        if not all(map(level.terrain.is_floor, level.terrain.exits(gate))):
            raise error(gate, tr("this gate has no floor to leave by"))
    return level


def cells_with(glyph: str, lines: Iterable[str]) -> list[Cell]:
    return [(x, y) for y, line in enumerate(lines) for x, char in enumerate(line) if char == glyph]


def redrawn(rows: Sequence[Row], glyphs: dict[Cell, str]) -> list[Row]:
    return [
        (line, "".join(glyphs.get((x, y), char) for x, char in enumerate(text)))
        for y, (line, text) in enumerate(rows)
    ]


def straight_snake(head: Cell, body: set[Cell]) -> tuple[Cell, ...]:
    """The head and the longest straight run of `body` cells that starts beside it."""
    snakes = []
    for direction in DIRECTIONS:
        snake = [head]
        while moved(snake[-1], direction) in body:
            snake.append(moved(snake[-1], direction))
        snakes.append(tuple(snake))
    return max(snakes, key=len)


def draw_map(level: Level) -> list[str]:
    glyph_of = {kind: glyph for glyph, kind in APPLE_OF.items()}
    glyphs = {
        **dict.fromkeys(level.walls, WALL),
        **dict.fromkeys(level.immune_walls, IMMUNE),
        **dict.fromkeys(level.drawn_gates, GATE),
        **{cell: glyph_of[kind] for cell, kind in level.drawn_apples},
        **draw_things(level),
        **dict.fromkeys(level.snake, BODY),
        level.snake[0]: HEAD,
    }
    return [
        "".join(glyphs.get((x, y), FLOOR) for x in range(level.width)) for y in range(level.height)
    ]


def walled_room(width: int, height: int) -> list[str]:
    """Rows of floor inside a border with immune corners. The size counts the border."""
    edge = IMMUNE + WALL * (width - 2) + IMMUNE
    return [edge, *[WALL + FLOOR * (width - 2) + WALL] * (height - 2), edge]
