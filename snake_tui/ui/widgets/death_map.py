"""The statistics' heat map of where on a stage the player dies."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Select, Static

from snake_tui.errors import InputError
from snake_tui.storage import runs, statistics
from snake_tui.text import counted, printable
from snake_tui.ui.look.tiles import HALF, HOTTEST, LARGE, NARROW, SQUARE, Kind, Tile
from snake_tui.ui.scenes import StillScene, wall_tiles
from snake_tui.ui.widgets.board import Board
from snake_tui.ui.widgets.form import Picker

if TYPE_CHECKING:
    from snake_tui.ui.app import SnakeApp


class DeathMap(Vertical):
    app: SnakeApp
    BINDINGS = [
        Binding("up", "other(-1)", show=False),
        Binding("down", "other(1)", "Other stages", key_display="↑↓"),
    ]

    def compose(self) -> ComposeResult:
        scenes = self.app.store.read(statistics.scenes)
        if not scenes:
            yield Static("No deaths to map yet.\nLong may it last!", classes="empty -on")
            return
        yield Picker({scene: _label(scene) for scene in scenes}, scenes[0])
        yield Board(cell_sizes=(LARGE, SQUARE, NARROW, HALF))
        yield Static(id="caption", markup=False)

    def action_other(self, by: int) -> None:
        self.query_one(Picker).action_turn(by)

    def on_select_changed(self, event: Select.Changed) -> None:
        scene, read = event.value, self.app.store.read
        assert isinstance(scene, statistics.Scene)
        run, places = read(runs.by_id, scene.run_id), read(statistics.death_places, scene)
        if run is None or not places:
            return
        try:
            level = read(runs.load, run)[0].setup.levels[scene.stage - 1]
        except InputError as error:
            self.app.complain(error)
            return
        worst, most = places.most_common(1)[0]
        heat = {at: Tile(Kind.HEAT, str(-(-n * HOTTEST // most))) for at, n in places.items()}
        size = level.width, level.height
        self.query_one(Board).show(StillScene(size, wall_tiles(level) | heat, worst))
        caption = f"Stronger colour is more deaths. Worst: {most} at {worst}."
        self.query_one("#caption", Static).update(caption)


def _label(scene: statistics.Scene) -> str:
    stage = f", stage {scene.stage}" if scene.mode == "campaign" else ""
    return f"{printable(scene.title)}{stage}: {counted(scene.deaths, 'death')}"
