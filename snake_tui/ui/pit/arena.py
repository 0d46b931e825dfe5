"""The board of a life in the Pit."""

from collections.abc import Iterable, Iterator

from textual.app import ComposeResult
from textual.geometry import Region
from textual.widget import Widget

from snake_tui.engine import Cell
from snake_tui.engine.world import World
from snake_tui.pit.picture import frame_of
from snake_tui.pit.settings import tuning_of
from snake_tui.runs.pit_recap import recap_of
from snake_tui.runs.race import Race
from snake_tui.runs.run import Run
from snake_tui.translation import tr
from snake_tui.ui.board.guide import Guide
from snake_tui.ui.game.widgets.run_arena import RunArena
from snake_tui.ui.kit.widgets.lines import DIM
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line
from snake_tui.ui.pit.board import PitBoard
from snake_tui.ui.pit.news import Headline
from snake_tui.ui.pit.rows import figure
from snake_tui.ui.pit.view import PitView

DIALOG_COLUMNS, DIALOG_ROWS, LEAST_DIALOG_ROWS = 30, 21, 17
CRASH_COLUMNS = 8  # Beside the middle of the window, which a dialog leaves in view.


class PitArena(RunArena):
    """The field has the whole window. The scoreboard is not shown, but its notes are."""

    make_board = PitBoard
    board: PitBoard
    _world: World | None = None
    _score = 0

    def __init__(self, run: Run, controls: Widget | None = None) -> None:
        super().__init__(run, controls)
        self.view = PitView(self.board)

    @property
    def size_for_squares(self) -> None:
        return None

    @property
    def room_for_dialog(self) -> Region | None:
        columns, rows = self._room
        left, height = columns // 2 + CRASH_COLUMNS, min(DIALOG_ROWS, rows - 2)
        if left + DIALOG_COLUMNS > columns or height < LEAST_DIALOG_ROWS:
            return None
        leaves_a_sliver = columns - left - DIALOG_COLUMNS < CRASH_COLUMNS
        width = columns - left if leaves_a_sliver else DIALOG_COLUMNS
        return Region(left, (rows - height) // 2, width, height)

    def compose(self) -> ComposeResult:
        yield self.board
        yield from self._controls

    def lay_out(self) -> None:
        """The styles do it all."""

    def on_pit_board_words_wanted(self) -> None:
        self.view.redraw()

    def show(self, run: Run, race: Race | None = None) -> None:
        game = run.game
        self._world, self._score = game.world, run.score
        self.view.notes = list(self._notes())
        whole = frame_of(game.world, {0: self.context.settings.name}, None)
        self.view.start(whole, 0, tuning_of(game.world), recap_of(game.world, 0, {}))

    def guide_to(self, run: Run, race: Race | None) -> Guide:
        return self.view.guide(self.context.settings.keys)

    def advance(
        self, run: Run, tick_s: float, race: Race | None = None, path: Iterable[Cell] = ()
    ) -> None:
        world, news = run.game.world, self.scoreboard.news
        if world is not self._world or not (scene := self.view.scene):
            self.show(run, race)
            return
        news.follow_best(run)
        if news.is_new_best:
            self.view.news.say(Headline(tr("★ A new best score!"), Kind.GOLDEN, is_urgent=True))
        for name, score in self.scoreboard.scores_to_beat:
            if self._score <= score < run.score:
                beaten = "★ " + tr("You beat {name}!", name=name)
                self.view.news.say(Headline(beaten, Kind.GOLDEN, is_urgent=True))
        self._score = run.score
        self.view.notes = list(self._notes())
        self.view.advance(frame_of(world, scene.frame.names, world.latest.changed), tick_s)

    def _notes(self) -> Iterator[Line]:
        """The scores to beat, or else what sort of run this is and the player's best."""
        scoreboard = self.scoreboard
        for name, score in scoreboard.scores_to_beat:
            if score >= self._score:
                yield figure(tr("Beat {name}", name=name), f"{score:,}")
        if scoreboard.label and not scoreboard.scores_to_beat:
            yield ((scoreboard.label, DIM),)
        if scoreboard.news.best:
            yield figure(tr("Best"), f"{scoreboard.news.best:,}")
