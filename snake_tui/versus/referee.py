"""Gathers each turn's moves. It does not know what kind of player it is asking."""

from __future__ import annotations

import asyncio
from collections.abc import Coroutine, Iterable
from typing import Any, TypeVar

from snake_tui.play.lineup import Lineup, Seat, SeatKind
from snake_tui.play.series import Reply, Series
from snake_tui.versus.players import Pace, Player, Rival, RivalApart

T = TypeVar("T")


class Referee:
    def __init__(self, lineup: Lineup, *, is_watched: bool, is_sequential: bool = False) -> None:
        """Rivals think apart if there is a screen to keep smooth, or a bot's latency to measure."""
        self.players = [
            _player(seat, is_apart=is_watched or lineup.has_bots) for seat in lineup.seats
        ]
        self._is_sequential = is_sequential

    async def __aenter__(self) -> Referee:
        await self.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def open(self) -> None:
        faults = await asyncio.gather(*(it.open() for it in self.players), return_exceptions=True)
        for fault in filter(None, faults):
            await self.close()
            raise fault

    async def begin(self, series: Series) -> None:
        await self._all(it.begin(series, seat) for seat, it in enumerate(self.players))

    async def gather(self, series: Series, pace: Pace) -> list[Reply]:
        seats = [seat for seat, each in enumerate(series.match.contestants) if each.out is None]
        moves = await self._all(self.players[seat].move(series, seat, pace) for seat in seats)
        replies = dict(zip(seats, moves, strict=True))
        return [replies.get(seat, Reply()) for seat in range(len(self.players))]

    async def end(self, series: Series) -> None:
        await self._all(it.end(series, seat) for seat, it in enumerate(self.players))

    async def close(self) -> None:
        await asyncio.gather(*(player.close() for player in self.players))

    async def play(self, series: Series, pace: Pace) -> None:
        """A whole match, as fast as its players allow."""
        await self.begin(series)
        while not series.is_over:
            if series.match.is_over:
                series.next_round()
            series.step(await self.gather(series, pace))
            await asyncio.sleep(0)  # Rivals asked in turn never yield, and Ctrl+C must get in.
        await self.end(series)

    async def _all(self, questions: Iterable[Coroutine[Any, Any, T]]) -> list[T]:
        if self._is_sequential:
            return [await question for question in questions]
        return await asyncio.gather(*questions)


def _player(seat: Seat, *, is_apart: bool) -> Player:
    if seat.kind is SeatKind.BOT:
        from snake_tui.versus.bots import Bot  # aiohttp is slow to import.

        return Bot(seat.url)
    if seat.kind is SeatKind.HUMAN:
        return Player()
    return RivalApart(seat.kind) if is_apart else Rival(seat.kind)
