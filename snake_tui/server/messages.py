"""What the server and the games tell each other, through a pair of sockets.

Both ends are this program, and one has started the other. No guest's bytes ever go this way.
"""

import asyncio
import pickle
from collections.abc import AsyncIterator
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from snake_tui.controls.steering import Steer
from snake_tui.engine import Direction
from snake_tui.engine.game import Action
from snake_tui.matches.lineup import Seat
from snake_tui.pit.picture import Frame
from snake_tui.runs.pit_recap import Recap
from snake_tui.storage.entries import Entry
from snake_tui.system.processes import frames

NEXT_ROUND = ""


class Invitation(NamedTuple):
    command: str
    fingerprint: str
    password: str
    other_addresses: tuple[str, ...] = ()


# From the server


class KeyTrouble(Enum):
    """Why somebody who may have an account has not come in as its owner."""

    LOCKED = auto()  # Its key was offered, but its passphrase was not given.
    MISSING = auto()  # Their login name has an account, and none of their keys is its key.


class Welcome(NamedTuple):
    """Who a player is. This message comes first, and in answer to each `Rename`.

    One who `is_new` has yet to choose a name. Only a host gets the `invitation`.
    """

    name: str
    is_kept: bool = True
    invitation: Invitation | None = None
    is_new: bool = False
    key_trouble: KeyTrouble | None = None
    owner: str = ""  # Of their entries in the tables.

    @property
    def name_in_tables(self) -> str:
        """The name for the server's tables.

        With no key, a run must not pass for one by whoever owns the name later.
        """
        return self.name if self.is_kept else f"{self.name} (no key)"


class RoomSummary(NamedTuple):
    number: int
    arena: str
    people: tuple[str, ...]
    free_seats: int


class Presence(NamedTuple):
    people: tuple[str, ...] = ()
    rooms: tuple[RoomSummary, ...] = ()
    crown: str = ""  # The name of the crown's wearer, while anybody is in the Pit.


class MatchUpdate(NamedTuple):
    """A room's match, as one member is to see it. It answers their `ChangeRoom` of that `ticket`.

    `steps` continue the match from step `first`. Each has a letter for each seat, or is
    `NEXT_ROUND`. The engine is deterministic, so the game can work out all the rest.
    """

    ticket: int
    arena: str
    match_id: str
    seed: int
    seats_by_round: tuple[tuple[Seat, ...], ...]
    own_seat: int | None
    is_steering: bool
    wants_seat: bool
    tick_s: float
    countdown: int  # To the start of the round.
    first: int
    steps: list[str]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.seats_by_round[-1]


class PitSeat(NamedTuple):
    """The answer to entering the Pit, or a seat for a watcher. A whole frame follows."""

    seat: int


class LifeSoFar(NamedTuple):
    """The member's life in the Pit. It is sent when they score, now and then, and at its end."""

    uid: str
    recap: Recap


class Turned(NamedTuple):
    """The way that the member's snake in the Pit will take on the next tick."""

    way: Direction


class TooLarge(NamedTuple):
    """A warning that the terminal has grown past this size."""

    columns: int
    rows: int


# From a game


class RoomChoice(NamedTuple):
    """Which room a player wants.

    It is the room of that `number`, else the fullest with a free seat, else a new one in `arena`.
    A new room that `waits` begins when somebody else comes in.
    """

    arena: str = ""
    number: int | None = None
    is_new: bool = False
    watches: bool = False
    waits: bool = False


class ChangeRoom(NamedTuple):
    """A request to enter a room, or with no `wish`, to leave the present one."""

    ticket: int
    wish: RoomChoice | None


class InThePit(NamedTuple):
    """A request to enter the Pit, or to leave it."""

    is_in: bool


class SteeringKeys(NamedTuple):
    """The keys that the server is now to read from the guest's input."""

    ways: dict[str, Steer | Action]


class Rename(NamedTuple):
    name: str


FromPit = PitSeat | Frame | Turned | LifeSoFar
FromServer = Welcome | Presence | MatchUpdate | TooLarge | Entry
FromGame = ChangeRoom | InThePit | Steer | Action | SteeringKeys | Rename | Entry


def send(writer: asyncio.StreamWriter, message: FromServer | FromGame) -> None:
    if not writer.is_closing():
        writer.write(frames.packed(message))


async def received(reader: asyncio.StreamReader) -> AsyncIterator[object]:
    """Each message, until the other end has gone."""
    with suppress(EOFError, ConnectionError):
        while True:
            yield pickle.loads(await frames.read_async(reader))
