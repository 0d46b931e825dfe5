"""What can happen in the Pit, besides the engine's own events."""

from dataclasses import dataclass
from enum import StrEnum

from snake_tui.engine.events import Event


class Happening(StrEnum):
    """What draws snakes together now and then."""

    SHOWER = "shower"
    HARVEST = "harvest"
    BOUNTY = "bounty"


@dataclass(frozen=True)
class Crowned(Event):
    pass


@dataclass(frozen=True)
class Began(Event):
    """Something is happening. It concerns no one seat."""

    happening: Happening
