"""What this edition's kinds of room share: the life in them, and the reward for a clear."""

from snake_tui.descent import body
from snake_tui.descent.goals import AnyGoal
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.second import critters, food
from snake_tui.descent.second.charms import Cue, cue
from snake_tui.descent.second.critters import Critters, Species
from snake_tui.descent.second.flames import Flames
from snake_tui.descent.second.food import Food
from snake_tui.descent.second.scoring import award
from snake_tui.descent.second.settings import settings_of
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World

TICKS_A_POINT = 4  # Of those that are left before hunger, when the goal is met.
NEST_BEAT = 50


class RoomGoal(AnyGoal):
    """A goal. Unless the room has beetles of its own, a brood of them comes now and then."""

    apples = 6
    points = 50
    has_own_beetles = False
    done = 0

    def targets(self, world: World) -> list[Cell]:
        """The cells that a player heads for to meet the goal."""
        return food.good_apples(world)

    def set_out(self, world: World) -> None:
        """Supply what only this kind of room has."""

    def progress(self, world: World) -> int:
        return min(self.need, self.done)

    def furnish(self, world: World) -> None:
        settings = settings_of(world)
        Food.of(world).stock = {
            AppleKind.GROWTH: self.apples,
            AppleKind.POISON: settings.poison,
        }
        critters.scatter(world, Species.POT, settings.pots)
        critters.scatter(world, Species.MOUSE, settings.mice)
        critters.scatter(world, Species.PATROL, 0 if self.has_boss else settings.patrols)

    def supply(self, world: World) -> None:
        settings, tick = settings_of(world), world.tick
        self.set_out(world)
        if tick % settings.brood_every == settings.brood_every // 2 and not self.has_own_beetles:
            critters.hatch(world, critters.far_place(world), settings.brood)
        if tick % NEST_BEAT == NEST_BEAT // 2:
            for nest in Critters.of(world).cells_of(Species.NEST):
                critters.hatch(world, nest, 1 + settings.brood // 3)

    def reward(self, world: World) -> None:
        """From here on the snake is safe, so that a cleared room cannot be lost on the way out."""
        Food.of(world).stock, Flames.of(world).lit = {}, {}
        Critters.of(world).at.clear()
        for cell in sorted(world.apples.keys() - food.good_apples(world)):
            food.remove(world, cell)
        body.keep_safe(world, world.contestants[PLAYER], 2 * settings_of(world).hunger_from)
        for_speed = max(0, settings_of(world).hunger_from - world.tick) // TICKS_A_POINT
        award(world, self.points + for_speed)
        cue(world, Cue.CLEAR, world.contestants[PLAYER].snake.head)


class Cull(RoomGoal):
    """To beat `need` of a `species`. So many come `at_once`, a while after the last were beaten."""

    species: Species
    at_once: int
    wait_ticks = 10
    _due_at = 0

    def count_deeds(self, world: World) -> None:
        self.done = Critters.of(world).beaten[self.species]

    def set_out(self, world: World) -> None:
        if world.tick and Critters.of(world).cells_of(self.species):
            self._due_at = world.tick + self.wait_ticks
        elif world.tick >= self._due_at:
            critters.scatter(world, self.species, self.at_once, away=12)

    def targets(self, world: World) -> list[Cell]:
        return Critters.of(world).cells_of(self.species) or super().targets(world)
