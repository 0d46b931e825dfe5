"""Many matches with no screen."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from snake_tui.parallel import in_processes
from snake_tui.play.lineup import Lineup
from snake_tui.play.series import MatchRecord, Series
from snake_tui.versus.players import ThinkingTime
from snake_tui.versus.referee import Referee, players_of

GRACE_S = 0.25  # With no screen to keep up with, a rival is late only if something is wrong.


class Result(NamedTuple):
    """One match's outcome. The lists go by seat, and cover all the rounds."""

    record: MatchRecord
    winner: int | None
    deaths: list[list[str]]
    places: list[int]
    survived: list[int]  # Turns.

    def was_late(self, seat: int) -> bool:
        return any(turn[seat].is_late for turns in self.record.rounds for turn in turns)


def play_matches(
    lineups: Sequence[Lineup], think_ms: int, jobs: int | None, *, is_sequential: bool
) -> Iterator[Result]:
    """In the order given. Sequential matches are also played one at a time."""
    play = partial(play_match, think_ms=think_ms, is_sequential=is_sequential)
    return in_processes(play, lineups, jobs=1 if is_sequential else jobs)


def play_match(lineup: Lineup, think_ms: int, *, is_sequential: bool = False) -> Result:
    async def play() -> None:
        async with Referee(
            players_of(lineup, is_watched=False), is_sequential=is_sequential
        ) as referee:
            await referee.play(series, ThinkingTime(think_ms / 1000, think_ms / 1000 + GRACE_S))

    series = Series(lineup)
    asyncio.run(play())
    record, fates = series.record, series.fates
    asked = [
        sum(bool(turn[n].move) for it in record.rounds for turn in it) for n in range(len(fates))
    ]
    survived = [count - len(its) for count, its in zip(asked, fates, strict=True)]
    deaths = [[it.value for it in its] for its in fates]
    return Result(record, series.winner, deaths, series.places, survived)
