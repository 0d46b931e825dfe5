"""Statistics: an overview, where the player dies, and the history of every run."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import TabbedContent, TabPane

from snake_tui.ui.screens.page import Page
from snake_tui.ui.styles import sheet
from snake_tui.ui.widgets.death_map import DeathMap
from snake_tui.ui.widgets.history import History
from snake_tui.ui.widgets.overview import Overview

_PANES = {"overview": Overview, "deaths": DeathMap, "history": History}


class StatisticsScreen(Page[None]):
    CSS_PATH = sheet("records")
    BINDINGS = [
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("right", "turn(1)", "Tabs", key_display="←→", priority=True),
    ]
    heading = "Statistics"

    def content(self) -> ComposeResult:
        with TabbedContent():
            for name in _PANES:
                yield TabPane(name.title(), id=name)

    async def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        # Made anew each time: only the tab on show is paid for, and a deletion shows in all.
        await event.pane.remove_children()
        # Unlike `mount`, this does nothing once the app is exiting.
        await event.pane.mount_all([_PANES[event.pane.id or ""]()])
        focusable = [widget for widget in event.pane.query("*") if widget.focusable]
        if focusable:
            focusable[0].focus()

    def on_screen_resume(self) -> None:
        for history in self.query(History):  # A run may have been raced or continued from it.
            history.reload()

    def action_turn(self, by: int) -> None:
        tabs, names = self.query_one(TabbedContent), list(_PANES)
        self.set_focus(None)
        tabs.active = names[(names.index(tabs.active) + by) % len(names)]
