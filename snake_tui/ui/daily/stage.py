"""The panel for one day's stage: its preview, its twists, its goals and its par."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.widgets import Static

from snake_tui.engine import Game
from snake_tui.levels.daily.sketch import HEIGHT, WIDTH
from snake_tui.levels.twist_names import twist_lines
from snake_tui.runs.setup import Setup
from snake_tui.runs.wording import clock
from snake_tui.translation import tr
from snake_tui.ui.board.widget import Board
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.kit import missions
from snake_tui.ui.kit.widgets.panel import edge_room, retitle
from snake_tui.ui.look.tiles import HALF, SQUARE

WORDS_COLUMNS, WORDS_ROWS = 24, 9  # What the words need beside the board, or under it.


class DayPanel(Container):
    def __init__(self) -> None:
        super().__init__()
        self._board = Board(None, (SQUARE, HALF), is_chequered=True)
        self._goals, self._twists = Static(), Static(id="day-twists")
        self._title = ""
        self._results: Sequence[str] = ()

    def compose(self) -> ComposeResult:
        yield self._board
        yield Vertical(self._goals, self._twists, id="day-about")

    def on_resize(self) -> None:
        """The words go beside the board where only that leaves room for square cells."""
        (columns, rows), (width, height) = self.size, SQUARE.measure(WIDTH, HEIGHT)
        fits_beside = columns >= width + WORDS_COLUMNS and rows >= height
        self.set_class(fits_beside and rows < height + WORDS_ROWS, "-beside")
        self._label()

    def show(self, setup: Setup, results: Sequence[str]) -> None:
        stage, game = setup.stage_info(), setup.mode.stages.game(setup, 1, None)
        self._title, self._results = stage.title, results
        self._label()
        self._board.scenery = stage.scenery
        self._board.show(WorldScene(game.world))
        self._goals.update(Content("\n").join(_goal_lines(game)))
        self._twists.update(Content("\n".join(twist_lines(game))))

    def _label(self) -> None:
        """The results go on the bottom edge. If they are too long for it, only the first does."""
        note = " · ".join(self._results)
        if self._results and cell_len(note) > edge_room(self):
            note = self._results[0]
        retitle(self, self._title, note)


def _goal_lines(game: Game) -> list[Content]:
    lines = [Content.styled(goal, "bold") for goal in missions.goals(game)]
    if (mission := game.level.mission) and mission.par_ms:
        par = tr("Par {time}", time=clock(mission.par_ms))
        lines.append(Content.styled(f"★ {par}", "$text-accent"))
    return lines
