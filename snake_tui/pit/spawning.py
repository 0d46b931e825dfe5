"""Coming into the Pit, and going out of it."""

from collections.abc import Sequence
from itertools import product

from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Elimination, Fate
from snake_tui.engine.geometry import DIRECTIONS, RIGHT, Cell, Direction, distance, moved
from snake_tui.engine.level import AppleKind
from snake_tui.engine.snake import Snake
from snake_tui.engine.world import World
from snake_tui.pit.apple_index import apple_index_of
from snake_tui.pit.crowd import Occupant, crowd_of
from snake_tui.pit.settings import settings_of, tuning_of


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
    crowd.occupants[seat] = Occupant(returns_at=world.tick)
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
    golden_every = 1 if who.seat == crowd.crown else tuning.segments_per_golden_apple
    for number, cell in enumerate(who.snake, 1):
        del crowd.owners[cell]
        if number % tuning.segments_per_dropped_apple == 0 and crowd.bounds.holds(cell):
            is_golden = golden_every and number % golden_every == 0
            kind = AppleKind.GOLDEN if is_golden else AppleKind.GROWTH
            life_ticks = tuning.trail_ticks and tuning.trail_ticks + number
            apple_index_of(world).put(world, cell, kind, life_ticks)
    world.eliminate(who, fate, by)
    occupant = crowd.occupants[who.seat]
    occupant.returns_at = world.tick + tuning.rival_return_ticks if occupant.temper else None


def let_in(world: World, seat: int) -> None:
    """Put a snake in a safe place. If none is found, the next tick tries again."""
    crowd, tuning = crowd_of(world), tuning_of(world)
    occupant = crowd.occupants[seat]
    friends = [] if occupant.temper else _people_alive(world)
    may_go_any_way = settings_of(world).is_one_life and seat == 0 and tuning.sets_off_any_way
    waited = world.tick - (occupant.returns_at or 0)
    comes_near = 0 < len(friends) <= tuning.most_friends and waited < tuning.friend_wait_ticks
    for _ in range(tuning.spawn_tries):
        if comes_near:
            cell = _cell_near(world, world.chance.choice(friends).snake.head)
        else:
            cell = crowd.safe_bounds.random_cell(world.chance, tuning.spawn_margin)
        way = occupant.returns_facing or world.chance.choice(DIRECTIONS)
        if _is_safe_place(world, cell, DIRECTIONS if may_go_any_way else [way]):
            _place(world, seat, cell, way)
            return


def set_off(world: World) -> None:
    """Lay the body of a single life behind its first move, whichever way that goes."""
    if settings_of(world).is_one_life and world.tick == 1 and (way := world.moves[0]):
        who = world.contestants[0]
        for cell in who.snake:
            del crowd_of(world).owners[cell]
        world.latest.changed += who.snake
        who.snake = _laid(world, 0, who.snake.head, way, len(who.snake))


def _people_alive(world: World) -> list[Contestant]:
    occupants = crowd_of(world).occupants
    return [who for who in world.alive if occupants[who.seat].temper is None]


def _cell_near(world: World, centre: Cell) -> Cell:
    reach, between = tuning_of(world).friend_distance, world.chance.between
    return centre[0] + between(-2 * reach, 2 * reach), centre[1] + between(-reach, reach)


def _place(world: World, seat: int, head: Cell, way: Direction) -> None:
    crowd, tuning = crowd_of(world), tuning_of(world)
    temper = crowd.occupants[seat].temper
    length = world.chance.between(*tuning.start_lengths_of(temper))
    snake = _laid(world, seat, head, way, min(length, tuning.laid_segments))
    world.contestants[seat] = Contestant(snake, owed=length - len(snake), max_length=length)
    world.seat(world.contestants)
    crowd.occupants[seat] = Occupant(
        temper, returns_at=None, born_at=world.tick, safe_until=world.tick + tuning.safe_ticks
    )


def _laid(world: World, seat: int, head: Cell, way: Direction, length: int) -> Snake:
    """Lay a straight snake on the floor, in place of any apples there."""
    cells = [moved(head, way.opposite, steps) for steps in range(length)]
    for cell in cells:
        crowd_of(world).owners[cell] = seat
        if cell in world.apples:
            apple_index_of(world).take(world, cell)
    world.latest.changed += cells
    return Snake(cells, way)


def _is_safe_place(world: World, head: Cell, ways: Sequence[Direction]) -> bool:
    """Whether a wide lane is clear in each of these ways, and no other head is near."""
    crowd, tuning = crowd_of(world), tuning_of(world)
    along = range(1 - tuning.laid_segments, tuning.spawn_lane_length)
    sides = range(-tuning.spawn_lane_margin, tuning.spawn_lane_margin + 1)
    for way, ahead, aside in product(ways, along, sides):
        cell = moved(moved(head, way, ahead), way.clockwise, aside)
        if not (crowd.is_clear(cell) and crowd.safe_bounds.holds(cell)):
            return False
    clearance = tuning.spawn_head_clearance
    if head in world.apples or any(
        distance(who.snake.head, head) <= clearance for who in world.alive
    ):
        return False
    return not any(_would_cut_in(world, head, way) for way in ways)


def _would_cut_in(world: World, head: Cell, way: Direction) -> bool:
    """Whether a body laid here would be less than its own length from another snake's head."""
    length = tuning_of(world).laid_segments
    body = [moved(head, way.opposite, steps) for steps in range(1, length)]
    return any(distance(who.snake.head, cell) < length for who in world.alive for cell in body)
