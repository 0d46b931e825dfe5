"""What can happen in a room, besides the engine's own events."""

from dataclasses import dataclass

from snake_tui.engine.events import Event, Fate
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import AppleKind


@dataclass(frozen=True)
class Moved(Event):
    """The snake has moved. Only cards hear this."""


@dataclass(frozen=True)
class Blocked(Event):
    """The snake is about to crash. Only cards hear this, and may still clear its way."""

    cell: Cell
    fate: Fate


@dataclass(frozen=True)
class Dying(Event):
    """The snake is too short. Only cards hear this, and may still save it."""


@dataclass(frozen=True)
class Crashed(Event):
    """A snake has crashed. `cost` is 0 if a shield took the blow."""

    cell: Cell
    fate: Fate
    cost: int


@dataclass(frozen=True)
class Lost(Event):
    """Segments are gone. `cells` is where they lay, without those that were still coiled."""

    count: int
    cells: tuple[Cell, ...]
    fate: Fate


@dataclass(frozen=True)
class Grew(Event):
    count: int


@dataclass(frozen=True)
class Fed(Event):
    """A meal from the room's own stock. Fallen segments are none, so no card can farm them."""

    cell: Cell
    kind: AppleKind


@dataclass(frozen=True)
class MissedGolden(Event):
    cell: Cell


@dataclass(frozen=True)
class BeatPatrol(Event):
    cell: Cell


@dataclass(frozen=True)
class Cleared(Event):
    """The room's goal is met."""


@dataclass(frozen=True)
class Acted(Event):
    """A card has done something, to these cells. If it rides on the body, that is in `gem`."""

    card: str
    cells: tuple[Cell, ...]
    gem: Cell | None = None


@dataclass(frozen=True)
class Struck(Event):
    """The player has hurt what is in a cell. `is_beaten` if that was the end of it.

    `by` names the charm that did it, if one did.
    """

    cell: Cell
    damage: int
    is_beaten: bool
    by: str = ""


@dataclass(frozen=True)
class Poisoned(Event):
    """The foe in a cell has been given venom."""

    cell: Cell
    venom: int
    by: str = ""


@dataclass(frozen=True)
class Dazed(Event):
    """A card has dazed the foe in a cell."""

    cell: Cell
    by: str


@dataclass(frozen=True)
class Used(Event):
    """The snake's own action, and the cells that it reached."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Roared(Event):
    """The boss has begun a phase. They count from 1."""

    phase: int


@dataclass(frozen=True)
class Gnawed(Event):
    """The beetle in this cell has had its meal."""

    cell: Cell
