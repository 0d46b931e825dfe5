"""Statistics: an overview, where the player dies, and the history of every run."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import TabbedContent, TabPane

from snake_tui.play.modes import mode_named
from snake_tui.play.titles import seat_title
from snake_tui.storage import matches
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit import waiting
from snake_tui.ui.kit.pages.dialog import confirm_deletion
from snake_tui.ui.kit.pages.page import Page
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.records.widgets.death_map import DeathMap
from snake_tui.ui.records.widgets.history import RunHistory
from snake_tui.ui.records.widgets.match_list import MatchList
from snake_tui.ui.records.widgets.overview import OverviewTab

_PANES = {
    "overview": (tr_noop("Overview"), OverviewTab),
    "deaths": (tr_noop("Deaths"), DeathMap),
    "versus": (tr_noop("Versus"), MatchList),
    "history": (tr_noop("History"), RunHistory),
}


class StatisticsScreen(Page[None]):
    CSS_PATH = sheets("records")
    BINDINGS = [
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("right", "turn(1)", tr_noop("Tabs"), key_display="←→", priority=True),
    ]
    ALSO_ON_SCREEN = ("sort",)  # A click on a column sorts by it.
    heading = tr_noop("Statistics")

    def content(self) -> ComposeResult:
        with TabbedContent():
            for name, (title, _) in _PANES.items():
                yield TabPane(tr(title), id=name)

    async def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        # Made anew each time: only the tab on show is paid for, and a deletion shows in all.
        await waiting.mounted(event.pane)
        await event.pane.remove_children()
        # Unlike `mount`, this does nothing once the app is exiting.
        await event.pane.mount_all([_PANES[event.pane.id or ""][1]()])

    def on_run_history_delete_wanted(self, event: RunHistory.DeleteWanted) -> None:
        run = event.run
        title = mode_named(run.mode).title(run.board, run.title)
        question = tr_noop("{title}, score {score:,}, and its replay will be gone.")
        dialog = confirm_deletion(
            tr("Delete run {id}?", id=run.id), tr(question, title=title, score=run.score)
        )

        def delete(is_confirmed: bool | None) -> None:
            if is_confirmed:
                self.load(lambda: self.context.store.delete(run), lambda _: self.on_screen_resume())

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

    def on_screen_resume(self) -> None:
        for history in self.query(RunHistory):  # A run may have been raced or continued from it.
            history.reload()

    def action_turn(self, by: int) -> None:
        tabs, names = self.query_one(TabbedContent), list(_PANES)
        self.set_focus(None)
        tabs.active = names[(names.index(tabs.active) + by) % len(names)]
