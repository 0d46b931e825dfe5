"""The history: every run, a page at a time, or the latest matches."""

from dataclasses import dataclass
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Button, ContentSwitcher, DataTable, Select, Static

from snake_tui.runs.options import RunKind
from snake_tui.runs.wording import ENDINGS, RUN_KINDS, EndingWords, clock
from snake_tui.storage import runs
from snake_tui.storage.runs import StoredRun
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.kit.words import fitted
from snake_tui.ui.records.widgets.match_list import MatchList
from snake_tui.ui.records.widgets.table import RunTable

PAGE_RUNS = 100
_HEADINGS = {
    "id": tr_noop("ID"),
    "saved_at": tr_noop("Date"),
    "title": tr_noop("Game"),
    "score": tr_noop("Score"),
    "time_ms": tr_noop("Time"),
    "ending": tr_noop("End"),
    "standing": tr_noop("Kind"),
}


class HistoryTab(Vertical):
    BINDINGS = [bind("t", "other_list", tr_noop("Runs or matches"))]

    def compose(self) -> ComposeResult:
        lists = (tr("Runs"), "runs"), (tr("Matches"), "matches")
        yield Select(lists, allow_blank=False, compact=True)
        yield ContentSwitcher(RunHistory(id="runs"), MatchList(id="matches"), initial="runs")

    def action_other_list(self) -> None:
        select = self.query_one(Select)
        select.value = "matches" if select.value == "runs" else "runs"

    def on_select_changed(self, event: Select.Changed) -> None:
        self.query_one(ContentSwitcher).current = str(event.value)
        tables = self.query(f"#{event.value} RunTable, #{event.value} LatestMatches")
        if self.display:
            next(iter(tables), event.select).focus()


class RunHistory(UsesContext, Vertical):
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
        yield RunTable()
        with Horizontal(id="pager"):
            yield Choice(tr("Previous"), "[", id="earlier")
            yield Static(id="caption")
            yield Choice(tr("Next"), "]", id="later")
        yield Static(tr("No runs yet.\nEvery one you play is kept here."), classes="empty")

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
        return run is not None and (action != "continue" or run.ending is None)

    def action_sort(self) -> None:
        """Sort by each column in turn, down and then up."""
        columns = list(_HEADINGS)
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
        headings = {column: tr(heading) for column, heading in _HEADINGS.items()}
        headings[self._order] += arrow
        table = self.query_one(RunTable)
        table.fill(found[:PAGE_RUNS], headings, _values)
        table.move_cursor(row=row)
        self.set_class(not found, "-empty")
        self.query_one("#earlier").disabled = not self._page
        self.query_one("#later").disabled = not self._has_more
        self.query_one("#caption", Static).update(
            tr("Runs {first:,} to {last:,}", first=skip + 1, last=skip + len(table.runs))
        )


def _values(run: StoredRun) -> tuple[str | int, ...]:
    title = fitted(run.table_info.title, 16)
    ending, standing = (
        tr(ENDINGS.get(run.ending, EndingWords("")).label),
        tr(RUN_KINDS[RunKind(run.standing)]),
    )
    return str(run.id), run.local_date, title, run.score, clock(run.time_ms), ending, standing
