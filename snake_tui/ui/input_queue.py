"""Keys and clicks, each given to the app only when the one before it has had its effect.

Textual hands a key to the focused widget at once, while the key before it may still be on its way
to opening another screen. Keys typed ahead would then reach the screen that is being left.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from textual import events
from textual.app import App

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
        """Until no message waits. A screen that is always busy is not waited for long."""
        app, loop = self._app, asyncio.get_running_loop()
        deadline, turns, quiet_turns = loop.time() + LONGEST_WAIT_S, 0, 0
        while quiet_turns < QUIET_TURNS and loop.time() < deadline:
            await asyncio.sleep(0 if turns < QUICK_TURNS else waiting.POLL_S)
            stack = app.screen_stack
            nodes = (app, *stack, *(stack[-1].walk_children() if stack else ()))
            is_quiet = not any(node.message_queue_size for node in nodes)
            turns, quiet_turns = turns + 1, (quiet_turns + 1) * is_quiet

    def _is_screen_ready(self) -> bool:
        return not self._waits.holds_input and all(
            map(waiting.is_mounted, self._app.screen_stack[-1:])
        )
