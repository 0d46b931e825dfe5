"""How a run is played. None of this changes what its turns lead to."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class RunKind(StrEnum):
    """A run's kind. Only a ranked one enters the high scores, and practice counts for nothing."""

    RANKED = "ranked"
    UNRANKED = "unranked"
    PRACTICE = "practice"


_STRETCH = {Speed.SLOW: 1.4, Speed.NORMAL: 1.0, Speed.FAST: 0.7}


class Opponent(NamedTuple):
    """An earlier run on the same levels, to race. The player's own has no name."""

    name: str
    seed: int
    moves: str


@dataclass(frozen=True, kw_only=True)
class PlayOptions:
    """`kind` is the most that the run may count as. `tables.judge` says what it does count as."""

    speed: Speed = Speed.NORMAL
    kind: RunKind = RunKind.RANKED
    real_tick_ms: int | None = None
    has_hint: bool = False
    has_chosen_seed: bool = False
    ghosts: tuple[Opponent, ...] = ()

    def interval_s(self, tick_ms: int) -> float:
        """The real time between moves."""
        return (self.real_tick_ms or tick_ms * _STRETCH[self.speed]) / 1000

    @property
    def is_helped(self) -> bool:
        """Whether play itself was easier: by a hint, by a chosen pace, or as practice."""
        return self.has_hint or self.real_tick_ms is not None or self.kind is RunKind.PRACTICE

    @property
    def is_race(self) -> bool:
        """Whether it is against friends' runs."""
        return any(ghost.name for ghost in self.ghosts)

    def unranked(self) -> "PlayOptions":
        """Make a ranked run unranked. Practice stays practice."""
        return replace(self, kind=RunKind.UNRANKED) if self.kind is RunKind.RANKED else self

    def with_hint(self) -> "PlayOptions":
        return replace(self.unranked(), has_hint=True)

    def as_practice(self) -> "PlayOptions":
        return replace(self, kind=RunKind.PRACTICE)
