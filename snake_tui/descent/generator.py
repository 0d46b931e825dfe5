"""A room's map, from the run's seed. Its walls do not depend on the exits that were chosen."""

from dataclasses import replace
from functools import lru_cache

from snake_tui.descent import cells, layouts
from snake_tui.descent.cells import HEIGHT, WIDTH, distance
from snake_tui.descent.kinds import RoomKind
from snake_tui.descent.settings import ROOMS_A_FLOOR, RoomSettings
from snake_tui.engine.chance import Chance
from snake_tui.engine.geometry import DIRECTIONS, DOWN, RIGHT, Cell, moved, rectangle
from snake_tui.engine.level import AppleRules, Level
from snake_tui.engine.patrols import Patrol
from snake_tui.engine.terrain import Terrain

DOOR, BOSS_DOOR = (WIDTH // 2, 0), (WIDTH // 2, HEIGHT - 1)
EXITS = tuple(tuple((middle + dx, HEIGHT - 1) for dx in (-1, 0, 1)) for middle in (6, WIDTH - 7))
RUNWAY = 6  # The cells behind a door that are kept clear.
SHORTEST_TRACK, LONGEST_TRACK, PATROL_BEAT = 6, 11, 2
NUMBERS_APART = 20

_BORDER = frozenset(filter(cells.is_border, rectangle(WIDTH, HEIGHT)))


def room_level(seed: int, number: int, kind: RoomKind, settings: RoomSettings) -> Level:
    chance = Chance(f"descent/{seed}/map/{number}")
    level = Level(
        name=kind.value.title,
        width=WIDTH,
        height=HEIGHT,
        snake=(moved(DOOR, DOWN), DOOR),
        walls=_BORDER | layout_of(seed, number)(chance),
        tick_ms=settings.tick_ms,
        fill_wins=False,
        apples=AppleRules(count=0),
    )
    patrols = _patrols(level.terrain, chance, settings.patrols + kind.value.patrols)
    level = replace(level, patrols=patrols)
    if kind is RoomKind.NUMBERS:
        return replace(level, numbered=_numbers(level, chance, kind.value.need))
    return level


def layout_of(seed: int, number: int) -> layouts.Layout:
    """Each boss has its own kind. No other comes twice, and a run begins with an easy one."""
    chance = Chance(f"descent/{seed}/layouts")
    first = chance.choice(layouts.EASY)
    later = [it for it in chance.shuffled(layouts.EASY + layouts.HARD) if it is not first]
    floors_done, place = divmod(number, ROOMS_A_FLOOR)
    return (
        (first, *later)[number - 1 - floors_done] if place else layouts.OF_BOSSES[floors_done - 1]
    )


@lru_cache(16)
def apple_places(terrain: Terrain) -> list[Cell]:
    """The floor without its corners, where an apple could not be taken at speed."""
    return [
        cell
        for cell in rectangle(WIDTH, HEIGHT)
        if terrain.is_floor(cell)
        and sum(terrain.is_floor(moved(cell, it)) for it in DIRECTIONS) > 2
    ]


def _patrols(terrain: Terrain, chance: Chance, count: int) -> tuple[Patrol, ...]:
    """Each goes to and fro on a straight track, clear of the door and of the other tracks."""
    taken = {cell for n in range(RUNWAY) for cell in cells.around(moved(DOOR, DOWN, n), 1)}
    inner = [(x, y) for x, y in apple_places(terrain) if 1 < x < WIDTH - 2 and 1 < y < HEIGHT - 2]
    patrols: list[Patrol] = []
    for start in chance.shuffled(inner) if count > 0 else ():
        way, length = chance.choice((RIGHT, DOWN)), chance.between(SHORTEST_TRACK, LONGEST_TRACK)
        track = [start, *cells.lane(terrain, start, way, length)][:-1]
        if len(track) >= SHORTEST_TRACK and taken.isdisjoint(track):
            patrols.append(Patrol((*track, *track[-2:0:-1]), PATROL_BEAT))
            taken.update(near for cell in track for near in cells.around(cell, 1))
        if len(patrols) == count:
            break
    return tuple(patrols)


def _numbers(level: Level, chance: Chance, count: int) -> tuple[Cell, ...]:
    places = [it for it in apple_places(level.terrain) if it not in level.set_cells]
    found = [DOOR]
    for _ in range(count):
        places = [cell for cell in places if distance(cell, found[-1]) > 2]
        far = [cell for cell in places if distance(cell, found[-1]) >= NUMBERS_APART]
        found.append(chance.choice(far or places))
    return tuple(found[1:])
