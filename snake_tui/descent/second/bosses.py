"""The six bosses. Each has a way to move, and an attack that grows with its phase.

A field that ends in `_from` is the phase in which that part of the attack begins.
"""

from snake_tui.descent import cells, layouts
from snake_tui.descent.bosses import Boss, PistonHabit, ShadeHabit
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.second import critters, flames, food
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.fighter import FighterKind
from snake_tui.descent.second.flames import Flames
from snake_tui.descent.second.settings import settings_of
from snake_tui.descent.second.species import Species
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.geometry import Cell, distance, moved
from snake_tui.engine.world import World
from snake_tui.number_words import Spelled
from snake_tui.translation import tr, tr_noop


class Wanderer(FighterKind):
    """A boss that goes from one random place to the next."""

    longest_route = 12

    def pick(self, world: World, mind: Boss, boss: Contestant) -> list[Cell]:
        return self.wander(world, boss, self.longest_route)


class Gobble(FighterKind):
    name, look = tr_noop("Gobble"), "gobble"
    layout = staticmethod(layouts.islands)
    habit = tr_noop("Goes for your apples, and never looks up")
    advice = tr_noop("Bite its body, but keep off its head")
    cries = tr_noop("Gobble is hungry"), tr_noop("It drops beetles"), tr_noop("It drops patrols")
    beetles_from, beetles = 2, 2
    patrols_from, most_patrols = 3, 5

    def pick(self, world: World, mind: Boss, boss: Contestant) -> list[Cell]:
        return self.chase(world, boss, cells.bits(food.good_apples(world)))

    def attack(self, world: World, boss: Contestant, phase: int) -> None:
        if phase >= self.beetles_from:
            critters.hatch(world, boss.snake.tail, self.beetles)
        if phase >= self.patrols_from:
            _post_patrol(world, boss.snake.tail, self.most_patrols)


class Mortar(Wanderer):
    name, look = tr_noop("Mortar"), "mortar"
    layout = staticmethod(layouts.diamond)
    habit = tr_noop("Throws fire at the floor ahead of you")
    advice = tr_noop("Turn from the marks, and bite its body")
    cries = (
        tr_noop("Mortar takes aim"),
        tr_noop("It throws {shots:word}"),
        tr_noop("It throws {shots:word}"),
    )
    attack_every = (36, 32, 28)
    shots = (1, 2, 3)  # By phase. The first is aimed, and the others stray.
    lead, stray_distance = 5, 4  # From the player's head.
    radius = 2
    fire_ticks = 14

    def cry(self, phase: int) -> str:
        return tr(self.cries[phase - 1], shots=Spelled(self.shots[phase - 1]))

    def attack(self, world: World, boss: Contestant, phase: int) -> None:
        snake, shots = world.contestants[PLAYER].snake, self.shots[phase - 1]
        strays = (critters.far_place(world, self.stray_distance) for _ in range(shots - 1))
        for place in filter(None, (moved(snake.head, snake.heading, self.lead), *strays)):
            Flames.of(world).light(world, cells.around(place, self.radius), self.fire_ticks)


class Piston(FighterKind, PistonHabit):
    advice = tr_noop("Dodge its charge, and bite it while it is dazed")
    cries = tr_noop("Piston winds up"), tr_noop("It calls beetles"), tr_noop("It calls patrols")
    brood_from = 2
    patrols_from, most_patrols = 3, 5

    def attack(self, world: World, boss: Contestant, phase: int) -> None:
        if phase >= self.brood_from:
            critters.hatch(world, critters.far_place(world), settings_of(world).brood)
        if phase >= self.patrols_from:
            _post_patrol(world, critters.far_place(world), self.most_patrols)


class Furnace(Wanderer):
    name, look = tr_noop("Furnace"), "furnace"
    layout = staticmethod(layouts.cross)
    habit = tr_noop("Sets whole lines of the floor on fire")
    advice = tr_noop("Leave the marked lines before they burn")
    cries = tr_noop("Furnace lights up"), tr_noop("Columns burn too"), tr_noop("Its own lines burn")
    attack_every = (44, 44, 40)
    hardness = 80
    beetles = (1, 2, 3)  # By phase.
    columns_from, own_lines_from = 2, 3

    def attack(self, world: World, boss: Contestant, phase: int) -> None:
        (x, y), (own_x, own_y) = world.contestants[PLAYER].snake.head, boss.snake.head
        burning = flames.row(y)
        if phase >= self.columns_from:
            burning += flames.column(x)
        if phase >= self.own_lines_from:
            burning += flames.row(own_y) + flames.column(own_x)
        Flames.of(world).light(world, burning)
        critters.hatch(world, boss.snake.tail, self.beetles[phase - 1])


class Shade(FighterKind, ShadeHabit):
    habit = tr_noop("Cuts in ahead of you")
    advice = tr_noop("Let it hit your side, and bite it while it is dazed")
    cries = tr_noop("Shade has seen you"), tr_noop("It drops patrols"), tr_noop("Its trail burns")
    beetles = 3
    patrols_from, most_patrols = 2, 5
    fire_from, fire_ticks = 3, 20

    def attack(self, world: World, boss: Contestant, phase: int) -> None:
        critters.hatch(world, boss.snake.tail, self.beetles)
        if phase >= self.patrols_from:
            _post_patrol(world, boss.snake.tail, self.most_patrols)
        if phase >= self.fire_from:
            Flames.of(world).light(world, boss.snake, self.fire_ticks)


class Queen(Wanderer):
    name, look = tr_noop("Queen"), "queen"
    layout = staticmethod(layouts.courtyard)
    habit = tr_noop("Lets her swarm do the fighting")
    advice = tr_noop("Thin the swarm, and bite her body")
    cries = tr_noop("The Queen wakes"), tr_noop("She lays nests"), tr_noop("The whole hive comes")
    attack_every = (50, 50, 40)
    hardness = 85
    beetles = (4, 5, 6)  # By phase, as are the nests.
    most_nests = (0, 2, 3)
    nests_an_attack = 1

    def attack(self, world: World, boss: Contestant, phase: int) -> None:
        critters.hatch(world, boss.snake.tail, self.beetles[phase - 1])
        if len(Critters.of(world).cells_of(Species.NEST)) < self.most_nests[phase - 1]:
            critters.scatter(world, Species.NEST, self.nests_an_attack)


def _post_patrol(world: World, near: Cell | None, most: int) -> None:
    """Add a patrol, unless there are enough or it would take the player by surprise."""
    head = world.contestants[PLAYER].snake.head
    is_wanted = len(Critters.of(world).cells_of(Species.PATROL)) < most
    if near and is_wanted and distance(near, head) >= settings_of(world).critter_distance:
        critters.spawn(world, Species.PATROL, critters.vacant_near(world, near)[:1])
