"""What would make a room unwinnable or unfair, found from its map alone."""

from snake_tui.descent import cells
from snake_tui.descent.first.contents import FIRST
from snake_tui.descent.first.gates import CLEAR_AHEAD
from snake_tui.descent.first.room_kinds import BossRoom, NumberRoom, Vault
from snake_tui.descent.generator import BOSS_DOOR, DOOR, EXITS, RUNWAY
from snake_tui.engine.geometry import DIRECTIONS, DOWN, LEFT, RIGHT, UP, moved
from tests.descent.first.staging import entered, whole_plan


def faults_of(seed, depth=1):
    """In every room of a seed, of every kind that it can be."""
    return [
        (number, kind.title, fault)
        for number in range(1, FIRST.room_count + 1)
        for kind in ([BossRoom] if FIRST.is_boss_room(number) else FIRST.rooms)
        for fault in _faults(entered(number, kind, seed=seed, plan=whole_plan(depth)).level, kind)
    ]


def _faults(level, kind):
    terrain = level.terrain
    floor = cells.floor_of(terrain)
    tracks = {cell for patrol in level.patrols for cell in patrol.route}
    ways = {
        way: cells.bits(moved(cell, way) for cell in cells.cells_in(floor)) for way in DIRECTIONS
    }
    two_open = 0
    for way in DIRECTIONS:
        two_open |= ways[way] & (ways[way.clockwise] | ways[way.opposite])
    lanes = [
        [cells.lane(terrain, (x, y), way, CLEAR_AHEAD) for y in range(2, 19)]
        for x, way in ((0, RIGHT), (24, LEFT))
    ]
    sites = [sum(len(lane) == CLEAR_AHEAD for lane in side) for side in lanes]
    checks = {
        "floor that is cut off": list(cells.rings(floor & -floor, floor))[-1] == floor,
        "a dead end": floor & ~two_open == 0,
        "a wall behind the door": len(cells.lane(terrain, DOOR, DOWN)) >= RUNWAY,
        "a wall behind the boss's": len(cells.lane(terrain, BOSS_DOOR, UP)) >= RUNWAY,
        "a blocked exit": all(terrain.is_floor(moved(cell, UP)) for wide in EXITS for cell in wide),
        "a track in a wall": all(map(terrain.is_floor, tracks)),
        "no place for gates": min(sites) >= 3,
        "too few numbers": kind is not NumberRoom
        or len(set(filter(terrain.is_floor, level.numbered))) == kind.need,
        "no place for keys": kind is not Vault or len(level.patrols) >= 2,
    }
    return [fault for fault, is_sound in checks.items() if not is_sound]
