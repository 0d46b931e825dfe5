"""The app: what all screens share, and the events that concern them all."""

import gc
import os
from collections.abc import Callable, Sequence
from typing import Any

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.screen import Screen
from textual.signal import Signal
from textual.widget import Widget

from snake_tui.errors import InputError
from snake_tui.storage.places import Places
from snake_tui.storage.settings import Settings, SettingsFile
from snake_tui.storage.store import Store
from snake_tui.text import printable
from snake_tui.ui.keys import key_name, keymap
from snake_tui.ui.layout import MIN_COLUMNS, MIN_ROWS
from snake_tui.ui.look.filters import AsciiOnly, Colourless
from snake_tui.ui.look.skin import Skin
from snake_tui.ui.look.themes import OWN_THEMES, THEMES
from snake_tui.ui.screens.menu import MenuScreen
from snake_tui.ui.styles import sheet
from snake_tui.ui.terminal import on_hangup_or_termination, tolerate_stray_bytes


class SnakeApp(App[None]):
    """`opening` is called once the menu is there, to open some other screen over it.

    An app that `owns_process` handles the signals that ask it to end.
    """

    TITLE = "Snake"
    CSS_PATH = sheet("app")
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "-too-narrow"), (MIN_COLUMNS, "-narrow"), (80, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-too-low"), (MIN_ROWS, "-low"), (24, "-tall")]
    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
    ]

    def __init__(
        self, opening: Callable[["SnakeApp"], object] | None = None, *, owns_process: bool = False
    ) -> None:
        self.places = Places.find()
        self.settings_file = SettingsFile(self.places.settings, THEMES)
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.store = Store(self.places, self.complain)
        # Published when the player's attention is elsewhere, and just before the app ends.
        self.interrupted: Signal[None] = Signal(self, "interrupted")
        self.leaving: Signal[None] = Signal(self, "leaving")
        self._opening = opening
        self._owns_process = owns_process
        self._known_size: tuple[int, int] | None = None
        for theme in OWN_THEMES:
            self.register_theme(theme)
        self._dress()
        tolerate_stray_bytes()

    @property
    def settings(self) -> Settings:
        return self.settings_file.settings

    @property
    def is_too_small(self) -> bool:
        return self.size.width < MIN_COLUMNS or self.size.height < MIN_ROWS

    def get_default_screen(self) -> Screen[Any]:
        return MenuScreen()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*self.plain_terminal_filters, *super().get_line_filters()]

    def get_key_display(self, binding: Binding) -> str:
        if binding.id:
            return key_name(self.settings.keys[binding.id][0])
        return binding.key_display or key_name(binding.key)

    def on_load(self) -> None:
        if self._owns_process:  # By the time of mounting, the terminal is already raw.
            on_hangup_or_termination(self.leave, self.store.close)

    def on_mount(self) -> None:
        self.set_keymap(keymap(self.settings.keys))
        self.app_suspend_signal.subscribe(self, self._interrupt, immediate=True)
        for problem in self.settings_file.problems:
            self.complain(problem)
        if self._opening:
            self._opening(self)

    def on_ready(self) -> None:
        if not gc.isenabled():  # The command line turned it off for the launch.
            # What exists by now is here to stay; a full collection of it would drop a frame.
            gc.freeze()
            gc.enable()

    def on_app_blur(self) -> None:
        self._interrupt()

    def on_resize(self, event: events.Resize) -> None:
        before, self._known_size = self._known_size, event.size
        if before not in (None, event.size):
            self._interrupt()

    async def action_quit(self) -> None:
        self.leave()

    def leave(self) -> None:
        self.leaving.publish(None)
        self.call_later(self._exit_once_mounted)

    def show_alone(self, screen: Screen[None]) -> None:
        """Open a screen that the command line asked for: leaving it ends the app."""
        self.push_screen(screen, lambda _: self.leave())

    def tell(self, news: str) -> None:
        self.notify(printable(news), markup=False)

    def complain(self, problem: str | InputError) -> None:
        """Safe to call from any thread."""
        self.notify(printable(str(problem)), severity="warning", timeout=12, markup=False)

    def ring(self) -> None:
        if self.settings.bell:
            self.bell()

    def change_settings(self, **changes: Any) -> None:
        try:
            self.settings_file.change(**changes)
        except InputError as error:
            self.complain(f"This setting holds only until you quit. {error}.")
        self._dress()
        self.set_keymap(keymap(self.settings.keys))
        if "glyphs" in changes:
            self.refresh_css(animate=False)

    def _exit_once_mounted(self) -> None:
        """An exiting app mounts no widgets, so one that is half open would miss its children."""
        trees = (screen.walk_children(Widget, with_self=True) for screen in self.screen_stack)
        if all(widget.is_mounted for tree in trees for widget in tree):
            self.exit()
        else:
            self.set_timer(0.01, self._exit_once_mounted)

    def _interrupt(self, _: object = None) -> None:
        self.interrupted.publish(None)

    def _dress(self) -> None:
        theme = THEMES[self.settings.theme]
        if self.no_color or self.console.color_system in ("standard", "windows"):
            # Rounded to 16 colours, a theme's shades run together.
            theme = THEMES["ansi-dark" if theme.dark else "ansi-light"]
        self.skin = Skin(theme, self.settings.glyphs, has_colour=not self.no_color)
        self.plain_terminal_filters: list[LineFilter] = [Colourless()] if self.no_color else []
        if self.settings.glyphs == "ascii":
            self.plain_terminal_filters.append(AsciiOnly())
        self.theme = theme.name
        self.animation_level = "none" if self.settings.reduced_motion else "full"
