"""The screen that shows how a map was read, before it is added to the user's levels."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, Static

from snake_tui.errors import InputError
from snake_tui.levels.importers.symbols import Legend, legend_text, parse_legend
from snake_tui.levels.reading import LoadedLevel
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.editor.widgets.level_panel import LevelPanel
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.form import Form, Labelled, Picker
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.pages.page import Page

MOST_STAGES = 100

ReadStage = Callable[[int, Legend], LoadedLevel]


class ImportScreen(Page[None]):
    """`read` reads a map with a legend, in a thread. `add` gets the maps that are chosen."""

    CSS_PATH = sheets("kit/browser", "kit/form", "editor")
    AUTO_FOCUS = "Choice"
    BINDINGS = [bind("a", "add_all", "", show=False)]
    heading = tr_noop("Import")

    def __init__(
        self, first: LoadedLevel, read: ReadStage, add: Callable[[LoadedLevel], None]
    ) -> None:
        super().__init__()
        self._stages = range(1, min(first.stages, MOST_STAGES) + 1)
        self._first, self._read, self._add = first, read, add
        self._stage = Picker({n: str(n) for n in self._stages}, 1)
        self._legend = Input(placeholder="0=wall, 1=floor", compact=True, max_length=500)
        self._notes, self._panel = Static(id="reading", markup=False), LevelPanel()

    @property
    def _chosen_stage(self) -> int:
        return int(str(self._stage.selection or 1))  # With one map, the picker is not shown.

    def content(self) -> ComposeResult:
        with Horizontal(classes="row browser"):
            with titled(Form(classes="chooser -flush"), tr("How it is read")):
                if self._first.stages > 1:
                    label = tr("All {count} stages", count=len(self._stages))
                    yield Choice(label, "a", action="add_all")
                yield Choice(tr("Add this map"), action="add")
                if self._first.stages > 1:
                    yield Labelled(tr("Stage"), self._stage)
                if self._first.own_text is None:
                    yield Labelled(tr("Legend"), self._legend)
                yield self._notes
            yield self._panel

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "add_all" or self._first.stages > 1

    def on_mount(self) -> None:
        self._show([self._first])

    def on_input_changed(self) -> None:
        self._read_stages([self._chosen_stage], self._show)

    def on_select_changed(self) -> None:
        self._read_stages([self._chosen_stage], self._show)

    def on_input_submitted(self) -> None:
        self.focus_next()

    def action_add(self) -> None:
        self._read_stages([self._chosen_stage], self._add_and_close)

    def action_add_all(self) -> None:
        self._read_stages(self._stages, self._add_and_close)

    def _add_and_close(self, readings: list[LoadedLevel]) -> None:
        if self.is_active:
            for reading in readings:
                self._add(reading)
            self.close()

    def _read_stages(
        self, stages: Sequence[int], then: Callable[[list[LoadedLevel]], None]
    ) -> None:
        typed = self._legend.value
        self.load(lambda: [self._read(n, parse_legend(typed)) for n in stages], then, self._refuse)

    def _show(self, readings: list[LoadedLevel]) -> None:
        [reading] = readings
        self._panel.show_level(reading.level)
        symbols = legend_text(reading.legend) if reading.legend else "; ".join(reading.notes)
        self._notes.remove_class("-error").update(printable(symbols))

    def _refuse(self, error: InputError) -> None:
        self._notes.add_class("-error").update(printable(str(error)))
