"""The two rivals that do not search: Easy, and Normal, whose move is also the safe one for Hard."""

import random
from typing import NamedTuple

from snake_tui.engine import Direction
from snake_tui.matches.rivals.view import RivalView, grid_for

DAYDREAMS = 0.06  # The share of ticks on which Easy goes straight on without looking.
FAR = 999


class Option(NamedTuple):
    """A move that does not run straight into something. `room` is counted only so far."""

    way: Direction
    target: int
    is_harmful: bool
    is_contested: bool
    room: int
    to_food: int


def options(view: RivalView, *, yields_food: bool = True) -> list[Option]:
    """The moves that our own snake has.

    With `yields_food`, what another snake would reach first does not count as food.
    """
    grid, (own, *others) = grid_for(view), view.snakes
    food, closing, head = grid.bits(view.food), grid.bits(view.closing), grid.bit(own.cells[0])
    taken = grid.bits(view.closing if view.closing_in <= 1 else ())
    for snake in view.snakes:
        # Under party rules a tail stays on the very tick of a meal.
        may_eat = (
            view.settings.growth
            and snake is not own
            and grid.spread(grid.bit(snake.cells[0])) & food
        )
        taken |= grid.bits(
            snake.cells if snake.owed or may_eat or view.is_tail_solid else snake.cells[:-1]
        )
    damage = view.settings.hazard_damage
    fatal = (cell for cell, layers in view.hazards.items() if layers * damage + 1 >= own.health)
    deadly = grid.bits(fatal) & ~food
    harmful = grid.bits(view.harmful) | deadly
    threat = sum(
        {
            to
            for other in others
            if other.length >= own.length
            for to in grid.moves(grid.bit(other.cells[0]))
        }
    )
    free = grid.floor & ~taken & ~harmful
    if yields_food:
        heads = [grid.bit(other.cells[0]) for other in others]
        ours = (
            bit
            for bit in map(grid.bit, view.food)
            if all(grid.distance(bit, head) <= grid.distance(bit, other) for other in heads)
        )
        food = sum(ours) or food
    unsafe = closing | grid.bits(view.hazards)
    goal = (food & ~closing) if not head & closing else grid.floor & ~unsafe

    def option(target: int, way: Direction) -> Option:
        reached, to_food, steps = target, FAR, 0
        while True:
            to_food = steps if to_food == FAR and reached & goal else to_food
            grown, steps = reached | grid.spread(reached) & free & ~threat, steps + 1
            if grown == reached or (to_food < FAR and reached.bit_count() > 2 * own.length):
                break
            reached = grown
        room = min(reached.bit_count(), 2 * own.length)
        distance = to_food + 5 if target & unsafe else to_food
        return Option(way, target, bool(target & harmful), bool(target & threat), room, distance)

    backward = own.heading.opposite if len(own.cells) > 1 else None
    return [
        option(to, way)
        for to, way in grid.moves(head).items()
        if not to & taken and way is not backward
    ]


def easy(view: RivalView, chance: random.Random) -> Direction:
    """Easy's move. It makes for the nearest apple, with no thought for room or for other heads."""
    heading, found = view.snakes[0].heading, options(view, yields_food=False)
    if not found or chance.random() < DAYDREAMS:
        return heading
    return min(
        found, key=lambda option: (option.is_harmful, option.to_food, option.way is not heading)
    ).way


def normal(view: RivalView, chance: random.Random) -> Direction:
    """Normal's move.

    It keeps room for itself, keeps clear of heads that would win, and contests food.
    """
    own = view.snakes[0]

    def merit(option: Option) -> tuple[float, ...]:
        is_roomy = option.room >= own.length
        safety = not option.is_harmful, is_roomy, not option.is_contested
        return *safety, option.room, -option.to_food, chance.random()

    found = options(view)
    return max(found, key=merit).way if found else own.heading
