"""What can happen in the Pit, besides the engine's own events."""

from dataclasses import dataclass
from enum import StrEnum

from snake_tui.engine.events import Event


class Happening(StrEnum):
    """An event that draws the snakes together: golden apples, plain ones, or a dearer crown."""

    SHOWER = "shower"
    HARVEST = "harvest"
    BOUNTY = "bounty"


@dataclass(frozen=True)
class Crowned(Event):
    """The snake in this seat has taken the crown."""


@dataclass(frozen=True)
class Began(Event):
    """A happening has begun. It concerns everybody, so its seat is -1."""

    happening: Happening


@dataclass(frozen=True)
class Caught(Event):
    """The `victim` has run into the snake in this seat, which gets so many points."""

    victim: int
    points: int
