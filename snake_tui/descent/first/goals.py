"""What this edition's kinds of room share."""

from dataclasses import replace
from typing import ClassVar

from snake_tui.descent import generator
from snake_tui.descent.first import food
from snake_tui.descent.first.food import Food
from snake_tui.descent.first.settings import RoomSettings, score, settings_of
from snake_tui.descent.goals import AnyGoal
from snake_tui.descent.parts import Deed, Deeds
from snake_tui.engine.chance import Chance
from snake_tui.engine.level import Level
from snake_tui.engine.world import World

TICKS_A_POINT = 4  # Of those that are left before hunger, when the goal is met.


class RoomGoal(AnyGoal):
    """A goal that counts a `deed`. Each kind of room is a subclass.

    `apples` is how many it has to give. Its `patrols` are added to the floor's.
    """

    title: ClassVar[str]
    line: ClassVar[str] = ""
    need: ClassVar[int]
    deed: Deed
    apples: int
    has_boss: ClassVar[bool] = False
    patrols = 0
    points = 50

    @classmethod
    def furnish(cls, level: Level, chance: Chance, settings: RoomSettings) -> Level:
        """Add to a map that has only its walls."""
        patrols = generator.patrols(level.terrain, chance, settings.patrols + cls.patrols)
        return replace(level, name=cls.title, patrols=patrols)

    def progress(self, world: World) -> int:
        return min(self.need, Deeds.of(world).counts[self.deed])

    def is_done(self, world: World) -> bool:
        return self.progress(world) == self.need

    def reward(self, world: World) -> None:
        Food.of(world).stock = {}
        for cell in [cell for cell, apple in world.apples.items() if apple.kind.is_harmful]:
            food.remove(world, cell)
        for_speed = max(0, settings_of(world).hunger_from - world.tick) // TICKS_A_POINT
        score(world, self.points + for_speed)
