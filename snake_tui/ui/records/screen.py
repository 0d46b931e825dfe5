"""Records: high scores, an overview, where the player dies, matches, and every run."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widget import Widget
from textual.widgets import ContentSwitcher, Tab, Tabs

from snake_tui.matches.titles import seat_title
from snake_tui.runs.modes import mode_named
from snake_tui.runs.shared_run import TableKey
from snake_tui.storage import friends, matches
from snake_tui.storage.scores import ScoreTable
from snake_tui.storage.settings import clean_name
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit import waiting
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.pages.dialog import Question, confirm_deletion
from snake_tui.ui.pages.page import Page
from snake_tui.ui.records.widgets.death_map import DeathMap
from snake_tui.ui.records.widgets.friends_table import FriendsTable
from snake_tui.ui.records.widgets.high_scores import HighScores
from snake_tui.ui.records.widgets.history import RunHistory
from snake_tui.ui.records.widgets.match_list import MatchList
from snake_tui.ui.records.widgets.overview import OverviewTab

_TITLES = {
    "scores": tr_noop("High scores"),
    "friends": tr_noop("Friends"),
    "overview": tr_noop("Overview"),
    "deaths": tr_noop("Deaths"),
    "versus": tr_noop("Versus"),
    "history": tr_noop("History"),
}
_PANES: dict[str, Callable[..., Widget]] = {
    "scores": HighScores,
    "friends": FriendsTable,
    "overview": OverviewTab,
    "deaths": DeathMap,
    "versus": MatchList,
    "history": RunHistory,
}


class RecordsScreen(Page[None]):
    """The records, opened at the high scores of `table`, with the run of `new_uid` marked."""

    CSS_PATH = sheets("records")
    AUTO_FOCUS = "RunTable"
    BINDINGS = [
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("right", "turn(1)", tr_noop("Tabs"), key_display="←→", priority=True),
    ]
    ALSO_ON_SCREEN = ("sort", "export", "list")  # A click on a column or on the list does the same.
    heading = tr_noop("Records")

    def __init__(self, table: ScoreTable | None, new_uid: str) -> None:
        super().__init__()
        self._first: Widget = HighScores(table, new_uid, id="scores-pane")
        self._has_opened = False

    def content(self) -> ComposeResult:
        tabs = Tabs(
            *(Tab(tr(title), id=name) for name, title in _TITLES.items()),
            active=str(self._first.id).removesuffix("-pane"),
        )
        tabs.can_focus = False
        yield tabs
        yield ContentSwitcher(self._first, initial=self._first.id)

    async def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        """A pane is made when it is first shown, and then kept."""
        name, panes = event.tab.id or "", self.query_one(ContentSwitcher)
        if name != event.tabs.active:
            return
        if not panes.query(f"#{name}-pane"):
            # Unlike `mount`, this does nothing once the app is exiting.
            await panes.mount_all([_PANES[name](id=f"{name}-pane")])
        for pane in panes.query(f"#{name}-pane"):
            panes.current = pane.id
            controls = pane.query("RunTable, Entries, LatestMatches, DeathMap Picker")
            self.set_focus(
                controls.first() if controls else pane if pane.can_focus else None, False
            )

    def on_paste(self, event: events.Paste) -> None:
        self.go(routes.PASTE(event.text))

    def on_high_scores_rename_wanted(self, event: HighScores.RenameWanted) -> None:
        def rename(name: str | None) -> None:
            if name:
                self.context.store.rename(event.run.uid, name)
                self.call_later(self._reload)

        self.open(Question(tr("Whose run is this?"), clean_name, printable(event.run.name)), rename)

    def on_friends_table_delete_wanted(self, event: FriendsTable.DeleteWanted) -> None:
        def delete(is_confirmed: bool | None) -> None:
            if is_confirmed:
                self.context.store.write(event.run.uid, partial(friends.delete, uid=event.run.uid))
                self.call_later(self._reload)

        question = tr("The run of {name} will be gone.", name=event.run.name)
        self.open(confirm_deletion(tr("Delete this run?"), question), delete)

    def on_run_history_delete_wanted(self, event: RunHistory.DeleteWanted) -> None:
        run = event.run
        title = mode_named(run.mode).title(run.board, run.title)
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

    def on_match_list_delete_wanted(self, event: MatchList.DeleteWanted) -> None:
        match = event.match
        names = ", ".join(seat_title(name) for name, _ in match.seats)
        question = tr("The match of {names} on {date} will be gone.", names=names, date=match.date)

        def delete(is_confirmed: bool | None) -> None:
            if is_confirmed:
                self.context.store.write(match.uid, partial(matches.delete, uid=match.uid))
                for listed in self.query(MatchList):
                    listed.reload()

        self.open(confirm_deletion(tr("Delete this match?"), question), delete)

    async def on_screen_resume(self) -> None:
        """A run may have been raced or continued from here."""
        if self._has_opened:
            await self._reload()
        self._has_opened = True

    async def _reload(self) -> None:
        for pane in self.query_one(ContentSwitcher).children:
            if isinstance(pane, HighScores | FriendsTable | RunHistory):
                pane.reload()
        for stale in self.query("OverviewTab, DeathMap"):
            if not stale.display:
                await waiting.mounted(stale)
                await stale.remove()

    def action_turn(self, by: int) -> None:
        tabs, names = self.query_one(Tabs), list(_TITLES)
        tabs.active = names[self.context.arrow.turned(names.index(tabs.active), by, len(names))]


class FriendsScreen(RecordsScreen):
    """The records, opened at the friends' runs of one stage or Daily."""

    def __init__(self, table_key: TableKey) -> None:
        super().__init__(None, "")
        self._first = FriendsTable(table_key, id="friends-pane")
