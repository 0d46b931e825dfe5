"""The title and the main menu. It paints first, and reads and imports the rest afterwards."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.widgets import Static

from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.home.entries import MenuLine, PlayerProgress, first_page, more_page
from snake_tui.ui.home.logo import Logo
from snake_tui.ui.home.title_menu import TitleMenu
from snake_tui.ui.kit.keys import EMOJI, bind
from snake_tui.ui.kit.ticker import Ticker
from snake_tui.ui.kit.widgets.company import Company
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.pages.page import Page


class MenuScreen(Page[None], inherit_bindings=False):
    BINDINGS = [
        bind("question_mark", "help", tr_noop("Help"), shown_as="?"),
        bind(EMOJI, "emoji", tr_noop("Emoji")),
        bind("escape", "back", tr_noop("Back")),
        bind("q", "app.quit", tr_noop("Quit")),
    ]
    AUTO_FOCUS = "Menu"

    def __init__(self) -> None:
        super().__init__()
        self._menu, self.ticker = TitleMenu(), Ticker(self)
        self._about = Static(id="about", markup=False)
        self._demo = Container(id="demo")
        self._shows_more = self._is_linked = False
        self._progress = PlayerProgress(MenuLine(tr("Play"), "", routes.MAIN_ACTION()))

    def content(self) -> ComposeResult:
        self._show(self._progress)
        with Horizontal(id="frame"):
            with Vertical(id="front"):
                with titled(Vertical(id="menu-panel")):
                    yield Logo()
                    yield Container(self._menu, self._about, id="menu-room")
                yield titled(Company(), tr("Server"))
            yield self._demo

    def on_mount(self) -> None:
        self.context.link_changed.subscribe(self, lambda _: self._follow_link(), immediate=True)

    def _follow_link(self) -> None:
        """A guest who returns is put straight back in their room."""
        link = self.context.link
        if self.is_active and link and link.progress:
            self.go(routes.ROOM())
        elif self.is_active and (link is not None) != self._is_linked:
            self._show(self._progress)

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self._catch_up)

    def on_screen_suspend(self) -> None:
        self.ticker.stop()

    def on_option_list_option_highlighted(self) -> None:
        self._about.update(self._menu.entries[self._menu.highlighted or 0].about, layout=False)

    def on_option_list_option_selected(self, event: TitleMenu.OptionSelected) -> None:
        entry = self._menu.entries[event.option_index]
        if entry.destination:
            # A run that cannot be continued opens no screen, and its line must still make way.
            self.go(entry.destination, self._catch_up if entry is self._progress.main else None)
        else:
            self._turn_page()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"back": self._shows_more, "emoji": not self.context.abilities.needs_ascii}.get(
            action, True
        )

    def on_paste(self, event: events.Paste) -> None:
        self.go(routes.PASTE(event.text))

    def action_back(self) -> None:
        self._turn_page()

    def action_emoji(self) -> None:
        self.context.switch_emoji()

    def action_help(self) -> None:
        self.go(routes.TITLE_HELP())

    def _catch_up(self) -> None:
        if not self.is_active:
            return
        from snake_tui.ui.home.progress import read_progress
        from snake_tui.ui.kit.midnight import call_at_midnight

        call_at_midnight(self.ticker, self._catch_up)
        store, speed = self.context.store, self.context.settings.speed
        self.load(lambda: read_progress(store, speed), self._show_with_demo)
        self._follow_link()

    def _show_with_demo(self, progress: PlayerProgress) -> None:
        from snake_tui.ui.home.garden import TitleGarden

        self._show(progress)
        if not self._demo.children:
            self._demo.mount_all([TitleGarden(self._demo.size)])
        for garden in self.query(TitleGarden):
            if garden.is_mounted:
                garden.refresh().wake()

    def _turn_page(self) -> None:
        self._shows_more = not self._shows_more
        self._show(self._progress)
        destinations = [entry.destination for entry in self._menu.entries]
        self._menu.highlighted = 0 if self._shows_more else destinations.index(None)
        self.refresh_bindings()

    def _show(self, progress: PlayerProgress) -> None:
        """The highlight stays where it is, unless there is a new first line to offer."""
        self._progress, self._is_linked = progress, self.context.link is not None
        first = first_page(progress, is_linked=self._is_linked)
        entries = more_page() if self._shows_more else first
        is_same = [entry.name for entry in self._menu.entries[:1]] == [entries[0].name]
        place = (self._menu.highlighted or 0) if is_same else 0
        self._menu.show(entries, progress.earned, place, leads=not self._shows_more)
