"""The editor's board: a cursor, a brush and a tool, worked by mouse or keys."""

from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from textual.binding import Binding
from textual.geometry import clamp
from textual.message import Message

from snake_tui.engine import Cell, Direction
from snake_tui.engine.geometry import moved
from snake_tui.levels import LevelError, shapes
from snake_tui.levels.draft import Draft
from snake_tui.levels.drawing import APPLE_OF, BODY, FLOOR, GATE, HEAD, IMMUNE, WALL
from snake_tui.levels.things import SORTS, TRACK
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.board.figure import JOINTS
from snake_tui.ui.board.widget import Board, Gesture
from snake_tui.ui.editor.preview import twist_tiles
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Skin
from snake_tui.ui.look.tiles import LARGE, NARROW, SQUARE, Mood, Tile, example

BRUSHES = {
    WALL: Tile(Kind.WALL),
    IMMUNE: Tile(Kind.IMMUNE),
    GATE: Tile(Kind.GATE),
    HEAD: Tile(Kind.HEAD, "right"),
    **{glyph: Tile(Kind(kind)) for glyph, kind in APPLE_OF.items()},
    FLOOR: Tile(Kind.FLOOR),
    **{sort.letters[0]: example(Kind(sort.kind)) for sort in SORTS},
}
TILES = BRUSHES | {
    letter: Tile(Kind(sort.kind), letter.lower()) for sort in SORTS for letter in sort.letters[1:]
}
_SINGLES = HEAD + GATE + "".join(sort.letters for sort in SORTS if sort.is_single)
RIGHT_BUTTON = 3
CELL_SIZES = (LARGE, SQUARE, NARROW)


class Tool(Enum):
    PEN = auto()
    LINE = auto()
    RECTANGLE = auto()
    BLOCK = auto()


class Symmetry(Enum):
    """The ways in which a stroke is mirrored: across, and down."""

    OFF = (False, False)
    ACROSS = (True, False)
    DOWN = (False, True)
    BOTH = (True, True)


_SHAPES = {Tool.LINE: shapes.line, Tool.RECTANGLE: shapes.outline, Tool.BLOCK: shapes.block}


class DraftScene:
    def __init__(
        self,
        draft: Draft,
        cursor: Cell,
        preview: dict[Cell, str],
        faulty: Container[Cell],
        twists: Mapping[Cell, Tile],
    ) -> None:
        self._faulty, self._twists = faulty, twists
        self.width, self.height = draft.size
        self.focus = cursor
        self._rows, self._heading, self._preview = draft.rows(), draft.heading, preview

    def tile(self, cell: Cell) -> Tile:
        glyph = self._preview.get(cell) or self._rows[cell[1]][cell[0]]
        if glyph == BODY:
            tile = Tile(Kind.BODY, JOINTS[self._heading, self._heading.opposite])
        elif glyph == FLOOR:
            tile = self._twists.get(cell, TILES[FLOOR])
        else:
            tile = Tile(Kind.HEAD, self._heading) if glyph == HEAD else TILES[glyph]
        if cell == self.focus:
            return tile._replace(mood=Mood.CURSOR)
        return tile._replace(mood=Mood.FAULTY) if cell in self._faulty else tile


class Canvas(Board, can_focus=True):
    BINDINGS = [
        *(Binding(way, f"move('{way}', False)", show=False) for way in Direction),
        *(Binding(f"shift+{way}", f"move('{way}', True)", show=False) for way in Direction),
        bind("space", "paint", tr_noop("Paint")),
        Binding("enter", "paint", show=False),
        Binding("delete,backspace", "erase", show=False),
    ]

    @dataclass
    class Changed(Message):
        """The cursor moved, or with `is_edit`, a stroke is finished."""

        is_edit: bool

    def __init__(self, draft: Draft) -> None:
        super().__init__(cell_sizes=CELL_SIZES, lookahead=0)
        self.draft = draft
        self.cursor = draft.state.head
        self.brush, self.tool, self.mirror = WALL, Tool.PEN, Symmetry.OFF
        self.anchor_cell: Cell | None = None  # Where a shape or a drag began.
        self._stroke_start = draft.state
        self._glyph = self.brush
        self._twists: dict[Cell, Tile] = {}
        self._twists_laid_for: object = None
        self._check()

    @property
    def skin(self) -> Skin:
        """An emoji would hide the cursor, and the mark on a key."""
        return super().skin.without_emoji

    def _check(self) -> None:
        self.problems = self.draft.problems()
        self._faulty = {cell for problem in self.problems for cell in problem.cells}
        self._lay_twists()

    def _lay_twists(self) -> None:
        """Ice and arrows lie at random, so laying them anew at each stroke would make them jump."""
        setting = self.draft.state.values, self.draft.size, self.draft.state.head
        if setting != self._twists_laid_for:
            self._twists, self._twists_laid_for = {}, None
            with suppress(LevelError):
                self._twists, self._twists_laid_for = twist_tiles(self.draft.level()), setting

    def on_mount(self) -> None:
        self.update()

    def update(self, *, is_edit: bool = False) -> None:
        width, height = self.draft.size
        self.cursor = clamp(self.cursor[0], 0, width - 1), clamp(self.cursor[1], 0, height - 1)
        preview = dict.fromkeys(self._shape(), self._glyph) if self._draws_shape else {}
        if is_edit:
            self._check()
        self.show(DraftScene(self.draft, self.cursor, preview, self._faulty, self._twists))
        self.post_message(self.Changed(is_edit))

    def cancel(self) -> None:
        self.anchor_cell = None
        self.update()

    def action_move(self, way: str, is_painting: bool) -> None:
        start, self.cursor = self.cursor, moved(self.cursor, Direction(way))
        if is_painting:
            self.draft.paint(self._mirrored([start, self.cursor], self.brush), self.brush)
        self.update(is_edit=is_painting)

    def action_paint(self) -> None:
        if self.tool is Tool.PEN and self.cursor == self.draft.state.head:
            self.context.inform(tr("The snake's head is here. The arrow keys move the cursor."))
            return
        if self.anchor_cell is None:
            self._press(self.brush)
            if self._draws_shape:
                self.update()
                return
        self._release()

    def action_erase(self) -> None:
        self.draft.paint(self._mirrored([self.cursor], FLOOR), FLOOR)
        self.update(is_edit=True)

    def on_board_pointed(self, event: Board.Pointed) -> None:
        before, self.cursor = self.cursor, event.cell
        if event.gesture is Gesture.PRESS:
            self._press(FLOOR if event.button == RIGHT_BUTTON else self.brush)
        elif self.anchor_cell and not self._draws_shape and self._glyph not in _SINGLES[1:]:
            # A quick drag skips cells, so the pen joins them up.
            self._paint(self._line(before, self.cursor))
        if event.gesture is Gesture.RELEASE:
            self._release()
        elif event.gesture is Gesture.PRESS or before != self.cursor:
            self.update()

    @property
    def _draws_shape(self) -> bool:
        return self.anchor_cell is not None and self.tool in _SHAPES and self._glyph not in _SINGLES

    def _press(self, glyph: str) -> None:
        self.anchor_cell, self._glyph, self._stroke_start = self.cursor, glyph, self.draft.state
        if not self._draws_shape:
            self._paint([self.cursor])

    def _release(self) -> None:
        if self._draws_shape:
            self.draft.paint(self._shape(), self._glyph)
        self.anchor_cell = None
        self.update(is_edit=True)

    def _paint(self, cells: Sequence[Cell]) -> None:
        has_begun = self.draft.state is not self._stroke_start
        self.draft.paint(self._mirrored(cells, self._glyph), self._glyph, extend=has_begun)

    def _line(self, start: Cell, end: Cell) -> list[Cell]:
        cells = shapes.line(start, end)
        return shapes.joined(cells) if self._glyph == TRACK else cells

    def _shape(self) -> list[Cell]:
        trace = self._line if self.tool is Tool.LINE else _SHAPES[self.tool]
        assert self.anchor_cell is not None
        return self._mirrored(trace(self.anchor_cell, self.cursor), self._glyph)

    def _mirrored(self, cells: Sequence[Cell], glyph: str) -> list[Cell]:
        mirror = (Symmetry.OFF if glyph == HEAD else self.mirror).value
        images = shapes.mirrored(cells, self.draft.size, *mirror)
        return [images[0], images[-1]] if glyph == GATE else images
