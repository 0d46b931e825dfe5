"""What sits in a seat. Given the match, each gives a move by its own deadline."""

import time
from collections.abc import Callable
from typing import NamedTuple

from snake_tui.engine import Direction
from snake_tui.matches import rivals
from snake_tui.matches.lineup import SeatKind
from snake_tui.matches.match import Match, Reply
from snake_tui.matches.rivals.thinker import Thinker
from snake_tui.matches.rivals.view import view_of


class ThinkingTime(NamedTuple):
    """The time that a rival has: it thinks for `think_s`, and is late after `wait_s`."""

    think_s: float
    wait_s: float


class Player:
    """What answers for a seat. On each turn it is asked to `prepare`, and then for its `reply`."""

    _reply = Reply()

    async def open(self) -> None:
        """Get ready, before the first match. It raises `InputError` if it cannot play."""

    async def begin(self, match: Match, seat: int) -> None:
        """Hear of a match, before its first turn."""

    async def prepare(self, match: Match, seat: int, time_given: ThinkingTime) -> None:
        """Work out the next move."""

    def reply(self) -> Reply:
        """The move, asked for at the moment of the tick."""
        return self._reply

    async def end(self, match: Match, seat: int) -> None:
        """Hear that a match is over."""

    async def close(self) -> None:
        """Let go of everything, after the last match."""


class Person(Player):
    """Somebody at the keyboard, whose turn is taken at the last moment."""

    def __init__(self, take_turn: Callable[[], Direction | None]) -> None:
        self._take_turn = take_turn

    def reply(self) -> Reply:
        return Reply(self._take_turn())


class Rival(Player):
    """One of our rivals. It thinks in this process, so nothing else must be waiting."""

    def __init__(self, kind: SeatKind) -> None:
        self.kind = kind

    async def prepare(self, match: Match, seat: int, time_given: ThinkingTime) -> None:
        start, view = time.perf_counter(), view_of(match.world, seat)
        move = rivals.choose(self.kind, view, _seed(match, seat), time_given.think_s)
        self._reply = Reply(move, milliseconds_since(start))


class SubprocessRival(Rival):
    def __init__(self, kind: SeatKind) -> None:
        super().__init__(kind)
        self.thinker = Thinker()

    async def open(self) -> None:
        await self.thinker.start()

    async def prepare(self, match: Match, seat: int, time_given: ThinkingTime) -> None:
        start, view = time.perf_counter(), view_of(match.world, seat)
        move = await self.thinker.ask(self.kind, view, _seed(match, seat), *time_given)
        self._reply = Reply(
            move or rivals.safe_move(view), milliseconds_since(start), is_late=move is None
        )

    async def close(self) -> None:
        await self.thinker.close()


def milliseconds_since(start: float) -> int:
    return round((time.perf_counter() - start) * 1000)


def _seed(match: Match, seat: int) -> str:
    return f"{match.lineup.seed}/{len(match.rounds)}/{seat}"
