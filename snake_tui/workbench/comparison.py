"""Whether a new bot is better than an old one, from pairs of games that share a seed."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any, NamedTuple

from snake_tui.matches.lineup import Lineup, Seat
from snake_tui.workbench.batch import MatchResult, play_matches
from snake_tui.workbench.evidence import EVEN, Evidence
from snake_tui.workbench.tally import SeatTally

NEW, OLD = 0, 1


class ComparisonVerdict(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    UNDECIDED = "undecided"


class PlannedGame(NamedTuple):
    """A game of a comparison.

    `entrants` has, for each seat, its place in the comparison's list of all.
    """

    lineup: Lineup
    entrants: tuple[int, ...]


class Comparison:
    """The `entrants` are the new, the old, and any field. `lineup` has all else that is fixed."""

    def __init__(self, lineup: Lineup, entrants: Sequence[Seat]) -> None:
        self._lineup, self.entrants = lineup, entrants
        self.tallies = [SeatTally(seat) for seat in entrants]
        self.evidence = Evidence()
        self.games = self.lost_late = 0

    @property
    def verdict(self) -> ComparisonVerdict:
        if not self.evidence.is_decided:
            return ComparisonVerdict.UNDECIDED
        return ComparisonVerdict.BETTER if self.evidence.mean > EVEN else ComparisonVerdict.WORSE

    def pair(self, number: int) -> list[PlannedGame]:
        """The new and the old change places. From pair to pair, all move on by a seat."""
        rest, seed = tuple(range(OLD + 1, len(self.entrants))), self._lineup.seed + number
        tables = [(NEW, *rest), (OLD, *rest)] if rest else [(NEW, OLD), (OLD, NEW)]
        by = number % len(tables[0])
        return [
            PlannedGame(
                replace(self._lineup.again(seed), seats=tuple(self.entrants[n] for n in order)),
                order,
            )
            for order in (table[by:] + table[:by] for table in tables)
        ]

    def play(
        self, pairs: int, think_ms: int, jobs: int | None, *, is_sequential: bool
    ) -> Generator[None, None, None]:
        """Play pairs of games until there is a verdict.

        It yields after each, in the order of their seeds.
        """
        games = [game for number in range(pairs) for game in self.pair(number)]
        lineups = [game.lineup for game in games]
        results = zip(
            games, play_matches(lineups, think_ms, jobs, is_sequential=is_sequential), strict=True
        )
        for pair in zip(results, results, strict=True):
            self._add(pair)
            yield
            if self.verdict is not ComparisonVerdict.UNDECIDED:
                return
        self.evidence.take_last_look()

    def summary(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "games": self.games,
            "score": round(self.evidence.mean, 3),
            "interval": self.evidence.interval,
            "lost_late": self.lost_late,
            "rules": self._lineup.rules.name,
            "seed": self._lineup.seed,
            "seats": self._seats(),
        }

    def _seats(self) -> list[dict[str, Any]]:
        """A seat's own interval knows nothing of pairs, and must not tell apart what we cannot."""
        seats = [tally.summary() for tally in self.tallies]
        if self.verdict is ComparisonVerdict.UNDECIDED:
            both = seats[NEW], seats[OLD]
            share = round(
                sum(seat["wins"] for seat in both) / sum(seat["games"] for seat in both), 3
            )
            for seat in both:
                low, high = seat["win_interval"]
                seat["win_interval"] = min(low, share), max(high, share)
        return seats

    def _add(self, pair: Sequence[tuple[PlannedGame, MatchResult]]) -> None:
        merits = [0.0, 0.0]
        for game, result in pair:
            self.games += 1
            is_late = False
            for seat, entrant in enumerate(game.entrants):
                self.tallies[entrant].add(result, seat, self.games)
                if entrant in (NEW, OLD):
                    merits[entrant] += _merit(result, seat)
                    is_late |= result.winner != seat and result.was_late(seat)
            if is_late:
                self.lost_late += 1
        lead = (merits[NEW] - merits[OLD]) / (1 if self.entrants[OLD + 1 :] else len(pair))
        self.evidence.add(EVEN + lead / 2)


def _merit(result: MatchResult, seat: int) -> float:
    """The share of the others that it outlasted. One that went out with it counts half."""
    own, places = result.places[seat], result.places
    return (sum(place > own for place in places) + (places.count(own) - 1) / 2) / (len(places) - 1)
