"""The statistics' heat map of where on a stage the player dies."""

from collections import Counter
from sqlite3 import Connection

from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Select, Static

from snake_tui.engine import Cell, Level
from snake_tui.runs.modes import mode_named
from snake_tui.storage import runs, statistics
from snake_tui.storage.statistics import DeadlyStage
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui.board.scenes import StillScene, wall_tiles
from snake_tui.ui.board.widget import Board
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.widgets.form import Picker
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import HALF, HOTTEST, LARGE, NARROW, SQUARE, Tile


class DeathMap(UsesContext, Vertical):
    BINDINGS = [
        Binding("up", "other(-1)", show=False),
        Binding("down", "other(1)", tr_noop("Other stages"), key_display="↑↓"),
    ]

    def on_mount(self) -> None:
        store = self.context.store
        self.load(lambda: store.read(statistics.deadly_stages), self._list)

    def action_other(self, by: int) -> None:
        self.query_one(Picker).action_turn(by)

    def on_select_changed(self, event: Select.Changed) -> None:
        stage, store = event.value, self.context.store
        assert isinstance(stage, DeadlyStage)
        self.load(lambda: store.read(_deaths_on, stage), self._draw)

    async def _list(self, stages: list[DeadlyStage]) -> None:
        if not stages:
            news = tr("No deaths to map yet.\nKeep it up!")
            await self.mount_all([Static(news, classes="empty -on")])
            return
        picker = Picker({stage: _label(stage) for stage in stages}, stages[0])
        board = Board(cell_sizes=(LARGE, SQUARE, NARROW, HALF))
        await self.mount_all([picker, board, Static(id="caption", markup=False)])
        if self.display:
            picker.focus()

    def _draw(self, deaths: tuple[Level, Counter[Cell]] | None) -> None:
        if deaths is None:
            return
        level, places = deaths
        worst, most = places.most_common(1)[0]
        heat = {at: Tile(Kind.HEAT, str(-(-n * HOTTEST // most))) for at, n in places.items()}
        size = level.width, level.height
        self.query_one(Board).show(StillScene(size, wall_tiles(level) | heat, worst))
        caption = tr_noop("A stronger colour means more deaths. Worst: {count} at {cell}.")
        self.query_one("#caption", Static).update(tr(caption, count=most, cell=worst))


def _deaths_on(db: Connection, stage: DeadlyStage) -> tuple[Level, Counter[Cell]] | None:
    run, places = runs.by_id(db, stage.run_id), statistics.death_places(db, stage)
    if run is None or not places:
        return None
    return runs.load(db, run)[0].setup.levels[stage.stage - 1], places


def _label(stage: DeadlyStage) -> str:
    title = mode_named(stage.mode).stage_title(stage.board, stage.title, stage.stage)
    return tr_n("{title}: {count:,} death", "{title}: {count:,} deaths", stage.deaths, title=title)
