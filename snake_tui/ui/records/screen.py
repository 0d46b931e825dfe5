"""Records: an overview, statistics, the best runs, and every run and match."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import ContentSwitcher, Tab, Tabs

from snake_tui.matches.titles import seat_title
from snake_tui.runs.tables import TableKey
from snake_tui.storage import entries, matches
from snake_tui.storage.settings import clean_name
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.pages.dialog import Question, confirm_deletion
from snake_tui.ui.pages.page import Page
from snake_tui.ui.records.widgets.best import BestTab
from snake_tui.ui.records.widgets.history import HistoryTab
from snake_tui.ui.records.widgets.match_list import MatchesTab
from snake_tui.ui.records.widgets.overview import OverviewTab
from snake_tui.ui.records.widgets.pane import RecordsPane
from snake_tui.ui.records.widgets.statistics import StatisticsTab

_TITLES = {
    "overview": tr_noop("Overview"),
    "statistics": tr_noop("Statistics"),
    "best": tr_noop("Best"),
    "matches": tr_noop("Matches"),
    "history": tr_noop("History"),
}
_PLAIN_PANES: dict[str, type[RecordsPane]] = {
    "overview": OverviewTab,
    "statistics": StatisticsTab,
    "matches": MatchesTab,
    "history": HistoryTab,
}


class RecordsScreen(Page[None]):
    """The records, opened at a `table` with the run of `new_uid` marked, or at the overview."""

    CSS_PATH = sheets("records")
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("right", "turn(1)", tr_noop("Tabs"), key_display="←→", priority=True),
    ]
    ALSO_ON_SCREEN = ("sort", "list")  # A click on a column or on the list does the same.
    heading = tr_noop("Records")

    def __init__(self, table: TableKey | None, new_uid: str) -> None:
        super().__init__()
        self._table, self._new_uid = table, new_uid
        self._first_tab = "best" if table else "overview"
        self._has_opened = False

    def beside_heading(self) -> ComposeResult:
        tabs = Tabs(
            *(Tab(tr(title), id=name) for name, title in _TITLES.items()), active=self._first_tab
        )
        tabs.can_focus = False
        yield tabs

    def content(self) -> ComposeResult:
        first = self._new_pane(self._first_tab)
        yield ContentSwitcher(first, initial=first.id)

    def _new_pane(self, name: str) -> RecordsPane:
        if name == "best":
            pane: RecordsPane = BestTab(self._table, self._new_uid)
        else:
            pane = _PLAIN_PANES[name]()
        pane.id = f"{name}-pane"
        return pane

    async def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        """A pane is made when it is first shown, and then kept."""
        name, panes = event.tab.id or "", self.query_one(ContentSwitcher)
        if name != event.tabs.active:
            return
        if not panes.query(f"#{name}-pane"):
            # Unlike `mount`, this does nothing once the app is exiting.
            await panes.mount_all([self._new_pane(name)])
        for pane in panes.query(f"#{name}-pane").results(RecordsPane):
            panes.current = pane.id
            pane.take_focus()

    def on_overview_tab_table_wanted(self, event: OverviewTab.TableWanted) -> None:
        self._table = event.table
        for pane in self.query(BestTab):
            pane.turn_to(event.table)
        self.query_one(Tabs).active = "best"

    def on_paste(self, event: events.Paste) -> None:
        self.go(routes.PASTE(event.text))

    def on_best_tab_rename_wanted(self, event: BestTab.RenameWanted) -> None:
        def rename(name: str | None) -> None:
            if name:
                self.context.store.rename(event.entry.uid, name)
                self.call_later(self._reload)

        self.open(
            Question(tr("Whose run is this?"), clean_name, printable(event.entry.name)), rename
        )

    def on_best_tab_delete_wanted(self, event: BestTab.DeleteWanted) -> None:
        uid, name = event.entry.uid, printable(event.entry.name)

        def delete(is_confirmed: bool | None) -> None:
            if is_confirmed:
                self.context.store.write(uid, partial(entries.delete, uid=uid))
                self.call_later(self._reload)

        question = tr("The run of {name} will be gone.", name=name)
        self.open(confirm_deletion(tr("Delete this run?"), question), delete)

    def on_history_tab_delete_wanted(self, event: HistoryTab.DeleteWanted) -> None:
        run = event.run
        title = run.table_info.title
        question = tr_noop("{title}, score {score:,}, and its replay will be gone.")
        dialog = confirm_deletion(
            tr("Delete run {id}?", id=run.id), tr(question, title=title, score=run.score)
        )

        def delete(is_confirmed: bool | None) -> None:
            if is_confirmed:
                self.load(
                    lambda: self.context.store.delete(run), lambda _: self.call_later(self._reload)
                )

        self.open(dialog, delete)

    def on_matches_tab_delete_wanted(self, event: MatchesTab.DeleteWanted) -> None:
        match = event.match
        names = ", ".join(seat_title(name) for name, _ in match.seats)
        question = tr("The match of {names} on {date} will be gone.", names=names, date=match.date)

        def delete(is_confirmed: bool | None) -> None:
            if is_confirmed:
                self.context.store.write(match.uid, partial(matches.delete, uid=match.uid))
                self.call_later(self._reload)

        self.open(confirm_deletion(tr("Delete this match?"), question), delete)

    def on_screen_resume(self) -> None:
        """A run may have been raced or continued from here."""
        if self._has_opened:
            self._reload()
        self._has_opened = True

    def _reload(self) -> None:
        for pane in self.query(RecordsPane):
            pane.reload()

    def action_turn(self, by: int) -> None:
        tabs, names = self.query_one(Tabs), list(_TITLES)
        tabs.active = names[self.context.arrow.turned(names.index(tabs.active), by, len(names))]
