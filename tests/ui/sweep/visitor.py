"""A player, or a server's guest, who presses keys quickly and notices whatever they change."""

import asyncio
import shutil
import tempfile
from collections.abc import Callable
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pytest
from textual import events
from textual.keys import key_to_character

from snake_tui.server.messages import Invitation
from snake_tui.system import guest
from snake_tui.ui.app import SnakeApp
from snake_tui.ui.kit.destination import Route
from snake_tui.ui.versus.screen import MatchScreen
from tests.server.local import local_server
from tests.ui.player import CLOCK, Player, start_tasks_as_the_app_does

NAME = "Ann"
TICKS_TO_ACT = 6  # Enough for a countdown to end, and for a turn to be made.
_SENT_AS = {"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D"}
_OPPOSITES = [
    ("up", "down"),
    ("left", "right"),
    ("pageup", "pagedown"),
    ("home", "end"),
    ("tab", "shift+tab"),
    ("plus", "minus"),
]
_UNDONE_BY = dict(_OPPOSITES) | {second: first for first, second in _OPPOSITES}
_NO_ANIMATIONS = property(lambda app: "none", lambda app, level: None)  # Whatever the settings say.


class Open(NamedTuple):
    """A step that takes a route. Its arguments are made only then, as some write files."""

    route: Route
    arguments: Callable[[], tuple] = tuple

    def destination(self):
        return self.route(*self.arguments())

    async def __call__(self, visitor):
        await visitor.go(self.destination())


class Look(NamedTuple):
    """All that a key can be seen to change. A game that has ended has no screens."""

    screens: list[type]
    picture: list[object]
    notices: int
    settings: object


class Visitor(Player):
    """A player who does not go through the pilot, which takes ten times as long over a key."""

    def __init__(self, pilot, server, patch):
        super().__init__(pilot)
        self.server, self.patch = server, patch

    @property
    def has_ended(self):
        return self.app.return_code is not None

    def look(self):
        if self.has_ended:
            return Look([], [], 0, None)
        shown = [widget for widget in self.screen.query("*") if widget.region.area]
        return Look(
            [type(screen) for screen in self.app.screen_stack],
            [(part.region, part.render_lines(part.region.reset_offset)) for part in shown],
            len(self.screen.query("Toast")),
            self.app.context.settings,
        )

    async def settle(self):
        calm = 0
        while calm < 2 and not self.has_ended:
            await self.pilot.wait_for_animation()  # Even one that is turned off takes a frame.
            await self._until_drawn()
            if self.server:
                await self.server.settle()
            calm = 0 if self._has_work_left() else calm + 1

    async def _until_drawn(self):
        """A screen that closes meanwhile is never drawn, and does not call back."""
        screen, is_drawn = self.screen, asyncio.Event()
        self.app.call_after_refresh(is_drawn.set)
        while not (is_drawn.is_set() or self.has_ended or self.screen is not screen):
            await asyncio.sleep(0.001)

    def _has_work_left(self):
        app = self.app
        if self.has_ended or app.context.waits.are_pending or app.input_queue.is_busy:
            return True
        nodes = [app, *app.screen_stack, *self.screen.walk_children()]
        return any(node.message_queue_size for node in nodes)

    async def _press(self, key):
        """A guest's key passes through the server, which may keep it from the game."""
        character = key_to_character(key)
        typed = _SENT_AS.get(key, character or "").encode()
        if not (guest.is_on() and self.server.hub.takes_input(NAME, typed)):
            self.app.post_message(events.Key(key, character))
        await self.settle()

    async def press(self, *keys):
        for key in keys:
            CLOCK.now += 1
            await self._press(key)

    async def let_time_pass(self, ticks=TICKS_TO_ACT):
        """Move on whichever clock the screen follows: the server's, a referee's or its own."""
        if self.server and self.server.is_waiting:
            ticks_played = count()
            await self.server.play_until(lambda: next(ticks_played) == ticks)
            await self.settle()
        elif isinstance(self.screen, MatchScreen):
            await self.play_turns(ticks)
        elif hasattr(self.screen, "ticker"):
            await self.tick(ticks)

    async def try_to_undo(self, key, start):
        """As a person would. It saves starting a new game, if all then looks as at the `start`."""
        now = self.look()
        if now.screens[:-1] == start.screens:
            await self.press("escape")
        elif now.notices:
            await self.hold_still()
        elif now.screens == start.screens:
            await self.press(_UNDONE_BY.get(key, key))

    async def hold_still(self):
        """Stop what would change with no key: notices expire, and cursors blink."""
        self.app.clear_notifications()
        for field in self.screen.query("Input, TextArea"):
            field.cursor_blink = False
        await self.settle()


@asynccontextmanager
async def visiting(steps, scratch, furniture, role):
    """A new game that has taken some steps. Its data folder is empty, or a copy of `furniture`."""
    home = Path(tempfile.mkdtemp(dir=scratch))
    if furniture:
        shutil.copytree(furniture, home, dirs_exist_ok=True)
    is_guest, is_host = role == "guest", role == "host"
    start_tasks_as_the_app_does()
    async with AsyncExitStack() as stack:
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        patch.setenv("SNAKE_TUI_HOME", str(home))
        patch.chdir(home)
        patch.setattr(SnakeApp, "animation_level", _NO_ANIMATIONS, raising=False)
        server = link = None
        if is_guest or is_host:
            server = await stack.enter_async_context(local_server())
            welcome = {"invitation": Invitation("ssh here", "SHA256:x", "word")} if is_host else {}
            link = server.link(NAME, **welcome)
        if is_guest:
            guest.confine_to(home)
            stack.callback(guest.lift)
        opening = None
        if steps and isinstance(steps[0], Open) and not is_host:  # Drawing the title takes as long.
            opening, steps = steps[0].destination(), steps[1:]
        app = SnakeApp(opening, over_menu=True, link=link if is_guest else None)
        stack.callback(app.context.close)
        pilot = await stack.enter_async_context(app.run_test(notifications=True))
        if is_host:
            app.context.follow(link, then=lambda: None)
        visitor = Visitor(pilot, server, patch)
        await visitor.settle()
        for step in steps:
            await (visitor.press(step) if isinstance(step, str) else step(visitor))
        await visitor.hold_still()
        yield visitor
