"""The Pit on a board: what the screens for playing alone and on a server share."""

from collections.abc import Iterator
from itertools import product

from textual.containers import Container

from snake_tui.controls.keys import Keys
from snake_tui.engine import Direction
from snake_tui.pit import field
from snake_tui.pit.picture import Frame
from snake_tui.pit.tuning import REVISIONS, PitTuning
from snake_tui.translation import tr
from snake_tui.ui.board import effects
from snake_tui.ui.board.animated import WorldBoard
from snake_tui.ui.board.effects import Effect
from snake_tui.ui.board.guide import Guide
from snake_tui.ui.board.layout import GAP, MARGIN
from snake_tui.ui.kit.widgets.panel import retitle
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.sprites import sprite_table
from snake_tui.ui.look.tiles import LARGE, SQUARE
from snake_tui.ui.pit.help import guide_to
from snake_tui.ui.pit.panel import PitPanel
from snake_tui.ui.pit.scene import SCENERY, VIEW, PitScene

PANEL_COLUMNS, WIDEST_PANEL = 12, 20  # Of its lines.
BORDER_COLUMNS = 4


class PitView:
    """Keeps a board and its panel in step with the Pit's frames, and with the window's size."""

    def __init__(self, board: WorldBoard, panel: PitPanel) -> None:
        self._board, self._panel = board, panel
        # The border is not the panel's own, or it would be sent again with each line that changes.
        self.side = Container(panel)
        retitle(self.side, tr("The Pit"))
        self._size = VIEW
        self.scene: PitScene | None = None
        self._is_plain = False
        board.scenery, board.cell_sizes = SCENERY, (SQUARE,)

    def save_bytes(self) -> None:
        """Draw as a server can afford to for everybody: no gliding, and few colours to a frame."""
        self._is_plain = self._board.has_plain_floor = True
        self._board.frame_s = 1
        self._panel.drawn_every = 16

    def fit(self, window: tuple[int, int]) -> None:
        """Size the board and the panel for a window, with large cells if the whole view fits."""
        board = self._board
        room = window[0] - PANEL_COLUMNS, window[1]
        large = LARGE.measure(*VIEW)
        cell = LARGE if room[0] - BORDER_COLUMNS >= large[0] and room[1] >= large[1] else SQUARE
        across, down = cell.capacity(*room)
        size = max(1, min(across, VIEW[0])), max(1, min(down, VIEW[1]))
        is_same = size == self._size and board.cell_sizes == (cell,)
        columns, rows = cell.measure(*size)
        board.styles.width, board.styles.height = columns, rows
        self._fit_side(window[0] - columns, rows)
        self._size = size
        board.cell_sizes = (cell,)
        if (scene := self.scene) and not is_same:
            self.start(scene.frame._replace(is_whole=True, spots=scene.spots, news=[]), scene.own)

    def _fit_side(self, columns: int, rows: int) -> None:
        """The panel gets a border, and then margins, from the columns that the field leaves."""
        has_border = columns >= PANEL_COLUMNS + BORDER_COLUMNS
        border = BORDER_COLUMNS if has_border else 0
        spare = max(0, columns - PANEL_COLUMNS - border)
        gap = min(GAP, spare)
        width = min(WIDEST_PANEL, PANEL_COLUMNS + max(0, spare - gap - 2 * MARGIN)) + border
        self.side.set_class(has_border, "panel")
        self.side.styles.margin = 0, 0, 0, gap
        self.side.styles.width, self.side.styles.height = width, rows

    def start(self, whole: Frame, own: int) -> None:
        columns = self._board.cell_sizes[0].columns
        self.scene = PitScene(whole, own, self._size, columns, is_plain=self._is_plain)
        self._board.show_moving(self.scene)
        self._panel.begin(whole, own)

    def advance(self, frame: Frame, tick_s: float) -> None:
        if scene := self.scene:
            self._board.play_tick(scene.advance(frame), tick_s, self._effects(scene))
            self._panel.hear(frame)

    def say(self, *lines: str) -> None:
        if self.scene:
            self._board.redraw(self.scene.say(lines))

    def face(self, way: Direction) -> None:
        if self.scene:
            self._board.redraw(self.scene.face(way))

    def _effects(self, scene: PitScene) -> Iterator[Effect]:
        for news in scene.frame.news:
            if news.length and scene.own in (news.seat, news.by):
                tint = Kind.CRASH if news.seat == scene.own else Kind.GOLDEN
                yield effects.pulse(scene.in_view(news.cell), tint, reach=3)
                yield effects.sparkle(scene.in_view(news.cell), tint)

    def guide(self, keys: Keys, tuning: PitTuning) -> Guide:
        return guide_to(keys, tuning, self._board.cell_size)


def warm_up() -> None:
    """Make what every player of the Pit needs, so that a server's games can share it."""
    field.level(REVISIONS.latest.tuning.tick_ms)
    for glyphs, scenery in product(("default", "pictures"), (SCENERY, "orchard", "")):
        sprite_table(glyphs, scenery, is_filled=True)
