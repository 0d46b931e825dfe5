"""Gathers each turn's moves. It does not know what kind of player it is asking."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

from snake_tui.engine import Direction
from snake_tui.matches.lineup import Lineup, Seat, SeatKind
from snake_tui.matches.match import Match, Reply, Turn
from snake_tui.matches.players import Person, Player, Rival, SubprocessRival, ThinkingTime

T = TypeVar("T")


class Referee:
    """What asks the players of a match for their moves."""

    def __init__(self, players: list[Player], *, is_sequential: bool = False) -> None:
        self.players = players
        self._is_sequential = is_sequential

    async def __aenter__(self) -> Referee:
        await self.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def open(self) -> None:
        faults = await asyncio.gather(
            *(player.open() for player in self.players), return_exceptions=True
        )
        for fault in filter(None, faults):
            await self.close()
            raise fault

    async def begin(self, match: Match) -> None:
        await self._all(player.begin(match, seat) for seat, player in enumerate(self.players))

    async def ask(self, match: Match, time_given: ThinkingTime) -> None:
        """Ask the living players, and wait until all are ready to give the next `turn`."""
        seats = [contestant.seat for contestant in match.world.alive]
        await self._all(self.players[seat].prepare(match, seat, time_given) for seat in seats)

    def turn(self, match: Match) -> Turn:
        seated = zip(self.players, match.world.contestants, strict=True)
        return tuple(Reply() if contestant.out else player.reply() for player, contestant in seated)

    async def end(self, match: Match) -> None:
        await self._all(player.end(match, seat) for seat, player in enumerate(self.players))

    async def close(self) -> None:
        await asyncio.gather(*(player.close() for player in self.players))

    async def play(self, match: Match, time_given: ThinkingTime) -> None:
        """A whole match, as fast as its players allow."""
        await self.begin(match)
        while not match.is_over:
            if match.world.is_over:
                match.next_round()
            await self.ask(match, time_given)
            match.step(self.turn(match))
            await asyncio.sleep(0)  # Rivals asked in turn never yield, and Ctrl+C must get in.
        await self.end(match)

    async def _all(self, questions: Iterable[Coroutine[Any, Any, T]]) -> list[T]:
        if self._is_sequential:
            return [await question for question in questions]
        return await asyncio.gather(*questions)


def players_of(
    lineup: Lineup,
    bots: Mapping[int, Player],
    *,
    is_watched: bool,
    take_turn: Callable[[int], Direction | None] | None = None,
) -> list[Player]:
    """A player for each seat. `take_turn` gives the next turn of the person in a seat.

    Rivals get their own processes if there is a screen to keep smooth, or a bot to be timed.
    """

    def player(number: int, seat: Seat) -> Player:
        if seat.kind is SeatKind.BOT:
            return bots[number]
        if seat.kind is SeatKind.HUMAN:
            return Person(partial(take_turn, number)) if take_turn else Player()
        return (SubprocessRival if is_watched or lineup.has_bots else Rival)(seat.kind)

    return [player(number, seat) for number, seat in enumerate(lineup.seats)]
