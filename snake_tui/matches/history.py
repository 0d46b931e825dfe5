"""A finished or stored match, as something to step through."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any, NamedTuple

from snake_tui.engine.events import Died, Elimination
from snake_tui.engine.world import World
from snake_tui.matches.lineup import MAX_NAME, Lineup, SeatKind
from snake_tui.matches.match import MatchRecord, Reply, Rounds, Turn
from snake_tui.runs.playback import Highlight, HighlightKind
from snake_tui.runs.tape import Tape


class Moment(NamedTuple):
    """A board, with the replies that led to it and those that were given to it."""

    world: World
    round: int
    wins: Sequence[int]
    before: Turn
    replies: Turn


class Loss(NamedTuple):
    """A death, and the position of the last board on which the snake is seen alive."""

    position: int
    out: Elimination


class History:
    """A match to step through. `position` counts boards from 0. `note` says what is missing.

    `you` is the seat of the author's own snake, if that is known, and `source` the file.
    `other_sources` are the files that were joined to it, and `opponents` are the seats that
    are surely not the author's.
    """

    is_surveyed = True
    is_own_log = False  # It has only the turns on which `you` was asked.
    has_sequel = False  # Another file has `you` alive on a later turn.
    note = source = ""
    other_sources: Sequence[str] = ()
    you: int | None = None
    opponents: Sequence[int] = ()
    record: MatchRecord | None = None

    def __init__(self, lineup: Lineup, length: int, marks: list[Highlight]) -> None:
        self.lineup, self.length, self.marks = lineup, length, marks
        self.position = 0
        self.moment = self.moment_at(0)

    @property
    def is_at_end(self) -> bool:
        return self.position == self.length

    def survey(self, ticks: int) -> None:
        """Do nothing, as the whole match was looked over when it was read."""

    def forward(self) -> None:
        self.seek(self.position + 1)

    def seek(self, tick: int) -> None:
        self.position = max(0, min(tick, self.length))
        self.moment = self.moment_at(self.position)

    def moment_at(self, position: int) -> Moment:
        raise NotImplementedError

    def source_at(self, position: int) -> str:
        """The file that has that board."""
        return self.source

    def position_of(self, turn: int) -> int | None:
        """The position of the board on which that turn is shown, in the present round."""
        wanted = self.moment.round, turn

        def shown(position: int) -> tuple[int, int]:
            moment = self.moment_at(position)
            return moment.round, moment.world.tick

        position = bisect_left(range(self.length + 1), wanted, key=shown)
        return position if position <= self.length and shown(position) == wanted else None

    def loss_of(self, seat: int) -> Loss | None:
        """How a seat died, if it did, in a game of one round."""
        world = self.moment_at(self.length).world
        out = world.contestants[seat].out
        return Loss(self.length - (world.tick - out.tick) - 1, out) if out else None

    def seat_of_id(self, snake_id: str) -> int | None:
        seats = range(len(self.lineup.seats))
        return next((seat for seat in seats if self.lineup.snake_id(seat) == snake_id), None)

    def seat_named(self, name: str) -> int | None:
        """Find a seat by its id, its name, or its name in other capitals."""
        names = [seat.name for seat in self.lineup.seats]
        seats = (
            self.seat_of_id(name),
            *(n for n, seated in enumerate(names) if seated == name[:MAX_NAME]),
            *(
                n
                for n, seated in enumerate(names)
                if seated.casefold() == name[:MAX_NAME].casefold()
            ),
        )
        return next((seat for seat in seats if seat is not None), None)

    def logged_request(self, seat: int, *, as_stored: bool = False) -> dict[str, Any] | None:
        """What that seat was sent on this turn, if the game was saved as requests or frames.

        One that is `as_stored` has its keys and values just as the file has them.
        """
        return None


class RecordedMatch(History):
    """A match that was played here. Its boards are worked out from its moves."""

    def __init__(self, record: MatchRecord) -> None:
        self.record, lineup = record, record.lineup
        bots = (number for number, seat in enumerate(lineup.seats) if seat.kind is SeatKind.BOT)
        self.you = next(bots, 0)
        self._turns = record.rounds or ((),)
        self._first_tick = lineup.position.tick if lineup.position else 0
        self._silence = (Reply(is_timed=False),) * len(lineup.seats)
        self._tape = Tape(Rounds(lineup), self._advance, unchanging={Lineup})
        scout, position, marks = Rounds(lineup), 0, []
        while self._has_turn(scout) or scout.round + 1 < len(self._turns):
            self._advance(scout)
            position += 1
            self._tape.note(position, scout)
            if scout.world.latest.has(Died):
                marks.append(Highlight(position, HighlightKind.DEATH))
        super().__init__(lineup, position, marks)

    def moment_at(self, position: int) -> Moment:
        self._tape.seek(position)
        rounds = self._tape.state
        turns, played = self._turns[rounds.round], self._played(rounds)
        before = turns[played - 1] if played else self._silence
        replies = turns[played] if played < len(turns) else self._silence
        return Moment(rounds.world.copy(), rounds.round, list(rounds.wins), before, replies)

    def _played(self, rounds: Rounds) -> int:
        """How many turns of the present round have been played."""
        return rounds.world.tick - self._first_tick

    def _has_turn(self, rounds: Rounds) -> bool:
        return not rounds.world.is_over and self._played(rounds) < len(self._turns[rounds.round])

    def _advance(self, rounds: Rounds) -> None:
        if self._has_turn(rounds):
            rounds.step(self._turns[rounds.round][self._played(rounds)])
        else:
            rounds.next_round()
