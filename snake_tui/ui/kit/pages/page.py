"""What every screen has: its keys along the bottom, a way back, and a least size."""

import asyncio
from dataclasses import replace
from typing import TypeVar

from textual.app import ComposeResult
from textual.await_remove import AwaitRemove
from textual.binding import ActiveBinding, Binding
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static

from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit import waiting
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.look.tiles import MIN_COLUMNS, MIN_ROWS

T = TypeVar("T")


class TooSmall(Widget):
    """Covers the screen while the terminal is under the least size."""

    def render(self) -> Content:
        least, size = f"{MIN_COLUMNS}×{MIN_ROWS}", "{}×{}".format(*self.app.size)
        return Content(tr("Snake needs {least}.\nThis is {size}.", least=least, size=size))


class Page(UsesContext, Screen[T]):
    """`heading`, like the label of any binding, is marked with `tr_noop` and translated here."""

    BINDINGS = [bind("escape", "back", tr_noop("Back"))]
    heading = ""

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        if self.heading:
            yield Static(tr(self.heading), id="heading", markup=False)
        yield from self.content()
        yield Footer(show_command_palette=False, compact=True)
        yield TooSmall()

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        return {
            key: active._replace(binding=_translated(active.binding))
            for key, active in super().active_bindings.items()
        }

    def action_back(self) -> None:
        self.close()

    def close(self, result: T | None = None) -> None:
        """Dismiss, unless a second click or key has found the screen already gone."""
        if self.is_active:
            self.dismiss(result)

    def replace_with(self, destination: Destination) -> None:
        if self.is_active:
            self.dismiss()
            self.context.go(destination, None)

    def remove(self) -> AwaitRemove:
        """A widget that is removed while it is still mounting misses its children, and crashes."""

        async def remove_once_mounted() -> None:
            await waiting.mounted(self)
            await super(Page, self).remove()

        return AwaitRemove([asyncio.create_task(remove_once_mounted())])


def _translated(binding: Binding) -> Binding:
    if not binding.show:
        return binding
    group = binding.group and replace(binding.group, description=tr(binding.group.description))
    return replace(binding, description=tr(binding.description), group=group)
