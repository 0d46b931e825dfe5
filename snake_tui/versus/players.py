"""What sits in a seat. Given the match, each gives a move by its own deadline."""

import time
from typing import NamedTuple

from snake_tui.play.lineup import SeatKind
from snake_tui.play.series import Reply, Series
from snake_tui.versus import rivals
from snake_tui.versus.thinker import Thinker
from snake_tui.versus.view import view_of


class Pace(NamedTuple):
    """A rival thinks for `think_s`, and is late after `wait_s`."""

    think_s: float
    wait_s: float


class Player:
    """This one gives no move, as a person's comes from the keyboard."""

    async def open(self) -> None:
        """Before the first match. It raises `InputError` if it cannot play."""

    async def begin(self, series: Series, seat: int) -> None:
        """Before a match's first turn."""

    async def move(self, series: Series, seat: int, pace: Pace) -> Reply:
        return Reply()

    async def end(self, series: Series, seat: int) -> None:
        """After a match's last turn."""

    async def close(self) -> None:
        """After the last match."""


class Rival(Player):
    """It thinks in this process, which is right only where nothing else is waiting."""

    def __init__(self, kind: SeatKind) -> None:
        self.kind = kind

    async def move(self, series: Series, seat: int, pace: Pace) -> Reply:
        start, view = time.perf_counter(), view_of(series.match, seat)
        move = rivals.choose(self.kind, view, _seed(series, seat), pace.think_s)
        return Reply(move, milliseconds_since(start))


class RivalApart(Rival):
    def __init__(self, kind: SeatKind) -> None:
        super().__init__(kind)
        self.thinker = Thinker()

    async def open(self) -> None:
        await self.thinker.start()

    async def move(self, series: Series, seat: int, pace: Pace) -> Reply:
        start, view = time.perf_counter(), view_of(series.match, seat)
        move = await self.thinker.ask(self.kind, view, _seed(series, seat), *pace)
        return Reply(
            move or rivals.safe_move(view), milliseconds_since(start), is_late=move is None
        )

    async def close(self) -> None:
        await self.thinker.close()


def milliseconds_since(start: float) -> int:
    return round((time.perf_counter() - start) * 1000)


def _seed(series: Series, seat: int) -> str:
    return f"{series.lineup.seed}/{len(series.rounds)}/{seat}"
