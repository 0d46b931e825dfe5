"""The kinds of room."""

from snake_tui.descent import cells
from snake_tui.descent.events import Struck
from snake_tui.descent.parts import PLAYER, Deed, Deeds, boss_of
from snake_tui.descent.second import critters, food
from snake_tui.descent.second.critters import Critters, Species
from snake_tui.descent.second.fighter import ARMOURED, fighter_of
from snake_tui.descent.second.goals import Cull, RoomGoal
from snake_tui.descent.second.scoring import award, grow, keep_chain
from snake_tui.descent.second.settings import settings_of
from snake_tui.engine.geometry import DIRECTIONS, Cell, distance, moved
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import Layer, Marker, World
from snake_tui.translation import tr_noop


class Feast(RoomGoal):
    title, line = tr_noop("Feast"), tr_noop("Eat {need} apples")
    need = apples = 14

    def count_deeds(self, world: World) -> None:
        self.done = Deeds.of(world).counts[Deed.APPLES]


class Gold(RoomGoal):
    title, line = tr_noop("Gold"), tr_noop("Catch {need} golden apples")
    need, apples = 9, 0
    WAIT_TICKS = 8
    _due_at = 0

    def count_deeds(self, world: World) -> None:
        self.done = Deeds.of(world).counts[Deed.GOLDEN]

    def set_out(self, world: World) -> None:
        if any(apple.kind is AppleKind.GOLDEN for apple in world.apples.values()):
            self._due_at = world.tick + self.WAIT_TICKS
        elif world.tick >= self._due_at:
            food.place(world, AppleKind.GOLDEN)


class Hunt(Cull):
    title, line = tr_noop("Hunt"), tr_noop("Catch {need} mice")
    species, need, at_once, apples = Species.MOUSE, 13, 2, 2


class Cellar(Cull):
    title, line = tr_noop("Cellar"), tr_noop("Smash {need} pots")
    species, need, at_once, apples = Species.POT, 22, 4, 0


class Nests(Cull):
    title, line = tr_noop("Nests"), tr_noop("Crush {need} nests")
    species, need, at_once, has_own_beetles = Species.NEST, 12, 3, True


class Swarm(RoomGoal):
    title, line = tr_noop("Swarm"), tr_noop("Beat {need} waves of beetles")
    need, has_own_beetles = 5, True
    WAIT_TICKS = 16
    _waves, _due_at = 0, WAIT_TICKS

    def count_deeds(self, world: World) -> None:
        if Critters.of(world).cells_of(Species.BEETLE):
            self._due_at = world.tick + self.WAIT_TICKS
        else:
            self.done = self._waves

    def set_out(self, world: World) -> None:
        if world.tick >= self._due_at:
            self._waves += 1
            critters.scatter(world, Species.BEETLE, settings_of(world).brood + 1 + self._waves)

    def targets(self, world: World) -> list[Cell]:
        return Critters.of(world).cells_of(Species.BEETLE) or super().targets(world)


class BodyGoal(RoomGoal):
    """A goal with `spots` on the floor, which move on each time that the body has done its work."""

    look: str
    spots: tuple[Cell, ...] = ()

    def is_done(self, world: World) -> bool:
        raise NotImplementedError

    def lay(self, world: World, centre: Cell) -> tuple[Cell, ...]:
        return (centre,)

    def count_deeds(self, world: World) -> None:
        if self.spots and self.is_done(world):
            world.tell(Struck(PLAYER, self.spots[0], 0, is_beaten=True))
            keep_chain(world, adds_link=True)
            award(world, 40)
            self.done, self.spots = self.done + 1, ()

    def set_out(self, world: World) -> None:
        if not self.spots and (centre := _clearing(world)):
            self.spots = self.lay(world, centre)
            Critters.of(world).reserved = frozenset(self.spots)

    def goal_markers(self, world: World) -> dict[Cell, Marker]:
        return dict.fromkeys(self.spots, Marker(self.look, layer=Layer.UNDER_APPLES))


class Plates(BodyGoal):
    """The plates are never farther apart than the snake can lie."""

    title, line = tr_noop("Plates"), tr_noop("Lie on all the plates at once, {need} times")
    need, look = 8, "plate"

    def lay(self, world: World, centre: Cell) -> tuple[Cell, ...]:
        way, length = world.chance.choice(DIRECTIONS), world.contestants[PLAYER].length
        if length < 10:
            return centre, moved(centre, way)
        ends = (
            cells.lane(world.terrain, centre, it, length // 5)[:4] for it in (way, way.clockwise)
        )
        return centre, *(lane[-1] for lane in ends)

    def is_done(self, world: World) -> bool:
        return all(spot in world.contestants[PLAYER].snake for spot in self.spots)

    def set_out(self, world: World) -> None:
        span = sum(distance(self.spots[0], spot) for spot in self.spots)
        if span >= world.contestants[PLAYER].length:
            self.spots = ()
        super().set_out(world)

    def targets(self, world: World) -> list[Cell]:
        return [spot for spot in self.spots if spot not in world.contestants[PLAYER].snake]


class Garden(BodyGoal):
    """A snake that is too short to make a ring is given apples."""

    title, line = tr_noop("Garden"), tr_noop("Close your body round {need} flowers")
    need, look = 7, "flower"
    LEAST_RING = 9

    def is_done(self, world: World) -> bool:
        snake, [flower] = world.contestants[PLAYER].snake, self.spots
        free = cells.floor_of(world.terrain) & ~cells.bits(snake)
        return bool(cells.bit(flower) & cells.enclosed(free))

    def set_out(self, world: World) -> None:
        super().set_out(world)
        if world.contestants[PLAYER].length < self.LEAST_RING and not food.good_apples(world):
            food.place(world, AppleKind.GROWTH)

    def targets(self, world: World) -> list[Cell]:
        player = world.contestants[PLAYER]
        if player.length < self.LEAST_RING:
            return super().targets(world)
        sides = (moved(flower, way) for flower in self.spots for way in DIRECTIONS)
        return [cell for cell in sides if cell not in player.snake]


class Egg(RoomGoal):
    """Beetles make for the egg, and the body walls them out. What they gnaw, the snake loses."""

    title, line = tr_noop("Egg"), tr_noop("Guard the egg, and keep near to warm it")
    need, has_own_beetles = 100, True
    WARM_REACH, WAVE_TICKS = 3, 32
    _warmth = 0

    def count_deeds(self, world: World) -> None:
        egg, snake = Critters.of(world).bait, world.contestants[PLAYER].snake
        is_warm = egg and any(cell in snake for cell in cells.around(egg, self.WARM_REACH))
        self._warmth += 2 if is_warm else 1
        self.done = self._warmth // 6

    def set_out(self, world: World) -> None:
        herd = Critters.of(world)
        if herd.bait is None and (egg := _clearing(world)):
            herd.bait, herd.reserved = egg, frozenset([egg])
        if herd.bait and world.tick % self.WAVE_TICKS == self.WAVE_TICKS // 2:
            places = (critters.far_place(world) for _ in range(1 + settings_of(world).brood // 2))
            far = (at for at in places if at and distance(at, herd.bait) > critters.FAR)
            critters.spawn(world, Species.BEETLE, far)

    def goal_markers(self, world: World) -> dict[Cell, Marker]:
        egg = Critters.of(world).bait
        return {egg: Marker("egg")} if egg else {}

    def targets(self, world: World) -> list[Cell]:
        herd = Critters.of(world)
        if (egg := herd.bait) is None:
            return []
        near = [at for at in herd.cells_of(Species.BEETLE) if distance(at, egg) < 9]
        return near or super().targets(world) or [egg]


class Lair(RoomGoal):
    title = tr_noop("Boss")
    need, apples, points = 1, 10, 200
    has_boss = has_own_beetles = True
    SEGMENTS = 5  # That a beaten boss gives.

    def count_deeds(self, world: World) -> None:
        self.done = Deeds.of(world).counts[Deed.BOSSES]

    def reward(self, world: World) -> None:
        grow(world, self.SEGMENTS)
        super().reward(world)

    def targets(self, world: World) -> list[Cell]:
        boss = boss_of(world)
        is_open = boss and not fighter_of(world).is_guarded(world)
        soft = list(boss.snake)[ARMOURED + 1 :] if boss and is_open else []
        return soft or food.good_apples(world) or Critters.of(world).cells_of(Species.BEETLE)


def _clearing(world: World) -> Cell | None:
    """A far place that has floor all round it, and is not by the outer wall."""
    centre = critters.far_place(world, food.AWAY)
    if centre is None:
        return None
    square = ((centre[0] + dx, centre[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    is_open = all(not cells.is_border(at) and world.terrain.is_floor(at) for at in square)
    return centre if is_open else None
