"""Shortest routes on any map, knowing that the body moves on and that gates do not last."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Container, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from snake_tui.engine import Cell, Direction, Level
from snake_tui.engine.geometry import OPPOSITE
from snake_tui.engine.patrols import Patrol, is_caught
from snake_tui.engine.terrain import Terrain


class Stop(NamedTuple):
    """The end of a route, `ticks` moves long, that goes back through `previous`."""

    cell: Cell
    heading: Direction
    ticks: int = 0
    turn: Direction | None = None
    through_gate: bool = False
    previous: Stop | None = None

    def route(self) -> list[Stop]:
        stops, stop = [], self
        while stop.previous:
            stops.append(stop)
            stop = stop.previous
        return stops[::-1]


class Body(NamedTuple):
    """A snake, real or foreseen: its cells from the head, the growth to come, and when."""

    cells: Sequence[Cell]
    heading: Direction
    owed: int
    tick: int


class _MostPromisingFirst:
    def __init__(self, soonest_end: Callable[[Stop], float]) -> None:
        self._soonest_end = soonest_end
        self._heap: list[tuple[float, int, int, Stop]] = []
        self._order = count()

    def __bool__(self) -> bool:
        return bool(self._heap)

    def append(self, stop: Stop) -> None:
        if (end := self._soonest_end(stop)) < inf:
            heappush(self._heap, (end, -stop.ticks, next(self._order), stop))

    def popleft(self) -> Stop:
        return heappop(self._heap)[-1]


class Router:
    def __init__(self, level: Level, terrain: Terrain, patrols: tuple[Patrol, ...]) -> None:
        self._level = level
        self.terrain, self.patrols = terrain, patrols
        self._tracks = {cell for patrol in patrols for cell in patrol.route}
        self._ways: dict[tuple[Cell, Direction], list[tuple[Direction, Cell, bool]]] = {}

    def explore(
        self,
        body: Body,
        *,
        dead_ends: Container[Cell],
        gates: Sequence[Cell],
        gate_ticks: float = inf,
        spare_ticks: int = 0,
        soonest_end: Callable[[Stop], float] | None = None,
    ) -> Iterator[Stop]:
        """Every place in reach, nearest first. No route goes on from a cell in `dead_ends`.

        Given the `soonest_end` of a route through each stop, the search is A*: it goes on from the
        soonest, and never from an infinite one. A route misses each patrol by `spare_ticks`.
        """
        terrain = self.terrain
        delay = body.owed + len(body.cells) + (1 if self._level.solid_tail else 0)
        free_at = {cell: delay - index for index, cell in enumerate(body.cells)}
        seen: set[Cell] = set()
        frontier = deque[Stop]() if soonest_end is None else _MostPromisingFirst(soonest_end)
        frontier.append(Stop(body.cells[0], body.heading))
        while frontier:
            stop = frontier.popleft()
            ticks = stop.ticks + 1
            for turn, cell, is_floor in self._ways_on(stop.cell, stop.heading):
                heading = turn
                if not is_floor:
                    if cell not in gates or ticks > gate_ticks:
                        continue
                    cell, heading, _ = terrain.landing(stop.cell, turn, gates)
                if ticks < free_at.get(cell, 0):
                    continue
                if cell in self._tracks and any(
                    is_caught(self.patrols, stop.cell, cell, body.tick + ticks + by)
                    for by in range(-spare_ticks, spare_ticks + 1)
                ):
                    continue
                if cell not in seen:
                    seen.add(cell)
                    onward = Stop(cell, heading, ticks, turn, not is_floor, stop)
                    if cell not in dead_ends:
                        frontier.append(onward)
                    yield onward
                elif not is_floor:
                    # No short cut, but a mission may want the passage itself.
                    onward = Stop(cell, heading, ticks, turn, True, stop)
                    if all(earlier.cell != cell for earlier in stop.route()):
                        yield onward

    def _ways_on(self, cell: Cell, heading: Direction) -> list[tuple[Direction, Cell, bool]]:
        """Straight on first, so that routes bend as little as they may."""
        ways = self._ways.get((cell, heading))
        if ways is None:
            terrain, side = self.terrain, heading.clockwise
            targets = [(way, terrain.ahead(cell, way)) for way in (heading, side, OPPOSITE[side])]
            ways = [(way, target, terrain.is_floor(target)) for way, target in targets]
            self._ways[cell, heading] = ways
        return ways
