"""A patrol with no track, which makes for the head."""

from collections.abc import Iterable

from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import (
    DIRECTIONS,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Direction,
    distance,
    moved,
)
from snake_tui.engine.level import Level
from snake_tui.engine.terrain import Terrain
from snake_tui.engine.twists.stones import Stones
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.engine.twists.twist import Twist, tr_noop
from snake_tui.engine.twists.ways import board_of, rings_between
from snake_tui.engine.world import Layer, Marker, World


class Hunter(Twist):
    """It takes a shortest way to the head. If it knows of none, it steps straight toward it.

    It keeps to a way round something unless it finds a shorter or a direct one. Otherwise a head
    that circles behind a wall would send it from one end toward the other for ever.
    A search costs more the farther it goes, so from afar it searches less often.
    """

    name, title = "hunter", tr_noop("Hunter")
    line = tr_noop("A slow hunter makes for your head. Your body keeps it off.")
    shows = ("hunter",)

    def __init__(self, level: Level, tuning: TwistTuning) -> None:
        super().__init__(level, tuning)
        floor = sorted(level.terrain.reachable)
        self._cell = max(floor, key=lambda cell: distance(cell, level.snake[0]))
        self._way: tuple[Cell, ...] = ()
        self._steps_to_search = 0

    def catches(self, world: World, contestant: Contestant) -> Fate | None:
        return Fate.HUNTED if contestant.target == self._cell else None

    def update(self, world: World) -> None:
        if world.tick % self.tuning.hunter_ticks_a_step or not (world.tick and world.alive):
            return
        own = world.alive[0]
        head = own.snake.head
        for cell in self._next_cells(world, head):
            if cell == head or world.is_free(cell):
                world.latest.changed += self._cell, cell
                self._cell = cell
                break
        if self._cell == head:
            own.target = head
            world.eliminate(own, Fate.HUNTED)

    def lights(self, world: World) -> Iterable[Cell]:
        return (self._cell,)

    def markers(self, world: World) -> dict[Cell, Marker]:
        return {self._cell: Marker("hunter", layer=Layer.OVER_SNAKES)}

    def _next_cells(self, world: World, head: Cell) -> list[Cell]:
        """Where it would like to step, the best first."""
        if self.tuning.hunter_finds_way:
            if self._way and not world.is_free(self._way[0]):
                self._way, self._steps_to_search = (), 0
            if not self._steps_to_search:
                self._search(world, head)
            self._steps_to_search -= 1
        if not self._way:
            return [moved(self._cell, way) for way in _toward(self._cell, head)]
        cell, self._way = self._way[0], self._way[1:]
        return [cell]

    def _search(self, world: World, head: Cell) -> None:
        board, stones = board_of(world.terrain), world.piece(Stones)
        blocked = (*world.alive[0].snake, *(stones.markers(world) if stones else ()))
        *nearer, last = rings_between(board, head, self._cell, blocked)
        steps, own_bit = max(1, len(nearer) // self.tuning.hunter_way_part), board.bit(self._cell)
        if last & own_bit:
            if len(nearer) == board.distance(own_bit, board.bit(head)):  # Nothing to go round.
                self._way = self._way_through(world, nearer[-steps:], head)
            elif not self._way or len(nearer) <= len(self._way):
                self._way = self._way_through(world, nearer, head)
        self._steps_to_search = min(steps, len(self._way)) if self._way else steps

    def _way_through(self, world: World, rings: list[int], head: Cell) -> tuple[Cell, ...]:
        """A step into each of these rings round the head, from the widest."""
        terrain, board, cell, cells = world.terrain, board_of(world.terrain), self._cell, []
        for ring in reversed(rings):
            best_ways = _toward(cell, _as_seen_from(cell, head, terrain))
            beside = (terrain.ahead(cell, way) for way in (*best_ways, *DIRECTIONS))
            cell = next(onward for onward in beside if board.bit(onward) & ring)
            cells.append(cell)
        return tuple(cells)


def _as_seen_from(cell: Cell, head: Cell, terrain: Terrain) -> Cell:
    """Where the head seems to be: off the board, if it is nearer across an edge that wraps."""
    if not terrain.wrap:
        return head
    (x, y), width, height = head, terrain.width, terrain.height
    return x + width * round((cell[0] - x) / width), y + height * round((cell[1] - y) / height)


def _toward(cell: Cell, head: Cell) -> tuple[Direction, Direction]:
    """The way along the axis on which the head is farther, and then along the other."""
    dx, dy = head[0] - cell[0], head[1] - cell[1]
    across, along = RIGHT if dx > 0 else LEFT, DOWN if dy > 0 else UP
    return (across, along) if abs(dx) > abs(dy) else (along, across)
