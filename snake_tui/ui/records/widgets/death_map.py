"""The statistics' heat map of where on a stage the player dies."""

from collections import Counter, deque
from functools import partial
from sqlite3 import Connection

from textual.containers import Vertical

from snake_tui.engine import Cell, Level
from snake_tui.runs.modes import mode_named
from snake_tui.storage import runs, statistics
from snake_tui.storage.statistics import DeadlyStage
from snake_tui.translation import tr, tr_n
from snake_tui.ui.board.scenes import StillScene, wall_tiles
from snake_tui.ui.board.widget import Board
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.widgets.panel import retitle
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import HALF, HOTTEST, LARGE, NARROW, SQUARE, Tile


class DeathMap(UsesContext, Vertical):
    """The map of one stage at a time, in a panel whose title names it."""

    def __init__(self) -> None:
        super().__init__(Board(cell_sizes=(LARGE, SQUARE, NARROW, HALF)), classes="panel -flush")
        self.stages: deque[DeadlyStage] = deque()

    def show(self, stages: list[DeadlyStage]) -> None:
        self.stages, self.display = deque(stages), bool(stages)
        if stages:
            self._read()

    def show_next(self) -> None:
        self.stages.rotate(-1)
        self._read()

    def _read(self) -> None:
        store, stage = self.context.store, self.stages[0]
        self.load(lambda: store.read(_deaths_on, stage), partial(self._draw, stage))

    def _draw(self, stage: DeadlyStage, deaths: tuple[Level, Counter[Cell]] | None) -> None:
        if deaths is None:
            return
        level, places = deaths
        worst, most = places.most_common(1)[0]
        heat = {at: Tile(Kind.HEAT, str(-(-n * HOTTEST // most))) for at, n in places.items()}
        size = level.width, level.height
        self.query_one(Board).show(StillScene(size, wall_tiles(level) | heat, worst))
        title = mode_named(stage.mode).table_info(stage.board, stage.title).title_at(stage.stage)
        total = tr_n("{count:,} death", "{count:,} deaths", stage.deaths)
        retitle(self, title, total + " · " + tr("Worst: {count} at {cell}", count=most, cell=worst))


def _deaths_on(db: Connection, stage: DeadlyStage) -> tuple[Level, Counter[Cell]] | None:
    run, places = runs.by_id(db, stage.run_id), statistics.death_places(db, stage)
    if run is None or not places:
        return None
    return runs.load(db, run)[0].setup.levels[stage.stage - 1], places
