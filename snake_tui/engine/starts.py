"""Where the snakes of a round begin."""

from functools import lru_cache

from snake_tui.engine.chance import Chance
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.geometry import DOWN, LEFT, RIGHT, UP, Cell, Direction, moved
from snake_tui.engine.level import Level
from snake_tui.engine.world import Start

# Raise this if a seed and moves would give another match, and keep the old rulesets playable.
MATCH_RULES_VERSION = 2
START_LENGTH, RUNWAY = 3, 4
MOST_OFFICIAL_STARTS = 8

Body = tuple[Cell, ...]


class NoRoomError(ValueError):
    pass


def round_a_track(level: Level, count: int, seed: int, number: int) -> Start:
    """Party rules' starts, which move on by one seat each round."""
    bodies = party_starts(level, count)
    turned = (bodies[(seat + seed + number) % count] for seat in range(count))
    return Start([Contestant.along(body, level.terrain) for body in turned])


def official(level: Level, count: int, seed: int, number: int) -> Start:
    chance = Chance(f"starts/{seed}/{number}")
    heads = _official_heads(level, count, chance)
    snakes = [
        Contestant.along([at] * START_LENGTH, level.terrain, _inward(level, at)) for at in heads
    ]
    return Start(snakes, _first_food(level, heads, chance) if has_fixed_starts(level) else ())


@lru_cache(16)
def party_starts(level: Level, count: int) -> list[Body]:
    """Evenly round a track near the edge, all heading clockwise, each with floor ahead.

    On an arena that is the same when turned, so are two, four or six starts.
    """
    free = set(level.terrain.reachable).difference(cell for cell, _ in level.drawn_apples)
    bodies = []
    for (x, y), heading in _places(level, count):

        def distance(
            cell: Cell, x: int = x, y: int = y, heading: Direction = heading
        ) -> tuple[int, ...]:
            dx, dy = cell[0] - x, cell[1] - y
            (ax, ay), (bx, by) = moved((0, 0), heading), moved((0, 0), heading.clockwise)
            return dx * dx + dy * dy, dx * ax + dy * ay, dx * bx + dy * by

        ways = (heading, heading.clockwise, heading.counter_clockwise, heading.opposite)
        lanes = (
            [moved(cell, way, steps) for steps in range(RUNWAY, -START_LENGTH, -1)]
            for cell in sorted(free, key=distance)
            for way in ways
        )
        lane = next(filter(free.issuperset, lanes), None)
        if lane is None:
            raise NoRoomError
        free.difference_update(lane)
        bodies.append(tuple(lane[RUNWAY:]))
    return bodies


def _places(level: Level, count: int) -> list[tuple[Cell, Direction]]:
    inset = min(3, (min(level.width, level.height) - 1) // 3)
    across, down = level.width - 1 - 2 * inset, level.height - 1 - 2 * inset
    track, cell = [], (inset, inset)
    for way, steps in ((RIGHT, across), (DOWN, down), (LEFT, across), (UP, down)):
        track += [(moved(cell, way, n), way) for n in range(steps)]
        cell = moved(cell, way, steps)
    if not track:
        raise NoRoomError
    return [
        track[(START_LENGTH + len(track) * seat // count) % len(track)] for seat in range(count)
    ]


def official_area(level: Level) -> tuple[int, int, int]:
    """The first cell's column and row, and the size, without the wall that we draw round it."""
    edge = 0 if level.wrap else 1
    return edge, level.width - 2 * edge, level.height - 2 * edge


def has_fixed_starts(level: Level) -> bool:
    _, width, height = official_area(level)
    return width == height >= 7


def _shuffled(cells: list[Cell], chance: Chance) -> list[Cell]:
    return [cells.pop(chance.below(len(cells))) for _ in range(len(cells))]


def _official_heads(level: Level, count: int, chance: Chance) -> list[Cell]:
    edge, width, height = official_area(level)
    low, middle, high = 1, (width - 1) // 2, width - 2
    if has_fixed_starts(level):
        corners = _shuffled([(x, y) for x in (low, high) for y in (low, high)], chance)
        sides = _shuffled([(low, middle), (middle, low), (middle, high), (high, middle)], chance)
        places = corners + sides if chance.below(2) else sides + corners
    else:
        even = ((x, y) for x in range(width) for y in range(height) if (x + y) % 2 == 0)
        places = _shuffled([at for at in even if at != (middle, (height - 1) // 2)], chance)
    if count > min(len(places), MOST_OFFICIAL_STARTS):
        raise NoRoomError
    return [(edge + x, edge + height - 1 - y) for x, y in places[:count]]


def _first_food(level: Level, heads: list[Cell], chance: Chance) -> list[Cell]:
    (edge, width, height), food = official_area(level), list[Cell]()
    middle_x, middle_y = centre = edge + (width - 1) // 2, edge + height // 2
    ends = (edge, edge + width - 1)
    for x, y in heads if len(heads) <= 4 or width >= 11 else ():
        outward = [
            (a, b)
            for a in (x - 1, x + 1)
            for b in (y - 1, y + 1)
            if (a - x) * (x - middle_x) > 0 or (b - y) * (y - middle_y) > 0
            if (a, b) != centre and (a, b) not in food and not (a in ends and b in ends)
        ]
        food += [chance.choice(outward)] if outward else []
    return [*food, centre]


def _inward(level: Level, cell: Cell) -> Direction:
    """A heading into the board, as a person's snake goes straight on until it is steered."""
    dx, dy = level.width - 1 - 2 * cell[0], level.height - 1 - 2 * cell[1]
    return (RIGHT if dx > 0 else LEFT) if abs(dx) >= abs(dy) else (DOWN if dy > 0 else UP)
