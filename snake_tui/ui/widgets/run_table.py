"""A table of stored runs, any of which can be watched, raced or exported."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from rich.text import Text
from textual.widgets import DataTable

from snake_tui.errors import InputError
from snake_tui.play.record import Record
from snake_tui.storage import runs
from snake_tui.storage.runs import StoredRun
from snake_tui.text import printable
from snake_tui.ui import launch
from snake_tui.ui.keys import bind

if TYPE_CHECKING:
    from snake_tui.ui.app import SnakeApp


class RunTable(DataTable[Text]):
    app: SnakeApp
    BINDINGS = [
        bind("enter", "select_cursor", "Replay"),
        bind("g", "race", "Race"),
        bind("e", "export", "Export"),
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
        """`headings` maps each column's key to its label."""
        self.runs = listed
        self.clear(columns=True)
        for key, label in headings.items():
            self.add_column(label, key=key)
        for run in listed:
            self.add_row(
                *(
                    Text(f"{value:,}", justify="right")
                    if isinstance(value, int)
                    else Text(printable(value))
                    for value in values(run)
                )
            )

    def on_data_table_row_selected(self) -> None:
        self._with_record(launch.replay)

    def action_race(self) -> None:
        self._with_record(lambda app, record, _: launch.race(app, record))

    def action_export(self) -> None:
        self._with_record(launch.export)

    def _with_record(self, use: Callable[[SnakeApp, Record, str], None]) -> None:
        if run := self.chosen:
            try:
                use(self.app, self.app.store.read(runs.load, run)[0], printable(run.name))
            except InputError as error:
                self.app.complain(error)
