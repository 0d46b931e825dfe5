"""The six bosses. Each has a way to move, and an attack that grows with its phase."""

from snake_tui.descent import cells, layouts
from snake_tui.descent.bosses import PistonHabit, ShadeHabit
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.second import critters, flames, food
from snake_tui.descent.second.critters import Critters, Species
from snake_tui.descent.second.fighter import Fighter
from snake_tui.descent.second.flames import Flames
from snake_tui.descent.second.settings import settings_of
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.geometry import Cell, distance, moved
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class Wanderer(Fighter):
    def pick(self, world: World, boss: Contestant, player: Contestant) -> list[Cell]:
        return self.wander(world, boss, 12)


class Gobble(Fighter):
    name, look, layout = tr_noop("Gobble"), "gobble", layouts.islands
    habit = tr_noop("Goes for your apples, and never looks up")
    advice = tr_noop("Bite its body, but keep off its head")
    cries = tr_noop("Gobble is hungry"), tr_noop("It drops beetles"), tr_noop("It drops patrols")

    def pick(self, world: World, boss: Contestant, player: Contestant) -> list[Cell]:
        apples = cells.bits(food.good_apples(world))
        return self.route_to(world, boss, apples) or self.wander(world, boss)

    def attack(self, world: World, boss: Contestant) -> None:
        if self.phase > 1:
            critters.hatch(world, boss.snake.tail, 2)
        if self.phase > 2:
            _post_patrol(world, boss.snake.tail)


class Mortar(Wanderer):
    name, look, layout = tr_noop("Mortar"), "mortar", layouts.diamond
    habit = tr_noop("Throws fire at the floor ahead of you")
    advice = tr_noop("Turn from the marks, and bite its body")
    cries = tr_noop("Mortar takes aim"), tr_noop("It throws two"), tr_noop("It throws three")
    attack_every = (36, 32, 28)

    def attack(self, world: World, boss: Contestant) -> None:
        snake = world.contestants[PLAYER].snake
        others = (critters.far_place(world, 4) for _ in range(self.phase - 1))
        for place in filter(None, (moved(snake.head, snake.heading, 5), *others)):
            Flames.of(world).light(world, cells.around(place, 2), 14)


class Piston(Fighter, PistonHabit):
    advice = tr_noop("Dodge its charge, and bite it while it is dazed")
    cries = tr_noop("Piston winds up"), tr_noop("It calls beetles"), tr_noop("It calls patrols")

    def attack(self, world: World, boss: Contestant) -> None:
        if self.phase > 1:
            critters.hatch(world, critters.far_place(world), settings_of(world).brood)
        if self.phase > 2:
            _post_patrol(world, critters.far_place(world))


class Furnace(Wanderer):
    name, look, layout = tr_noop("Furnace"), "furnace", layouts.cross
    habit = tr_noop("Sets whole lines of the floor on fire")
    advice = tr_noop("Leave the marked lines before they burn")
    cries = tr_noop("Furnace lights up"), tr_noop("Columns burn too"), tr_noop("Its own lines burn")
    attack_every, hardness = (44, 44, 40), 80

    def attack(self, world: World, boss: Contestant) -> None:
        (x, y), (own_x, own_y) = world.contestants[PLAYER].snake.head, boss.snake.head
        lines = flames.row(y), flames.column(x), flames.row(own_y) + flames.column(own_x)
        Flames.of(world).light(world, (cell for line in lines[: self.phase] for cell in line))
        critters.hatch(world, boss.snake.tail, self.phase)


class Shade(Fighter, ShadeHabit):
    habit = tr_noop("Cuts in ahead of you")
    advice = tr_noop("Let it hit your side, and bite it while it is dazed")
    cries = tr_noop("Shade has seen you"), tr_noop("It drops patrols"), tr_noop("Its trail burns")

    def attack(self, world: World, boss: Contestant) -> None:
        critters.hatch(world, boss.snake.tail, 3)
        if self.phase > 1:
            _post_patrol(world, boss.snake.tail)
        if self.phase > 2:
            Flames.of(world).light(world, boss.snake, 20)


class Queen(Wanderer):
    name, look, layout = tr_noop("Queen"), "queen", layouts.courtyard
    habit = tr_noop("Lets her swarm do the fighting")
    advice = tr_noop("Thin the swarm, and bite her body")
    cries = tr_noop("The Queen wakes"), tr_noop("She lays nests"), tr_noop("The whole hive comes")
    attack_every, hardness = (50, 50, 40), 85

    def attack(self, world: World, boss: Contestant) -> None:
        critters.hatch(world, boss.snake.tail, 3 + self.phase)
        if self.phase > 1 and len(Critters.of(world).cells_of(Species.NEST)) < self.phase:
            critters.scatter(world, Species.NEST, 1)


def _post_patrol(world: World, near: Cell | None) -> None:
    """A patrol, unless there are enough or it would take the player by surprise."""
    head = world.contestants[PLAYER].snake.head
    is_wanted = len(Critters.of(world).cells_of(Species.PATROL)) < 5
    if near and is_wanted and distance(near, head) >= critters.FAR:
        critters.spawn(world, Species.PATROL, critters.vacant_near(world, near)[:1])
