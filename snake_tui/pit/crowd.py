"""Who is in the Pit, and which cell is whose."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto

from snake_tui.engine.contestant import Contestant
from snake_tui.engine.geometry import Cell, Direction
from snake_tui.engine.level import Level
from snake_tui.engine.world import Piece, World
from snake_tui.pit.events import Happening
from snake_tui.pit.field import GATES, MOST_REACH, Bounds

SEATS = 64
LONG_AGO = -1_000_000  # A tick before any other.


class Temper(Enum):
    """A kind of rival."""

    GRAZER = auto()
    HUNTER = auto()
    COILER = auto()


@dataclass(slots=True)
class Occupant:
    """The person or rival in a seat. A rival has a `temper`, and a person none.

    One who is out comes in again at the tick `returns_at`, or not at all while that is `None`.
    """

    temper: Temper | None = None
    returns_at: int | None = 0
    returns_facing: Direction | None = None  # Otherwise any way.
    born_at: int = 0
    safe_until: int = 0
    spared_at: int = 0  # When they last began to wait for a late turn.
    wants_dash: bool = False
    dashed_at: int = LONG_AGO
    is_steered: bool = True  # Otherwise the game steers for this person.
    goal: Cell = (0, 0)
    rethinks_at: int = LONG_AGO

    # A person who stays near one cell for too long is circling.
    stays_near: Cell | None = None
    stays_since: int = 0

    # What this life has come to
    catches: int = 0
    crowns: int = 0
    crowned_ticks: int = 0
    best_place: int = SEATS


class Crowd(Piece):
    """The Pit's own state: who is in it, its edge, the crown, and what is happening where.

    `owners` has the seat of each cell that a snake is in, so nothing has to search the snakes.
    The floor is open within `bounds`. While they are about to close in, `safe_bounds` is less.
    """

    def __init__(self, level: Level) -> None:
        self.occupants: dict[int, Occupant] = {}
        self.owners: dict[Cell, int] = {}
        self._walls = level.walls
        self.open_to(MOST_REACH)
        self.crown: int | None = None
        self.happening: tuple[Happening, Cell] | None = None
        self.circlers: tuple[int, ...] = ()  # The seats of those whom the hunters have found.

    def __copy__(self) -> Crowd:
        twin = Crowd.__new__(Crowd)
        occupants = {seat: replace(occupant) for seat, occupant in self.occupants.items()}
        vars(twin).update(vars(self), occupants=occupants, owners=dict(self.owners))
        return twin

    @property
    def people(self) -> int:
        return sum(occupant.temper is None for occupant in self.occupants.values())

    def open_to(self, reach: int) -> None:
        """Put the edge so many rows from the middle, with no part about to close."""
        self.reach = reach
        self.bounds = self.safe_bounds = Bounds.of(reach)
        self.closes_at: int | None = None

    def is_clear(self, cell: Cell) -> bool:
        """Whether a cell is open floor, with no snake and no gate in it."""
        if cell in self.owners or cell in self._walls or cell in GATES:
            return False
        return self.bounds.holds(cell)

    def free_seat(self) -> int | None:
        return next((seat for seat in range(SEATS) if seat not in self.occupants), None)


def crowd_of(world: World) -> Crowd:
    crowd = world.pieces[0]
    assert isinstance(crowd, Crowd)
    return crowd


def by_place(world: World) -> list[Contestant]:
    """The snakes that are alive: the crown's wearer, and then the rest from the longest down."""
    crown = crowd_of(world).crown
    return sorted(world.alive, key=lambda who: (who.seat != crown, -who.length))
