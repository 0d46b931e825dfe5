"""A level being edited: it may be unfinished, every change can be undone, and comments are kept."""

import tomllib
from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

from tomlkit.exceptions import TOMLKitError

from snake_tui.engine import Cell, Direction, Level
from snake_tui.engine.geometry import RIGHT, direction_between, moved
from snake_tui.engine.missions import MOVE_CHALLENGES
from snake_tui.levels.checks import Problem, check_level
from snake_tui.levels.drawing import (
    BODY,
    FLOOR,
    GATE,
    HEAD,
    IMMUNE,
    LEGEND,
    WALL,
    cells_with,
    check_size,
    map_rows,
    straight_snake,
    walled_room,
)
from snake_tui.levels.errors import LevelError
from snake_tui.levels.reader import FORMAT, MISSION_KEYS_OF_2, TOP_KEYS_OF_2, read_level
from snake_tui.levels.rewriting import comments_in, patched
from snake_tui.levels.things import EXIT, KEYS, NUMBERS, PATROL, THINGS, TRACK
from snake_tui.levels.writer import dump_values, level_values
from snake_tui.translation import tr

UNDO_DEPTH = 500
NEW_SIZE = 23, 21  # It has square cells at 80×24, in the editor and in play.


class _State(NamedTuple):
    """A draft at one moment. `values` are its file's other keys; the snake lies over `rows`."""

    rows: tuple[str, ...]
    values: dict[str, Any]
    head: Cell
    heading: Direction
    length: int


def blank_level_text() -> str:
    rows = walled_room(*NEW_SIZE)
    middle = len(rows) // 2
    rows[middle] = rows[middle][:4] + BODY * 2 + HEAD + rows[middle][7:]
    apples = {"count": 3, "min_growth": 1, "life_s": 7, "odds": {"growth": 1, "poison": 1}}
    values = {"format": 1, "name": tr("My Level"), "apples": apples, "mission": {"growth": 10}}
    return dump_values(values, rows)


def checked_values(values: dict[str, Any]) -> dict[str, Any]:
    """The values with their defaults filled in, or a `LevelError`."""
    # On a map that has a patrol and an exit, so that no value is refused for lack of them.
    rows = [HEAD + EXIT + PATROL + TRACK + "*"]
    checked = level_values(read_level(dump_values(values | {"format": FORMAT}, rows)))
    unasked = [key for key in ("mission", "patrol_ticks") if key not in values]
    return {key: value for key, value in checked.items() if key not in unasked}


def can_be_drawn(text: str) -> bool:
    """Whether a `Draft` can be made of it."""
    try:
        return set("".join(Draft(text).rows())) <= set(LEGEND + THINGS)
    except (LevelError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False


class Draft:
    def __init__(self, text: str) -> None:
        """Open the text of a level in our own format.

        Its map may have faults, such as a single gate.
        """
        values = tomllib.loads(text)
        lines = map_rows(values.pop("map"), 0)
        width, _ = check_size(lines)
        rows = tuple(row.ljust(width).replace(" ", FLOOR) for _, row in lines)
        snake = straight_snake(cells_with(HEAD, rows)[0], set(cells_with(BODY, rows)))
        heading = direction_between(snake[1], snake[0]) if len(snake) > 1 else RIGHT
        rows = tuple(row.replace(HEAD, FLOOR).replace(BODY, FLOOR) for row in rows)
        self.state = _State(rows, checked_values(values), snake[0], heading, len(snake))
        self._opened_text, self._opened = text, self.state
        self._undone: list[_State] = []
        self._done: list[_State] = []
        self._newest_gate: Cell | None = None

    @property
    def size(self) -> tuple[int, int]:
        return len(self.state.rows[0]), len(self.state.rows)

    @property
    def heading(self) -> Direction:
        """The one that it plays with. Only a body shows a heading, so a lone head faces right."""
        return self.state.heading if _body(self.state) else RIGHT

    def rows(self) -> tuple[str, ...]:
        """The map, snake and all."""
        return _with_snake(self.state)

    def level(self) -> Level:
        return read_level(dump_values(_written_values(self.state), self.rows()))

    def problems(self) -> list[Problem]:
        try:
            problems = check_level(self.level())
        except LevelError as error:
            problems = [Problem(True, error.cell or error.key, error.cause)]
        if "gates" in self.state.values and cells_with(GATE, self.state.rows):
            cause = tr("drawn gates replace the random ones, which saving will drop")
            problems.append(Problem(False, "gates", cause))
        return problems

    def text(self) -> str:
        """The text that was opened, with only what changed written anew."""
        drawing = self.rows() if self.rows() != _with_snake(self._opened) else None
        before, after = _written_values(self._opened), _written_values(self.state)
        with suppress(TOMLKitError, LevelError, ValueError, LookupError):
            text = patched(self._opened_text, before, after, drawing)
            if _contents(text) == _contents(dump_values(after, self.rows())):
                return text
        # Some mixes of dotted keys and tables cannot be edited in place.
        return comments_in(self._opened_text) + dump_values(after, self.rows())

    def paint(self, cells: Iterable[Cell], glyph: str, *, extend: bool = False) -> None:
        """Paint some cells. With `extend`, this is undone together with the change before it."""
        cells = [cell for cell in cells if _within(cell, self.state.rows)]
        if not cells:
            return
        if glyph == HEAD:
            rows = _painted(self.state.rows, {} if extend else {cells[-1]: FLOOR})
            if rows[cells[-1][1]][cells[-1][0]] == FLOOR:
                self._change(self.state._replace(rows=rows, head=cells[-1]), extend)
            return
        glyphs = {cell: glyph for cell in cells if cell != self.state.head}
        if glyph in KEYS + NUMBERS + EXIT + PATROL and glyphs:
            glyphs = self._single(glyph, next(iter(glyphs)))
        elif glyph == GATE and glyphs:
            # There is only ever one pair: the newest two.
            drawn = sorted(
                cells_with(GATE, self.state.rows), key=lambda at: at == self._newest_gate
            )
            pair = [*(gate for gate in drawn if gate not in glyphs), *glyphs][-2:]
            glyphs = dict.fromkeys(drawn, WALL) | dict.fromkeys(pair, GATE)
            self._newest_gate = pair[-1]
        self._change(
            self.state._replace(rows=_renumbered(_painted(self.state.rows, glyphs))), extend
        )

    def _single(self, glyph: str, cell: Cell) -> dict[Cell, str]:
        """A key or an exit moves here. A number is the next that is unused."""
        rows = self.state.rows
        if glyph in NUMBERS:
            unused = [number for number in NUMBERS if not any(number in row for row in rows)]
            return (
                {} if rows[cell[1]][cell[0]] in NUMBERS else dict(zip([cell], unused, strict=False))
            )
        return dict.fromkeys([] if glyph == PATROL else cells_with(glyph, rows), FLOOR) | {
            cell: glyph
        }

    def turn_snake(self) -> None:
        """Clockwise, to the next heading with room for a body: only that can show a heading."""
        state = self.state._replace(heading=self.heading, length=max(2, self.state.length))
        for _ in range(3):
            state = state._replace(heading=state.heading.clockwise)
            if _body(state):
                self._change(state)
                return

    def configure(self, values: dict[str, Any], size: tuple[int, int], length: int) -> None:
        """Set the rules, the size and the snake's length, or raise `LevelError` and do nothing."""
        width, height = size
        rows, (x, y) = self.state.rows, self.state.head
        if size != self.size:
            rows = _resized(rows, width, height)
            if not _within((x, y), rows) or rows[y][x] != FLOOR:
                raise LevelError(tr("that would cut off the snake; move it first"), key="size")
        self._change(self.state._replace(rows=rows, values=checked_values(values), length=length))

    def undo(self) -> None:
        if self._done:
            self._undone.append(self.state)
            self.state = self._done.pop()

    def redo(self) -> None:
        if self._undone:
            self._done.append(self.state)
            self.state = self._undone.pop()

    def _change(self, state: _State, extend: bool = False) -> None:
        if state != self.state:
            if not extend:
                self._done = [*self._done[-UNDO_DEPTH:], self.state]
            self._undone = []
            self.state = state


def _within(cell: Cell, rows: tuple[str, ...]) -> bool:
    return 0 <= cell[0] < len(rows[0]) and 0 <= cell[1] < len(rows)


def _painted(rows: tuple[str, ...], glyphs: dict[Cell, str]) -> tuple[str, ...]:
    painted = list(rows)
    for (x, y), glyph in glyphs.items():
        painted[y] = painted[y][:x] + glyph + painted[y][x + 1 :]
    return tuple(painted)


def _renumbered(rows: tuple[str, ...]) -> tuple[str, ...]:
    """The rows with no gap where a number was painted over."""
    used = "".join(number for number in NUMBERS if any(number in row for row in rows))
    return tuple(row.translate(str.maketrans(used, NUMBERS[: len(used)])) for row in rows)


def _body(state: _State) -> list[Cell]:
    """The cells of the snake, which is as long as the floor behind its head allows."""
    behind = (moved(state.head, state.heading.opposite, n) for n in range(1, state.length))
    rows = state.rows
    return list(takewhile(lambda at: _within(at, rows) and rows[at[1]][at[0]] == FLOOR, behind))


def _with_snake(state: _State) -> tuple[str, ...]:
    return _painted(state.rows, dict.fromkeys(_body(state), BODY) | {state.head: HEAD})


def _contents(text: str) -> tuple[object, ...]:
    """What a level file says, however it is laid out."""
    state = Draft(text).state
    return _with_snake(state), state.values, tomllib.loads(text).get("format")


def _written_values(state: _State) -> dict[str, Any]:
    """Drawn gates take the place of random ones. The format is the least that will do."""
    drawn = set("".join(state.rows))
    values = {k: value for k, value in state.values.items() if not (k == "gates" and GATE in drawn)}
    new_keys = {*TOP_KEYS_OF_2, *MISSION_KEYS_OF_2}.intersection(
        [*values, *values.get("mission", ())]
    )
    if values.get("twists"):
        return values | {"format": 4}
    if any(kind in values.get("challenge", ()) for kind in MOVE_CHALLENGES):
        return values | {"format": 3}
    return values | {"format": 2 if new_keys or drawn.intersection(THINGS) else 1}


def _resized(rows: tuple[str, ...], width: int, height: int) -> tuple[str, ...]:
    """Grow or shrink at the right and the bottom. A wall along either moves with it."""

    def stretch(lines: list[str], length: int) -> list[str]:
        keeps_edge = length > 1 and 2 * sum(line[-1] in WALL + IMMUNE for line in lines) > len(
            lines
        )
        stretched = []
        for number, line in enumerate(lines):
            inner, edge = (line[:-1], line[-1]) if keeps_edge else (line, "")
            is_border = number in (0, len(lines) - 1) and inner[-1:] in (WALL, IMMUNE)
            room = length - len(edge)
            stretched.append(inner[:room].ljust(room, WALL if is_border else FLOOR) + edge)
        return stretched

    def turned(lines: list[str]) -> list[str]:
        return ["".join(column) for column in zip(*lines, strict=True)]

    return tuple(turned(stretch(turned(stretch(list(rows), width)), height)))
