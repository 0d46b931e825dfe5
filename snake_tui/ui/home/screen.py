"""The title and the main menu. It paints first, and reads and imports the rest afterwards."""

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.home.entries import MenuLine, PlayerProgress, first_page, more_entries
from snake_tui.ui.kit import words
from snake_tui.ui.kit.keys import EMOJI, bind
from snake_tui.ui.kit.ticker import Ticker
from snake_tui.ui.kit.widgets.company import Company
from snake_tui.ui.kit.widgets.menu import Menu
from snake_tui.ui.pages.page import Page

_LOGO = """\
▄█▀▀▀▀ ██▄  ██ ▄█▀▀█▄ ██ ▄█▀ ██▀▀▀▀
 ▀▀▀█▄ ██ ▀▄██ ██▄▄██ ███▄   ██▀▀▀
▀████▀ ██   ██ ██  ██ ██ ▀█▄ ██▄▄▄▄ [$error]▄▄[/]"""

COLUMNS, NAME_COLUMNS = 47, 14  # With room for a scroll bar, in the least terminal.


class MenuScreen(Page[None], inherit_bindings=False):
    BINDINGS = [
        bind("question_mark", "help", tr_noop("Help"), shown_as="?"),
        bind(EMOJI, "emoji", tr_noop("Emoji on or off")),
        bind("escape", "back", tr_noop("Back")),
        bind("q", "app.quit", tr_noop("Quit")),
    ]
    AUTO_FOCUS = "Menu"

    def __init__(self) -> None:
        super().__init__()
        self._menu, self.ticker = Menu(), Ticker(self)
        self._demo = Container(id="demo")
        self._entries: list[MenuLine] = []
        self._shows_more = self._is_linked = False
        self._progress = PlayerProgress(MenuLine(tr("Play"), "", routes.MAIN_ACTION()), {})

    def content(self) -> ComposeResult:
        self._show(self._progress)
        with Horizontal(id="title"):
            with Vertical(id="front"):
                yield Static(_LOGO, id="logo")
                yield Static("S N A K E", id="small-logo")
                yield self._menu
                yield Company()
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

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        entry = self._entries[event.option_index]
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
        self.go(routes.HELP(None))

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
        from snake_tui.levels import builtin
        from snake_tui.levels.stage_words import FIRST_WORLD
        from snake_tui.ui.board.demo import Demo

        self._show(progress)
        if not self._demo.children:
            self._demo.mount_all([Demo(builtin.read("title"), FIRST_WORLD)])
        for demo in self.query(Demo):
            if demo.is_mounted:
                demo.refresh().wake()

    def _turn_page(self) -> None:
        self._shows_more = not self._shows_more
        self._show(self._progress)
        self._menu.highlighted = 0 if self._shows_more else self._more_at
        self.refresh_bindings()

    def _show(self, progress: PlayerProgress) -> None:
        self._is_linked = self.context.link is not None
        first, before = first_page(progress, is_linked=self._is_linked), self._entries[:1]
        is_same = self._shows_more or [line.name for line in before] == [first[0].name]
        place = self._menu.highlighted if is_same else None
        self._progress, self._more_at = progress, [line.destination for line in first].index(None)
        self._entries = more_entries() if self._shows_more else first
        self._menu.set_options(
            _main_prompt(entry)
            if entry is first[0]
            else _prompt(entry, progress.bests.get(entry.mode, ""))
            for entry in self._entries
        )
        self._menu.highlighted = place or 0


def _main_prompt(entry: MenuLine) -> Content:
    name, edge = f" ► {entry.name}   ", "━" * (COLUMNS - 2)
    about = words.fitted(entry.about, COLUMNS - 2 - cell_len(name))
    return Content.assemble(f"┏{edge}┓\n┃", (name, "bold"), about, f"┃\n┗{edge}┛")


def _prompt(entry: MenuLine, best: str) -> Content:
    best = f" {best}" if best else ""
    about = words.fitted(entry.about, COLUMNS - NAME_COLUMNS - cell_len(best))
    return Content.assemble((words.left(entry.name, NAME_COLUMNS), "bold"), about, (best, "italic"))
