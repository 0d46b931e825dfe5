"""The pilot for open boards with even sides: short paths that always leave a full tour."""

from __future__ import annotations

from collections import deque
from heapq import heappop, heappush
from itertools import pairwise

from snake_tui.autopilot.lanes import NO_SIDE, Lanes
from snake_tui.autopilot.open_floor import OpenFloor
from snake_tui.autopilot.sight import Sight
from snake_tui.engine import Cell, Direction, Level
from snake_tui.engine.geometry import direction_between

# Paths that hug the body and the walls leave the floor in one piece, and later paths short.
EXPOSURE_COST = 0.03
STEPS_BETWEEN_SEARCHES = 4


class Filler:
    def __init__(self, lanes: Lanes) -> None:
        self._lanes = lanes
        self._plan: deque[int] = deque()
        self._tour: dict[int, int] = {}

    @classmethod
    def fitting(cls, level: Level, area: OpenFloor) -> Filler | None:
        """A pilot whose lanes the starting snake already keeps, if there is one."""
        if area.width % 2 or area.height % 2 or (level.apples and level.apples.count > 1):
            return None
        behind = level.terrain.ahead(level.snake[0], level.heading.opposite)
        for mirrored in (False, True):
            lanes = Lanes(area, mirrored=mirrored)
            body = [lanes.index[cell] for cell in reversed(level.snake)]
            may_reverse = any(lanes.cells[move.target] == behind for move in lanes.moves[body[-1]])
            if lanes.can_tour(body) and not may_reverse:
                return cls(lanes)
        return None

    def choose(self, sight: Sight) -> Direction:
        lanes = self._lanes
        if not self._plan:
            body = [lanes.index[cell] for cell in sight.snake][::-1]
            apple = next((lanes.index[cell] for cell in sight.apples), None)
            path = self._search(body, apple) if apple is not None else None
            if path:
                self._tour = {}
            self._plan.extend(path or self._along_tour(body, apple))
        return direction_between(sight.snake.head, lanes.cells[self._plan.popleft()])

    def path(self) -> list[Cell]:
        return [self._lanes.cells[index] for index in self._plan]

    def _search(self, body: list[int], apple: int) -> list[int] | None:
        """A* along the lanes. `body` runs from the tail, so an index is the tick it is left on.

        Only the snake that arrives must keep the rule, since nothing grows on the way: what the
        tail will have let go of by then is no obstacle.
        """
        lanes = self._lanes
        held = [-1] * len(lanes.cells)
        touched = [-1] * lanes.count
        for age, cell in enumerate(body):
            held[cell] = touched[lanes.block[cell]] = touched[lanes.corner[cell]] = age
        for age, cell in enumerate(body[:-1]):
            touched[lanes.side[cell]] = age

        head, (apple_x, apple_y) = body[-1], lanes.cells[apple]
        previous: dict[int, int] = {}
        # `own` has a bit for each post and side that the path itself has used.
        own = 1 << NO_SIDE | 1 << lanes.block[head] | 1 << lanes.corner[head]
        queue = [(0.0, 0.0, 0, head, head, own)]
        while queue:
            _, exposure, ticks, cell, before, own = heappop(queue)
            if cell in previous:
                continue
            previous[cell] = before
            if cell == apple:
                path = [apple]
                while previous[path[-1]] != head:
                    path.append(previous[path[-1]])
                return path[::-1]
            side = lanes.side[cell]
            for target, post in lanes.moves[cell]:
                if target in previous or held[target] >= ticks:
                    continue
                x, y = lanes.cells[target]
                arrival = ticks + abs(x - apple_x) + abs(y - apple_y)
                side_is_new = not own >> side & 1 and touched[side] < arrival
                if side_is_new and (own >> post & 1 or touched[post] >= arrival):
                    continue
                open_sides = sum(held[beside] < arrival for beside in lanes.neighbours[target])
                cost, used = exposure + EXPOSURE_COST * open_sides, own | 1 << side | 1 << post
                heappush(queue, (arrival + cost, cost, ticks + 1, target, cell, used))
        return None

    def _along_tour(self, body: list[int], apple: int | None) -> list[int]:
        """A few steps of a full tour. It is kept until a path is found, so it meets the apple."""
        self._tour = self._tour or self._complete_tour(body)
        path = [self._tour[body[-1]]]
        while len(path) < STEPS_BETWEEN_SEARCHES and apple is not None and path[-1] != apple:
            path.append(self._tour[path[-1]])
        return path

    def _complete_tour(self, body: list[int]) -> dict[int, int]:
        """Each cell's successor in a tour that runs along the body."""
        lanes = self._lanes
        is_open = {lanes.side[a]: lanes.block[a] != lanes.block[b] for a, b in pairwise(body)}
        leader = list(range(lanes.count))

        def root(block: int) -> int:
            while leader[block] != block:
                leader[block] = leader[leader[block]]
                block = leader[block]
            return block

        guards = [cell for cell, side in enumerate(lanes.side) if side != NO_SIDE]
        for cell in sorted(guards, key=lambda cell: not is_open.get(lanes.side[cell], False)):
            near, far = root(lanes.block[cell]), root(lanes.moves[cell][1].post)
            if is_open.setdefault(lanes.side[cell], near != far):
                leader[near] = far
        return {
            cell: moves[1 if is_open.get(lanes.side[cell]) else 0].target
            for cell, moves in enumerate(lanes.moves)
        }
