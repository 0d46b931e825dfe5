"""The high-score tables."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Select, Static

from snake_tui.storage import scores
from snake_tui.storage.runs import StoredRun
from snake_tui.text import printable
from snake_tui.ui.screens.page import Page
from snake_tui.ui.styles import sheet
from snake_tui.ui.widgets.run_table import RunTable

_HEADINGS = ("#", "Name", "Score", "Length", "Growth", "Poison", "Gates", "Date")


class ScoresScreen(Page[None]):
    CSS_PATH = sheet("records")
    AUTO_FOCUS = "RunTable"
    BINDINGS = [
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("right", "turn(1)", "Other tables", key_display="←→", priority=True),
    ]
    heading = "High scores"

    def __init__(self, table: scores.Table | None = None, *, new_uid: str = "") -> None:
        super().__init__()
        self._new_uid = new_uid
        self._titles = self.app.store.read(scores.tables)
        self._first = table if table in self._titles else None
        if table is None:
            self._first = next(iter(self._titles), None)

    def content(self) -> ComposeResult:
        if self._titles:
            options = [(Content(printable(title)), table) for table, title in self._titles.items()]
            value = self._first or Select.NULL
            yield Select(
                options,
                prompt="Choose a table",
                allow_blank=not self._first,
                value=value,
                compact=True,
            )
        yield RunTable()
        yield Static("No scores here yet.\nFinish a run, and it will be the best!", classes="empty")

    def on_mount(self) -> None:
        self._show(self._first)

    def on_select_changed(self, event: Select.Changed) -> None:
        self._show(event.value if isinstance(event.value, scores.Table) else None)

    def on_screen_resume(self) -> None:
        for select in self.query(Select):  # A race from here may have changed the table.
            self._show(select.selection)

    def action_turn(self, by: int) -> None:
        tables = list(self._titles)
        for select in self.query(Select):
            at = tables.index(select.selection) if select.selection else -by
            select.value = tables[(at + by) % len(tables)]

    def _show(self, table: scores.Table | None) -> None:
        top = self.app.store.read(scores.top, table) if table else []

        def values(run: StoredRun) -> tuple[str | int, ...]:
            rank = f"{top.index(run) + 1:>2}" + (" new" if run.uid == self._new_uid else "")
            counts = run.score, run.max_length, run.growth, run.poison, run.gates
            return rank, run.name, *counts, run.local_date

        widget = self.query_one(RunTable)
        row = widget.cursor_row if widget.runs == top else None
        widget.fill(top, {heading: heading for heading in _HEADINGS}, values)
        new = next((index for index, run in enumerate(top) if run.uid == self._new_uid), 0)
        widget.move_cursor(row=new if row is None else row)
        self.set_class(not top, "-empty")
        if top:
            widget.focus()
