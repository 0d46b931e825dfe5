"""What this edition's kinds of room share: the life in them, and the reward for a clear."""

from __future__ import annotations

from snake_tui.descent import body
from snake_tui.descent.goals import AnyGoal
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.second import critters, food
from snake_tui.descent.second.charms import Cue
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.flames import Flames
from snake_tui.descent.second.food import Food
from snake_tui.descent.second.hand import cue
from snake_tui.descent.second.scoring import award
from snake_tui.descent.second.settings import settings_of
from snake_tui.descent.second.species import Species
from snake_tui.descent.tuned import Tuned
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import Marker, World


class RoomTask(Tuned):
    """A kind of room: what it sets out, and how it counts toward its `need`.

    Unless the room has beetles of its own, a brood of them comes now and then.
    """

    title: str
    line = ""
    need: int
    apples = 6  # That it has to give.
    points = 50  # For the clear.
    has_boss = False
    has_own_beetles = False

    def count_deeds(self, world: World, goal: RoomGoal) -> None:
        """Bring `goal.done` up to date."""

    def set_out(self, world: World, goal: RoomGoal) -> None:
        """Supply what only this kind of room has."""

    def reward(self, world: World) -> None:
        """Give what only this kind of room gives for a clear."""

    def markers(self, world: World, goal: RoomGoal) -> dict[Cell, Marker]:
        return {}

    def targets(self, world: World, goal: RoomGoal) -> list[Cell]:
        """The cells that a player heads for to meet the goal."""
        return food.good_apples(world)

    def kept_clear(self, goal: RoomGoal) -> tuple[Cell, ...]:
        """The cells that a player stays off to meet the goal."""
        return ()


class RoomGoal(AnyGoal):
    """A room's goal in play, with all that its `kind` keeps from tick to tick."""

    kind: RoomTask
    done = 0
    due_at = 0  # The tick on which the next things are set out.
    spots: tuple[Cell, ...] = ()
    waves = 0  # Of beetles, that have come.
    warmth = 0  # Of an egg.

    def furnish(self, world: World, kind: RoomTask) -> None:
        """Make the room one of this kind, and put in what it begins with."""
        self.kind = kind
        settings = settings_of(world)
        Food.of(world).stock = {AppleKind.GROWTH: kind.apples, AppleKind.POISON: settings.poison}
        critters.scatter(world, Species.POT, settings.pots)
        critters.scatter(world, Species.MOUSE, settings.mice)
        critters.scatter(world, Species.PATROL, 0 if kind.has_boss else settings.patrols)

    def progress(self, world: World) -> int:
        return min(self.kind.need, self.done)

    def is_done(self, world: World) -> bool:
        return self.done >= self.kind.need

    def count_deeds(self, world: World) -> None:
        self.kind.count_deeds(world, self)

    def goal_markers(self, world: World) -> dict[Cell, Marker]:
        return self.kind.markers(world, self)

    def supply(self, world: World) -> None:
        settings = settings_of(world)
        self.kind.set_out(world, self)
        if is_midway(world, settings.brood_every) and not self.kind.has_own_beetles:
            critters.hatch(world, critters.far_place(world), settings.brood)
        if is_midway(world, settings.nest_beat):
            beetles = settings.nest_beetles + settings.brood // settings.brood_a_nest_beetle
            for nest in Critters.of(world).cells_of(Species.NEST):
                critters.hatch(world, nest, beetles)

    def reward(self, world: World) -> None:
        """Score the clear. From here on the snake is safe, so it cannot lose on the way out."""
        settings, player = settings_of(world), world.contestants[PLAYER]
        self.kind.reward(world)
        Food.of(world).stock = {}
        Flames.of(world).lit = {}
        Critters.of(world).at.clear()
        for cell in sorted(world.apples.keys() - food.good_apples(world)):
            food.remove(world, cell)
        body.keep_safe(world, player, 2 * settings.hunger_from)  # Longer than any room lasts.
        for_speed = max(0, settings.hunger_from - world.tick) // settings.ticks_a_point
        award(world, self.kind.points + for_speed)
        cue(world, Cue.CLEAR, player.snake.head)


def is_midway(world: World, beat: int) -> bool:
    """Whether this tick is halfway through a beat of so many ticks."""
    return world.tick % beat == beat // 2
