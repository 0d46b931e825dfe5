"""What every kind of room has: a goal, and exits that open when it is met."""

from dataclasses import replace
from typing import NamedTuple, Protocol

from snake_tui.descent.bosses import BossKind
from snake_tui.descent.events import Cleared
from snake_tui.descent.generator import EXITS
from snake_tui.descent.parts import PLAYER, Deed, Deeds, count
from snake_tui.engine import steps
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.world import Marker, Piece, World
from snake_tui.translation import tr

_EXIT_CELLS = frozenset(cell for opening in EXITS for cell in opening)


class RoomWords(NamedTuple):
    title: str
    task: str


class RoomKind(Protocol):
    """A kind of room in any edition. Its `need` fills the field of its `line`."""

    @property
    def title(self) -> str: ...
    @property
    def line(self) -> str: ...
    @property
    def need(self) -> int: ...
    @property
    def has_boss(self) -> bool: ...


def words_of(kind: RoomKind, boss: BossKind) -> RoomWords:
    """A room's title, and what to do in it, on a floor that has this boss."""
    if kind.has_boss:
        return RoomWords(tr(boss.name), tr(boss.advice))
    return RoomWords(tr(kind.title), tr(kind.line, need=kind.need))


class AnyGoal(Piece):
    """The goal of a room in play: to bring its `progress` up to what its kind needs.

    `left_by` is the exit that was taken.
    """

    def __init__(self, level: Level) -> None:
        self.is_last = self.is_met = False
        self.left_by: int | None = None

    def progress(self, world: World) -> int:
        raise NotImplementedError

    def is_done(self, world: World) -> bool:
        raise NotImplementedError

    def count_deeds(self, world: World) -> None:
        """Count what was just done toward the goal."""

    def supply(self, world: World) -> None:
        """Set out what the goal still needs."""

    def reward(self, world: World) -> None:
        """Score the clear, and take away what is left to do harm."""

    def goal_markers(self, world: World) -> dict[Cell, Marker]:
        return {}

    def update(self, world: World) -> None:
        if self.is_met:
            head = world.contestants[PLAYER].snake.head
            self.left_by = next((n for n, opening in enumerate(EXITS) if head in opening), None)
            return
        self.count_deeds(world)
        if self.is_done(world):
            self._clear(world)
        else:
            self.supply(world)

    def markers(self, world: World) -> dict[Cell, Marker]:
        if self.is_met and not self.is_last:
            return dict.fromkeys(_EXIT_CELLS, Marker("exit"))
        return self.goal_markers(world)

    def _clear(self, world: World) -> None:
        self.is_met = True
        if not Deeds.of(world).counts[Deed.CRASHES]:
            count(world, Deed.CLEAN_ROOMS)
        self.reward(world)
        world.tell(Cleared(PLAYER))
        if not self.is_last:
            world.terrain = replace(world.terrain, walls=world.terrain.walls - _EXIT_CELLS)


def goal_of(world: World) -> AnyGoal:
    return next(piece for piece in world.pieces if isinstance(piece, AnyGoal))


def renew(world: World) -> None:
    """Update the pieces, and end the room if the player has left it."""
    if world.is_over:
        return
    steps.update_pieces(world)
    goal = goal_of(world)
    if goal.left_by is not None or (goal.is_met and goal.is_last):
        world.win(world.contestants[PLAYER])
