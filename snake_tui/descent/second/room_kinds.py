"""The kinds of room whose goal is met with the head."""

from snake_tui.descent.parts import Deed, Deeds, boss_of
from snake_tui.descent.second import critters, food
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.fighter import fighter_of
from snake_tui.descent.second.goals import RoomGoal, RoomTask
from snake_tui.descent.second.scoring import grow
from snake_tui.descent.second.settings import settings_of
from snake_tui.descent.second.species import Species
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class Feast(RoomTask):
    name, title = "feast", tr_noop("Picnic")
    line = tr_noop("Eat {need} apples")
    need = apples = 14

    def count_deeds(self, world: World, goal: RoomGoal) -> None:
        goal.done = Deeds.of(world).counts[Deed.APPLES]


class Gold(RoomTask):
    name, title = "gold", tr_noop("Treasury")
    line = tr_noop("Catch {need} golden apples")
    need, apples = 9, 0
    wait_ticks = 8

    def count_deeds(self, world: World, goal: RoomGoal) -> None:
        goal.done = Deeds.of(world).counts[Deed.GOLDEN]

    def set_out(self, world: World, goal: RoomGoal) -> None:
        if any(apple.kind is AppleKind.GOLDEN for apple in world.apples.values()):
            goal.due_at = world.tick + self.wait_ticks
        elif world.tick >= goal.due_at:
            food.place(world, AppleKind.GOLDEN)


class Cull(RoomTask):
    """A room in which to beat a `species`. So many come `at_once`, a while after the last fell."""

    species: Species
    at_once: int
    wait_ticks = 10
    distance = 12  # From the head.

    def count_deeds(self, world: World, goal: RoomGoal) -> None:
        goal.done = Critters.of(world).beaten[self.species]

    def set_out(self, world: World, goal: RoomGoal) -> None:
        if world.tick and Critters.of(world).cells_of(self.species):
            goal.due_at = world.tick + self.wait_ticks
        elif world.tick >= goal.due_at:
            critters.scatter(world, self.species, self.at_once, self.distance)

    def targets(self, world: World, goal: RoomGoal) -> list[Cell]:
        return Critters.of(world).cells_of(self.species) or super().targets(world, goal)


HUNT = Cull(
    name="hunt",
    title=tr_noop("Hunt"),
    line=tr_noop("Catch {need} mice"),
    species=Species.MOUSE,
    need=13,
    at_once=2,
    apples=2,
)
CELLAR = Cull(
    name="cellar",
    title=tr_noop("Cellar"),
    line=tr_noop("Smash {need} pots"),
    species=Species.POT,
    need=22,
    at_once=4,
    apples=0,
)
NESTS = Cull(
    name="nests",
    title=tr_noop("Nests"),
    line=tr_noop("Crush {need} nests"),
    species=Species.NEST,
    need=12,
    at_once=3,
    has_own_beetles=True,
)


class Swarm(RoomTask):
    """A room with waves of beetles."""

    name, title = "swarm", tr_noop("Swarm")
    line = tr_noop("Beat {need} waves of beetles")
    need = 5
    has_own_beetles = True
    wait_ticks = 16
    more_a_wave = 1  # Each wave has so many beetles more than the one before.
    first_wave_extra = 2  # Over a brood.

    def count_deeds(self, world: World, goal: RoomGoal) -> None:
        if Critters.of(world).cells_of(Species.BEETLE):
            goal.due_at = world.tick + self.wait_ticks
        else:
            goal.done = goal.waves

    def set_out(self, world: World, goal: RoomGoal) -> None:
        if world.tick >= max(goal.due_at, self.wait_ticks):
            extra = self.first_wave_extra + self.more_a_wave * goal.waves
            goal.waves += 1
            critters.scatter(world, Species.BEETLE, settings_of(world).brood + extra)

    def targets(self, world: World, goal: RoomGoal) -> list[Cell]:
        return Critters.of(world).cells_of(Species.BEETLE) or super().targets(world, goal)


class Lair(RoomTask):
    name, title = "lair", tr_noop("Boss")
    need = 1
    apples = 10
    points = 200
    has_boss = has_own_beetles = True
    segments = 5  # That a beaten boss gives.

    def count_deeds(self, world: World, goal: RoomGoal) -> None:
        goal.done = Deeds.of(world).counts[Deed.BOSSES]

    def reward(self, world: World) -> None:
        grow(world, self.segments)

    def targets(self, world: World, goal: RoomGoal) -> list[Cell]:
        boss, mind = boss_of(world), fighter_of(world)
        is_open = boss and not (mind.is_guarded(world) or mind.is_faded(world))
        soft = list(boss.snake)[mind.kind.armoured + 1 :] if boss and is_open else []
        return soft or food.good_apples(world) or Critters.of(world).cells_of(Species.BEETLE)
