"""A game's side of its link to the server. It keeps a copy of what the server has said."""

import asyncio
import socket
from collections.abc import Callable, Mapping

from snake_tui.controls.steering import Steer
from snake_tui.engine.game import Action
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.ranking import earned_clear
from snake_tui.runs.shared_run import SharedRun
from snake_tui.runs.tables import TableKey
from snake_tui.server import keyboard, messages
from snake_tui.server.messages import (
    ChangeRoom,
    FromGame,
    FromPit,
    InThePit,
    MatchUpdate,
    PitSeat,
    Presence,
    Rename,
    RoomChoice,
    SteeringKeys,
    TooLarge,
    Welcome,
)
from snake_tui.server.tables import Tables
from snake_tui.storage.entries import OWN, Entry
from snake_tui.translation import tr


class Link:
    """A game's connection to the server, and its copy of what the server has said.

    In a room, `progress` is the latest update of the match, and `steps` is all its steps so far.
    """

    def __init__(self, end: socket.socket, *, is_host: bool = False) -> None:
        self.is_host = is_host
        self.welcome = Welcome("")
        self.is_welcomed = asyncio.Event()
        self.presence = Presence()
        self.tables = Tables()
        self.progress: MatchUpdate | None = None
        self.steps: list[str] = []
        self.read_by_server: set[str] = set()
        self._socket = end
        self._writer: asyncio.StreamWriter | None = None
        self._unsent: list[FromGame] = []  # Messages that wait for the link to open.
        self._ticket = 0
        self._pit_listener: Callable[[FromPit], None] | None = None
        self._seats_awaited = 0

    async def listen(self, on_news: Callable[[], object], warn: Callable[[str], None]) -> None:
        """Take in messages until the server has gone, or the link is closed."""
        reader, self._writer = await asyncio.open_connection(sock=self._socket)
        while self._unsent:
            self._send(self._unsent.pop(0))
        try:
            async for message in messages.received(reader):
                if isinstance(message, FromPit):
                    self._pass_to_pit(message)
                    continue
                if isinstance(message, TooLarge):
                    size = "{}×{}".format(*message)
                    warn(tr("This server draws no more than {size}.", size=size))
                self._remember(message)
                on_news()
        finally:
            self.close()

    def close(self) -> None:
        self.is_welcomed.set()  # Nothing must go on waiting for an answer.
        if self._writer:
            self._writer.close()

    async def rename(self, name: str) -> bool:
        """Ask the server for a name, and say whether it was given."""
        if self._writer and not self._writer.is_closing():
            self.is_welcomed.clear()
            self._send(Rename(name))
            await self.is_welcomed.wait()
        return self.welcome.name == name

    def move(self, choice: RoomChoice | None) -> None:
        """Ask to go into a room, or with `None` to leave it."""
        self._ticket += 1
        self.progress = None
        self._send(ChangeRoom(self._ticket, choice))

    def enter_pit(self, listener: Callable[[FromPit], None]) -> None:
        self._pit_listener = listener
        self._seats_awaited += 1
        self._send(InThePit(is_in=True))

    def leave_pit(self) -> None:
        self._pit_listener = None
        self._send(InThePit(is_in=False))

    def _pass_to_pit(self, message: FromPit) -> None:
        """Give a message to the Pit's listener, unless it is left over from an earlier visit.

        The server answers each `enter_pit` with a seat. This visit begins with the last of those.
        """
        if isinstance(message, PitSeat) and self._seats_awaited:
            self._seats_awaited -= 1
        if self._pit_listener and not self._seats_awaited:
            self._pit_listener(message)

    def leave_to_server(self, ways: Mapping[str, Steer | Action]) -> None:
        """Have the server read the steering keys that it can. It never sees a host's keys."""
        read = {
            key: way for key, way in ways.items() if keyboard.can_read(key) and not self.is_host
        }
        self.read_by_server = set(read)
        self._send(SteeringKeys(read))

    def steer(self, way: Steer | Action) -> None:
        self._send(way)

    def enter(self, attempt: Attempt) -> None:
        """Send a run that has ended, or a stage just cleared, if the server has a table for it."""
        run, options, name = attempt.run, attempt.options, self.welcome.name
        if run.setup.mode.has_one_seed and attempt.placing.lists(run.score):
            self._send(Entry.of(SharedRun(attempt.record, name, options.speed), OWN, run))
        elif earned_clear(run, options) and run.setup.table_info.levels:
            shared = SharedRun.of(attempt.stage_record, name, options, run.game.stage)
            if shared.placing.counts:
                self._send(Entry.of(shared, OWN))

    def entries(self, table: TableKey | None = None) -> list[Entry]:
        """The server's entries in one table or in all, with the player's marked as their own."""
        found = self.tables.rows(table) if table else self.tables.since(0)
        own = self.welcome.owner
        return [entry._replace(owner=OWN) if entry.owner == own else entry for entry in found]

    def _remember(self, message: object) -> None:
        if isinstance(message, MatchUpdate) and message.ticket == self._ticket:
            self.progress = message
            self.steps[message.first :] = message.steps
        elif isinstance(message, Presence):
            self.presence = message
        elif isinstance(message, Welcome):
            self.welcome = message
            self.is_welcomed.set()
        elif isinstance(message, Entry):
            self.tables.enter(message)

    def _send(self, message: FromGame) -> None:
        if self._writer:
            messages.send(self._writer, message)
        else:
            self._unsent.append(message)
