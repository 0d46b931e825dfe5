"""The second half of a double click, which must not act on whatever the first half has opened."""

from typing import NamedTuple

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.geometry import Offset
from textual.widget import Widget

SLIP_CELLS = 1.5  # A hand moves a little between the two clicks.


class _Press(NamedTuple):
    target: Widget | None
    place: Offset
    time: float


class DoubleClicks:
    """It is shown every mouse event, in order, just before the app would act on it."""

    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._last: _Press | None = None
        self._is_stray = False

    def is_stray(self, event: events.MouseEvent) -> bool:
        """Whether this repeats a click, and another widget has come under the pointer since."""
        if isinstance(event, events.MouseDown):
            place, last = event.screen_offset, self._last
            target = self._widget_at(place)
            self._is_stray = False
            if last and self._repeats(last, event) and target is not last.target:
                self._is_stray, target = True, last.target  # A third click is stray too.
            self._last = _Press(target, place, event.time)
        return self._is_stray and isinstance(event, events.MouseDown | events.MouseUp)

    def _repeats(self, last: _Press, event: events.MouseDown) -> bool:
        is_soon = event.time - last.time <= self._app.CLICK_CHAIN_TIME_THRESHOLD
        return is_soon and event.screen_offset.get_distance_to(last.place) <= SLIP_CELLS

    def _widget_at(self, place: Offset) -> Widget | None:
        try:
            return self._app.get_widget_at(*place)[0]
        except NoWidget:
            return None
