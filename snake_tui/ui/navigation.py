"""Opens a destination. Its feature is imported only now: all at once would double the launch."""

from pkgutil import resolve_name
from typing import Any, NamedTuple

from textual.app import App
from textual.screen import Screen
from textual.worker import WorkType

from snake_tui.errors import InputError
from snake_tui.ui.kit.context import AfterClosing, Context
from snake_tui.ui.kit.destination import Destination

_WORKER_GROUP = "opening"


class _Opening(NamedTuple):
    origin: Screen[Any]
    then: AfterClosing | None


class Navigator:
    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._opening: _Opening | None = None

    @property
    def is_loading(self) -> bool:
        """Whether a destination is being prepared, and has no question on screen."""
        return self._opening is not None and self._opening.origin is self._app.screen

    def go(self, context: Context, destination: Destination, then: AfterClosing | None) -> None:
        """One at a time, so that a second press during a slow read opens nothing more."""
        if self._opening:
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
            self._opening = None
            if isinstance(screen, Destination):
                self.go(context, screen, then)
            else:
                self._push(screen, then)

        # Noted first: from Python 3.12, a worker may have finished before `run_worker` returns.
        self._opening = _Opening(self._app.screen, then)
        work: WorkType[None] = prepare
        self._app.run_worker(work, group=_WORKER_GROUP)

    def cancel(self) -> None:
        """Give up opening, as if the destination had opened and been left at once."""
        if opening := self._opening:
            self._opening = None
            self._app.workers.cancel_group(self._app, _WORKER_GROUP)
            self._push(None, opening.then)

    def _push(self, screen: Screen[Any] | None, then: AfterClosing | None) -> None:
        if screen is not None:
            self._app.push_screen(screen, (lambda _: then()) if then else None)
        elif then:
            then()
