"""The statistics' table of every run, a page at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, DataTable, Static

from snake_tui.errors import InputError
from snake_tui.storage import runs
from snake_tui.storage.runs import StoredRun
from snake_tui.text import printable
from snake_tui.ui import launch
from snake_tui.ui.keys import bind
from snake_tui.ui.screens.dialog import confirmation
from snake_tui.ui.widgets.choice import Choice
from snake_tui.ui.widgets.run_table import RunTable
from snake_tui.ui.words import ENDINGS, clock, fitted

if TYPE_CHECKING:
    from snake_tui.ui.app import SnakeApp

PAGE_RUNS = 100
_HEADINGS = {
    "id": "ID",
    "saved_at": "Date",
    "title": "Game",
    "score": "Score",
    "time_ms": "Time",
    "ending": "End",
    "standing": "Kind",
}


class History(Vertical):
    app: SnakeApp
    BINDINGS = [
        bind("s", "sort", "Sort"),
        bind("delete", "delete", "Delete", shown_as="Del"),
        bind("c", "continue", "Continue"),
        bind("left_square_bracket", "page(-1)", "", show=False),
        bind("right_square_bracket", "page(1)", "", show=False),
    ]
    _order, _descending, _page, _has_more = "id", True, 0, False

    def compose(self) -> ComposeResult:
        yield RunTable()
        with Horizontal(id="pager"):
            yield Choice("Previous", "[", id="earlier")
            yield Static(id="caption")
            yield Choice("Next", "]", id="later")
        yield Static("No runs yet.\nEvery one you play is kept here.", classes="empty")

    def on_mount(self) -> None:
        self._fill()

    def reload(self) -> None:
        self._fill(self.query_one(RunTable).cursor_row)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_page(1 if event.button.id == "later" else -1)
        self.query_one(RunTable).focus()

    def on_data_table_header_selected(self, event: DataTable.HeaderSelected) -> None:
        self._sort_by(event.column_key.value or "id")

    def on_data_table_row_highlighted(self) -> None:
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        run = self.query_one(RunTable).chosen
        return action != "continue" or (run is not None and run.ending is None)

    def action_sort(self) -> None:
        """Each column in turn, down and then up."""
        columns = list(_HEADINGS)
        following = columns[(columns.index(self._order) + 1) % len(columns)]
        self._sort_by(self._order if self._descending else following)

    def action_page(self, by: int) -> None:
        if self._has_more if by > 0 else self._page:
            self._page += by
            self._fill()

    def action_continue(self) -> None:
        if run := self.query_one(RunTable).chosen:
            launch.resume(self.app, run.uid)

    def action_delete(self) -> None:
        if (run := self.query_one(RunTable).chosen) is None:
            return

        def delete(answer: str | None) -> None:
            try:
                if answer == "yes":
                    self.app.store.delete(run)
            except InputError as error:
                self.app.complain(error)
            self.reload()

        question = f"{printable(run.title)}, score {run.score:,}, and its replay will be gone."
        self.app.push_screen(confirmation(f"Delete run {run.id}?", question, "Delete it"), delete)

    def _sort_by(self, column: str) -> None:
        self._descending = column != self._order or not self._descending
        self._order, self._page = column, 0
        self._fill()

    def _fill(self, row: int = 0) -> None:
        skip = self._page * PAGE_RUNS
        found = self.app.store.read(
            runs.history, self._order, self._descending, PAGE_RUNS + 1, skip
        )
        if self._page and not found:
            self.action_page(-1)
            return
        self._has_more = len(found) > PAGE_RUNS
        arrow = "▼" if self._descending else "▲"
        headings = _HEADINGS | {self._order: _HEADINGS[self._order] + arrow}
        table = self.query_one(RunTable)
        table.fill(found[:PAGE_RUNS], headings, _values)
        table.move_cursor(row=row)
        self.set_class(not found, "-empty")
        self.query_one("#earlier").disabled = not self._page
        self.query_one("#later").disabled = not self._has_more
        self.query_one("#caption", Static).update(
            f"Runs {skip + 1:,} to {skip + len(table.runs):,}"
        )


def _values(run: StoredRun) -> tuple[str | int, ...]:
    title = fitted(printable(run.title), 16)
    ending = ENDINGS.get(run.ending, "")
    return str(run.id), run.local_date, title, run.score, clock(run.time_ms), ending, run.standing
