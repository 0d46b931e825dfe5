"""The board and the panel of a life in the Pit."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widget import Widget

from snake_tui.engine import Cell
from snake_tui.engine.world import World
from snake_tui.pit.picture import frame_of
from snake_tui.pit.settings import tuning_of
from snake_tui.runs.race import Race
from snake_tui.runs.run import Run
from snake_tui.translation import tr
from snake_tui.ui.board.guide import Guide
from snake_tui.ui.game.widgets.run_arena import RunArena
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.pit.panel import PitPanel
from snake_tui.ui.pit.view import PitView

FRAME_S = 1 / 40  # Several snakes glide at once.


class PitArena(RunArena):
    make_scoreboard = PitPanel
    scoreboard: PitPanel
    _world: World | None = None

    def __init__(self, run: Run, controls: Widget | None = None) -> None:
        super().__init__(run, controls)
        self.view = PitView(self.board, self.scoreboard)
        self.board.frame_s = FRAME_S

    @property
    def size_for_squares(self) -> None:
        return None

    def compose(self) -> ComposeResult:
        """Put any controls underneath, as the panel is too narrow for them."""
        yield Horizontal(self.board, self.view.side, id="pit")
        yield from self._controls

    def lay_out(self) -> None:
        columns, rows = self._room
        self.view.fit((columns, rows - 2 * len(self._controls)))

    def show(self, run: Run, race: Race | None = None) -> None:
        self._world = run.game.world
        self.lay_out()
        self.view.start(frame_of(self._world, {0: self.context.settings.name}, None), 0)

    def guide_to(self, run: Run, race: Race | None) -> Guide:
        return self.view.guide(self.context.settings.keys, tuning_of(run.game.world))

    def advance(
        self, run: Run, tick_s: float, race: Race | None = None, path: Iterable[Cell] = ()
    ) -> None:
        world, news = run.game.world, self.scoreboard.news
        if world is not self._world or not (scene := self.view.scene):
            self.show(run, race)
            return
        news.follow_best(run)
        if news.is_new_best:
            self.scoreboard.say(tr("★ A new best score!"), Kind.GOLDEN)
        self.view.advance(frame_of(world, scene.frame.names, world.latest.changed), tick_s)
