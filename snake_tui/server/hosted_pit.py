"""A server's one Pit. It sleeps while nobody is in it."""

import asyncio
import time
from asyncio import sleep
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

from snake_tui.controls.steering import Steer, TurnQueue
from snake_tui.engine import Cell, Direction
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Scored
from snake_tui.engine.game import Action
from snake_tui.pit import spawning
from snake_tui.pit.crowd import SEATS, crowd_of
from snake_tui.pit.names import name_of
from snake_tui.pit.picture import NO_SEAT, frame_of
from snake_tui.pit.rules import open_pit
from snake_tui.runs import setup
from snake_tui.runs.pit_recap import recap_of
from snake_tui.server.hosted_match import Member
from snake_tui.server.messages import LifeSoFar, PitSeat, Turned
from snake_tui.system.processes import frames

T = TypeVar("T")

DROPPED_TICKS = 40  # For which the game steers for somebody who has dropped.
DEAD_TICKS = 5  # A key within so many ticks of a death was meant to prevent it.
TELLS_EVERY = 16  # Ticks. A game that is closed in mid-life stores what it was last told.
MOST_TICKS_BEHIND = 4  # That are caught up after a stall.


@dataclass(eq=False)
class _Place:
    """A member who is playing in the Pit, or with `NO_SEAT`, watching it.

    One who `is_behind` has missed a frame, and needs a whole one. One who `is_gone` has no link.
    """

    member: Member
    seat: int
    turns: TurnQueue = field(default_factory=TurnQueue)
    is_behind: bool = True
    is_gone: bool = False
    dropped_at: int | None = None
    told: LifeSoFar | None = None


class HostedPit:
    """Steps a Pit of the latest revision in real time, and sends its frames to those in it.

    `on_death` is given each life that ends, and `on_crown` is called when the crown moves.
    """

    def __init__(
        self, on_death: Callable[[Member, Contestant, int], None], on_crown: Callable[[], None]
    ) -> None:
        self._on_death, self._on_crown = on_death, on_crown
        self._seed = setup.new_seed()
        self.world = open_pit(self._seed)
        self.crown = ""  # Its wearer's name.
        self._places: dict[str, _Place] = {}  # By identity.
        self._changed: list[Cell] = []  # Between ticks, as by somebody's leaving.
        self._running: asyncio.Task[None] | None = None

    def admit(self, member: Member) -> None:
        """Give a member a seat, if there is one. One who has just dropped gets their snake back."""
        kept = self._places.get(member.identity)
        place = _Place(member, kept.seat if kept else self._take_seat())
        self._places[member.identity] = place
        place.dropped_at = kept.dropped_at if kept else None
        member.send(frames.packed(PitSeat(place.seat)))
        if kept and kept.told:
            is_out = self.world.contestants[place.seat].out
            self._tell(place, kept.told if is_out else self._life_of(place))
        self._running = self._running or asyncio.create_task(self._run())

    def remove(self, member: Member, *, has_dropped: bool = False) -> None:
        place = self._place_of(member)
        if place and has_dropped:
            place.is_gone = True
            self.stand_in_for(member.identity)
        elif place:
            self._vacate(place)

    def close(self) -> None:
        """End every life that is in progress, so that its score counts."""
        for place in list(self._places.values()):
            self._vacate(place)

    def stand_in_for(self, identity: str) -> None:
        """Steer for somebody for a few seconds, or until their next key."""
        if (place := self._places.get(identity)) and place.dropped_at is None:
            place.dropped_at = self.world.tick

    def press(self, member: Member, key: Steer | Action) -> bool:
        """Take a key, and say whether its member is in the Pit."""
        if (place := self._place_of(member)) is None or place.seat == NO_SEAT:
            return place is not None
        who = self.world.contestants[place.seat]
        occupant = crowd_of(self.world).occupants[place.seat]
        place.dropped_at = None
        if who.out:
            has_just_died = place.told and self.world.tick < who.out.tick + DEAD_TICKS
            if occupant.returns_at is None and not has_just_died:
                occupant.returns_at = self.world.tick
                occupant.returns_facing = key if isinstance(key, Direction) else None
                place.turns = TurnQueue()
        elif key is Action.KEY:
            occupant.wants_dash = True
        else:
            place.turns.press(key, who.snake.heading, time.monotonic())
            if way := place.turns.next:
                member.send(frames.packed(Turned(way)))
        return True

    def _take_seat(self) -> int:
        """A seat for a person, whose snake waits for their first key."""
        if (seat := self._between_ticks(lambda: spawning.join(self.world))) is None:
            return NO_SEAT
        crowd_of(self.world).occupants[seat].returns_at = None
        return seat

    def _place_of(self, member: Member) -> _Place | None:
        place = self._places.get(member.identity)
        return place if place and place.member is member else None

    def _between_ticks(self, change: Callable[[], T]) -> T:
        """Make a change to the world, and keep the cells that it changes for the next frame."""
        known = len(self.world.latest.changed)
        result = change()
        self._changed += self.world.latest.changed[known:]
        return result

    def _report_life(self, place: _Place) -> None:
        life = self._life_of(place)
        self._on_death(place.member, self.world.contestants[place.seat], life.recap.figures.time_ms)
        self._tell(place, life)

    def _life_of(self, place: _Place) -> LifeSoFar:
        born_at = crowd_of(self.world).occupants[place.seat].born_at
        uid = f"{self._seed} {place.seat} {born_at}"
        return LifeSoFar(uid, recap_of(self.world, place.seat, self._names()))

    def _tell(self, place: _Place, life: LifeSoFar) -> None:
        place.told = life
        place.member.send(frames.packed(life))

    def _names(self) -> dict[int, str]:
        places = self._places.values()
        return {place.seat: place.member.name for place in places if place.seat != NO_SEAT}

    def _seat_a_watcher(self) -> None:
        watchers = (place for place in self._places.values() if place.seat == NO_SEAT)
        if watcher := next((place for place in watchers if not place.is_gone), None):
            del self._places[watcher.member.identity]
            self.admit(watcher.member)

    def _vacate(self, place: _Place) -> None:
        del self._places[place.member.identity]
        if place.seat != NO_SEAT:
            if not self.world.contestants[place.seat].out:
                self._report_life(place)
            self._between_ticks(lambda: spawning.leave(self.world, place.seat))

    async def _run(self) -> None:
        due, tick_s = time.monotonic(), self.world.level.tick_ms / 1000
        try:
            while self._places:
                self._step()
                due = max(due + tick_s, time.monotonic() - MOST_TICKS_BEHIND * tick_s)
                await sleep(due - time.monotonic())
        finally:
            self._running = None
            self.crown = ""
            self._on_crown()

    def _step(self) -> None:
        world, now = self.world, time.monotonic()
        ways: list[Direction | None] = [None] * SEATS
        for place in list(self._places.values()):
            if place.dropped_at is not None and world.tick >= place.dropped_at + DROPPED_TICKS:
                self._time_out(place)
        if crowd_of(world).people < SEATS:
            self._seat_a_watcher()
        seated = [place for place in self._places.values() if place.seat != NO_SEAT]
        for place in seated:
            crowd_of(world).occupants[place.seat].is_steered = place.dropped_at is None
            ways[place.seat] = place.turns.take(now)
        scorers = {event.seat for event in world.step(ways).events if isinstance(event, Scored)}
        for place in seated:
            who = world.contestants[place.seat]
            is_due = place.seat in scorers or world.tick % TELLS_EVERY == 0
            if who.out and who.out.tick == world.tick:
                self._report_life(place)
            elif not who.out and not place.member.is_backed_up and is_due:
                self._tell(place, self._life_of(place))
        self._send(self._names())

    def _time_out(self, place: _Place) -> None:
        """End a dropped member's life. If their link is only silent, they keep their seat."""
        if place.is_gone:
            self._vacate(place)
        elif place.seat != NO_SEAT and not (who := self.world.contestants[place.seat]).out:
            self._between_ticks(lambda: spawning.retire(self.world, who))
            self._report_life(place)

    def _send(self, names: dict[int, str]) -> None:
        """Send this tick's frame, packed once. Nothing is queued for a game that is not reading."""
        frame = frame_of(self.world, names, {*self._changed, *self.world.latest.changed})
        self._changed = []
        packed = frames.packed(frame)
        whole = cache(lambda: frames.packed(frame_of(self.world, names, None)))
        for place in self._places.values():
            if place.is_gone or place.member.is_backed_up:
                place.is_behind = True
            else:
                place.member.send(whole() if place.is_behind else packed)
                place.is_behind = False
        if (crown := "" if frame.crown is None else name_of(frame.crown, names)) != self.crown:
            self.crown = crown
            self._on_crown()
