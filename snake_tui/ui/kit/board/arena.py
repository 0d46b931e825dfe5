"""The board and the scoreboard, laid out for the terminal, and kept in step with a run."""

from __future__ import annotations

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widget import Widget

from snake_tui.engine import Cell
from snake_tui.play.run import Run
from snake_tui.ui.kit.board.layout import Layout, Panel, choose_layout
from snake_tui.ui.kit.board.scenes import GameScene
from snake_tui.ui.kit.board.scoreboard import Scoreboard
from snake_tui.ui.kit.board.widget import Board
from snake_tui.ui.kit.context import UsesContext

FOOTER_ROWS = 1


class Arena(UsesContext, Widget):
    """`controls`, if given, is a widget two rows high that goes under the scoreboard."""

    def __init__(self, run: Run, controls: Widget | None = None) -> None:
        super().__init__()
        self.board = Board()
        self.scoreboard = Scoreboard()
        self._controls = [controls] if controls else []
        self._side = Vertical(self.scoreboard, *self._controls, id="side")
        self._layout: Layout | None = None
        self.scene = GameScene(run.game)

    def compose(self) -> ComposeResult:
        yield self.board
        yield self._side

    def on_mount(self) -> None:
        # A hidden container is not told of resizes, so it watches the screen.
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self._lay_out())
        self._lay_out()

    def show(self, run: Run, ghost: Run | None = None) -> None:
        """Draw everything afresh."""
        self.scene = GameScene(run.game, flashes=not self.context.settings.reduced_motion)
        self._lay_out()
        self._follow_ghost(run, ghost)
        self.board.show(self.scene)
        self.scoreboard.forget_news()
        self.scoreboard.follow(run, ghost)

    def advance(self, run: Run, ghost: Run | None = None, path: Iterable[Cell] = ()) -> None:
        """Draw what the run's last step changed."""
        if run.game is not self.scene.game:
            self.show(run, ghost)
        changed = self.scene.advance(run.last_step) | self.scene.show_path(path)
        self.board.redraw(changed | self._follow_ghost(run, ghost))
        self.scoreboard.follow(run, ghost)

    def _follow_ghost(self, run: Run, ghost: Run | None) -> set[Cell]:
        if ghost is None:
            return self.scene.show_ghost(None)
        is_here = ghost.game.stage == run.game.stage and ghost.ticks == run.ticks
        return self.scene.show_ghost(ghost.game if is_here else None, ghost.last_step.changed)

    def _lay_out(self) -> None:
        extra_rows = 2 * len(self._controls)
        layout = choose_layout(
            (self.app.size.width, self.app.size.height - FOOTER_ROWS),
            (self.scene.width, self.scene.height),
            wanted=self.context.settings.cell_size,
            allow_half=self.context.skin.allows_half_blocks,
            extra_rows=extra_rows,
        )
        if layout == self._layout:
            return
        self._layout = layout
        self.set_class(layout.panel is Panel.BESIDE, "-beside")
        self.scoreboard.panel = layout.panel
        self.board.cell_sizes = (layout.cell,)
        (columns, rows), (side_columns, side_rows) = layout.board, layout.scoreboard
        side_rows += extra_rows
        # Textual centres the two as one block, so the board is padded out to centre its own map.
        if layout.panel is Panel.BESIDE:
            rows = max(rows, side_rows)
        else:
            columns = max(columns, side_columns)
        self.board.styles.width, self.board.styles.height = columns, rows
        self._side.styles.width, self._side.styles.height = side_columns, side_rows
        self.board.fit()
