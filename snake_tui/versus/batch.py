"""Many matches with no screen, and what they add up to."""

import asyncio
import math
import statistics
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from snake_tui.parallel import in_processes
from snake_tui.play.lineup import Lineup
from snake_tui.play.series import MatchRecord, Series
from snake_tui.versus.players import ThinkingTime
from snake_tui.versus.referee import Referee, players_of

GRACE_S = 0.25  # With no screen to keep up with, a rival is late only if something is wrong.
Z_95 = 1.959964


class Result(NamedTuple):
    """One match's outcome. `deaths` has each seat's causes, over all the rounds."""

    record: MatchRecord
    winner: int | None
    deaths: list[list[str]]


def play_matches(
    lineups: Sequence[Lineup], think_ms: int, *, is_sequential: bool
) -> Iterator[Result]:
    """In the order given. Sequential matches are also played one at a time."""
    play = partial(play_match, think_ms=think_ms, is_sequential=is_sequential)
    return map(play, lineups) if is_sequential else in_processes(play, lineups)


def play_match(lineup: Lineup, think_ms: int, *, is_sequential: bool = False) -> Result:
    async def play() -> None:
        async with Referee(
            players_of(lineup, is_watched=False), is_sequential=is_sequential
        ) as referee:
            await referee.play(series, ThinkingTime(think_ms / 1000, think_ms / 1000 + GRACE_S))

    series = Series(lineup)
    asyncio.run(play())
    return Result(
        series.record, series.winner, [[it.value for it in fates] for fates in series.fates]
    )


class Tally:
    def __init__(self, lineup: Lineup) -> None:
        self._lineup = lineup
        self._turns: list[int] = []
        self._winners = Counter[int | None]()
        self._counts = [Counter[str]() for _ in lineup.seats]
        self._deaths = [Counter[str]() for _ in lineup.seats]
        self._latencies = [Counter[int]() for _ in lineup.seats]

    def add(self, result: Result) -> None:
        turns = [turn for each in result.record.rounds for turn in each]
        self._turns.append(len(turns))
        self._winners[result.winner] += 1
        for seat, deaths in enumerate(result.deaths):
            replies = [turn[seat] for turn in turns if turn[seat].move]
            self._counts[seat].update(
                late=sum(it.is_late for it in replies), errors=sum(bool(it.error) for it in replies)
            )
            self._deaths[seat].update(deaths)
            self._latencies[seat].update(reply.latency_ms for reply in replies)

    def summary(self) -> dict[str, Any]:
        lineup, games = self._lineup, len(self._turns)
        return {
            "rules": lineup.rules.name,
            "seed": lineup.seed,
            "games": games,
            "draws": 0 if lineup.is_solo else self._winners[None],
            "mean_turns": round(statistics.fmean(self._turns), 1),
            "seats": [
                {
                    "name": seat.name,
                    "kind": seat.kind,
                    "wins": self._winners[n],
                    "win_interval": wilson_interval(self._winners[n], games),
                    "late": self._counts[n]["late"],
                    "errors": self._counts[n]["errors"],
                    "deaths": dict(self._deaths[n].most_common()),
                    "latency_ms": _percentiles(self._latencies[n].elements()),
                }
                for n, seat in enumerate(lineup.seats)
            ],
        }


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Where the true share of wins lies, with 95% confidence."""
    middle = (wins + Z_95**2 / 2) / (games + Z_95**2)
    half = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return round(max(0.0, middle - half), 3), round(min(1.0, middle + half), 3)


def _percentiles(values: Iterable[int]) -> dict[str, int]:
    ordered = sorted(values) or [0]
    return {
        f"p{share}": ordered[math.ceil(share * len(ordered) / 100) - 1] for share in (50, 95, 99)
    }
