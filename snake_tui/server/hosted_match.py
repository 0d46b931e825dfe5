"""A room: one match after another in one arena, refereed on the server's own clock."""

import time
from asyncio import Event, StreamWriter, sleep
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from snake_tui.controls.phases import COUNT_FROM, MATCH_COUNT_S
from snake_tui.controls.steering import Steer, TurnQueue
from snake_tui.engine.events import redirects
from snake_tui.engine.party import PARTY
from snake_tui.levels import arenas
from snake_tui.matches.lineup import Lineup, Seat, SeatKind, parse_seats
from snake_tui.matches.match import Match, Reply
from snake_tui.matches.players import Rival, ThinkingTime
from snake_tui.matches.referee import Referee
from snake_tui.runs import setup
from snake_tui.runs.record import LETTER_OF
from snake_tui.server.keyboard import Keyboard
from snake_tui.server.messages import NEXT_ROUND, MatchUpdate, RoomSummary, Welcome
from snake_tui.server.records import Account

# These two need no time to think, so they can share the server's loop.
RIVALS = parse_seats([SeatKind.NORMAL, SeatKind.EASY] * (max(PARTY.settings.snakes) // 2))
COUNT_S = MATCH_COUNT_S
AFTER_ROUND_S, AFTER_MATCH_S = 4.0, 14.0
GATHERING_COUNT = 10  # A new room's countdown is long, as friends tend to arrive together.
JOINING_COUNT = 5  # The countdown goes back to this when somebody sits down.
LONGEST_COUNT = 25  # No countdown lasts longer, however many sit down.
HURRY = 4  # How much faster a round goes once only rivals are left in it.
SENDING_SHARE = 0.2  # The part of a tick that is left for sending, before the rivals are asked.


@dataclass(eq=False)
class Member:
    """Somebody whose game is linked to the server. `identity` is the same when they return.

    With a key, `identity` is the key, and `account` is stored once they have chosen a name.
    """

    identity: str
    welcome: Welcome
    account: Account | None = None
    is_owed_welcome: bool = True
    has_news: Event = field(default_factory=Event)
    keyboard: Keyboard = field(default_factory=Keyboard)
    ticket: int = 0
    wants_seat: bool = False
    writer: StreamWriter | None = None

    @property
    def is_backed_up(self) -> bool:
        """Whether their game has stopped reading its link."""
        return self.writer is None or self.writer.transport.get_write_buffer_size() > 0

    def send(self, packed: bytes) -> None:
        if self.writer and not self.writer.is_closing():
            self.writer.write(packed)

    @property
    def name(self) -> str:
        return self.welcome.name


class SharedSeat(Rival):
    """A rival's seat that a person may hold. The rival steers whenever they do not."""

    def __init__(self, rival: Seat) -> None:
        super().__init__(rival.kind)
        self.holder: Member | None = None
        self.is_steered = False
        self.turns = TurnQueue()
        self._rival = rival

    @property
    def seat(self) -> Seat:
        return Seat(self.holder.name, SeatKind.HUMAN) if self.holder else self._rival

    async def prepare(self, match: Match, seat: int, time_given: ThinkingTime) -> None:
        self._reply = Reply()
        if not self.is_steered:
            await super().prepare(match, seat, time_given)

    def reply(self) -> Reply:
        return Reply(self.turns.take(time.monotonic()) if self.is_steered else self._reply.move)


class HostedMatch:
    """One match after another, which players know as a room.

    `save` is given each finished match. `run` returns when a match finishes with nobody there.
    """

    def __init__(self, number: int, arena: str, save: Callable[[Match], None]) -> None:
        self.number, self.arena = number, arena
        self._save = save
        self.members: list[Member] = []
        self.may_begin = Event()
        self._seats = [SharedSeat(rival) for rival in RIVALS]
        self._referee = Referee([*self._seats], is_sequential=True)
        self._countdown = GATHERING_COUNT
        self._set_up_match()

    @property
    def summary(self) -> RoomSummary:
        taken = {*self.holders, *(member for member in self.members if member.wants_seat)}
        names = tuple(member.name for member in self.members)
        return RoomSummary(self.number, self.arena, names, max(0, len(self._seats) - len(taken)))

    @property
    def holders(self) -> list[Member]:
        """The members who have a seat, including anybody who has dropped and may come back."""
        return [seat.holder for seat in self._seats if seat.holder]

    @property
    def is_abandoned(self) -> bool:
        return not self.members and not self.holders

    def progress(self, member: Member, before: MatchUpdate | None) -> MatchUpdate:
        """The update for a member whose last one was `before`, however long ago that was."""
        lineup = self.match.lineup
        own = self._seat_of(member)
        first = 0
        if before and (before.ticket, before.match_id) == (member.ticket, lineup.id):
            first = before.first + len(before.steps)
        return MatchUpdate(
            ticket=member.ticket,
            arena=self.arena,
            match_id=lineup.id,
            seed=lineup.seed,
            seats_by_round=(*self._earlier_seats, lineup.seats),
            own_seat=own,
            is_steering=own is not None and self._seats[own].is_steered,
            wants_seat=member.wants_seat,
            tick_s=self._tick_s,
            countdown=self._countdown,
            first=first,
            steps=self._steps[first:],
        )

    # Coming and going

    def admit(self, member: Member) -> None:
        self.members.append(member)
        self._change_seats_if_between_rounds()

    def readmit(self, member: Member) -> bool:
        """Let a member back in if a seat is kept for them, and say whether one was.

        The seat's rival steers until their first key.
        """
        for seat in self._seats:
            if seat.holder and seat.holder.identity == member.identity:
                seat.holder = member
                member.wants_seat = True
                self.admit(member)
                return True
        return False

    def remove(self, member: Member, *, keeps_seat: bool) -> None:
        self.members.remove(member)
        if (own := self._seat_of(member)) is not None:
            self._seats[own].is_steered = False
            self._seats[own].holder = member if keeps_seat else None
        self._change_seats_if_between_rounds()

    def stand_in_for(self, member: Member) -> None:
        """Have a rival steer for a member until their next key."""
        if (own := self._seat_of(member)) is not None:
            self._seats[own].is_steered = False

    def press(self, member: Member, way: Steer) -> None:
        if (own := self._seat_of(member)) is not None:
            seat = self._seats[own]
            heading = self.match.world.contestants[own].snake.heading
            seat.is_steered = True
            seat.turns.press(way, heading, time.monotonic())

    def _seat_of(self, member: Member) -> int | None:
        return next((n for n, seat in enumerate(self._seats) if seat.holder is member), None)

    def _change_seats_if_between_rounds(self) -> None:
        if self.match.world.tick:
            return
        waiting = [who for who in self.members if who.wants_seat and self._seat_of(who) is None]
        # Wins stay with the seat, so a newcomer gets the free seat that has fewest.
        for number in sorted(range(len(self._seats)), key=self.match.wins.__getitem__):
            seat = self._seats[number]
            if seat.holder is None and waiting:
                seat.holder = waiting.pop(0)
                self._countdown = max(self._countdown, JOINING_COUNT)
            seat.is_steered = seat.holder in self.members
        self.match.lineup = replace(
            self.match.lineup, seats=tuple(shared.seat for shared in self._seats)
        )
        self._tell_members()

    # Play

    async def run(self) -> None:
        await self.may_begin.wait()
        while self.members:
            await self._play_round()
            while not self.match.is_over:
                await sleep(AFTER_ROUND_S)
                self._earlier_seats.append(self.match.lineup.seats)
                self.match.next_round()
                self._steps.append(NEXT_ROUND)
                await self._play_round()
            self._save(self.match)
            await sleep(AFTER_MATCH_S)
            self._set_up_match()

    def _set_up_match(self) -> None:
        for seat in self._seats:
            if seat.holder not in self.members:
                seat.holder = None
        self.match = Match(Lineup(PARTY, arenas.arena(self.arena), RIVALS, setup.new_seed()))
        self._steps: list[str] = []
        self._earlier_seats: list[tuple[Seat, ...]] = []  # Who sat where in each finished round.

    async def _play_round(self) -> None:
        for seat in self._seats:
            seat.turns = TurnQueue()
        self._countdown = max(self._countdown, COUNT_FROM)
        self._change_seats_if_between_rounds()
        await self._count_down()
        due = time.monotonic()
        while not self.match.world.is_over:
            await sleep(SENDING_SHARE * self._tick_s)
            await self._referee.ask(self.match, ThinkingTime(0, 0))
            due = max(due + self._tick_s, time.monotonic())
            await sleep(due - time.monotonic())
            self._step()

    async def _count_down(self) -> None:
        for left in range(LONGEST_COUNT, 0, -1):
            is_full = all(seat.holder for seat in self._seats)
            self._countdown = min(self._countdown, left, JOINING_COUNT if is_full else left)
            self._tell_members()
            await sleep(COUNT_S)
            self._countdown -= 1
            if not self._countdown:
                break
        self._countdown = 0

    def _step(self) -> None:
        turn = self._referee.turn(self.match)
        self.match.step(turn)
        self._steps.append("".join(LETTER_OF[reply.move] for reply in turn))
        for event in filter(redirects, self.match.world.latest.events):
            self._seats[event.seat].turns.redirect()
        self._tell_members()

    @property
    def _tick_s(self) -> float:
        world = self.match.world
        has_person = any(self._seats[contestant.seat].holder for contestant in world.alive)
        return world.level.tick_ms / 1000 / (1 if has_person or not world.tick else HURRY)

    def _tell_members(self) -> None:
        for member in self.members:
            member.has_news.set()
