"""What can happen in a tick. Screens, scores and pieces all follow these."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import AppleKind
from snake_tui.engine.missions import GoalKind


class Fate(StrEnum):
    """A way to die. The first six have Battlesnake's names."""

    WALL = "wall-collision"
    SELF = "snake-self-collision"
    BODY = "snake-collision"
    HEAD = "head-collision"
    STARVED = "out-of-health"
    HAZARD = "hazard"
    POISON = "poison"
    CRUSHED = "crushed"
    REVERSED = "reversed"
    PATROL = "patrol"
    TIME = "time"
    HUNTED = "hunted"
    DROWNED = "drowned"
    BURNED = "burned"
    GNAWED = "gnawed"
    UNKNOWN = "unknown"


class Cause(StrEnum):
    """A way to die in a run: the `Fate` of the same name, as runs store it."""

    WALL = "wall"
    SELF = "self"
    POISON = "poison"
    REVERSED = "reversed"
    PATROL = "patrol"
    TIME = "time"
    BODY = "rival"
    STARVED = "hunger"
    HUNTED = "hunted"
    DROWNED = "drowned"
    BURNED = "burned"
    GNAWED = "gnawed"


class Elimination(NamedTuple):
    """A snake's death. `by` is the killer's seat. One that `is_guess` was inferred from a log."""

    fate: Fate
    tick: int
    cell: Cell
    by: int | None = None
    is_guess: bool = False


@dataclass(frozen=True)
class Event:
    """Something that happened to the snake in one seat."""

    seat: int


@dataclass(frozen=True)
class Ate(Event):
    cell: Cell
    kind: AppleKind


@dataclass(frozen=True)
class PassedGate(Event):
    gates: tuple[Cell, ...]
    has_turned: bool


@dataclass(frozen=True)
class Reversed(Event):
    """Its ends were swapped, with or without an apple."""


@dataclass(frozen=True)
class Jumped(Event):
    """Its head went in at one of these cells, and came out at the other."""

    ends: tuple[Cell, Cell]


@dataclass(frozen=True)
class Unlocked(Event):
    key: Cell
    doors: tuple[Cell, ...]


@dataclass(frozen=True)
class Scored(Event):
    points: int


@dataclass(frozen=True)
class MetGoal(Event):
    goal: GoalKind


@dataclass(frozen=True)
class Died(Event):
    how: Elimination


@dataclass(frozen=True)
class Won(Event):
    """A stage that is cleared, or a board that is full."""


@dataclass(slots=True)
class Tick:
    """What one tick did: the cells whose contents changed, and its events in order."""

    changed: list[Cell]
    events: list[Event]

    @property
    def meal(self) -> AppleKind | None:
        """The kind of the last apple that was eaten, if one was."""
        meals = [event.kind for event in self.events if isinstance(event, Ate)]
        return meals[-1] if meals else None

    def of_seat(self, seat: int) -> "Tick":
        """The same tick, with only what one snake did."""
        return Tick(self.changed, [event for event in self.events if event.seat == seat])

    def has(self, kind: type[Event]) -> bool:
        return any(isinstance(event, kind) for event in self.events)


def redirects(event: Event) -> bool:
    """Whether it turned the snake, so that keys pressed before it no longer hold."""
    if isinstance(event, PassedGate):
        return event.has_turned
    is_apple = isinstance(event, Ate) and event.kind is AppleKind.REVERSE
    return is_apple or isinstance(event, Reversed | Jumped)
