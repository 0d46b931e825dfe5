"""Waiting for what the screen's thread must not do itself, and for widgets to mount."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from textual.app import App
from textual.widget import Widget
from textual.widgets import Static

from snake_tui.translation import tr

NOTICEABLE_S = 0.3
POLL_S = 0.002


def is_mounted(root: Widget) -> bool:
    """A widget that is removed or asked for its children before this holds will miss them."""
    return all(widget.is_mounted for widget in root.walk_children(Widget, with_self=True))


async def mounted(root: Widget) -> None:
    while not is_mounted(root):
        await asyncio.sleep(POLL_S)


class Waits:
    """A short wait holds back the keys typed meanwhile. A long one lets them by, and shows."""

    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._is_short: dict[object, bool] = {}

    @property
    def are_pending(self) -> bool:
        return bool(self._is_short)

    @property
    def holds_input(self) -> bool:
        return any(self._is_short.values())

    @asynccontextmanager
    async def track(self) -> AsyncIterator[None]:
        token = object()
        shown: list[Widget] = []

        def show() -> None:
            self._is_short[token] = False
            shown.append(Static(tr("Loading…"), classes="loading", markup=False))
            if self._app.screen_stack:
                self._app.screen.mount_all(shown)

        self._is_short[token] = True
        timer = asyncio.get_running_loop().call_later(NOTICEABLE_S, show)
        try:
            yield
        finally:
            timer.cancel()
            del self._is_short[token]
            for label in shown:
                label.remove()
