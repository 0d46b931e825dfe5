"""What clears a stage, and what earns its stars."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class GoalKind(StrEnum):
    LENGTH = "length"
    GROWTH = "growth"
    POISON = "poison"
    GATES = "gates"
    NUMBERS = "numbers"
    CLEAR = "clear"
    SURVIVE = "survive"
    SHORT = "short"
    EXIT = "exit"


class Goal(NamedTuple):
    name: GoalKind
    have: int
    need: int

    @property
    def is_met(self) -> bool:
        return self.have <= self.need if self.name is GoalKind.SHORT else self.have >= self.need


class ChallengeKind(StrEnum):
    LEFT_TURNS = "left_turns"
    RIGHT_TURNS = "right_turns"
    TURNS = "turns"
    LENGTH = "length"
    POISON = "poison"
    GATES = "gates"
    GOLDEN_MISSED = "golden_missed"
    HUNGER = "hunger_s"
    WALL_MOVES = "wall_moves"
    TRACK_MOVES = "track_moves"


# These are counted on every tick, and need level format 3.
MOVE_CHALLENGES = (ChallengeKind.HUNGER, ChallengeKind.WALL_MOVES, ChallengeKind.TRACK_MOVES)


class Challenge(NamedTuple):
    """Something to count, and the most of it that still earns the star."""

    kind: ChallengeKind
    most: int


@dataclass(frozen=True, kw_only=True)
class Mission:
    """What clears a stage. A goal of 0 is not asked. The map's numbers and exit are goals too.

    `short` is the greatest length that a clear may have, and `limit_ms` the latest time for it.
    """

    length: int = 0
    growth: int = 0
    poison: int = 0
    gates: int = 0
    par_ms: int | None = None
    clear: bool = False
    survive_ms: int | None = None
    short: int = 0
    limit_ms: int | None = None
    challenge: Challenge | None = None

    def stars(self, time_ms: int) -> int:
        """The stars for a clear in this time. With a challenge, that earns the third."""
        if self.par_ms is None:
            return 1
        if self.challenge:
            return 2 if time_ms <= self.par_ms else 1
        if time_ms <= self.par_ms:
            return 3
        return 2 if time_ms * 2 <= self.par_ms * 3 else 1
