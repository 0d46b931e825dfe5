"""A game's side of its link to the server. It keeps a copy of what the server has said."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from snake_tui.engine import Direction, Status
from snake_tui.errors import InputError
from snake_tui.formats.codes.contents import decode, encode
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.race import RunResult
from snake_tui.runs.ranking import earned_clear
from snake_tui.runs.shared_run import SharedRun
from snake_tui.server import keyboard, messages
from snake_tui.server.messages import (
    ChangeRoom,
    FromGame,
    MatchUpdate,
    Presence,
    Rename,
    RoomChoice,
    Row,
    SteeringKeys,
    TooLarge,
    Welcome,
)
from snake_tui.server.tables import Tables
from snake_tui.storage.friends import TableRow
from snake_tui.translation import tr


class Link:
    """A game's link.

    In a room, `progress` is the latest word of its match, and `steps` is all of it so far.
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
        self._early: list[FromGame] = []  # Sent before the link had opened.
        self._ticket = 0

    async def listen(self, on_news: Callable[[], object], warn: Callable[[str], None]) -> None:
        """Take in messages until the server has gone, or the link is closed."""
        reader, self._writer = await asyncio.open_connection(sock=self._socket)
        while self._early:
            self._send(self._early.pop(0))
        try:
            async for message in messages.received(reader):
                if isinstance(message, TooLarge):
                    size = "{}×{}".format(*message)
                    warn(tr("This server draws no more than {size}.", size=size))
                self._take(message)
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

    def move(self, wish: RoomChoice | None) -> None:
        self._ticket, self.progress = self._ticket + 1, None
        self._send(ChangeRoom(self._ticket, wish))

    def leave_to_server(self, ways: dict[str, Direction]) -> None:
        """Have the server read those steering keys that it can. A host's do not pass through it."""
        ways = {key: way for key, way in ways.items() if keyboard.is_read(key) and not self.is_host}
        self.read_by_server = set(ways)
        self._send(SteeringKeys(ways))

    def steer(self, way: Direction) -> None:
        self._send(way)

    def enter(self, attempt: Attempt) -> None:
        """A run that has ended, or a stage just cleared, if the server has a table for it."""
        run, options, name = attempt.run, attempt.options, self.welcome.name
        mode, table = run.setup.mode, run.setup.score_table
        if mode.has_one_seed and options.is_ranked and run.score:
            shared = SharedRun(attempt.record, name, options.speed)
            result = RunResult.of(run)._replace(
                is_won=run.game.status is Status.WON and run.is_over
            )
        elif earned_clear(run, options) and mode.levels_of(table):
            shared = SharedRun.of(attempt.stage_record, name, options, run.game.stage)
            result = shared.result
        else:
            return
        with suppress(InputError):  # Too long for a code.
            self._send(Row(shared.table_key, result, encode(shared), name))

    def with_others(self, entries: list[TableRow], rows: list[Row]) -> list[TableRow]:
        """A table from the player's own database, with the other people in the server's."""
        merged = {row.run.uid: row for row in entries}
        for row in rows:
            with suppress(InputError):
                run = replace(decode(row.code), name=row.name)
                if row.name != self.welcome.name_in_tables:
                    merged.setdefault(run.uid, TableRow(run, row.result, is_hosted=True))
        return sorted(merged.values(), key=lambda row: row.result.order)

    def _take(self, message: object) -> None:
        if isinstance(message, MatchUpdate) and message.ticket == self._ticket:
            self.progress, self.steps[message.first :] = message, message.steps
        elif isinstance(message, Presence):
            self.presence = message
        elif isinstance(message, Welcome):
            self.welcome = message
            self.is_welcomed.set()
        elif isinstance(message, Row):
            self.tables.enter(message)

    def _send(self, message: FromGame) -> None:
        if self._writer:
            messages.send(self._writer, message)
        else:
            self._early.append(message)
