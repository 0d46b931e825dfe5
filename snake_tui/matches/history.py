"""A finished or stored match, as something to step through."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Any, NamedTuple

from snake_tui.engine.events import Died, Elimination
from snake_tui.engine.world import World
from snake_tui.matches.lineup import MAX_NAME, Lineup, SeatKind
from snake_tui.matches.match import MatchRecord, Reply, Turn
from snake_tui.runs.playback import Highlight, HighlightKind

MOST_CHECKPOINTS = 200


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
    """

    is_surveyed = True
    is_own_log = False  # It has only the turns on which `you` was asked.
    note = source = ""
    you: int | None = None
    record: MatchRecord | None = None

    def __init__(self, lineup: Lineup, length: int, marks: list[Highlight]) -> None:
        self.lineup, self.length, self.marks = lineup, length, marks
        self.position = 0
        self.moment = self.moment_at(0)

    @property
    def is_at_end(self) -> bool:
        return self.position == self.length

    def survey(self, ticks: int) -> None:
        """All of it was looked over as it was read."""

    def forward(self) -> None:
        self.seek(self.position + 1)

    def seek(self, tick: int) -> None:
        self.position = max(0, min(tick, self.length))
        self.moment = self.moment_at(self.position)

    def moment_at(self, position: int) -> Moment:
        raise NotImplementedError

    def position_of(self, turn: int) -> int | None:
        """Of the board on which that turn is shown, in the present round."""
        wanted = self.moment.round, turn

        def shown(position: int) -> tuple[int, int]:
            moment = self.moment_at(position)
            return moment.round, moment.world.tick

        position = bisect_left(range(self.length + 1), wanted, key=shown)
        return position if position <= self.length and shown(position) == wanted else None

    def loss_of(self, seat: int) -> Loss | None:
        """In a game of one round."""
        world = self.moment_at(self.length).world
        out = world.contestants[seat].out
        return Loss(self.length - (world.tick - out.tick) - 1, out) if out else None

    def seat_of_id(self, snake_id: str) -> int | None:
        seats = range(len(self.lineup.seats))
        return next((seat for seat in seats if self.lineup.snake_id(seat) == snake_id), None)

    def seat_named(self, name: str) -> int | None:
        """By its id, its name, or its name in other capitals."""
        names = [seat.name for seat in self.lineup.seats]
        seats = (
            self.seat_of_id(name),
            *(n for n, its in enumerate(names) if its == name[:MAX_NAME]),
            *(n for n, its in enumerate(names) if its.casefold() == name[:MAX_NAME].casefold()),
        )
        return next((seat for seat in seats if seat is not None), None)

    def logged_request(self, seat: int, *, as_stored: bool = False) -> dict[str, Any] | None:
        """What that seat was sent on this turn, if the game was saved as requests or frames.

        One that is `as_stored` has its keys and values just as the file has them.
        """
        return None


class RecordedMatch(History):
    def __init__(self, record: MatchRecord) -> None:
        self.record, lineup = record, record.lineup
        self.you = next((n for n, it in enumerate(lineup.seats) if it.kind is SeatKind.BOT), 0)
        self._first_turn = lineup.position.tick if lineup.position else 0
        self._rounds: list[Sequence[Turn]] = []
        self._checkpoints: list[tuple[int, Moment]] = []
        self._latest: tuple[int, Moment] | None = None
        self._silence = (Reply(is_timed=False),) * len(lineup.seats)
        spacing = max(16, sum(map(len, record.rounds)) // MOST_CHECKPOINTS)
        position, marks, wins = -1, [], [0] * len(lineup.seats)
        for number, turns in enumerate(record.rounds or [()]):
            world, position = lineup.open_round(number), position + 1
            self._rounds.append(turns)
            for turn in turns:
                if world.is_over:
                    break
                if (world.tick - self._first_turn) % spacing == 0:
                    self._checkpoints.append((position, self._moment(world.copy(), number, wins)))
                tick, position = world.step([reply.move for reply in turn]), position + 1
                if any(isinstance(event, Died) for event in tick.events):
                    marks.append(Highlight(position, HighlightKind.DEATH))
            wins = [count + (seat == world.winner) for seat, count in enumerate(wins)]
            self._checkpoints.append((position, self._moment(world, number, wins)))
        super().__init__(lineup, position, marks)

    def moment_at(self, position: int) -> Moment:
        start, moment = self._checkpoints[
            bisect_right(self._checkpoints, position, key=lambda it: it[0]) - 1
        ]
        if self._latest and start < self._latest[0] <= position:
            start, moment = self._latest
        world, turns = moment.world.copy(), self._rounds[moment.round]
        done = world.tick - self._first_turn
        for turn in turns[done : done + position - start]:
            world.step([reply.move for reply in turn])
        self._latest = position, self._moment(world, moment.round, moment.wins)
        return self._latest[1]

    def _moment(self, world: World, number: int, wins: Sequence[int]) -> Moment:
        turns, tick = self._rounds[number], world.tick - self._first_turn
        before = turns[tick - 1] if tick else self._silence
        return Moment(
            world, number, wins, before, turns[tick] if tick < len(turns) else self._silence
        )
