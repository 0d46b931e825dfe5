"""Keys and clicks, each given to the app only when the one before it has had its effect.

Textual hands a key to the focused widget at once, while the key before it may still be on its way
to opening another screen. Keys typed ahead would then reach the screen that is being left.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.geometry import Offset
from textual.widget import Widget

from snake_tui.ui.kit import waiting
from snake_tui.ui.kit.held_arrow import HeldArrow
from snake_tui.ui.kit.waiting import Waits

QUIET_TURNS = 3  # Of the event loop. A message that is passed on is in no queue for a turn or two.
QUICK_TURNS, LONGEST_WAIT_S = 60, 0.3


class InputQueue:
    def __init__(
        self,
        app: App[None],
        waits: Waits,
        arrow: HeldArrow,
        deliver: Callable[[events.Event], Awaitable[None]],
    ) -> None:
        self._app, self._waits, self._deliver = app, waits, deliver
        self._events: deque[events.Event] = deque()
        self._draining: asyncio.Task[None] | None = None
        self._arrow = arrow

    @property
    def is_busy(self) -> bool:
        return self._draining is not None and not self._draining.done()

    async def put(self, event: events.Event) -> None:
        """Call from the app's own queue, which this never holds up."""
        is_draining = self.is_busy
        self._arrow.note(event)
        if self._arrow.is_held and is_draining:
            # Repeats that pile up would go on acting after the key is let go.
            while self._events and getattr(self._events[-1], "key", "") == self._arrow.key:
                self._events.pop()
            return
        if is_draining or not self._is_screen_ready():
            self._events.append(event)
        else:
            await self._deliver(event)
        if not is_draining and (self._events or not isinstance(event, events.MouseMove)):
            self._draining = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        await self._settle()
        while self._events and self._app.is_running:
            self._app.call_later(self._deliver, event := self._events.popleft())
            if not isinstance(event, events.MouseMove):
                await self._settle()
        await self._until_quiet()  # A direct delivery must not overtake those above.
        if self._events and self._app.is_running:
            self._draining = asyncio.create_task(self._drain())

    async def _settle(self) -> None:
        await self._until_quiet()
        while self._app.is_running and not self._is_screen_ready():
            await asyncio.sleep(waiting.POLL_S)
            await self._until_quiet()

    async def _until_quiet(self) -> None:
        """Wait until no message is pending. A screen that is always busy is not waited for long."""
        app, loop = self._app, asyncio.get_running_loop()
        deadline, turns, quiet_turns = loop.time() + LONGEST_WAIT_S, 0, 0
        while quiet_turns < QUIET_TURNS and loop.time() < deadline:
            await asyncio.sleep(0 if turns < QUICK_TURNS else waiting.POLL_S)
            stack = app.screen_stack
            nodes = (app, *stack, *(stack[-1].walk_children() if stack else ()))
            is_quiet = not any(node.message_queue_size for node in nodes)
            turns += 1
            quiet_turns = quiet_turns + 1 if is_quiet else 0

    def _is_screen_ready(self) -> bool:
        return not self._waits.holds_input and all(
            map(waiting.is_mounted, self._app.screen_stack[-1:])
        )


SLIP_CELLS = 1.5  # A hand moves a little between the two clicks.


class _Press(NamedTuple):
    target: Widget | None
    place: Offset
    time: float


class DoubleClicks:
    """Finds the second half of a double click.

    It is shown every mouse event, in order, just before the app would act on it.
    """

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
