"""How a run is played. None of this changes what its turns lead to."""

from dataclasses import dataclass
from enum import StrEnum


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class Standing(StrEnum):
    """Only ranked runs enter the high scores. Practice also unlocks and counts for nothing."""

    RANKED = "ranked"
    UNRANKED = "unranked"
    PRACTICE = "practice"


_STRETCH = {Speed.SLOW: 1.4, Speed.NORMAL: 1.0, Speed.FAST: 0.7}


@dataclass(frozen=True, kw_only=True)
class Terms:
    speed: Speed = Speed.NORMAL
    standing: Standing = Standing.RANKED
    real_tick_ms: int | None = None
    ghost_moves: str | None = None

    def interval_s(self, tick_ms: int) -> float:
        """The real time between moves."""
        return (self.real_tick_ms or tick_ms * _STRETCH[self.speed]) / 1000
