"""Who is in the Pit, and which cell is whose."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto

from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.world import Piece, World
from snake_tui.pit.events import Happening
from snake_tui.pit.field import LEAST_REACH, Bounds

SEATS = 64


class Temper(Enum):
    GRAZER = auto()
    HUNTER = auto()
    COILER = auto()


@dataclass(slots=True)
class Occupant:
    """Whoever has a seat, from one life to the next. A rival has a `temper`, and a person none.

    One who is out comes in again once the tick `returns_at` has come.
    """

    temper: Temper | None = None
    returns_at: int | None = 0
    born_at: int = 0
    safe_until: int = 0
    spared_at: int = 0
    wants_dash: bool = False
    dashed_at: int = -99
    is_steered: bool = True  # Otherwise the game steers for this person.
    goal: Cell = (0, 0)
    rethinks_at: int = -99


class Crowd(Piece):
    """`owners` has the seat of each cell that a snake is in, so nothing has to search the snakes.

    The floor is open within `bounds`. While they are about to close in, `safe_bounds` is less.
    """

    def __init__(self, level: Level) -> None:
        self.occupants: dict[int, Occupant] = {}
        self.owners: dict[Cell, int] = {}
        self.reach, self.closes_at = LEAST_REACH, 0
        self.bounds = self.safe_bounds = Bounds.of(self.reach)
        self.crown: int | None = None
        self.happening: tuple[Happening, Cell] | None = None

    def __copy__(self) -> Crowd:
        twin, occupants = Crowd.__new__(Crowd), {n: replace(it) for n, it in self.occupants.items()}
        vars(twin).update(vars(self), occupants=occupants, owners=dict(self.owners))
        return twin

    @property
    def people(self) -> int:
        return sum(occupant.temper is None for occupant in self.occupants.values())

    def free_seat(self) -> int | None:
        return next((seat for seat in range(SEATS) if seat not in self.occupants), None)


def crowd_of(world: World) -> Crowd:
    crowd = world.pieces[0]
    assert isinstance(crowd, Crowd)
    return crowd
