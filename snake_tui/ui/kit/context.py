"""What every screen may use, in place of the app itself."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Awaitable, Callable
from functools import cached_property, partial
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, cast

from textual.app import App
from textual.events import InputEvent
from textual.filter import LineFilter
from textual.screen import Screen
from textual.signal import Signal
from textual.widget import Widget
from textual.worker import WorkType

from snake_tui import translation
from snake_tui.errors import InputError
from snake_tui.storage.kept_text import KeptText
from snake_tui.storage.places import Places
from snake_tui.storage.settings import Settings, SettingsFile
from snake_tui.system import guest
from snake_tui.system.threads import to_daemon
from snake_tui.text import printable
from snake_tui.translation import tr
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.kit.held_arrow import HeldArrow
from snake_tui.ui.kit.keys import keymap
from snake_tui.ui.kit.output import Output
from snake_tui.ui.kit.waiting import Waits
from snake_tui.ui.look.abilities import MIN_COLUMNS, MIN_ROWS, Abilities
from snake_tui.ui.look.filters import AsciiOnly, Colourless, Nearest256
from snake_tui.ui.look.themes import THEMES

if TYPE_CHECKING:
    from snake_tui.runs.tables import TableKey
    from snake_tui.server.link import Link
    from snake_tui.storage.drafts import Drafts
    from snake_tui.storage.entries import Entry
    from snake_tui.storage.store import Store
    from snake_tui.ui.look.skin import Skin

T = TypeVar("T")
AfterClosing = Callable[[], None]


class Context:
    def __init__(
        self,
        app: App[None],
        go: Callable[[Context, Destination, AfterClosing | None], None],
        abilities: Abilities,
        output: Output,
    ) -> None:
        self._app = app
        self.go = partial(go, self)
        self.abilities = abilities
        self.output = output
        self.places = Places.find()
        self.settings_file = SettingsFile(self.places, THEMES, self.warn)
        self._store: Store | None = None
        self._store_guard = threading.Lock()
        self.waits = Waits(app)
        # Published when the player's attention is elsewhere, and just before the app ends.
        self.interrupted: Signal[None] = Signal(app, "interrupted")
        self.leaving: Signal[None] = Signal(app, "leaving")
        self.has_focus = True
        self.arrow = HeldArrow()
        self.shared_text = ""  # What was last sent to the clipboard, other than by a text field.
        self.focus_changed: Signal[None] = Signal(app, "focus_changed")
        # Published for every key and click, even one that a binding takes.
        self.input_received: Signal[InputEvent] = Signal(app, "input_received")
        # The latest key, by its name in the settings. It may still be held, and a click clears it.
        # The first is the Enter that started the program.
        self.last_key = "enter"
        self.looks_changed: Signal[None] = Signal(app, "looks_changed")
        self.link: Link | None = None
        # Comes at every tick of a room. A screen that is covered must hear it with `immediate`,
        # since any message to it makes Textual repaint the whole terminal.
        self.link_changed: Signal[None] = Signal(app, "link_changed")
        self._draws_emoji_wide = False
        self._apply_looks()

    @property
    def settings(self) -> Settings:
        return self.settings_file.settings

    @property
    def store(self) -> Store:
        """Made by the first thread that needs it. The title paints before any does."""
        with self._store_guard:
            if self._store is None:
                from snake_tui.storage.store import Store

                self._store = Store(self.places, self.warn)
            return self._store

    @cached_property
    def drafts(self) -> Drafts:
        from snake_tui.storage.drafts import Drafts  # It brings tomlkit, which is slow to import.

        return Drafts(self.places, self.warn)

    @cached_property
    def puzzle_input(self) -> KeptText:
        return KeptText(self.places.puzzle_input, self.warn)

    @cached_property
    def skin(self) -> Skin:
        from snake_tui.ui.look import snakes
        from snake_tui.ui.look.skin import Skin

        snake = self.settings.skin if self.settings.skin in snakes.CHOICES else snakes.USUAL
        return Skin(
            self._app.current_theme, self.glyphs, has_colour=not self._app.no_color, snake=snake
        )

    @property
    def glyphs(self) -> str:
        """The set that is in use, which is never "auto"."""
        if self.abilities.needs_ascii:
            return "ascii"
        if self.settings.glyphs == "auto":
            return "pictures" if self._draws_emoji_wide else "default"
        return self.settings.glyphs

    @property
    def asks_about_emoji(self) -> bool:
        return self.abilities.may_draw_emoji and self.glyphs != "ascii" and not self._app.no_color

    def note_emoji_width(self, columns: int) -> None:
        self._draws_emoji_wide = columns == 2
        vars(self).pop("skin", None)
        self.looks_changed.publish(None)

    def switch_emoji(self) -> None:
        if not self.abilities.needs_ascii:
            self.change_settings(glyphs="default" if self.glyphs == "pictures" else "pictures")

    @property
    def is_too_small(self) -> bool:
        return self._app.size.width < MIN_COLUMNS or self._app.size.height < MIN_ROWS

    @property
    def is_visiting(self) -> bool:
        """Whether this is a guest's game on a server, which then decides the player's name."""
        return self.link is not None and not self.link.is_host

    def follow(self, link: Link, then: Callable[[], object]) -> None:
        """Listen to a link, and call `then` once it has closed."""

        def on_news() -> None:
            if self.is_visiting and link.welcome.name != self.settings.name:
                self.change_settings(name=link.welcome.name)
            self.link_changed.publish(None)

        async def listen() -> None:
            await link.listen(on_news, self.warn)
            self.link = None
            self.link_changed.publish(None)
            then()

        self.link = link
        work: WorkType[None] = listen
        self._app.run_worker(work)

    def inform(self, news: str) -> None:
        self._app.notify(printable(news), markup=False)

    def warn(self, problem: str | InputError) -> None:
        """Safe to call from any thread."""
        if isinstance(problem, InputError):
            guest.report(problem)
        self._app.notify(printable(str(problem)), severity="warning", timeout=12, markup=False)

    def copy(self, text: str) -> None:
        self.shared_text = text
        self._app.copy_to_clipboard(text)

    @property
    def can_take_files(self) -> bool:
        """Whether a saved file is of any use. A guest can fetch one only through a browser."""
        return self._app.is_web or not guest.is_on()

    def hosted_entries(self, table: TableKey | None = None) -> list[Entry]:
        """The server's entries in one table or in all. There are none without a server."""
        return self.link.entries(table) if self.link else []

    def hand_over(self, path: Path, text: str) -> str:
        """Say where the player finds a saved file. In a browser it is downloaded, too."""
        if self._app.is_web:
            self._app.deliver_text(StringIO(text), save_filename=path.name)
        return path.name if self._app.is_web else str(path)

    def ring(self) -> None:
        if self.settings.bell:
            self._app.bell()

    def change_settings(self, **changes: Any) -> None:
        self.settings_file.change(**changes)
        self._apply_looks()
        self._app.set_keymap(keymap(self.settings.keys))
        if "glyphs" in changes:
            self._app.refresh_css(animate=False)
        if changes.keys() & {"glyphs", "skin"}:
            self.looks_changed.publish(None)

    async def in_thread(self, job: Callable[[], T]) -> T:
        """Do a job in a thread, for a route's function. A widget has `load`."""
        async with self.waits.track():
            return await asyncio.to_thread(job)

    async def ponder(self, job: Callable[[], T]) -> T:
        """Like `in_thread`, for long work that writes nothing. Quitting does not wait for it."""
        async with self.waits.track():
            return await to_daemon(job)

    async def ask(self, dialog: Screen[T]) -> T:
        """Show a dialog and wait for its answer, for a route's function."""
        return await self._app.push_screen_wait(dialog)

    def close(self) -> list[str]:
        """Finish writing, and say what could not be."""
        losses = []
        if self._store and not self.store.close():
            error = self.store.failure
            losses.append(tr("the last scores could not be saved: {error}", error=error))
        if not self.settings_file.backlog.close():
            error = self.settings_file.backlog.failure
            losses.append(tr("the settings could not be saved: {error}", error=error))
        if "drafts" in vars(self) and not self.drafts.close():
            error = self.drafts.backlog.failure
            losses.append(tr("the editor's unsaved work could not be kept: {error}", error=error))
        if "puzzle_input" in vars(self) and not self.puzzle_input.backlog.close():
            losses.append(str(self.puzzle_input.backlog.failure))
        return losses

    def _apply_looks(self) -> None:
        translation.use_language(self.settings.language, self.abilities.encoding)
        app, theme = self._app, THEMES[self.settings.theme]
        if app.no_color or app.console.color_system in ("standard", "windows"):
            # Rounded to 16 colours, a theme's shades run together.
            theme = THEMES["ansi-dark" if theme.dark else "ansi-light"]
        vars(self).pop("skin", None)
        self.filters: list[LineFilter] = [Colourless()] if app.no_color else []
        if app.console.color_system == "256" and not theme.ansi:
            self.filters.append(Nearest256())
        if self.glyphs == "ascii":
            self.filters.append(AsciiOnly(self.abilities.encoding))
        app.theme = theme.name
        app.animation_level = "none" if self.settings.reduced_motion else "full"


class _HasContext(Protocol):
    context: Context


class UsesContext:
    """A mixin for a widget or a screen, to be its first base class."""

    @property
    def context(self) -> Context:
        return cast(_HasContext, self._as_widget.app).context

    def go(self, destination: Destination, then: AfterClosing | None = None) -> None:
        """Open a screen over this one, unless an earlier click or key already has."""
        if self._as_widget.screen.is_active:
            self.context.go(destination, then)

    def open(self, screen: Screen[T], then: Callable[[T | None], Any] | None = None) -> None:
        """Open a screen of the same feature, or a shared one. Any other is reached with `go`."""
        if self._as_widget.screen.is_active:
            self._as_widget.app.push_screen(screen, then)

    def load(
        self,
        job: Callable[[], T],
        then: Callable[[T], object],
        on_error: Callable[[InputError], object] | None = None,
    ) -> None:
        """Do `job` in another thread. Results come in order, and never to a closed widget."""
        self._load_in_worker(partial(asyncio.to_thread, job), then, on_error or self.context.warn)

    def ponder(
        self,
        job: Callable[[], T],
        then: Callable[[T], object],
        on_error: Callable[[InputError], object] | None = None,
    ) -> None:
        """Like `load`, for long work that writes nothing. Quitting does not wait for it."""
        self._load_in_worker(partial(to_daemon, job), then, on_error or self.context.warn)

    def _load_in_worker(
        self,
        job: Callable[[], Awaitable[T]],
        then: Callable[[T], object],
        on_error: Callable[[InputError], object],
    ) -> None:
        work: WorkType[None] = partial(self._load, job, then, on_error)
        self._as_widget.run_worker(work)

    @property
    def _as_widget(self) -> Widget:
        return cast(Widget, self)

    @cached_property
    def _load_order(self) -> asyncio.Lock:
        return asyncio.Lock()

    async def _load(
        self,
        job: Callable[[], Awaitable[T]],
        then: Callable[[T], object],
        on_error: Callable[[InputError], object],
    ) -> None:
        async with self.context.waits.track(), self._load_order:
            try:
                answer = partial(then, await job())
            except InputError as error:
                answer = partial(on_error, error)
            # Through the widget's own queue, which is closed before its children are removed.
            is_answered = asyncio.Event()
            if self._as_widget.call_later(answer) and self._as_widget.call_later(is_answered.set):
                await is_answered.wait()
