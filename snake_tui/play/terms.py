"""How a run is played. None of this changes what its turns lead to."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class Standing(StrEnum):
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
class Terms:
    speed: Speed = Speed.NORMAL
    standing: Standing = Standing.RANKED
    real_tick_ms: int | None = None
    ghosts: tuple[Opponent, ...] = ()

    def interval_s(self, tick_ms: int) -> float:
        """The real time between moves."""
        return (self.real_tick_ms or tick_ms * _STRETCH[self.speed]) / 1000

    @property
    def is_ranked(self) -> bool:
        return self.standing is Standing.RANKED

    @property
    def is_race(self) -> bool:
        """Whether it is against friends' runs."""
        return any(ghost.name for ghost in self.ghosts)

    def unranked(self) -> "Terms":
        """Make a ranked run unranked. Practice stays practice."""
        return replace(self, standing=Standing.UNRANKED) if self.is_ranked else self

    def as_practice(self) -> "Terms":
        return replace(self, standing=Standing.PRACTICE)


class Admission(NamedTuple):
    """The terms that a new run really gets."""

    terms: Terms
    is_locked: bool = False
    races_the_best: bool = False
