"""The kinds of room whose goal is met with the body: plates, flowers and the egg."""

from snake_tui.descent import cells
from snake_tui.descent.events import Struck
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.second import critters, food
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.goals import RoomGoal, RoomTask, is_midway
from snake_tui.descent.second.scoring import award, keep_chain
from snake_tui.descent.second.settings import settings_of
from snake_tui.descent.second.species import Species
from snake_tui.engine.geometry import DIRECTIONS, Cell, distance, moved
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import Layer, Marker, World
from snake_tui.translation import tr_noop

NEAR_THE_EGG = 9  # Cells. A pilot leaves beetles alone that are farther from it.


class BodyTask(RoomTask):
    """A room with spots on the floor, which move on each time that the body has done its work."""

    look: str
    spot_points = 40

    def is_done(self, world: World, goal: RoomGoal) -> bool:
        raise NotImplementedError

    def lay(self, world: World, centre: Cell) -> tuple[Cell, ...]:
        return (centre,)

    def count_deeds(self, world: World, goal: RoomGoal) -> None:
        if goal.spots and self.is_done(world, goal):
            world.tell(Struck(PLAYER, goal.spots[0], 0, is_beaten=True))
            keep_chain(world, adds_link=True)
            award(world, self.spot_points)
            goal.done += 1
            goal.spots = ()

    def set_out(self, world: World, goal: RoomGoal) -> None:
        if not goal.spots and (centre := _clearing(world)):
            goal.spots = self.lay(world, centre)
            Critters.of(world).reserved = frozenset(goal.spots)

    def markers(self, world: World, goal: RoomGoal) -> dict[Cell, Marker]:
        return dict.fromkeys(goal.spots, Marker(self.look, layer=Layer.UNDER_APPLES))


class Plates(BodyTask):
    """A room with plates to lie on. They are never farther apart than the snake can lie."""

    name, title = "plates", tr_noop("Plates")
    line = tr_noop("Lie on all the plates at once, {need} times")
    need = 8
    look = "plate"
    three_plates_from = 10  # A shorter snake gets two, side by side.
    length_a_cell = 5  # The plates lie a cell farther apart for each so many segments.
    widest = 4

    def lay(self, world: World, centre: Cell) -> tuple[Cell, ...]:
        way, length = world.chance.choice(DIRECTIONS), world.contestants[PLAYER].length
        if length < self.three_plates_from:
            return centre, moved(centre, way)
        apart = min(length // self.length_a_cell, self.widest)
        lanes = (cells.lane(world.terrain, centre, arm, apart) for arm in (way, way.clockwise))
        return centre, *(lane[-1] for lane in lanes)

    def is_done(self, world: World, goal: RoomGoal) -> bool:
        return all(spot in world.contestants[PLAYER].snake for spot in goal.spots)

    def set_out(self, world: World, goal: RoomGoal) -> None:
        span = sum(distance(goal.spots[0], spot) for spot in goal.spots)
        if span >= world.contestants[PLAYER].length:
            goal.spots = ()
        super().set_out(world, goal)

    def targets(self, world: World, goal: RoomGoal) -> list[Cell]:
        return [spot for spot in goal.spots if spot not in world.contestants[PLAYER].snake]


class Garden(BodyTask):
    """A room with flowers to close in. A snake that is too short for a ring is given apples."""

    name, title = "garden", tr_noop("Garden")
    line = tr_noop("Close your body round {need} flowers")
    need = 7
    look = "flower"
    least_ring = 9

    def is_done(self, world: World, goal: RoomGoal) -> bool:
        snake, [flower] = world.contestants[PLAYER].snake, goal.spots
        free = cells.floor_of(world.terrain) & ~cells.bits(snake)
        return bool(cells.bit(flower) & cells.enclosed(free))

    def set_out(self, world: World, goal: RoomGoal) -> None:
        super().set_out(world, goal)
        if world.contestants[PLAYER].length < self.least_ring and not food.good_apples(world):
            food.place(world, AppleKind.GROWTH)

    def targets(self, world: World, goal: RoomGoal) -> list[Cell]:
        player = world.contestants[PLAYER]
        if player.length < self.least_ring:
            return super().targets(world, goal)
        sides = (moved(flower, way) for flower in goal.spots for way in DIRECTIONS)
        return [cell for cell in sides if cell not in player.snake]

    def kept_clear(self, goal: RoomGoal) -> tuple[Cell, ...]:
        return goal.spots


class Egg(RoomTask):
    """A room with an egg for the body to wall in. What beetles gnaw of it, the snake loses."""

    name, title = "egg", tr_noop("Egg")
    line = tr_noop("Guard the egg, and keep near to warm it")
    need = 100
    has_own_beetles = True
    warm_reach = 3
    warmth_near, warmth_away = 2, 1  # That a tick adds.
    warmth_a_step = 6  # Toward the goal.
    wave_ticks = 32
    least_wave = 1
    brood_a_wave_beetle = 2  # A wave has one more for each so many in a brood.

    def count_deeds(self, world: World, goal: RoomGoal) -> None:
        egg, snake = Critters.of(world).bait, world.contestants[PLAYER].snake
        is_warm = egg and any(cell in snake for cell in cells.around(egg, self.warm_reach))
        goal.warmth += self.warmth_near if is_warm else self.warmth_away
        goal.done = goal.warmth // self.warmth_a_step

    def set_out(self, world: World, goal: RoomGoal) -> None:
        herd = Critters.of(world)
        if herd.bait is None and (egg := _clearing(world)):
            herd.bait, herd.reserved = egg, frozenset([egg])
        if herd.bait and is_midway(world, self.wave_ticks):
            settings = settings_of(world)
            beetles = self.least_wave + settings.brood // self.brood_a_wave_beetle
            places = (critters.far_place(world) for _ in range(beetles))
            far = (
                at for at in places if at and distance(at, herd.bait) > settings.critter_distance
            )
            critters.spawn(world, Species.BEETLE, far)

    def markers(self, world: World, goal: RoomGoal) -> dict[Cell, Marker]:
        egg = Critters.of(world).bait
        return {egg: Marker("egg")} if egg else {}

    def targets(self, world: World, goal: RoomGoal) -> list[Cell]:
        herd = Critters.of(world)
        if (egg := herd.bait) is None:
            return []
        near = [at for at in herd.cells_of(Species.BEETLE) if distance(at, egg) < NEAR_THE_EGG]
        return near or super().targets(world, goal) or [egg]


def _clearing(world: World) -> Cell | None:
    """A far place that has floor all round it, and is not by the outer wall."""
    centre = critters.far_place(world, settings_of(world).apple_distance)
    if centre is None:
        return None
    square = ((centre[0] + dx, centre[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    is_open = all(not cells.is_border(at) and world.terrain.is_floor(at) for at in square)
    return centre if is_open else None
