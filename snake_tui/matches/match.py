"""A match in progress: one round after another, recorded as it goes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from snake_tui.engine import Direction
from snake_tui.engine.events import Ate, Died, Event, Fate
from snake_tui.matches.lineup import Lineup, Seat, SeatKind
from snake_tui.runs.record import LETTER_OF, TURN_OF
from snake_tui.system.progress import Report, reported

MOST_ROUNDS = 25  # Only draw after draw could take so many. The match is then a draw too.


class Reply(NamedTuple):
    """What a seat made of one turn. `move` is the one applied, whatever went wrong.

    `error` is one of the kinds in `reply_errors`, or a log's own words. A log may not have the
    time, and its move may be a guess.
    """

    move: Direction | None = None
    latency_ms: int = 0
    shout: str = ""
    error: str = ""
    is_late: bool = False
    is_timed: bool = True
    is_guess: bool = False


Turn = tuple[Reply, ...]


class MatchRecord(NamedTuple):
    lineup: Lineup
    rounds: tuple[tuple[Turn, ...], ...]

    def play(self, report: Report | None = None) -> Match:
        """Play the match as far as the moves go, or until the match is over."""
        match = Match(self.lineup)
        for number, turns in enumerate(self.rounds):
            if match.is_over or (number and not match.world.is_over):
                break
            if number:
                match.next_round()
            for turn in reported(turns, len(turns), report):
                if match.world.is_over:
                    break
                match.step(turn)
        return match


class MatchDeath(NamedTuple):
    """`round` counts from 1. `lineup` is as it was then: on a server, seats change hands."""

    round: int
    lineup: Lineup
    died: Died


class Rounds:
    """Where a match stands: its present round, counted from 0, and the rounds that each has won."""

    def __init__(self, lineup: Lineup) -> None:
        self.lineup, self.round = lineup, 0
        self.world = lineup.open_round(0)
        self.wins = [0] * len(lineup.seats)

    def step(self, turn: Sequence[Reply]) -> None:
        self.world.step([reply.move for reply in turn])
        if (winner := self.world.winner) is not None:
            self.wins[winner] += 1

    def next_round(self) -> None:
        self.round += 1
        self.world = self.lineup.open_round(self.round)


class Match(Rounds):
    """A match being played and recorded. One that `is_practice` began from a position."""

    def __init__(self, lineup: Lineup) -> None:
        super().__init__(lineup)
        self.is_practice = lineup.position is not None  # It cannot be stored.
        self.troubles: dict[int, Reply] = {}  # Each bot's latest reply that was late or wrong.
        self.deaths: list[MatchDeath] = []
        # By who sat there at the time, so that nobody inherits another's record with their seat.
        self.catches, self.meals, self.longest = Counter[Seat](), Counter[Seat](), Counter[Seat]()
        self.rounds: list[list[Turn]] = [[]]

    @property
    def record(self) -> MatchRecord:
        return MatchRecord(self.lineup, tuple(tuple(turns) for turns in self.rounds if turns))

    @property
    def fates(self) -> list[list[Fate]]:
        seats = range(len(self.wins))
        deaths = [death.died for death in self.deaths]
        return [[died.how.fate for died in deaths if died.seat == seat] for seat in seats]

    @property
    def ranking(self) -> list[int]:
        return sorted(range(len(self.wins)), key=self.places.__getitem__)

    @property
    def places(self) -> list[int]:
        """Each seat's place: by rounds won, and then by how long each lasted in the last.

        Equals share the best.
        """
        lasted = [
            who.out.tick if who.out else self.world.tick + 1 for who in self.world.contestants
        ]
        merits = list(zip(self.wins, lasted, strict=True))
        return [1 + sum(other > own for other in merits) for own in merits]

    @property
    def last_turn(self) -> Turn:
        return self.rounds[-1][-1] if self.rounds[-1] else (Reply(),) * len(self.wins)

    @property
    def turns(self) -> int:
        return sum(map(len, self.rounds))

    @property
    def winner(self) -> int | None:
        most = max(self.wins)
        return self.wins.index(most) if most >= self._rounds_to_win else None

    @property
    def is_over(self) -> bool:
        is_last = self._rounds_to_win == 1 or len(self.rounds) >= MOST_ROUNDS
        return self.world.is_over and (is_last or self.winner is not None)

    @property
    def _rounds_to_win(self) -> int:
        return self.world.rules.settings.rounds_to_win

    def step(self, turn: Sequence[Reply]) -> None:
        super().step(turn)
        self.rounds[-1].append(tuple(turn))
        for seat, reply in enumerate(turn):
            if (reply.error or reply.is_late) and self.lineup.seats[seat].kind is SeatKind.BOT:
                self.troubles[seat] = reply
        for event in self.world.latest.events:
            self._count(event)

    def _count(self, event: Event) -> None:
        seats = self.lineup.seats
        if isinstance(event, Died):
            self.deaths.append(MatchDeath(len(self.rounds), self.lineup, event))
            if event.how.by is not None and event.how.by != event.seat:
                self.catches[seats[event.how.by]] += 1
        elif isinstance(event, Ate):
            eater, length = seats[event.seat], self.world.contestants[event.seat].length
            self.meals[eater] += 1
            self.longest[eater] = max(self.longest[eater], length)

    def next_round(self) -> None:
        super().next_round()
        self.rounds.append([])


def letters(turns: Sequence[Turn], seat: int) -> str:
    return "".join(LETTER_OF[turn[seat].move] for turn in turns)


PLAIN_REPLIES = {letter: Reply(move) for letter, move in TURN_OF.items()}


class MatchOptions(NamedTuple):
    """How a match on screen is run. `observe` gets the record whenever it is stored."""

    think_ms: int | None = None
    is_sequential: bool = False
    observe: Callable[[MatchRecord], None] | None = None
