"""What every kind of room has: a goal, and exits that open when it is met."""

from dataclasses import replace
from typing import NamedTuple

from snake_tui.descent import food, generator
from snake_tui.descent.bosses import Boss
from snake_tui.descent.events import Cleared
from snake_tui.descent.food import Food
from snake_tui.descent.generator import EXITS
from snake_tui.descent.parts import PLAYER, Deed, Deeds, count, score
from snake_tui.descent.settings import RoomSettings, settings_of
from snake_tui.engine.chance import Chance
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.world import Marker, Piece, World
from snake_tui.translation import tr

TICKS_A_POINT = 4  # Of those that are left before hunger, when the goal is met.
_EXIT_CELLS = frozenset(cell for opening in EXITS for cell in opening)


class RoomWords(NamedTuple):
    title: str
    task: str


class RoomGoal(Piece):
    """The goal of a room: to count `need` of a `deed`. Each kind of room is a subclass.

    `apples` is how many it has to give, and `patrols` is added to the floor's. `left_by` is the
    exit that was taken.
    """

    title: str
    line: str
    deed: Deed
    need: int
    apples: int
    patrols = 0
    points = 50
    has_boss = False

    def __init__(self, level: Level) -> None:
        self.is_last = self.is_met = False
        self.left_by: int | None = None

    # What a kind of room may change

    @classmethod
    def furnish(cls, level: Level, chance: Chance, settings: RoomSettings) -> Level:
        """Add to a map that has only its walls."""
        patrols = generator.patrols(level.terrain, chance, settings.patrols + cls.patrols)
        return replace(level, name=cls.title, patrols=patrols)

    @classmethod
    def words(cls, boss: type[Boss]) -> RoomWords:
        """The room's title, and what to do in it, on a floor that has this boss."""
        return RoomWords(tr(cls.title), tr(cls.line, need=cls.need))

    def count_deeds(self, world: World) -> None:
        """Count what was just done toward the goal, if the rules do not count it themselves."""

    def supply(self, world: World) -> None:
        """Set out what the goal still needs."""

    def goal_markers(self, world: World) -> dict[Cell, Marker]:
        return {}

    def targets(self, world: World) -> list[Cell]:
        """The cells that a player heads for to meet the goal."""
        return food.good_apples(world)

    def is_urgent(self, world: World) -> bool:
        """Whether a player does best to leave all else alone until the targets are reached."""
        return False

    # What all kinds share

    def progress(self, world: World) -> int:
        return min(self.need, Deeds.of(world).counts[self.deed])

    def update(self, world: World) -> None:
        if self.is_met:
            head = world.contestants[PLAYER].snake.head
            self.left_by = next((n for n, opening in enumerate(EXITS) if head in opening), None)
            return
        self.count_deeds(world)
        if self.progress(world) == self.need:
            self._clear(world)
        else:
            self.supply(world)

    def markers(self, world: World) -> dict[Cell, Marker]:
        if self.is_met and not self.is_last:
            return dict.fromkeys(_EXIT_CELLS, Marker("exit"))
        return self.goal_markers(world)

    def _clear(self, world: World) -> None:
        self.is_met, Food.of(world).stock = True, {}
        for cell in [cell for cell, apple in world.apples.items() if apple.kind.is_harmful]:
            food.remove(world, cell)
        if not Deeds.of(world).counts[Deed.CRASHES]:
            count(world, Deed.CLEAN_ROOMS)
        for_speed = max(0, settings_of(world).hunger_from - world.tick) // TICKS_A_POINT
        score(world, self.points + for_speed)
        world.tell(Cleared(PLAYER))
        if not self.is_last:
            world.terrain = replace(world.terrain, walls=world.terrain.walls - _EXIT_CELLS)


RoomKind = type[RoomGoal]


def goal_of(world: World) -> RoomGoal:
    return next(piece for piece in world.pieces if isinstance(piece, RoomGoal))
