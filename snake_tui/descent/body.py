"""What can be done to a snake: it grows, loses segments, is kept safe, coils up and reverses."""

from snake_tui.descent import cells
from snake_tui.descent.events import Grew, Lost
from snake_tui.descent.parts import Deed, RoomPiece, count
from snake_tui.descent.settings import common_settings
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate, Reversed
from snake_tui.engine.geometry import DIRECTIONS, Cell, Direction, moved
from snake_tui.engine.level import Level
from snake_tui.engine.world import World


class Safety(RoomPiece):
    """The tick until which each snake is safe, and whether the player has a shield.

    A safe snake swerves where it would crash. A shield pays for one crash.
    """

    def __init__(self, level: Level) -> None:
        self.until: tuple[int, ...] = (0, 0)  # By seat.
        self.has_shield = False


def is_safe(world: World, who: Contestant) -> bool:
    return world.tick <= Safety.of(world).until[who.seat]


def keep_safe(world: World, who: Contestant, ticks: int) -> None:
    safety = Safety.of(world)
    safety.until = tuple(
        max(until, world.tick + ticks) if seat == who.seat else until
        for seat, until in enumerate(safety.until)
    )


def grow(world: World, who: Contestant, segments: int) -> None:
    who.owed += segments
    who.max_length = max(who.max_length, who.length)
    world.tell(Grew(who.seat, segments))


def hurt(world: World, who: Contestant, segments: int, fate: Fate) -> None:
    """Take segments from a snake, those that are still coiled first. The head always stays."""
    segments = min(segments, who.length - 1)
    coiled = min(segments, who.owed)
    who.owed -= coiled
    fallen = cut(world, who, segments - coiled)
    world.tell(Lost(who.seat, segments, fallen, fate))


def coil(world: World, who: Contestant) -> None:
    """Draw the body in under the head. It comes out again cell by cell, and nothing is lost."""
    who.owed += len(cut(world, who, len(who.snake) - 1))


def reverse(world: World, who: Contestant) -> None:
    who.snake.reverse()
    world.latest.changed += who.snake.head, who.snake.tail
    who.snake.heading = make_way(world, who)
    keep_safe(world, who, common_settings(world).safe_ticks_after_reversing)
    count(world, Deed.REVERSALS)
    world.tell(Reversed(who.seat))


def straighten(who: Contestant) -> None:
    """Take back a turn that led to no move."""
    if behind := who.snake.joints(who.snake.head)[1]:
        who.snake.heading = behind.opposite


def free_floor(world: World) -> int:
    taken = cells.bits(cell for who in world.alive for cell in who.snake)
    return cells.floor_of(world.terrain) & ~taken


def roomiest_way(world: World, who: Contestant) -> tuple[Direction, bool]:
    """The way with most room, and whether that is enough. Straight on wins among good ones."""
    snake, body = who.snake, list(who.snake)
    free = free_floor(world)
    free &= ~cells.bits(other.target for other in world.alive if other is not who)
    settings = common_settings(world)
    enough = min(who.length + settings.spare_room, settings.ample_room)

    def merit(way: Direction) -> tuple[int, bool, bool, int]:
        cell = moved(snake.head, way)
        room = cells.space(cell, free, body, who.owed, enough) if cells.bit(cell) & free else 0
        is_harmful = cell in world.apples and world.apples[cell].kind.is_harmful
        run_up = len(cells.lane(world.terrain, snake.head, way))
        return room, not is_harmful, way is snake.heading, run_up

    best = max(DIRECTIONS, key=merit)
    return best, merit(best)[0] == enough


def make_way(world: World, who: Contestant) -> Direction:
    """Coil a snake up if it is shut in, and give its roomiest way after that."""
    way, has_room = roomiest_way(world, who)
    if has_room:
        return way
    coil(world, who)
    return roomiest_way(world, who)[0]


def cut(world: World, who: Contestant, by: int) -> tuple[Cell, ...]:
    """Take cells off the tail, and give them."""
    fallen = []
    for _ in range(by):
        fallen.append(who.snake.tail)
        who.snake.shrink()
    world.latest.changed += *fallen, who.snake.tail
    return tuple(fallen)
