"""Coming into the Pit, and going out of it."""

from itertools import product

from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Elimination, Fate
from snake_tui.engine.geometry import DIRECTIONS, RIGHT, Cell, Direction, distance, moved
from snake_tui.engine.level import AppleKind
from snake_tui.engine.snake import Snake
from snake_tui.engine.world import World
from snake_tui.pit.apple_index import apple_index_of
from snake_tui.pit.crowd import Occupant, crowd_of
from snake_tui.pit.settings import tuning_of


def empty_seat() -> Contestant:
    """A contestant who is out, to stand in a seat that has no snake."""
    return Contestant(Snake([(0, 0)], RIGHT), out=Elimination(Fate.UNKNOWN, -1, (0, 0)))


def join(world: World) -> int | None:
    """Give a person a free seat, or else the shortest rival's. They come in on the next tick.

    Gives the seat, or `None` if people have them all.
    """
    crowd = crowd_of(world)
    if crowd.free_seat() is None:
        rivals = [seat for seat, occupant in crowd.occupants.items() if occupant.temper]
        if not rivals:
            return None
        leave(world, min(rivals, key=lambda seat: world.contestants[seat].length))
    seat = crowd.free_seat()
    assert seat is not None
    crowd.occupants[seat] = Occupant()
    world.contestants[seat] = empty_seat()
    return seat


def leave(world: World, seat: int) -> None:
    if (who := world.contestants[seat]).out is None:
        retire(world, who)
    del crowd_of(world).occupants[seat]


def retire(world: World, who: Contestant) -> None:
    """End a life that nothing has hit. The Pit goes on, even with nobody left in it."""
    who.target = who.snake.head
    kill(world, who, Fate.UNKNOWN)
    world.is_over = False


def add_rival(world: World) -> None:
    if (seat := crowd_of(world).free_seat()) is not None:
        tempers = tuning_of(world).tempers_by_seat
        temper = tempers[seat % len(tempers)]
        crowd_of(world).occupants[seat] = Occupant(temper, returns_at=world.tick)


def kill(world: World, who: Contestant, fate: Fate, by: Contestant | None = None) -> None:
    """End a life, and leave apples along the body: golden ones, if it wore the crown."""
    crowd, tuning = crowd_of(world), tuning_of(world)
    kind = AppleKind.GOLDEN if who.seat == crowd.crown else AppleKind.GROWTH
    for number, cell in enumerate(who.snake, 1):
        del crowd.owners[cell]
        if number % tuning.segments_per_dropped_apple == 0 and crowd.bounds.holds(cell):
            apple_index_of(world).put(world, cell, kind)
    world.eliminate(who, fate, by)
    occupant = crowd.occupants[who.seat]
    occupant.returns_at = world.tick + tuning.rival_return_ticks if occupant.temper else None


def let_in(world: World, seat: int) -> None:
    """Put a snake in a safe place, coiled up. If none is found, the next tick tries again."""
    crowd, tuning = crowd_of(world), tuning_of(world)
    for _ in range(tuning.spawn_tries):
        cell = crowd.safe_bounds.random_cell(world.chance, tuning.spawn_margin)
        way = world.chance.choice(DIRECTIONS)
        if _is_safe_place(world, cell, way):
            _place(world, seat, cell, way)
            return


def _place(world: World, seat: int, cell: Cell, way: Direction) -> None:
    crowd, tuning = crowd_of(world), tuning_of(world)
    temper = crowd.occupants[seat].temper
    length = world.chance.between(*tuning.start_lengths_of(temper))
    world.contestants[seat] = Contestant(Snake([cell], way), owed=length - 1, max_length=length)
    world.seat(world.contestants)
    crowd.owners[cell] = seat
    crowd.occupants[seat] = Occupant(
        temper, returns_at=None, born_at=world.tick, safe_until=world.tick + tuning.safe_ticks
    )
    world.latest.changed.append(cell)


def _is_safe_place(world: World, start: Cell, way: Direction) -> bool:
    """Whether a wide lane ahead is clear, and no head is near."""
    crowd, tuning = crowd_of(world), tuning_of(world)
    sides = range(-tuning.spawn_lane_margin, tuning.spawn_lane_margin + 1)
    for ahead, aside in product(range(tuning.spawn_lane_length), sides):
        cell = moved(moved(start, way, ahead), way.clockwise, aside)
        if not (crowd.is_clear(cell) and crowd.safe_bounds.holds(cell)):
            return False
    clearance = tuning.spawn_head_clearance
    is_by_a_head = any(distance(who.snake.head, start) <= clearance for who in world.alive)
    return not is_by_a_head and start not in world.apples
