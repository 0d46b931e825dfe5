"""The server's side of every link: who is here, which room each is in, and what each is told."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from snake_tui.controls.steering import Steer
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.game import Action
from snake_tui.runs.tables import LEAST_LISTED_SCORE
from snake_tui.server import messages
from snake_tui.server.folder import ServerFolder
from snake_tui.server.hosted_match import HostedMatch, Member
from snake_tui.server.hosted_pit import HostedPit
from snake_tui.server.messages import (
    ChangeRoom,
    FromServer,
    InThePit,
    MatchUpdate,
    Presence,
    Rename,
    RoomChoice,
    SteeringKeys,
    TooLarge,
    Welcome,
)
from snake_tui.server.names import unused_name
from snake_tui.server.records import Account, keyless_owner
from snake_tui.server.tables import pit_entries
from snake_tui.storage.entries import Entry


class Hub:
    """The members, the rooms and the Pit. It takes each game's messages, and sends it news."""

    def __init__(self, folder: ServerFolder, most_rooms: int) -> None:
        self._folder, self._most_rooms = folder, most_rooms
        self._members: list[Member] = []
        self._rooms: dict[HostedMatch, asyncio.Task[None]] = {}
        self._warnings: dict[str, TooLarge] = {}
        self.pit = HostedPit(self._enter_life, self._tell_all)

    def admit(self, identity: str, welcome: Welcome, account: Account | None) -> Member:
        """Add a member, and return them to their room if it has kept their seat.

        They get the name on that seat, or else their own, with a number if it is taken.
        """
        seated = self.seat_holder(identity)
        name = seated.name if seated else unused_name(welcome.name, self._other_names(identity))
        member = Member(identity, welcome._replace(name=name), account)
        self._members.append(member)
        self._register(member)
        for room in self._rooms:
            if room.readmit(member):
                break
        return member

    async def serve(self, member: Member, link: socket.socket) -> None:
        """Talk to a member's game, until it closes its link."""
        reader, writer = await asyncio.open_connection(sock=link)
        member.writer = writer
        sender = asyncio.create_task(self._send_news(member, writer))
        self._tell_all()
        try:
            async for message in messages.received(reader):
                if isinstance(message, Steer | Action):
                    self._press(member, message)
                elif isinstance(message, InThePit) and message.is_in:
                    self.pit.admit(member)
                elif isinstance(message, InThePit):
                    self.pit.remove(member)
                elif isinstance(message, SteeringKeys):
                    member.keyboard.ways = message.ways
                elif isinstance(message, ChangeRoom):
                    self._move(member, message)
                elif isinstance(message, Rename):
                    self._rename(member, message.name)
                elif isinstance(message, Entry):
                    self._enter(member, message)
        finally:
            sender.cancel()
            writer.transport.abort()
            self._members.remove(member)
            self.pit.remove(member, has_dropped=True)
            self._leave_room(member, keeps_seat=True)

    def warn(self, identity: str, warning: TooLarge) -> None:
        self._warnings[identity] = warning
        self._tell_all()

    def stand_in_for(self, identity: str) -> None:
        """Have a rival steer for this guest, until their next key."""
        for member, room in self._members_in_rooms(identity):
            room.stand_in_for(member)
        self.pit.stand_in_for(identity)

    def takes_input(self, identity: str, data: bytes) -> bool:
        """Steer by a guest's input, and say whether the Pit has used it all.

        If so, their game need not be sent it.
        """
        for member in self._members:
            if member.identity == identity:
                keys = member.keyboard.read(data)
                went_to_pit = False
                for way in keys.turns:
                    if self._press(member, way):
                        went_to_pit = True
                return went_to_pit and keys.has_only_turns
        return False

    def _press(self, member: Member, key: Steer | Action) -> bool:
        """Pass a key to the member's room, or else to the Pit, and say whether the Pit took it."""
        if isinstance(key, Steer) and (room := self._room_of(member)):
            room.press(member, key)
            return False
        return self.pit.press(member, key)

    def _enter_life(self, member: Member, who: Contestant, time_ms: int) -> None:
        if who.score >= LEAST_LISTED_SCORE:
            for entry in pit_entries(who, time_ms):
                self._enter(member, entry)

    def _enter(self, member: Member, entry: Entry) -> None:
        name, owner = member.welcome.name_in_tables, _owner(member)
        if self._folder.enter(entry._replace(uid=f"{owner} {entry.uid}", name=name, owner=owner)):
            self._tell_all()

    # Names

    def _rename(self, member: Member, name: str) -> None:
        if unused_name(name, self._other_names(member.identity)) == name:
            member.welcome = member.welcome._replace(name=name, is_new=False)
            self._register(member)
        member.is_owed_welcome = True
        self._tell_all()

    def _register(self, member: Member) -> None:
        if member.account and not member.welcome.is_new:
            self._folder.register(member.identity, member.account._replace(name=member.name))

    def _other_names(self, identity: str) -> list[str]:
        people = [*self._members, *(member for room in self._rooms for member in room.holders)]
        return [
            *(member.name for member in people if member.identity != identity),
            *(account.name for key, account in self._folder.accounts.items() if key != identity),
        ]

    # Rooms

    def seat_holder(self, identity: str) -> Member | None:
        """The member of this identity who holds a seat in a room, though they may have dropped."""
        holders = (member for room in self._rooms for member in room.holders)
        return next((member for member in holders if member.identity == identity), None)

    def _move(self, member: Member, move: ChangeRoom) -> None:
        member.ticket = move.ticket
        choice = move.wish
        room = self._existing_room_for(choice) if choice else None
        if room is None or room is not self._room_of(member):
            self._leave_room(member, keeps_seat=False)
        if choice:
            room = room or self._open_room(choice.arena)
            member.wants_seat = not choice.watches
            if member not in room.members:
                room.admit(member)
            if not choice.waits:
                room.may_begin.set()
        self._tell_all()

    def _existing_room_for(self, choice: RoomChoice) -> HostedMatch | None:
        rooms = [] if choice.is_new else [room for room in self._rooms if room.members]
        named = [room for room in rooms if room.number == choice.number]
        with_seats = [room for room in rooms if room.summary.free_seats]
        return min(named or with_seats, key=lambda room: room.summary.free_seats, default=None)

    def _open_room(self, arena: str) -> HostedMatch:
        if len(self._rooms) >= self._most_rooms:  # Some only keep seats for people who dropped.
            self._close(next(room for room in self._rooms if not room.members))
        numbers = {room.number for room in self._rooms}
        room = HostedMatch(
            next(n for n in count(1) if n not in numbers), arena, self._folder.keep_match
        )
        self._rooms[room] = asyncio.create_task(room.run())
        self._rooms[room].add_done_callback(lambda _: self._close(room))
        return room

    def _leave_room(self, member: Member, *, keeps_seat: bool) -> None:
        if room := self._room_of(member):
            room.remove(member, keeps_seat=keeps_seat and room.may_begin.is_set())
            if room.is_abandoned:
                self._close(room)
        self._tell_all()

    def _close(self, room: HostedMatch) -> None:
        if task := self._rooms.pop(room, None):
            task.cancel()

    def _room_of(self, member: Member) -> HostedMatch | None:
        return next((room for room in self._rooms if member in room.members), None)

    def _members_in_rooms(self, identity: str) -> list[tuple[Member, HostedMatch]]:
        return [
            (member, room)
            for room in self._rooms
            for member in room.members
            if member.identity == identity
        ]

    # News

    def _tell_all(self) -> None:
        for member in self._members:
            member.has_news.set()

    async def _send_news(self, member: Member, writer: asyncio.StreamWriter) -> None:
        """Send a member's game whatever changes, until the link closes.

        Nothing is queued for a game that has stopped reading. It catches up when it reads again.
        """
        with suppress(ConnectionError):
            for news in self._news_batches(member):
                for message in news:
                    messages.send(writer, message)
                await writer.drain()
                await member.has_news.wait()
                member.has_news.clear()

    def _news_batches(self, member: Member) -> Iterator[list[FromServer]]:
        """Yield batches of messages for a member, each with what has changed since the last.

        A welcome or a warning is sent once, so making a batch also marks those as sent.
        """
        presence = Presence()
        tables_version = 0
        progress: MatchUpdate | None = None
        while True:
            tables, room = self._folder.tables, self._room_of(member)
            news: list[FromServer] = []
            if member.is_owed_welcome:
                news.append(member.welcome._replace(owner=_owner(member)))
            member.is_owed_welcome = False
            news += tables.since(tables_version)
            tables_version = tables.version
            before = presence
            rooms = sorted(room.summary for room in self._rooms if room.members)
            presence = Presence(
                tuple(member.name for member in self._members), tuple(rooms), self.pit.crown
            )
            if presence != before:
                news.append(presence)
            if warning := self._warnings.pop(member.identity, None):
                news.append(warning)
            if room and room.may_begin.is_set():
                news.append(progress := room.progress(member, progress))
            yield news


def _owner(member: Member) -> str:
    """Whom a member's entries in the tables belong to."""
    return member.identity if member.account else keyless_owner(member.welcome.name_in_tables)
