"""A table whose columns are wide enough from the first frame."""

from collections.abc import Callable, Mapping, Sequence

from rich.text import Text
from textual import events
from textual.widgets import DataTable

from snake_tui.runs import ranking
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.record import Record
from snake_tui.storage import runs
from snake_tui.storage.runs import StoredRun
from snake_tui.text import printable
from snake_tui.translation import tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.sharing import export_replay


class Table(DataTable[Text]):
    def show(self, headings: Mapping[str, str], rows: Sequence[Sequence[Text]]) -> None:
        """Fill the table. `headings` maps each column's key to its label.

        Textual measures columns only when idle, and keeps the cut cells of a frame drawn earlier.
        """
        self.clear(columns=True)
        for column, (key, heading) in enumerate(headings.items()):
            cells = [Text(heading), *(row[column] for row in rows)]
            self.add_column(cells[0], key=key, width=max(cell.cell_len for cell in cells))
        self.add_rows(rows)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """An empty table has no keys. Textual's Up would take its cursor to row -1."""
        return self.row_count > 0

    def on_click(self, event: events.Click) -> None:
        """Textual fails on a click in the blank header of a table that is empty or loading."""
        if not self.columns:
            event.prevent_default()


class RunTable(UsesContext, Table):
    BINDINGS = [
        bind("enter", "select_cursor", tr_noop("Replay")),
        bind("g", "race", tr_noop("Race")),
        bind("c", "share", tr_noop("Share")),
        bind("e", "export", tr_noop("Export")),
    ]

    def __init__(self) -> None:
        super().__init__(cursor_type="row", cursor_foreground_priority="css")
        self.runs: Sequence[StoredRun] = ()

    @property
    def chosen(self) -> StoredRun | None:
        return self.runs[self.cursor_row] if self.runs else None

    def fill(
        self,
        listed: Sequence[StoredRun],
        headings: Mapping[str, str],
        values: Callable[[StoredRun], Sequence[str | int]],
    ) -> None:
        self.runs = listed
        self.show(headings, [list(map(cell, values(run))) for run in listed])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_allowed = action != "export" or self.context.can_take_files
        return is_allowed and super().check_action(action, parameters)

    def on_data_table_row_selected(self) -> None:
        self._with_record(lambda record, name: self.go(routes.REPLAY(record, name)))

    def action_race(self) -> None:
        self._with_record(lambda own, _: self.go(routes.PLAY(own.setup, ranking.for_race(own))))

    def action_share(self) -> None:
        def share(loaded: tuple[Record, PlayOptions]) -> None:
            self.go(routes.SHARE(loaded[0], name, loaded[1], None))

        if run := self.chosen:
            store, name = self.context.store, run.name
            self.load(lambda: store.read(runs.load, run), share)

    def action_export(self) -> None:
        self._with_record(lambda record, name: export_replay(self, record, name))

    def _with_record(self, use: Callable[[Record, str], None]) -> None:
        if run := self.chosen:
            store, name = self.context.store, printable(run.name)
            self.load(lambda: store.read(runs.load, run)[0], lambda record: use(record, name))


def cell(value: str | int) -> Text:
    return Text(f"{value:,}", justify="right") if isinstance(value, int) else Text(printable(value))
