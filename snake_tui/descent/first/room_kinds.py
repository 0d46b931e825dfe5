"""The kinds of room."""

from dataclasses import replace

from snake_tui.descent import body, cells, generator
from snake_tui.descent.first import food, gates
from snake_tui.descent.first.food import Food
from snake_tui.descent.first.goals import RoomGoal
from snake_tui.descent.first.settings import RoomSettings, score
from snake_tui.descent.parts import PLAYER, Deed, count
from snake_tui.engine.chance import Chance
from snake_tui.engine.events import Unlocked
from snake_tui.engine.geometry import Cell, distance
from snake_tui.engine.level import AppleKind, Level
from snake_tui.engine.world import Marker, World
from snake_tui.translation import tr_noop


class Feast(RoomGoal):
    title, line = tr_noop("Feast"), tr_noop("Eat {need} apples")
    deed, need, apples = Deed.APPLES, 11, 11


class NumberRoom(RoomGoal):
    """Numbers to eat in order. Only the next number is an apple. The later ones are markers."""

    title, line = tr_noop("Numbers"), tr_noop("Eat 1 to {need} in order")
    deed, need, apples = Deed.NUMBERS, 9, 1

    @classmethod
    def furnish(cls, level: Level, chance: Chance, settings: RoomSettings) -> Level:
        level = super().furnish(level, chance, settings)
        return replace(level, numbered=generator.far_apart(level, chance, cls.need))

    def count_deeds(self, world: World) -> None:
        numbered, eaten = world.level.numbered, self.progress(world)
        if numbered[eaten] not in world.apples:
            count(world, Deed.NUMBERS)
            world.add_food(numbered[eaten + 1 : eaten + 2])

    def goal_markers(self, world: World) -> dict[Cell, Marker]:
        left = list(enumerate(world.level.numbered, 1))[self.progress(world) :]
        return {cell: Marker("number", str(n), cell not in world.apples) for n, cell in left}


class Vault(RoomGoal):
    """One key at a time lies on a patrol's track."""

    title, line = tr_noop("Vault"), tr_noop("Take {need} guarded keys")
    deed, need, apples, patrols = Deed.KEYS, 9, 7, 2
    key_points = 10
    key: Cell | None = None

    def count_deeds(self, world: World) -> None:
        head = world.contestants[PLAYER].snake.head
        if self.key == head:
            self.key = None
            count(world, Deed.KEYS)
            score(world, self.key_points)
            world.tell(Unlocked(PLAYER, head, ()))

    def supply(self, world: World) -> None:
        """Put a key among the farthest third of the tracks' free cells."""
        if self.key:
            return
        head, free = world.contestants[PLAYER].snake.head, body.free_floor(world)
        tracks = sorted({cell for patrol in world.level.patrols for cell in patrol.route})
        places = [cell for cell in tracks if cells.bit(cell) & free and cell not in world.apples]
        places.sort(key=lambda cell: distance(cell, head))
        if places:
            self.key = world.chance.choice(places[2 * len(places) // 3 :])

    def goal_markers(self, world: World) -> dict[Cell, Marker]:
        return {self.key: Marker("key", "a")} if self.key else {}


class GateRoom(RoomGoal):
    title, line = tr_noop("Gates"), tr_noop("Pass {need} gates")
    deed, need, apples = Deed.GATES, 8, 9

    def supply(self, world: World) -> None:
        if Food.of(world).stock[AppleKind.GROWTH] <= 0:  # No apple is left that could open them.
            gates.open_gates(world)


class GoldRoom(RoomGoal):
    title, line = tr_noop("Gold"), tr_noop("Catch {need} golden apples")
    deed, need, apples, patrols = Deed.GOLDEN, 9, 0, 1

    def supply(self, world: World) -> None:
        if AppleKind.GOLDEN not in Food.of(world).fresh(world).values():
            food.place(world, AppleKind.GOLDEN)


class BossRoom(RoomGoal):
    title = tr_noop("Boss")
    deed, need, apples, patrols = Deed.BOSSES, 1, 5, -2
    points = 200
    has_boss = True
