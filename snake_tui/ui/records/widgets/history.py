"""The history: every run, a page at a time."""

from dataclasses import dataclass
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import Button, DataTable, Static

from snake_tui.storage import runs
from snake_tui.storage.runs import StoredRun
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.kit.widgets.panel import retitle, titled
from snake_tui.ui.records.widgets.pane import RecordsPane
from snake_tui.ui.records.widgets.run_table import HEADINGS, SPARE_COLUMNS, RunTable

PAGE_RUNS = 100


class HistoryTab(RecordsPane):
    BINDINGS = [
        bind("s", "sort", tr_noop("Sort")),
        bind("delete", "delete", tr_noop("Delete"), shown_as="Del"),
        bind("p", "continue", tr_noop("Continue")),
        bind("left_square_bracket", "page(-1)", "", show=False),
        bind("right_square_bracket", "page(1)", "", show=False),
    ]
    _order, _descending, _page, _has_more = "id", True, 0, False

    @dataclass
    class DeleteWanted(Message):
        run: StoredRun

    def compose(self) -> ComposeResult:
        titled(self, tr("History")).add_class("-flush")
        yield RunTable()
        with Horizontal(id="pager"):
            yield Choice(tr("Previous"), "[", id="earlier")
            yield Choice(tr("Next"), "]", id="later")
        yield Static(tr("No runs yet.\nEvery one you play is kept here."), classes="empty")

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
        return run is not None and (action != "continue" or run.ending is None)

    def action_sort(self) -> None:
        """Sort by each column in turn, down and then up."""
        columns = list(HEADINGS)
        following = columns[(columns.index(self._order) + 1) % len(columns)]
        self._sort_by(self._order if self._descending else following)

    def action_page(self, by: int) -> None:
        if self._has_more if by > 0 else self._page:
            self._page += by
            self._fill()

    def action_continue(self) -> None:
        if run := self.query_one(RunTable).chosen:
            self.go(routes.RESUME(run.uid))

    def action_delete(self) -> None:
        if run := self.query_one(RunTable).chosen:
            self.post_message(self.DeleteWanted(run))

    def _sort_by(self, column: str) -> None:
        self._descending = column != self._order or not self._descending
        self._order, self._page = column, 0
        self._fill()

    def _fill(self, row: int = 0) -> None:
        page = self._order, self._descending, PAGE_RUNS + 1, self._page * PAGE_RUNS
        store = self.context.store
        self.load(lambda: store.read(runs.history, *page), partial(self._show, row=row))

    def _show(self, found: list[StoredRun], row: int) -> None:
        skip = self._page * PAGE_RUNS
        if self._page and not found:
            self.action_page(-1)
            return
        self._has_more = len(found) > PAGE_RUNS
        arrow = "▼" if self._descending else "▲"
        headings = {column: tr(heading) for column, heading in HEADINGS.items()}
        headings[self._order] += arrow
        table = self.query_one(RunTable)
        table.spare_columns = [column for column in SPARE_COLUMNS if column != self._order]
        table.fill(found[:PAGE_RUNS], headings)
        table.move_cursor(row=row)
        self.set_class(not found, "-empty")
        self.query_one("#earlier").disabled = not self._page
        self.query_one("#later").disabled = not self._has_more
        self.query_one("#pager").display = bool(self._page) or self._has_more
        span = tr("Runs {first:,} to {last:,}", first=skip + 1, last=skip + len(table.runs))
        retitle(self, span if found else tr("History"))
