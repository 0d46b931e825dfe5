"""The parts of a room's map: its doors, its patrols, and the places for what is eaten."""

from functools import lru_cache

from snake_tui.descent import cells
from snake_tui.descent.cells import HEIGHT, WIDTH
from snake_tui.engine.chance import Chance
from snake_tui.engine.geometry import DIRECTIONS, DOWN, RIGHT, Cell, distance, moved, rectangle
from snake_tui.engine.level import AppleRules, Level
from snake_tui.engine.patrols import Patrol
from snake_tui.engine.terrain import Terrain

DOOR, BOSS_DOOR = (WIDTH // 2, 0), (WIDTH // 2, HEIGHT - 1)
EXITS = tuple(tuple((middle + dx, HEIGHT - 1) for dx in (-1, 0, 1)) for middle in (6, WIDTH - 7))
RUNWAY = 6  # The cells behind a door that are kept clear.
SHORTEST_TRACK, LONGEST_TRACK, PATROL_BEAT = 6, 11, 2
NUMBERS_APART = 20

_BORDER = frozenset(filter(cells.is_border, rectangle(WIDTH, HEIGHT)))


def bare_level(inner_walls: set[Cell], tick_ms: int) -> Level:
    """A room with only its walls, and the snake in the door."""
    return Level(
        name="",
        width=WIDTH,
        height=HEIGHT,
        snake=(moved(DOOR, DOWN), DOOR),
        walls=_BORDER | inner_walls,
        tick_ms=tick_ms,
        fill_wins=False,
        apples=AppleRules(count=0),
    )


@lru_cache(16)
def apple_places(terrain: Terrain) -> list[Cell]:
    """The floor without its corners, where an apple could not be taken at speed."""
    return [
        cell
        for cell in rectangle(WIDTH, HEIGHT)
        if terrain.is_floor(cell)
        and sum(terrain.is_floor(moved(cell, way)) for way in DIRECTIONS) > 2
    ]


def patrols(terrain: Terrain, chance: Chance, count: int) -> tuple[Patrol, ...]:
    """Patrols that go to and fro on straight tracks, clear of the door and of each other."""
    if count <= 0:
        return ()
    taken = {cell for n in range(RUNWAY) for cell in cells.around(moved(DOOR, DOWN, n), 1)}
    inner = [(x, y) for x, y in apple_places(terrain) if 1 < x < WIDTH - 2 and 1 < y < HEIGHT - 2]
    found: list[Patrol] = []
    for start in chance.shuffled(inner):
        way, length = chance.choice((RIGHT, DOWN)), chance.between(SHORTEST_TRACK, LONGEST_TRACK)
        track = [start, *cells.lane(terrain, start, way, length)][:-1]
        if len(track) >= SHORTEST_TRACK and taken.isdisjoint(track):
            found.append(Patrol((*track, *track[-2:0:-1]), PATROL_BEAT))
            taken.update(near for cell in track for near in cells.around(cell, 1))
        if len(found) == count:
            break
    return tuple(found)


def far_apart(level: Level, chance: Chance, count: int) -> tuple[Cell, ...]:
    """Places for apples, each of which is a long way from the one before."""
    places = [cell for cell in apple_places(level.terrain) if cell not in level.set_cells]
    found = [DOOR]
    for _ in range(count):
        places = [cell for cell in places if distance(cell, found[-1]) > 2]
        far = [cell for cell in places if distance(cell, found[-1]) >= NUMBERS_APART]
        found.append(chance.choice(far or places))
    return tuple(found[1:])
