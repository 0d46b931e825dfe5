"""How a rival chooses its move. It sees only what is near, and does a fixed amount of work."""

from typing import NamedTuple

from snake_tui.engine.chance import Chance
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.geometry import OFFSET, Cell, Direction, distance, moved
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.pit.apple_index import apple_index_of
from snake_tui.pit.crowd import Crowd, Occupant, Temper, crowd_of
from snake_tui.pit.events import Happening
from snake_tui.pit.field import GATES

SIGHT, CALL = 11, 45  # How far a rival sees another, and how far it comes for what is happening.
CUT_AHEAD, ORBIT, CONTESTED = 4, 3, 14
LEAST_PREY, FLIGHT = 14, 8
MOST_ROOM = 60  # Of the cells that it counts to avoid a trap.


class Habits(NamedTuple):
    """Out of 100: how often it misses a snake that has just cut in, and ignores a near head.

    It backs away from a `crowd` of so many others.
    """

    startled: int
    careless: int
    thinks_every: int
    crowd: int


HABITS = {
    Temper.GRAZER: Habits(40, 6, 4, 2),
    Temper.HUNTER: Habits(15, 4, 2, 4),
    Temper.COILER: Habits(6, 1, 3, 3),
    None: Habits(0, 0, 2, 1),  # For a person who is not steering.
}


def think(world: World, who: Contestant, mind: Occupant, chance: Chance) -> Direction:
    """The way to go. It sets the `mind`'s goal, and may ask for a dash."""
    crowd, habits, head = crowd_of(world), HABITS[mind.temper], who.snake.head
    if world.tick >= mind.rethinks_at or head == mind.goal:
        mind.rethinks_at = world.tick + habits.thinks_every
        near = _snakes_near(world, who)
        goal = _way_from_a_crowd(crowd, head, near) if len(near) >= habits.crowd else None
        goal = goal or _prey_goal(world, who, mind, near)
        mind.goal = goal or _food_goal(world, who, mind, near, chance)
    heading, (x, y) = who.snake.heading, mind.goal
    ways = [(moved(head, it), it) for it in (heading, heading.clockwise, heading.counter_clockwise)]
    ways.sort(key=lambda way: (way[0][0] - x) ** 2 + (way[0][1] - y) ** 2)
    luck, enough = chance.below(100), min(MOST_ROOM, 6 + who.length)
    best, best_merit, is_in_the_open = heading, -99, _is_in_the_open(world, crowd, head, heading)
    for cell, way in ways:
        if not _is_clear(world, crowd, cell):
            if way is heading and luck < habits.startled and _has_just_cut_in(world, who, cell):
                return way
            continue
        apple, room = world.apples.get(cell), enough
        is_bad = (apple and apple.kind.is_harmful) or not crowd.safe_bounds.holds(cell)
        is_risky = luck >= habits.careless and _is_by_a_head(world, who, cell)
        is_tight = not is_in_the_open and _is_a_squeeze(world, crowd, cell, way)
        if not is_in_the_open:
            room = _room(world, crowd, cell, enough)
        merit = 8 * room - 4 * is_risky - 2 * is_tight - bool(is_bad)
        if merit == 8 * enough:
            return way
        if merit > best_merit:
            best, best_merit = way, merit
    return best


def _is_clear(world: World, crowd: Crowd, cell: Cell) -> bool:
    if cell in crowd.owners or cell in world.level.walls or cell in GATES:
        return False
    return crowd.bounds.holds(cell)


def _is_in_the_open(world: World, crowd: Crowd, head: Cell, heading: Direction) -> bool:
    """Whether nothing touches a head but its neck, so that all its ways lead to the same floor."""
    (x, y), (dx, dy) = head, OFFSET[heading]
    front = (x + dx, y + dy), (x + dy, y + dx), (x - dy, y - dx)
    corners = (x + dx + dy, y + dy + dx), (x + dx - dy, y + dy - dx)
    return all(_is_clear(world, crowd, cell) for cell in (*front, *corners))


def _is_a_squeeze(world: World, crowd: Crowd, cell: Cell, way: Direction) -> bool:
    """Whether a cell has at most one way on, which another snake could close."""
    onward = (moved(cell, it) for it in (way, way.clockwise, way.counter_clockwise))
    return sum(_is_clear(world, crowd, it) for it in onward) < 2


def _room(world: World, crowd: Crowd, start: Cell, enough: int) -> int:
    """The cells that can be reached, up to `enough`."""
    found, seen = [start], {start}
    for x, y in found:
        for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if cell not in seen and _is_clear(world, crowd, cell):
                found.append(cell)
                seen.add(cell)
        if len(found) >= enough:
            return enough
    return len(found)


def _has_just_cut_in(world: World, who: Contestant, cell: Cell) -> bool:
    """Whether a cell has another snake's head or neck."""
    seat = crowd_of(world).owners.get(cell, who.seat)
    return seat != who.seat and distance(world.contestants[seat].snake.head, cell) <= 1


def _is_by_a_head(world: World, who: Contestant, cell: Cell) -> bool:
    """Whether another head could get to a cell first, by a move or by a dash."""
    owners, (x, y) = crowd_of(world).owners, cell
    for way, (dx, dy) in OFFSET.items():
        for steps in (1, 2):
            seat = owners.get(near := (x - dx * steps, y - dy * steps), who.seat)
            snake = world.contestants[seat].snake
            if seat != who.seat and snake.head == near and (steps == 1 or snake.heading is way):
                return True
    return False


def _snakes_near(world: World, who: Contestant) -> list[Contestant]:
    head = who.snake.head
    return [it for it in world.alive if it is not who and distance(it.snake.head, head) <= SIGHT]


def _way_from_a_crowd(crowd: Crowd, head: Cell, near: list[Contestant]) -> Cell | None:
    """Straight away from them, unless that is out of the field."""
    dx, dy = (sum(head[axis] - it.snake.head[axis] for it in near) for axis in (0, 1))
    far = max(abs(dx), abs(dy), 1)
    goal = head[0] + dx * FLIGHT // far, head[1] + dy * FLIGHT // far
    return goal if crowd.safe_bounds.holds(goal) else None


def _prey_goal(
    world: World, who: Contestant, mind: Occupant, near: list[Contestant]
) -> Cell | None:
    """A hunter makes for the floor ahead of a snake, and a coiler goes round a small one."""
    if mind.temper not in (Temper.HUNTER, Temper.COILER) or who.length < 10:
        return None
    crowd, head = crowd_of(world), who.snake.head
    # One that is small or new is not worth it.
    prey = [
        it
        for it in near
        if it.length > LEAST_PREY and crowd.occupants[it.seat].safe_until < world.tick
    ]
    if mind.temper is Temper.COILER:
        prey = [it for it in prey if 2 * it.length < who.length]
    if not prey or (world.tick + 17 * who.seat) % 120 > 70:  # It must also eat.
        return None
    snake = min(
        prey, key=lambda it: distance(it.snake.head, head) - 5 * (it.seat == crowd.crown)
    ).snake
    if mind.temper is Temper.COILER:
        dx, dy = head[0] - snake.head[0], head[1] - snake.head[1]
        far = max(abs(dx), abs(dy), 1)
        return snake.head[0] + (dx - dy) * ORBIT // far, snake.head[1] + (dx + dy) * ORBIT // far
    cut = moved(snake.head, snake.heading, CUT_AHEAD)
    is_lined_up = distance(moved(head, who.snake.heading, 3), cut) + 3 == distance(head, cut)
    lane = (moved(head, who.snake.heading, steps) for steps in range(1, 6))
    mind.wants_dash = is_lined_up and all(_is_clear(world, crowd, cell) for cell in lane)
    return moved(cut, who.snake.heading) if distance(head, cut) < 2 else cut


def _food_goal(
    world: World, who: Contestant, mind: Occupant, near: list[Contestant], chance: Chance
) -> Cell:
    """The nearest apple, but rather not one that is behind it or that another would get first."""
    crowd, head, best, least = crowd_of(world), who.snake.head, None, 99
    others, ahead = (
        [it.snake.head for it in near],
        moved(head, who.snake.heading, 2),
    )
    for cell, kind in apple_index_of(world).near(head):
        if kind is AppleKind.GROWTH or kind is AppleKind.GOLDEN:
            cost = (far := distance(cell, ahead)) - 8 * (kind is AppleKind.GOLDEN)
            if cost < least and crowd.safe_bounds.holds(cell):
                cost += CONTESTED * any(distance(cell, other) <= far + 2 for other in others)
                best, least = (cell, cost) if cost < least else (best, least)
    if crowd.happening and least > 3:
        what, where = crowd.happening
        is_called = what is not Happening.BOUNTY or mind.temper is Temper.HUNTER
        if is_called and SIGHT // 2 < distance(where, head) < CALL:
            return where
    is_still_far = distance(mind.goal, head) > SIGHT and crowd.safe_bounds.holds(mind.goal)
    return best or (mind.goal if is_still_far else crowd.safe_bounds.draw(chance, 4))
