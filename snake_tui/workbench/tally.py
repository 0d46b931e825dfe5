"""What many matches add up to."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from snake_tui.matches import reply_errors
from snake_tui.matches.lineup import Lineup, Seat
from snake_tui.workbench.batch import MatchResult

Z_95 = 1.959964


class FirstError(NamedTuple):
    game: int
    turn: int
    kind: str


class SeatTally:
    """The results of one player, wherever it sat.

    `cut_off` is the games in which a connection to it failed.
    """

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.first_error: FirstError | None = None
        self.cut_off: list[int] = []
        self._places, self._survived = list[int](), list[int]()
        self._counts, self._deaths, self._latencies = Counter[str](), Counter[str](), Counter[int]()
        self._seats = 1

    def add(self, result: MatchResult, seat: int, game: int) -> None:
        replies = [
            turn[seat] for turns in result.record.rounds for turn in turns if turn[seat].move
        ]
        errors = [(turn, reply.error) for turn, reply in enumerate(replies) if reply.error]
        start = result.record.lineup.position
        if errors and not self.first_error:
            self.first_error = FirstError(
                game, errors[0][0] + (start.tick if start else 0), errors[0][1]
            )
        if any(kind == reply_errors.NO_CONNECTION for _, kind in errors):
            self.cut_off.append(game)
        self._seats = len(result.places)
        self._places.append(result.places[seat])
        self._survived.append(result.survived[seat])
        late = sum(reply.is_late for reply in replies)
        self._counts.update(wins=result.winner == seat, late=late, errors=len(errors))
        self._deaths.update(result.deaths[seat])
        self._latencies.update(reply.latency_ms for reply in replies)

    def summary(self) -> dict[str, Any]:
        counts, games = self._counts, len(self._places)
        return {
            "name": self.seat.name,
            "kind": self.seat.kind,
            "games": games,
            "wins": int(counts["wins"]),
            "win_interval": wilson_interval(counts["wins"], games),
            "mean_place": round(statistics.fmean(self._places), 2),
            "places": [self._places.count(place + 1) for place in range(self._seats)],
            "mean_turns_survived": round(statistics.fmean(self._survived), 1),
            "late": counts["late"],
            "errors": counts["errors"],
            "first_error": self.first_error and self.first_error._asdict(),
            "cut_off_in": self.cut_off,
            "deaths": dict(self._deaths.most_common()),
            "latency_ms": _percentiles(self._latencies.elements()),
        }


class MatchTally:
    """The results of matches in which everybody keeps one seat."""

    def __init__(self, lineup: Lineup) -> None:
        self._lineup = lineup
        self._turns: list[int] = []
        self._draws = 0
        self.seats = [SeatTally(seat) for seat in lineup.seats]

    @property
    def games(self) -> int:
        return len(self._turns)

    def add(self, result: MatchResult) -> None:
        self._turns.append(sum(map(len, result.record.rounds)))
        if result.winner is None and not self._lineup.is_solo:
            self._draws += 1
        for seat, tally in enumerate(self.seats):
            tally.add(result, seat, self.games)

    def summary(self) -> dict[str, Any]:
        return {
            "rules": self._lineup.rules.name,
            "seed": self._lineup.seed,
            "games": self.games,
            "draws": self._draws,
            "mean_turns": round(statistics.fmean(self._turns), 1),
            "seats": [tally.summary() for tally in self.seats],
        }


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The range in which the true share of wins lies, with 95% confidence."""
    middle = (wins + Z_95**2 / 2) / (games + Z_95**2)
    half = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return round(max(0.0, middle - half), 3), round(min(1.0, middle + half), 3)


def _percentiles(values: Iterable[int]) -> dict[str, int]:
    ordered = sorted(values) or [0]
    return {
        f"p{share}": ordered[math.ceil(share * len(ordered) / 100) - 1] for share in (50, 95, 99)
    }
