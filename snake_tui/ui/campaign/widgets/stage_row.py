"""The chosen stage: its mission, and beside that its board."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.content import Content
from textual.geometry import clamp
from textual.widgets import Static

from snake_tui.engine.world import World
from snake_tui.translation import tr
from snake_tui.ui.board.widget import PREVIEW_SIZES, Board
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.kit.widgets.panel import retitle, titled

LEAST_MISSION_COLUMNS = 32
AIRY_ROWS = 17  # In so many, the parts of a mission have blank lines between them.
BORDER = 2


class StageRow(Horizontal):
    _parts: Sequence[Sequence[Content]] = ()

    def __init__(self) -> None:
        super().__init__()
        self._mission = titled(Static(id="mission"))
        self._board = Board(is_chequered=True)
        self._preview = titled(Container(self._board, classes="-flush"), tr("Preview"))

    def compose(self) -> ComposeResult:
        yield self._mission
        yield self._preview

    def show(
        self, title: str, parts: Sequence[Sequence[Content]], world: World, scenery: str
    ) -> None:
        """`parts` are the groups of lines that tell of the mission."""
        retitle(self._mission, title)
        self._parts = parts
        self._board.scenery = scenery
        self._board.show(WorldScene(world))
        self.on_resize()

    def on_resize(self) -> None:
        gap = Content("\n\n" if self.size.height >= AIRY_ROWS else "\n")
        text = gap.join(Content("\n").join(lines) for lines in self._parts if lines)
        self._mission.update(text, layout=False)
        self._fit_preview()

    def _fit_preview(self) -> None:
        """Give the board room for its best cells. If need be, the border gives way to it."""
        if (scene := self._board.scene) is None:
            return
        columns, rows = self.size.width - LEAST_MISSION_COLUMNS, self.size.height
        for cell in PREVIEW_SIZES:
            width, height = cell.measure(scene.width, scene.height)
            if width <= columns and height <= rows:
                break
        has_border = width + BORDER <= columns and height + BORDER <= rows
        self._preview.set_class(has_border, "panel")
        self._preview.set_class(not has_border and height < rows, "-headed")
        self._preview.styles.min_width = clamp(width + BORDER if has_border else width, 0, columns)
