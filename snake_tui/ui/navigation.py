"""Opens a destination. Its feature is imported only now: all at once would double the launch."""

from pkgutil import resolve_name
from typing import Any

from textual.app import App
from textual.screen import Screen
from textual.worker import WorkType

from snake_tui.errors import InputError
from snake_tui.ui.kit.context import AfterClosing, Context
from snake_tui.ui.kit.destination import Destination


class Navigator:
    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._is_opening = False

    def go(self, context: Context, destination: Destination, then: AfterClosing | None) -> None:
        """One at a time, so that a second press during a slow read opens nothing more."""
        if self._is_opening:
            return
        target, (_, args, kwargs) = resolve_name(destination.target), destination
        if isinstance(target, type):
            self._push(target(*args, **kwargs), then)
            return

        async def prepare() -> None:
            try:
                screen = await target(context, *args, **kwargs)
            except InputError as error:
                context.warn(error)
                screen = None
            self._is_opening = False
            if isinstance(screen, Destination):
                self.go(context, screen, then)
            else:
                self._push(screen, then)

        self._is_opening = True
        work: WorkType[None] = prepare
        self._app.run_worker(work)

    def _push(self, screen: Screen[Any] | None, then: AfterClosing | None) -> None:
        if screen is not None:
            self._app.push_screen(screen, (lambda _: then()) if then else None)
        elif then:
            then()
