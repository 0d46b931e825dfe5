"""Coming into the Pit, and going out of it."""

from itertools import product

from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Elimination, Fate
from snake_tui.engine.geometry import DIRECTIONS, RIGHT, Cell, Direction, distance, moved
from snake_tui.engine.level import AppleKind
from snake_tui.engine.snake import Snake
from snake_tui.engine.world import World
from snake_tui.pit.apple_index import apple_index_of
from snake_tui.pit.crowd import Occupant, Temper, crowd_of
from snake_tui.pit.field import GATES

START_LENGTH, SAFE_TICKS = 6, 16
RUNWAY, ELBOW_ROOM, NEAREST_HEAD, TRIES = 9, 1, 8, 30
RIVAL_WAIT_TICKS = 12
LONGEST_AT_BIRTH = {Temper.GRAZER: 12, Temper.HUNTER: 20, Temper.COILER: 44}
_TEMPERS = (
    Temper.GRAZER,
    Temper.HUNTER,
    Temper.GRAZER,
    Temper.COILER,
    Temper.GRAZER,
    Temper.HUNTER,
)


def nobody() -> Contestant:
    """What an empty seat holds."""
    return Contestant(Snake([(0, 0)], RIGHT), out=Elimination(Fate.UNKNOWN, -1, (0, 0)))


def join(world: World) -> int | None:
    """Give a person a seat, if there is one or a rival has one. They come in on the next tick."""
    crowd = crowd_of(world)
    if crowd.free_seat() is None:
        rivals = [seat for seat, occupant in crowd.occupants.items() if occupant.temper]
        if not rivals:
            return None
        leave(world, min(rivals, key=lambda seat: world.contestants[seat].length))
    seat = crowd.free_seat()
    assert seat is not None
    crowd.occupants[seat], world.contestants[seat] = Occupant(), nobody()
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
        crowd_of(world).occupants[seat] = Occupant(_TEMPERS[seat % len(_TEMPERS)], world.tick)


def kill(world: World, who: Contestant, fate: Fate, by: Contestant | None = None) -> None:
    """Every second segment becomes an apple: a golden one, if it wore the crown."""
    crowd, apple_index = crowd_of(world), apple_index_of(world)
    kind = AppleKind.GOLDEN if who.seat == crowd.crown else AppleKind.GROWTH
    for index, cell in enumerate(who.snake):
        del crowd.owners[cell]
        if index % 2 and crowd.bounds.holds(cell):
            apple_index.put(world, cell, kind)
    world.eliminate(who, fate, by)
    occupant = crowd.occupants[who.seat]
    occupant.returns_at = world.tick + RIVAL_WAIT_TICKS if occupant.temper else None


def let_in(world: World, seat: int) -> None:
    """Put a snake in a safe place, coiled up. If none is found, the next tick tries again."""
    crowd, chance = crowd_of(world), world.chance
    for _ in range(TRIES):
        cell, way = crowd.safe_bounds.draw(chance, 2), chance.choice(DIRECTIONS)
        if is_safe_place(world, cell, way):
            temper = crowd.occupants[seat].temper
            longest = LONGEST_AT_BIRTH[temper] if temper else START_LENGTH
            length = chance.between(max(START_LENGTH, longest // 2), longest)
            world.contestants[seat] = Contestant(Snake([cell], way), length - 1, max_length=length)
            world.seat(world.contestants)
            crowd.owners[cell] = seat
            crowd.occupants[seat] = Occupant(temper, None, world.tick, world.tick + SAFE_TICKS)
            world.latest.changed.append(cell)
            return


def is_safe_place(world: World, start: Cell, way: Direction) -> bool:
    """Whether a wide lane ahead is clear, and no head is near."""
    crowd, sides = crowd_of(world), range(-ELBOW_ROOM, ELBOW_ROOM + 1)
    for ahead, aside in product(range(RUNWAY), sides):
        cell = moved(moved(start, way, ahead), way.clockwise, aside)
        is_taken = cell in crowd.owners or cell in world.level.walls or cell in GATES
        if is_taken or not crowd.safe_bounds.holds(cell):
            return False
    is_lonely = all(distance(who.snake.head, start) > NEAREST_HEAD for who in world.alive)
    return is_lonely and start not in world.apples
