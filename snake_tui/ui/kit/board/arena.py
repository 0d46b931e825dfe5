"""A board and its scoreboard, laid out for the terminal."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widget import Widget

from snake_tui.engine import Cell
from snake_tui.play.run import Run
from snake_tui.ui.kit.board import answers
from snake_tui.ui.kit.board.animated import AnimatedBoard, GameBoard
from snake_tui.ui.kit.board.layout import Layout, Panel, choose_layout, least_for_squares
from snake_tui.ui.kit.board.scoreboard import Scoreboard, SidePanel
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.look.tiles import LARGE, SQUARE

FOOTER_ROWS = 1

AnyBoard = TypeVar("AnyBoard", bound=AnimatedBoard)
AnyPanel = TypeVar("AnyPanel", bound=SidePanel)


class Arena(UsesContext, Widget, Generic[AnyBoard, AnyPanel]):
    """`controls`, if given, is a widget two rows high that goes under the scoreboard."""

    def __init__(
        self, board: AnyBoard, scoreboard: AnyPanel, size: tuple[int, int], controls: Widget | None
    ) -> None:
        super().__init__()
        self.board, self.scoreboard, self.map_size = board, scoreboard, size
        self._controls = [controls] if controls else []
        self._side = Vertical(scoreboard, *self._controls, id="side")
        self._layout: Layout | None = None

    @property
    def size_for_squares(self) -> tuple[int, int] | None:
        """The nearest terminal that would give square cells, if this one does not."""
        if self.context.settings.cell_size != "auto" or self.board.cell_sizes[0] in (LARGE, SQUARE):
            return None
        columns, rows = least_for_squares(self._room, self.map_size)
        return (columns, rows + FOOTER_ROWS) if columns <= 200 and rows <= 60 else None

    @property
    def _room(self) -> tuple[int, int]:
        return self.app.size.width, self.app.size.height - FOOTER_ROWS

    def compose(self) -> ComposeResult:
        yield self.board
        yield self._side

    def on_mount(self) -> None:
        # A hidden container is not told of resizes, so it watches the screen.
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self.lay_out())
        self.lay_out()

    def lay_out(self) -> None:
        extra_rows = 2 * len(self._controls)
        layout = choose_layout(
            self._room,
            self.map_size,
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


class RunArena(Arena[GameBoard, Scoreboard]):
    """Kept in step with a run."""

    def __init__(self, run: Run, controls: Widget | None = None) -> None:
        level = run.game.level
        super().__init__(GameBoard(), Scoreboard(), (level.width, level.height), controls)

    def show(self, run: Run, ghost: Run | None = None) -> None:
        """Draw everything afresh."""
        self.map_size = run.game.level.width, run.game.level.height
        self.board.scenery = run.setup.pack
        self.lay_out()
        self.board.show_game(run.game)
        self._follow_ghost(run, ghost)
        self.scoreboard.forget_news()
        self.scoreboard.follow(run, ghost)

    def advance(
        self, run: Run, tick_s: float, ghost: Run | None = None, path: Iterable[Cell] = ()
    ) -> None:
        """Draw the run's last step, in the real time that there is until the next."""
        scene = self.board.game_scene
        if run.game is not scene.game:
            self.show(run, ghost)
            return
        changed = scene.show_path(path) | self._follow_ghost(run, ghost)
        self.board.advance(run.last_step, tick_s, changed)
        self.scoreboard.follow(run, ghost)
        if self.scoreboard.news.is_new_best:
            self.board.add_effects(answers.to_new_best(scene.figure))

    def _follow_ghost(self, run: Run, ghost: Run | None) -> set[Cell]:
        scene = self.board.game_scene
        if ghost is None:
            return scene.show_ghost(None)
        is_in_step = ghost.ticks == run.ticks or ghost.game.tick == run.game.tick
        is_here = ghost.game.stage == run.game.stage and is_in_step
        return scene.show_ghost(ghost.game if is_here else None, ghost.last_step.changed)
