"""What every screen has: its keys along the bottom, a way back, and a least size."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from textual.app import ComposeResult
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static

from snake_tui.ui.keys import bind
from snake_tui.ui.layout import MIN_COLUMNS, MIN_ROWS

if TYPE_CHECKING:
    from snake_tui.ui.app import SnakeApp

T = TypeVar("T")


class TooSmall(Widget):
    """Covers the screen while the terminal is under the least size."""

    def render(self) -> str:
        columns, rows = self.app.size
        return f"Snake needs {MIN_COLUMNS}×{MIN_ROWS}.\nThis is {columns}×{rows}."


class Page(Screen[T]):
    app: SnakeApp
    BINDINGS = [bind("escape", "back", "Back")]
    heading = ""

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        if self.heading:
            yield Static(self.heading, id="heading", markup=False)
        yield from self.content()
        yield Footer(show_command_palette=False, compact=True)
        yield TooSmall()

    def action_back(self) -> None:
        self.close()

    def close(self, result: T | None = None) -> None:
        """Dismiss, unless a second click or key has found the screen already gone."""
        if self.is_active:
            self.dismiss(result)
