"""A server's hub in the test's own loop, with no SSH, and with time that the test moves on."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest

from snake_tui.engine import Direction
from snake_tui.server import hosted_match, hosted_pit
from snake_tui.server.folder import ServerFolder
from snake_tui.server.hosting import CAN_HOST
from snake_tui.server.hub import Hub
from snake_tui.server.link import Link
from snake_tui.server.messages import Welcome
from snake_tui.server.records import Account
from snake_tui.storage.places import Places


class LocalServer:
    def __init__(self, folder, most_rooms=4):
        self.folder, self.hub = folder, Hub(folder, most_rooms)
        self.tasks, self._sleepers = [], []

    @classmethod
    async def start(cls, **options):
        if not CAN_HOST:
            pytest.skip("Windows does not host, and its pairs of sockets are TCP, which lags")
        server = cls(await asyncio.to_thread(ServerFolder, Places.find().server, print), **options)
        hosted_match.sleep = hosted_pit.sleep = server._sleep
        return server

    async def _sleep(self, _):
        self._sleepers.append(alarm := asyncio.Event())
        await alarm.wait()

    @property
    def is_waiting(self):
        return bool(self._sleepers)

    def link(self, name, **welcome):
        """One that nobody listens to yet."""
        ours, theirs = socket.socketpair()
        wanted = Welcome(name, **welcome)
        member = self.hub.admit(name, wanted, Account(name) if wanted.is_kept else None)
        self.tasks.append(asyncio.create_task(self.hub.serve(member, theirs)))
        return Link(ours, is_host="invitation" in welcome)

    async def join(self, name, wish=None, **welcome):
        link = self.link(name, **welcome)
        self.tasks.append(asyncio.create_task(link.listen(lambda: None, print)))
        await self.wait_until(lambda: name in link.presence.people)
        if wish:
            link.move(wish)
            await self.wait_until(lambda: any(name in room.people for room in link.presence.rooms))
        await self.settle()
        return link

    async def settle(self):
        """A pair of Unix sockets delivers at once, so a few turns of the loop are enough."""
        for _ in range(12):
            await asyncio.sleep(0)

    async def wait_until(self, condition):
        async with asyncio.timeout(30):
            while not condition():
                await asyncio.sleep(0.001)

    async def play_until(self, condition):
        """Ends each of the rooms' waits in turn."""
        async with asyncio.timeout(120):
            await self.settle()
            while not condition():
                sleepers, self._sleepers = self._sleepers, []
                for alarm in sleepers:
                    alarm.set()
                await self.settle()


@asynccontextmanager
async def local_server(**options):
    server = await LocalServer.start(**options)
    try:
        yield server
    finally:
        for task in server.tasks:
            task.cancel()
        await asyncio.wait(server.tasks)
        server.folder.close()


async def visit_server(player, **welcome):
    """Links a game that is already open, as Ann."""
    server, context = await LocalServer.start(), player.app.context
    context.follow(server.link("Ann", **welcome), then=lambda: None)
    await server.wait_until(lambda: context.link.presence.people)
    await player.settle()
    return server


async def join_the_pit(server, name):
    """Bring in a friend, who has no screen."""
    link = await server.join(name)
    link.enter_pit(lambda _: None)
    link.steer(Direction.UP)
    await server.settle()
