"""The high-score tables."""

from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Select, Static

from snake_tui.storage import scores
from snake_tui.storage.runs import StoredRun
from snake_tui.storage.settings import MAX_NAME, clean_name
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit import words
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.pages.dialog import Question
from snake_tui.ui.kit.pages.page import Page
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.records.widgets.run_table import RunTable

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


class ScoresScreen(Page[None]):
    """The top tens. It opens on `table` or the first one, and marks the run with `new_uid`."""

    CSS_PATH = sheets("records")
    AUTO_FOCUS = "RunTable"
    BINDINGS = [
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("right", "turn(1)", tr_noop("Other tables"), key_display="←→", priority=True),
        bind("n", "rename", tr_noop("Name")),
    ]
    heading = tr_noop("High scores")

    def __init__(
        self, titles: dict[scores.ScoreTable, str], table: scores.ScoreTable | None, new_uid: str
    ) -> None:
        super().__init__()
        self._new_uid = new_uid
        self._titles = titles
        self._first = table if table in self._titles else None
        if table is None:
            self._first = next(iter(self._titles), None)

    def content(self) -> ComposeResult:
        yield Vertical(*self._parts(), id="ranking")

    def _parts(self) -> Iterator[Widget]:
        if self._titles:
            options = [(Content(printable(title)), table) for table, title in self._titles.items()]
            value = self._first or Select.NULL
            yield Select(
                options,
                prompt=tr("Choose a table"),
                allow_blank=not self._first,
                value=value,
                compact=True,
            )
        yield RunTable()
        yield Static(
            tr("No scores here yet.\nFinish a run, and it will be the best!"), classes="empty"
        )

    def on_mount(self) -> None:
        self._show(self._first)

    def on_select_changed(self, event: Select.Changed) -> None:
        self._show(event.value if isinstance(event.value, scores.ScoreTable) else None)

    def on_screen_resume(self) -> None:
        for select in self.query(Select):  # A race from here may have changed the table.
            self._show(select.selection)

    def action_turn(self, by: int) -> None:
        tables = list(self._titles)
        for select in self.query(Select):
            at = tables.index(select.selection) if select.selection else -by
            select.value = tables[(at + by) % len(tables)]

    def action_rename(self) -> None:
        def rename(name: str | None) -> None:
            if run and name:
                self.context.store.rename(run.uid, name)
                self.on_screen_resume()

        if run := self.query_one(RunTable).chosen:
            self.open(Question(tr("Whose run is this?"), clean_name, printable(run.name)), rename)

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
            widget.cursor_row if [it.uid for it in widget.runs] == [it.uid for it in top] else None
        )
        widget.fill(top, {heading: tr(heading) for heading in _HEADINGS}, values)
        new = next((index for index, run in enumerate(top) if run.uid == self._new_uid), 0)
        widget.move_cursor(row=new if row is None else row)
        self.query_one("#ranking").set_class(not top, "-empty")
        if top:
            widget.focus()


async def open_scores(
    context: Context, table: scores.ScoreTable | None, new_uid: str
) -> ScoresScreen:
    titles = await context.in_thread(lambda: context.store.read(scores.tables))
    return ScoresScreen(titles, table, new_uid)
