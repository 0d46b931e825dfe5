"""Party rules: the single game's walls, gates and apples, for several snakes."""

from dataclasses import replace
from functools import lru_cache, partial

from snake_tui.engine import steps
from snake_tui.engine.events import Fate
from snake_tui.engine.floor import FreeFloor
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.rule_settings import RuleSettings, UTurn
from snake_tui.engine.starts import MATCH_RULES_VERSION, round_a_track
from snake_tui.engine.terrain import Terrain
from snake_tui.engine.world import Layer, Marker, Piece, Ruleset, World

WALLS_CLOSE_MS, RING_MS = 30_000, 3000  # Each ring is marked for as long as the one before took.


class ClosingWalls(Piece):
    """Walls that close in, ring by ring. `closing` is the ring that they take on `closing_tick`."""

    def __init__(self, level: Level) -> None:
        self.closed = self.closing = frozenset[Cell]()
        self.closing_tick = 0

    def update(self, world: World) -> None:
        if self.closing and world.tick >= self.closing_tick:
            self._close(world)
        if not self.closing and world.time_ms >= WALLS_CLOSE_MS - RING_MS:
            rings = _rings(world.level.terrain)
            self.closing = next((ring for ring in rings if not ring <= self.closed), frozenset())
            self.closing_tick = world.tick + -(-RING_MS // world.level.tick_ms)
            world.latest.changed += self.closing

    def markers(self, world: World) -> dict[Cell, Marker]:
        warning = Marker("hazard", is_pending=True, layer=Layer.UNDER_APPLES)
        return dict.fromkeys(self.closing, warning) | dict.fromkeys(self.closed, Marker("wall"))

    def _close(self, world: World) -> None:
        ring, self.closing = self.closing, frozenset()
        self.closed |= ring
        world.terrain = replace(world.terrain, walls=world.terrain.walls | ring)
        world.latest.changed += *ring, *world.gates.cells
        world.gates.shut()
        for cell in ring.intersection(world.apples):
            world.supply.eat(cell, world.time_ms)
        for contestant in world.alive:
            if contestant.snake.head in ring:
                contestant.target = contestant.snake.head
                world.eliminate(contestant, Fate.CRUSHED)


@lru_cache(8)
def _rings(terrain: Terrain) -> list[frozenset[Cell]]:
    """The floor from the outside in. Rings with none are left out."""
    rings: dict[int, set[Cell]] = {}
    for x, y in terrain.reachable:
        depth = min(x, y, terrain.width - 1 - x, terrain.height - 1 - y)
        rings.setdefault(depth, set()).add((x, y))
    return [frozenset(rings[depth]) for depth in sorted(rings)]


def _taken(world: World) -> set[Cell]:
    return {cell for contestant in world.alive for cell in contestant.snake} | world.terrain.solid


def _turn_the_dead_into_apples(world: World) -> None:
    if fallen := {cell for seat in world.just_out for cell in world.contestants[seat].snake}:
        world.add_food(sorted(fallen - _taken(world)))


def _list_the_floor_afresh(world: World) -> None:
    """Version 1 places apples on a sorted floor, where the single game keeps a running list."""
    world.supply.floor = None
    if world.time_ms >= world.supply.due_ms:
        free = world.level.terrain.reachable - _taken(world) - world.apples.keys()
        world.supply.floor = FreeFloor(free)


face_bare_floor = partial(steps.face_open_floor, counts_own_tail_as_open=False)

PARTY = Ruleset(
    name="party",
    version=MATCH_RULES_VERSION,
    settings=RuleSettings(
        snakes=range(2, 7),
        rounds_to_win=3,
        ends_with_one_left=True,
        u_turn=UTurn.IGNORED,
        dead_become_apples=True,
    ),
    starts=round_a_track,
    setup=(_list_the_floor_afresh, steps.renew),
    steps=(
        steps.aim,
        steps.judge,
        steps.advance,
        steps.after_events(steps.digest, face_bare_floor),
        steps.update_pieces,
        steps.after_events(_turn_the_dead_into_apples),
        _list_the_floor_afresh,
        steps.renew,
    ),
    pieces=(ClosingWalls,),
)
