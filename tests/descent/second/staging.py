"""Rooms that are set out by hand. Unless given a plan, they are of the first revision."""

from dataclasses import replace

from snake_tui.descent import cells
from snake_tui.descent.body import Safety
from snake_tui.descent.editions import unmarked_plan
from snake_tui.descent.generator import EXITS
from snake_tui.descent.room import Exit
from snake_tui.descent.second import critters, food
from snake_tui.descent.second.charms import Held
from snake_tui.descent.second.contents import SECOND
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.food import Food
from snake_tui.descent.second.goals import RoomTask
from snake_tui.descent.second.playing import Carry
from snake_tui.descent.second.room import SecondRoom
from snake_tui.descent.second.room_kinds import Feast, Lair
from snake_tui.descent.second.species import Species
from snake_tui.descent.story import Story, Visit
from snake_tui.engine import AppleKind
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.geometry import DOWN
from snake_tui.runs.record import MOVE_OF

ROW = [(x, 10) for x in range(15, 1, -1)]  # The usual snake: 14 cells, heading right.
SNAKES = [snake.name for snake in SECOND.snakes]


FEAST, LAIR = Feast(), Lair()
EMPTY = RoomTask(name="empty", title="Empty", line="Wait", need=1, has_own_beetles=True)


def hand_of(*names, edition=SECOND):
    """Each is a card's name, with its level after a space if that is not 1."""
    parts = (f"{name} 1".split() for name in names)
    return tuple(Held(edition.card_named(name), int(level)) for name, level, *_ in parts)


def entered(number=2, kind=FEAST, *, seed=0, plan=None, length=14, hand=(), **carried):
    behind = Story((Visit(FEAST, 0),) * (number - 1))
    return SecondRoom(plan or unmarked_plan(), seed, kind, behind, Carry(length, hand, **carried))


def lair(boss, **more):
    edition = more.setdefault("plan", unmarked_plan()).edition
    floor = 1 + [boss in floor.bosses for floor in edition.floors].index(True)
    seed = more.pop("seed", 0)
    while edition.boss_of(seed, floor) != boss:
        seed += 1_000_000
    return entered(floor * edition.rooms_a_floor, LAIR, seed=seed, **more)


def staged(
    *cards, body=ROW, walls=(), kind=EMPTY, number=2, snake="adder", depth=1, plan=None, **things
):
    """A room with only these things, in which nobody is safe and no food appears.

    Apples and critters are given by kind, as in `golden=[(3, 4)]`. The critters stay asleep.
    """
    plan = plan or unmarked_plan(depth, SNAKES.index(snake))
    room = entered(number, kind, plan=plan, hand=hand_of(*cards, edition=plan.edition))
    world = room.world
    border = frozenset(filter(cells.is_border, world.terrain.walls))
    world.terrain = replace(world.terrain, walls=border | set(walls))
    lay(world.contestants[0], body, world)
    world.apples.clear()
    Critters.of(world).at.clear()
    Food.of(world).stock, Safety.of(world).until = {AppleKind.GROWTH: 0}, (0, 0)
    for name, places in things.items():
        if name.upper() in Species.__members__:
            critters.spawn(world, Species[name.upper()], places)
        else:
            food.put(world, AppleKind(name), places)
    set_waking(room, 9999)
    return room


def lay(who, body, world):
    laid = Contestant.along(body, world.terrain)
    vars(who.snake).update(vars(laid.snake))
    who.owed = laid.owed


def set_waking(room, tick):
    herd = Critters.of(room.world)
    herd.at = {cell: critter._replace(wakes_at=tick) for cell, critter in herd.at.items()}
    return room


def healths(room):
    return {cell: critter.health for cell, critter in Critters.of(room.world).at.items()}


def play(room, moves):
    """Gives the events of all those ticks."""
    return [event for letter in moves for event in room.make(MOVE_OF[letter]).events]


def leave(room, label):
    """Meet the goal, and go through an exit that has this label."""
    room.goal.count_deeds = lambda world: None
    room.goal.done, room.exits = room.kind.need, (Exit(FEAST, label),) * 2
    own, (x, y) = room.world.contestants[0], EXITS[0][1]
    lay(own, [(x, y - 2)] * own.length, room.world)
    own.snake.heading = DOWN
    play(room, "..")
    return room
