"""How a rival chooses its move. It sees only what is near, and does a fixed amount of work."""

from math import inf

from snake_tui.engine.chance import Chance
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.geometry import OFFSET, Cell, Direction, distance, moved
from snake_tui.engine.world import World
from snake_tui.pit import goals
from snake_tui.pit.crowd import Crowd, Occupant, crowd_of
from snake_tui.pit.settings import tuning_of
from snake_tui.pit.tuning import Habits


def steer(world: World, who: Contestant, occupant: Occupant, chance: Chance) -> Direction:
    """Take a rival's turn: choose a new goal if one is due, and give the way to go."""
    habits = tuning_of(world).habits_of(occupant.temper)
    if world.tick >= occupant.rethinks_at or who.snake.head == occupant.goal:
        occupant.rethinks_at = world.tick + habits.thinks_every
        goals.choose_goal(world, who, occupant, chance)
    return _best_way(world, who, occupant.goal, habits, luck=chance.below(100))


def _best_way(world: World, who: Contestant, goal: Cell, habits: Habits, luck: int) -> Direction:
    """The safest way, and of equals the one toward the goal. With low `luck` it makes mistakes."""
    crowd, tuning = crowd_of(world), tuning_of(world)
    head, heading = who.snake.head, who.snake.heading
    enough_room = min(tuning.most_room, who.length + tuning.spare_room)
    is_in_the_open = _is_in_the_open(crowd, head, heading)
    best, best_merit = heading, -inf
    for cell, way in _moves_toward(goal, head, heading):
        if not crowd.is_clear(cell):
            is_startled = way is heading and luck < habits.startled_percent
            if is_startled and _has_just_cut_in(world, who, cell):
                return way
            continue
        room, penalty = enough_room, 0
        apple = world.apples.get(cell)
        if (apple and apple.kind.is_harmful) or not crowd.safe_bounds.holds(cell):
            penalty += tuning.harm_penalty
        if luck >= habits.careless_percent and _is_by_a_head(world, who, cell):
            penalty += tuning.near_head_penalty
        if not is_in_the_open:
            room = _room(crowd, cell, enough_room)
            if _ways_on(crowd, cell, way) < tuning.least_ways_on:
                penalty += tuning.squeeze_penalty
        if room == enough_room and not penalty:
            return way
        merit = tuning.merit_per_cell_of_room * room - penalty
        if merit > best_merit:
            best, best_merit = way, merit
    return best


def _moves_toward(goal: Cell, head: Cell, heading: Direction) -> list[tuple[Cell, Direction]]:
    """The three cells that a head can move to, each with its way, the nearest to a goal first."""
    x, y = goal
    ways = heading, heading.clockwise, heading.counter_clockwise
    moves = [(moved(head, way), way) for way in ways]
    moves.sort(key=lambda move: (move[0][0] - x) ** 2 + (move[0][1] - y) ** 2)
    return moves


def _is_in_the_open(crowd: Crowd, head: Cell, heading: Direction) -> bool:
    """Whether nothing touches a head but its neck, so that all its ways lead to the same floor."""
    (x, y), (dx, dy) = head, OFFSET[heading]
    front = (x + dx, y + dy), (x + dy, y + dx), (x - dy, y - dx)
    corners = (x + dx + dy, y + dy + dx), (x + dx - dy, y + dy - dx)
    return all(map(crowd.is_clear, front + corners))


def _ways_on(crowd: Crowd, cell: Cell, heading: Direction) -> int:
    """The number of clear ways out of a cell. Another snake could close a single one."""
    ways = heading, heading.clockwise, heading.counter_clockwise
    return sum(crowd.is_clear(moved(cell, way)) for way in ways)


def _room(crowd: Crowd, start: Cell, enough: int) -> int:
    """The number of cells that can be reached, up to `enough`."""
    found, seen = [start], {start}
    for x, y in found:
        for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if cell not in seen and crowd.is_clear(cell):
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
            start = x - dx * steps, y - dy * steps
            seat = owners.get(start, who.seat)
            if seat != who.seat:
                snake = world.contestants[seat].snake
                if snake.head == start and (steps == 1 or snake.heading is way):
                    return True
    return False
