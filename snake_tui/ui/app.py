"""The app: it holds the context, and handles the events that concern every screen."""

from __future__ import annotations

import asyncio
import gc
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

from rich.cells import cell_len
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.geometry import Region
from textual.screen import Screen
from textual.widget import AwaitMount
from textual.widgets import Input

from snake_tui.system import guest
from snake_tui.text import composed
from snake_tui.translation import tr
from snake_tui.ui.cpu_budget import CpuBudget
from snake_tui.ui.home.screen import MenuScreen
from snake_tui.ui.input import DoubleClicks, InputQueue
from snake_tui.ui.kit import waiting
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.kit.keys import key_name, keymap, pressed
from snake_tui.ui.kit.output import Output
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.look.abilities import MIN_COLUMNS, MIN_ROWS, Abilities
from snake_tui.ui.look.themes import OWN_THEMES
from snake_tui.ui.navigation import Navigator
from snake_tui.ui.terminal.driver import adapted
from snake_tui.ui.terminal.ending import ExitSignals
from snake_tui.ui.terminal.environment import is_served
from snake_tui.ui.terminal.native import native

if TYPE_CHECKING:
    from snake_tui.server.link import Link

# On Windows, each of Textual's timers waits in a thread of the loop's pool, and a notice has one.
# The stock pool has four threads more than there are cores. One is made only when it is needed.
MOST_THREADS = 500
# Draws an emoji, asks where the cursor is, and erases it. Nothing waits for the answer.
# It uses the second row, because an answer about the first reads as the key F3.
EMOJI_QUESTION = "\x1b[2;1H🍎\x1b[6n\r\x1b[K\x1b[H"
_ALWAYS_HEARD = ("ctrl+c", "ctrl+q", "ctrl+z")


class SnakeApp(App[None]):
    """The game's Textual app. Leaving the `opening` screen ends it, unless that is `over_menu`.

    An app that `owns_process` handles the signals that ask it to end. One that is given a `link`
    is a guest of a server, and ends with it.
    """

    TITLE = "Snake"
    CSS_PATH = sheets("kit/base", "home")
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [
        (0, "-too-narrow"),
        (MIN_COLUMNS, "-narrow"),
        (80, "-wide"),
        (160, "-vast"),
    ]
    VERTICAL_BREAKPOINTS = [(0, "-too-low"), (MIN_ROWS, "-low"), (24, "-tall"), (44, "-lofty")]
    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
        Binding("ctrl+v", "explain_paste", show=False, priority=True),
    ]

    def __init__(
        self,
        opening: Destination | None = None,
        *,
        over_menu: bool = False,
        owns_process: bool = False,
        abilities: Abilities | None = None,
        link: Link | None = None,
    ) -> None:
        output = Output(native.is_backed_up)
        driver = adapted(self.get_driver_class(), output)
        super().__init__(driver, ansi_color=True if "NO_COLOR" in os.environ else None)
        for theme in OWN_THEMES:
            self.register_theme(theme)
        self._navigator = Navigator(self)
        self.context = Context(self, self._navigator.go, abilities or Abilities(), output)
        self.context.link = link
        self.input_queue = InputQueue(
            self, self.context.waits, self.context.arrow, self._take_input
        )
        self._double_clicks = DoubleClicks(self)
        self._opening = opening
        self._is_over_menu = over_menu
        self._owns_process = owns_process
        self._known_size: tuple[int, int] | None = None
        self._is_ending = False
        self._terminal = native.Terminal()
        self._ending: ExitSignals | None = None

    def get_default_screen(self) -> Screen[Any]:
        return MenuScreen()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*self.context.filters, *super().get_line_filters()]

    def get_key_display(self, binding: Binding) -> str:
        if binding.id:
            return key_name(self.context.settings.keys[binding.id][0])
        return binding.key_display or key_name(binding.key)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            await self.input_queue.put(event)
        else:
            await super().on_event(event)

    async def _take_input(self, event: events.Event) -> None:
        key = event.key if isinstance(event, events.Key) else ""
        is_press = isinstance(event, events.Key | events.MouseDown | events.Paste)
        if self._navigator.is_loading and is_press and key not in _ALWAYS_HEARD:
            # The screen that is still on show has been left, as far as the player is concerned.
            if key == "escape":
                self._navigator.cancel()
            return
        if isinstance(event, events.MouseEvent) and self._double_clicks.is_stray(event):
            return
        if isinstance(event, events.Paste):  # Or a field would count one letter as three.
            event.text = composed(event.text)
        if is_press:
            keys = self.context.settings.keys
            self.context.last_key = pressed(event, keys) if isinstance(event, events.Key) else ""
        if isinstance(event, events.InputEvent):
            self.context.input_received.publish(event)
        await super().on_event(event)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Textual's Ctrl+V pastes only what was cut or copied inside the app."""
        was_cut_here = self.clipboard not in ("", self.context.shared_text)
        return action != "explain_paste" or not was_cut_here

    def action_explain_paste(self) -> None:
        self.context.inform(tr("To paste, press Ctrl+Shift+V or Shift+Insert, or Cmd+V on a Mac."))

    def on_load(self) -> None:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(MOST_THREADS))
        if self._owns_process:  # By the time of mounting, the terminal is already raw.
            self._ending = ExitSignals(self.leave, self._save_without_the_loop, self._terminal)
            self.driver_class = native.watching_for_ctrl_c(self.driver_class, self._ending.request)
            self._terminal.hold()

    def on_mount(self) -> None:
        if link := self.context.link:
            self.context.follow(link, then=self.leave)
        elif self._owns_process and not is_served():
            self._terminal.allow_suspending(self)
        if self._owns_process and guest.is_on():
            self.run_worker(CpuBudget().enforce())
        if self.context.asks_about_emoji and self.context.output.write:
            self.context.output.write(EMOJI_QUESTION)
        self.set_keymap(keymap(self.context.settings.keys))
        self.app_suspend_signal.subscribe(self, self._interrupt, immediate=True)
        for problem in self.context.settings_file.problems:
            self.context.warn(problem)
        if self._opening:
            self.context.go(self._opening, None if self._is_over_menu else self.leave)

    def on_cursor_position(self, event: events.CursorPosition) -> None:
        if event.y == 1 and self.context.asks_about_emoji:
            self.context.note_emoji_width(event.x)

    def on_ready(self) -> None:
        if not gc.isenabled():  # The command line turned it off for the launch.
            # What exists by now is here to stay; a full collection of it would drop a frame.
            gc.freeze()
            gc.enable()

    def on_exit_app(self) -> None:
        self._is_ending = True
        self.context.leaving.publish(None)  # A closed browser tab comes straight here.
        self._terminal.forbid_suspending()

    def on_app_blur(self, event: events.AppBlur) -> None:
        # Textual would drop the focus, and give none to a screen that opens before it is back.
        event.prevent_default()
        self._interrupt()
        self._note_focus(has_focus=False)

    def on_app_focus(self) -> None:
        self._note_focus(has_focus=True)

    def on_key(self, event: events.Key) -> None:
        # A list that has not been laid out yet crashes on these.
        if event.key in ("pageup", "pagedown") and self.focused and not self.focused.size.area:
            event.prevent_default()

    def on_input_changed(self, event: Input.Changed) -> None:
        """A field scrolls to its cursor before it has grown, and so not far enough for a paste."""
        field = event.input
        column = cell_len(field.value[: field.cursor_position])
        if field.has_focus:
            cursor = Region(column, 0, 1, 1)
            field.call_after_refresh(field.scroll_to_region, cursor, force=True, animate=False)

    def push_screen(self, *args: Any, **kwargs: Any) -> Any:
        """Open a screen, unless the app is ending: it would be mounted without its children."""
        if self._is_ending:
            return AwaitMount(Screen(), [])
        return super().push_screen(*args, **kwargs)

    def on_resize(self, event: events.Resize) -> None:
        before, self._known_size = self._known_size, event.size
        if before not in (None, event.size):
            self._interrupt()

    async def action_quit(self) -> None:
        self.leave()

    def action_suspend_process(self) -> None:
        self._terminal.suspend()

    def finish(self) -> list[str]:
        """Write what is still owed once the app has stopped, and say what could not be written."""
        if self._ending:
            self._ending.close()
        try:
            return self.context.close()
        finally:
            self._terminal.restore()

    def leave(self) -> None:
        self._is_ending = True
        self.context.leaving.publish(None)
        self.call_later(self._exit_once_mounted)

    async def _exit_once_mounted(self) -> None:
        while not all(map(waiting.is_mounted, self.screen_stack)):
            await asyncio.sleep(waiting.POLL_S)
        self.exit()

    def _save_without_the_loop(self) -> None:
        self.context.leaving.publish(None)
        self.context.close()

    def _note_focus(self, *, has_focus: bool) -> None:
        self.context.has_focus = has_focus
        self.context.focus_changed.publish(None)

    def _interrupt(self, _: object = None) -> None:
        self.context.interrupted.publish(None)
