"""A board and its scoreboard, laid out for the terminal."""

from typing import Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import Footer, Static

from snake_tui.ui.board.animated import WorldBoard
from snake_tui.ui.board.layout import (
    USUAL_PANEL,
    Layout,
    Placement,
    choose_layout,
    least_for_squares,
)
from snake_tui.ui.board.widget import Board
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.widgets.lines import Lines
from snake_tui.ui.kit.widgets.panel import retitle
from snake_tui.ui.look.tiles import LARGE, SQUARE

FOOTER_ROWS = 1


class SidePanel(UsesContext, Lines):
    """What stands beside or below a board. The arena tells it which, and gives it a border."""

    placement = Placement.BESIDE
    cell_size = SQUARE  # That of the board.
    is_paused = False
    _edges = "", ""

    def show_edges(self, title: str, note: str) -> None:
        """Only new words are set, as that redraws the whole panel."""
        if (title, note) != self._edges:
            self._edges = title, note
            retitle(self, title, note)

    def browse(self, by: int) -> bool:
        """Move through a list that a pause shows, and say whether there is one."""
        return False

    def redraw(self) -> None:
        """Make its lines anew."""

    def on_resize(self) -> None:
        self.redraw()


AnyPanel = TypeVar("AnyPanel", bound=SidePanel)


class Arena(UsesContext, Widget, Generic[AnyPanel]):
    """A board with its scoreboard. `controls`, if given, is two rows high and goes under that."""

    needs_glyphs = False  # Half blocks would hide something that matters.
    wanted_panel = USUAL_PANEL
    make_board: type[WorldBoard] = WorldBoard

    def __init__(
        self, scoreboard: AnyPanel, size: tuple[int, int], controls: Widget | None
    ) -> None:
        super().__init__()
        self.board, self.scoreboard, self.map_size = self.make_board(), scoreboard, size
        self._controls = [controls] if controls else []
        self._side = Vertical(id="side")
        self._layout: Layout | None = None
        self._footnote = Static(id="footnote", markup=False)

    @property
    def size_for_squares(self) -> tuple[int, int] | None:
        """The nearest terminal that would give square cells, if this one does not."""
        if self.context.settings.cell_size != "auto" or self.board.cell_sizes[0] in (LARGE, SQUARE):
            return None
        columns, rows = least_for_squares(self._room, self.map_size)
        return (columns, rows + FOOTER_ROWS) if columns <= 200 and rows <= 60 else None

    @property
    def room_for_dialog(self) -> Region | None:
        """Where on the screen a dialog hides nothing that matters, if anywhere."""
        return self.scoreboard.region if self.has_class("-beside") else None

    @property
    def _room(self) -> tuple[int, int]:
        return self.app.size.width, self.app.size.height - FOOTER_ROWS

    def compose(self) -> ComposeResult:
        yield self.board
        with self._side:
            yield self.scoreboard
            yield from self._controls

    def on_mount(self) -> None:
        # A hidden container is not told of resizes, so it watches the screen.
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self.lay_out())
        self.context.looks_changed.subscribe(self, lambda _: self._follow_looks())
        self.screen.mount(self._footnote)
        self.lay_out()

    def on_board_overflowed(self, event: Board.Overflowed) -> None:
        """Words that would hide part of the board take the place of the row of keys."""
        self._footnote.update(" · ".join(reversed(event.lines)))
        self._footnote.display = bool(event.lines)
        for footer in self.screen.query(Footer):  # Its keys' edges would cut wide letters in two.
            footer.visible = not event.lines

    def _follow_looks(self) -> None:
        self.lay_out()
        self.scoreboard.redraw()

    def lay_out(self) -> None:
        extra_rows = 2 * len(self._controls)
        layout = choose_layout(
            self._room,
            self.map_size,
            wanted=self.context.settings.cell_size,
            allow_half=self.context.skin.allows_half_blocks and not self.needs_glyphs,
            extra_rows=extra_rows,
            wanted_panel=self.wanted_panel,
        )
        if layout == self._layout:
            return
        self._layout = layout
        self.set_class(layout.placement is Placement.BESIDE, "-beside")
        self.scoreboard.placement, self.scoreboard.cell_size = layout.placement, layout.cell
        self.scoreboard.set_class(layout.placement is not Placement.LINE, "panel")
        self.board.cell_sizes = (layout.cell,)
        (columns, rows), (side_columns, side_rows) = layout.board, layout.scoreboard
        side_rows += extra_rows
        # Textual centres the two as one block, so the board is padded out to centre its own map.
        if layout.placement is not Placement.BESIDE:
            columns = max(columns, side_columns)
        self.board.styles.width, self.board.styles.height = columns, rows + 2 * layout.banner_rows
        self._side.styles.width, self._side.styles.height = side_columns, side_rows
        self._side.styles.margin = layout.banner_rows, 0, layout.banner_rows, layout.gap
        self.board.fit()
