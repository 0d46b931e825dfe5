"""A finished or stored match, as something to step through."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from snake_tui.engine.events import Died
from snake_tui.engine.world import World
from snake_tui.play.lineup import Lineup
from snake_tui.play.playback import Mark, MarkKind
from snake_tui.play.series import MatchRecord, Reply, Turn
from snake_tui.versus import protocol

MOST_CHECKPOINTS = 200


class Moment(NamedTuple):
    """A board, with the replies that led to it and those that were given to it."""

    world: World
    round: int
    wins: Sequence[int]
    before: Turn
    replies: Turn


class History:
    """A match to step through. `position` counts boards from 0. `note` says what is missing."""

    is_surveyed = True
    note = ""
    record: MatchRecord | None = None

    def __init__(self, lineup: Lineup, length: int, marks: list[Mark]) -> None:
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

    def request(self, seat: int) -> protocol.Json:
        """What that seat was sent on this turn."""
        return protocol.request(self.lineup, self.moment.world, self.moment.before, seat)


class RecordedMatch(History):
    def __init__(self, record: MatchRecord) -> None:
        self.record, lineup = record, record.lineup
        self._rounds: list[Sequence[Turn]] = []
        self._checkpoints: list[tuple[int, Moment]] = []
        self._latest: tuple[int, Moment] | None = None
        self._silence = (Reply(),) * len(lineup.seats)
        spacing = max(16, sum(map(len, record.rounds)) // MOST_CHECKPOINTS)
        position, marks, wins = -1, [], [0] * len(lineup.seats)
        for number, turns in enumerate(record.rounds or [()]):
            world, position = lineup.open_round(number), position + 1
            self._rounds.append(turns)
            for turn in turns:
                if world.is_over:
                    break
                if world.tick % spacing == 0:
                    self._checkpoints.append((position, self._moment(world.copy(), number, wins)))
                tick, position = world.step([reply.move for reply in turn]), position + 1
                if any(isinstance(event, Died) for event in tick.events):
                    marks.append(Mark(position, MarkKind.DEATH))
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
        for turn in turns[world.tick : world.tick + position - start]:
            world.step([reply.move for reply in turn])
        self._latest = position, self._moment(world, moment.round, moment.wins)
        return self._latest[1]

    def _moment(self, world: World, number: int, wins: Sequence[int]) -> Moment:
        turns, tick = self._rounds[number], world.tick
        before = turns[tick - 1] if tick else self._silence
        return Moment(
            world, number, wins, before, turns[tick] if tick < len(turns) else self._silence
        )
