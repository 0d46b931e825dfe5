"""Many matches with no screen."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from snake_tui.battlesnake.seating import bots_of
from snake_tui.matches.lineup import Lineup
from snake_tui.matches.match import Match, MatchRecord
from snake_tui.matches.players import ThinkingTime
from snake_tui.matches.referee import Referee, players_of
from snake_tui.system.processes.parallel import in_processes

GRACE_S = 0.25  # With no screen to keep up with, a rival is late only if something is wrong.


class MatchResult(NamedTuple):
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
) -> Iterator[MatchResult]:
    """Play matches, and give their results in the order given.

    Sequential matches are also played one at a time.
    """
    play = partial(play_match, think_ms=think_ms, is_sequential=is_sequential)
    return in_processes(play, lineups, jobs=1 if is_sequential else jobs)


def play_match(lineup: Lineup, think_ms: int, *, is_sequential: bool = False) -> MatchResult:
    async def play() -> None:
        players = players_of(lineup, bots_of(lineup), is_watched=False)
        async with Referee(players, is_sequential=is_sequential) as referee:
            await referee.play(match, ThinkingTime(think_ms / 1000, think_ms / 1000 + GRACE_S))

    match = Match(lineup)
    asyncio.run(play())
    record, fates = match.record, match.fates
    asked = [
        sum(bool(turn[n].move) for turns in record.rounds for turn in turns)
        for n in range(len(fates))
    ]
    survived = [count - len(ends) for count, ends in zip(asked, fates, strict=True)]
    deaths = [[fate.value for fate in ends] for ends in fates]
    return MatchResult(record, match.winner, deaths, match.places, survived)
