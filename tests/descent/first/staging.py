"""Rooms that are set out by hand."""

from dataclasses import replace

from snake_tui.descent import cells
from snake_tui.descent.body import Safety
from snake_tui.descent.editions import EDITIONS
from snake_tui.descent.events import Acted
from snake_tui.descent.first import food
from snake_tui.descent.first.contents import FIRST
from snake_tui.descent.first.food import Food
from snake_tui.descent.first.rivals import Guards
from snake_tui.descent.first.room import FirstRoom
from snake_tui.descent.first.room_kinds import BossRoom, Feast
from snake_tui.descent.plan import Plan
from snake_tui.descent.story import Story, Visit
from snake_tui.engine import AppleKind, Direction
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.patrols import Patrol
from snake_tui.runs.record import TURN_OF

ROW = [(x, 10) for x in range(15, 1, -1)]  # The usual snake: 14 cells, heading right.


def whole_plan(depth=1, cards=FIRST.cards):
    return Plan(EDITIONS[FIRST.version].revisions.first, depth, cards)


def entered(number=1, kind=Feast, *, seed=0, plan=None, length=12, cards=()):
    behind = (Visit(Feast, 0),) * (number - 1)
    return FirstRoom(plan or whole_plan(), seed, kind, Story(behind), length, cards)


def staged(*cards, body=ROW, walls=(), boss=None, floor=1, patrol=None, **apples):
    """An empty room with only these things, in which nobody is safe and nothing new appears.

    Apples are given by kind, as in `golden=[(3, 4)]`. A `patrol` stands still in its cell.
    """
    number = 3 * floor - (0 if boss else 2)
    room = entered(number, BossRoom if boss else Feast, cards=cards)
    world = room.world
    border = frozenset(filter(cells.is_border, world.terrain.walls))
    world.terrain = replace(world.terrain, walls=border | set(walls))
    for who, body_cells in zip(world.contestants, (body, boss), strict=False):
        laid = Contestant.along(body_cells, world.terrain)
        vars(who.snake).update(vars(laid.snake))
        who.owed = laid.owed
    world.apples.clear()
    Food.of(world).stock, Safety.of(world).until = {}, (0, 0)
    Guards.of(world).patrols = (Patrol((patrol,), 1),) if patrol else ()
    for kind, places in apples.items():
        for cell in places:
            food.put(world, cell, AppleKind(kind))
    if boss:
        room.boss.route = ()
        room.boss.update(world)
    return room


def play(room, moves):
    """Gives the events of all those ticks."""
    events = []
    for letter in moves:
        room.step(TURN_OF[letter])
        events += room.world.latest.events
    return events


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def acted(events):
    return [event.card for event in of_kind(events, Acted)]


def with_gates(room, *gates):
    room.world.gates.cells = gates or ((24, 10), (0, 4))
    return room


def towards(way: Direction, head, length):
    """A straight body."""
    return [cells.moved(head, way.opposite, n) for n in range(length)]
