"""The high-score tables."""

from dataclasses import dataclass
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Select, Static

from snake_tui.storage import scores
from snake_tui.storage.runs import StoredRun
from snake_tui.storage.settings import MAX_NAME
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit import words
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.records.widgets.table import RunTable

_HEADINGS = (
    "#",
    tr_noop("Name"),
    tr_noop("Score"),
    tr_noop("Length"),
    tr_noop("Growth"),
    tr_noop("Poison"),
    tr_noop("Gates"),
    tr_noop("Date"),
)


class HighScores(UsesContext, Vertical):
    """The top tens. It opens on `table` or the first one, and marks the run with `new_uid`."""

    BINDINGS = [bind("t", "list", tr_noop("Tables")), bind("n", "rename", tr_noop("Name"))]

    @dataclass
    class RenameWanted(Message):
        run: StoredRun

    def __init__(
        self, table: scores.ScoreTable | None = None, new_uid: str = "", *, id: str
    ) -> None:
        super().__init__(id=id)
        self._first, self._new_uid = table, new_uid

    def compose(self) -> ComposeResult:
        yield Select[scores.ScoreTable]([], prompt=tr("Choose a table"), compact=True)
        yield RunTable()
        yield Static(
            tr("No scores here yet.\nFinish a run, and it will be the best!"), classes="empty"
        )

    def on_mount(self) -> None:
        self.reload()

    def reload(self) -> None:
        self.load(partial(self.context.store.read, scores.tables), self._list)

    def on_select_changed(self) -> None:
        self._show(self.query_one(Select).selection)

    def action_list(self) -> None:
        if (select := self.query_one(Select)).display:
            select.focus().action_show_overlay()

    def action_rename(self) -> None:
        if run := self.query_one(RunTable).chosen:
            self.post_message(self.RenameWanted(run))

    def _list(self, titles: dict[scores.ScoreTable, str]) -> None:
        select = self.query_one(Select)
        wanted = select.selection or self._first or next(iter(titles), None)
        with select.prevent(Select.Changed):
            select.set_options(
                (Content(printable(title)), table) for table, title in titles.items()
            )
            select.value = wanted if wanted in titles else Select.NULL
        select.display = bool(titles)
        self._show(select.selection)

    def _show(self, table: scores.ScoreTable | None) -> None:
        if table:
            self.load(partial(self.context.store.read, scores.top, table), self._fill)
        else:
            self._fill([])

    def _fill(self, top: list[StoredRun]) -> None:
        def values(run: StoredRun) -> tuple[str | int, ...]:
            rank = f"{top.index(run) + 1:>2}" + (
                " " + tr("new") if run.uid == self._new_uid else ""
            )
            counts = run.score, run.max_length, run.growth, run.poison, run.gates
            return rank, words.shortened(printable(run.name), MAX_NAME), *counts, run.local_date

        widget = self.query_one(RunTable)
        row = (
            widget.cursor_row
            if [run.uid for run in widget.runs] == [run.uid for run in top]
            else None
        )
        widget.fill(top, {heading: tr(heading) for heading in _HEADINGS}, values)
        new = next((index for index, run in enumerate(top) if run.uid == self._new_uid), 0)
        widget.move_cursor(row=new if row is None else row)
        self.set_class(not top, "-empty")
        if self.display:
            widget.focus()
