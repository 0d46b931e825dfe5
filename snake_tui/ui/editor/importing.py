"""The dialog that shows how a map was read, before it is added to the user's levels."""

from collections.abc import Callable
from enum import Enum, auto

from textual.app import ComposeResult
from textual.widgets import Input, Static

from snake_tui.engine import Game
from snake_tui.errors import InputError
from snake_tui.levels.importers.symbols import Legend, legend_text, parse_legend
from snake_tui.levels.reading import LoadedLevel
from snake_tui.text import printable
from snake_tui.translation import tr
from snake_tui.ui.board.widget import Board
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.form import Labelled, Picker
from snake_tui.ui.pages.dialog import Dialog

MOST_STAGES = 100

ReadStage = Callable[[int, Legend], LoadedLevel]


class _Add(Enum):
    THIS = auto()
    ALL = auto()


class ImportDialog(Dialog[_Add]):
    """The Import dialog. `read` reads a map with a legend, in a thread. `add` gets those chosen."""

    CSS_PATH = sheets("kit/dialog", "kit/form", "editor")

    def __init__(
        self, first: LoadedLevel, read: ReadStage, add: Callable[[LoadedLevel], None]
    ) -> None:
        self._stages = range(1, min(first.stages, MOST_STAGES) + 1)
        choices = {_Add.THIS: (tr("Add this map"), "")}
        if first.stages > 1:
            choices = {
                _Add.ALL: (tr("All {count} stages", count=len(self._stages)), "a"),
                **choices,
            }
        super().__init__(tr("Import"), choices=choices)
        self._first, self._read, self._add = first, read, add
        self._stage = Picker({n: str(n) for n in self._stages}, 1)
        self._legend = Input(placeholder="0=wall, 1=floor", compact=True, max_length=500)
        self._notes = Static(id="notes", markup=False)

    def extras(self) -> ComposeResult:
        yield Board()
        yield self._notes
        if self._first.stages > 1:
            yield Labelled(tr("Stage"), self._stage)
        if self._first.own_text is None:
            yield Labelled(tr("Legend"), self._legend)

    def on_mount(self) -> None:
        self._show([self._first])

    def on_input_changed(self) -> None:
        self._read_stages(_Add.THIS, self._show)

    def on_select_changed(self) -> None:
        self._read_stages(_Add.THIS, self._show)

    def on_input_submitted(self) -> None:
        self.focus_next()

    def choose(self, result: _Add) -> None:
        def add(readings: list[LoadedLevel]) -> None:
            if self.is_active:
                for reading in readings:
                    self._add(reading)
                self.close()

        self._read_stages(result, add)

    def _read_stages(self, which: _Add, then: Callable[[list[LoadedLevel]], None]) -> None:
        chosen = int(str(self._stage.selection or 1))  # With one map, the picker is not shown.
        stages = self._stages if which is _Add.ALL else [chosen]
        typed = self._legend.value
        self.load(lambda: [self._read(n, parse_legend(typed)) for n in stages], then, self._refuse)

    def _show(self, readings: list[LoadedLevel]) -> None:
        [reading] = readings
        self.query_one(Board).show(WorldScene(Game(reading.level).world))
        symbols = legend_text(reading.legend) if reading.legend else "; ".join(reading.notes)
        self._notes.remove_class("-error").update(printable(symbols))

    def _refuse(self, error: InputError) -> None:
        self._notes.add_class("-error").update(printable(str(error)))
