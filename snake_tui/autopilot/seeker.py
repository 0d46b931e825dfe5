"""The pilot for any map: the nearest thing that the mission wants and that leaves a way out."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain, islice, takewhile
from math import inf

from snake_tui.autopilot.memory import Recollection
from snake_tui.autopilot.routes import Body, Router, Stop
from snake_tui.autopilot.sight import Sight
from snake_tui.autopilot.wants import wants_of
from snake_tui.engine import AppleKind, Cell, Direction, Level
from snake_tui.engine.solo import SOLO

MOST_TARGETS_TRIED = 4
ROOM_PER_CELL = 4
CELLS_SEARCHED_A_TICK = 2000
MOST_TARGETS_AIMED_AT = 12


class Seeker:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._router = Router(level, level.terrain, level.patrols)
        self._plan: deque[Stop] = deque()
        self._expected: object = None
        self._idle_ticks = 0
        self._ticks_between_searches = 1 + level.width * level.height // CELLS_SEARCHED_A_TICK
        self._is_large = self._ticks_between_searches > 1

    def choose(self, sight: Sight) -> Direction:
        apples = tuple(sight.apples.items())
        surroundings = apples, sight.gate_cells, id(sight.terrain), sight.patrols
        if not self._plan or self._expected != (sight.snake.head, surroundings):
            self._plan = deque(self.plan(sight))
        if not self._plan:
            return sight.snake.heading
        stop = self._plan.popleft()
        self._expected = (stop.cell, surroundings)
        return stop.turn or sight.snake.heading

    def path(self) -> list[Cell]:
        return [stop.cell for stop in self._plan]

    def plan(self, sight: Sight) -> list[Stop]:
        """The route to the next target; one safe move if there is none; nothing if trapped."""
        if sight.terrain is not self._router.terrain or sight.patrols != self._router.patrols:
            self._router = Router(self._level, sight.terrain, sight.patrols)
        body = Body(list(sight.snake), sight.snake.heading, sight.owed_growth, sight.tick)
        # A search that finds nothing is the dearest, and the next would be much the same.
        tries = MOST_TARGETS_TRIED if self._idle_ticks % self._ticks_between_searches == 0 else 0
        targets = chain(islice(self._targets(sight, body), tries), self._dark_places(sight, body))
        for target in targets:
            is_last = target.cell == self._level.exit and target.cell in sight.landmarks
            if is_last or self._way_out(sight, body, target)[0]:
                self._idle_ticks = 0
                return target.route()
        self._idle_ticks += 1
        return self._bide_time(sight, body)

    def _targets(self, sight: Sight, body: Body) -> Iterator[Stop]:
        wants = wants_of(sight, self._idle_ticks)

        def ticks_until(time_ms: float) -> float:
            # What falls due is removed after a move, so the move that passes the time still counts.
            return max(1, (time_ms - sight.time_ms - 1) / self._level.tick_ms + 1)

        deadlines = {
            cell: ticks_until(apple.expires_ms)
            for cell, apple in sight.apples.items()
            if wants.has_apple(cell, apple.kind)
        } | dict.fromkeys(sight.landmarks, inf)
        gate_ticks = ticks_until(sight.gates_due_ms)
        horizon = max([*deadlines.values(), gate_ticks if wants.gate else 0])
        aims = deadlines | dict.fromkeys(sight.gate_cells if wants.gate else (), gate_ticks)
        # On a large board, searching in all directions is what would take the time.
        is_aimed = self._is_large and len(aims) <= MOST_TARGETS_AIMED_AT
        stops = self._router.explore(
            body,
            dead_ends=sight.apples,
            gates=sight.gate_cells,
            gate_ticks=gate_ticks,
            spare_ticks=1,
            soonest_end=self._estimate(aims, sight.gate_cells, gate_ticks) if is_aimed else None,
        )
        for stop in stops if is_aimed else takewhile(lambda stop: stop.ticks <= horizon, stops):
            is_bare_passage = stop.through_gate and stop.cell not in sight.apples
            if stop.ticks <= deadlines.get(stop.cell, 0) or (wants.gate and is_bare_passage):
                yield stop

    def _dark_places(self, sight: Sight, body: Body) -> Iterator[Stop]:
        """The dark places in reach. With nothing else to make for, a pilot goes to look there."""
        if isinstance(sight, Recollection) and sight.unexplored:
            stops = self._router.explore(body, dead_ends=sight.apples, gates=(), spare_ticks=1)
            yield from islice(
                (stop for stop in stops if stop.cell in sight.unexplored), MOST_TARGETS_TRIED
            )

    def _estimate(
        self, deadlines: dict[Cell, float], gates: tuple[Cell, ...], gate_ticks: float
    ) -> Callable[[Stop], float]:
        """The soonest that any target could be met in time, were there no walls."""
        level = self._level

        def distance(one: Cell, other: Cell) -> int:
            dx, dy = abs(one[0] - other[0]), abs(one[1] - other[1])
            return min(dx, level.width - dx) + min(dy, level.height - dy) if level.wrap else dx + dy

        # Each is a place to make for, by when, and the ticks from there on.
        aims = [(cell, deadline, 0) for cell, deadline in deadlines.items()]
        for gate, twin in zip(gates, reversed(gates), strict=True):
            onward = {max(0, distance(twin, cell) - 1): by for cell, by in deadlines.items()}
            aims += [(gate, min(gate_ticks, by - rest), rest) for rest, by in onward.items()]

        def soonest_end(stop: Stop) -> float:
            soonest = inf
            for cell, deadline, rest in aims:
                arrival = stop.ticks + distance(stop.cell, cell)
                if arrival <= deadline and arrival + rest < soonest:
                    soonest = arrival + rest
            return soonest

        return soonest_end

    def _bide_time(self, sight: Sight, body: Body) -> list[Stop]:
        def merit(stop: Stop) -> tuple[int, ...]:
            apple = sight.apples.get(stop.cell)
            kind = apple.kind if apple else None
            is_fatal = kind is AppleKind.POISON and sight.is_poison_fatal
            is_safe, room = self._way_out(sight, body, stop)
            is_harmless = kind is None or not kind.is_harmful
            # The long way round to the tail loosens a coil; a short snake just keeps straight.
            slack = room if len(body.cells) > 8 or not is_safe else 0
            return not is_fatal, is_safe, is_harmless, slack

        stops = self._router.explore(body, dead_ends=(), gates=sight.gate_cells)
        moves = list(takewhile(lambda stop: stop.ticks == 1, stops))
        if self._is_large and moves and all(merit(moves[0])[:3]):
            return moves[:1]  # With so much room, straight on is as good as any.
        return [max(moves, key=merit)] if moves else []

    def _way_out(self, sight: Sight, body: Body, stop: Stop) -> tuple[bool, int]:
        """Whether the snake can get back on its own trail after `stop`, and the room searched."""
        after = self._foresee(sight, body, stop)
        trail = set(after.cells)
        harmful = {cell for cell, apple in sight.apples.items() if apple.kind.is_harmful} - trail
        room, gates = 0, sight.gate_cells if self._level.drawn_gates else ()
        # One that is drawn on the map stays, and turns the snake out of a dead end.
        escapes = {
            at for at, kind in self._level.drawn_apples if kind is AppleKind.REVERSE
        } & harmful
        # Random gates may be gone when they are needed, so only the map's own count here.
        for place in self._router.explore(after, dead_ends=harmful, gates=gates):
            # A room that is both large and more than a corridor leaves time for the trail to open.
            if (
                place.cell in trail
                or place.cell in escapes
                or room > max(ROOM_PER_CELL * len(trail), 2 * place.ticks) + 10
            ):
                return True, room
            room += 1
        return False, room

    def _foresee(self, sight: Sight, body: Body, stop: Stop) -> Body:
        apple = sight.apples.get(stop.cell)
        kind = apple.kind if apple else None
        grown = min(body.owed, stop.ticks - 1)
        owed = body.owed - grown + (SOLO.settings.growth.get(kind, 0) if kind else 0)
        length = len(body.cells) + grown + min(owed, 1)
        if kind is AppleKind.POISON:
            length -= 1
        cells = [*(step.cell for step in reversed(stop.route())), *body.cells][: max(1, length)]
        heading = stop.heading
        if kind is AppleKind.REVERSE:
            cells.reverse()
            ahead = sight.terrain.ahead
            away = (way for way in Direction if [ahead(cells[0], way.opposite)] == cells[1:2])
            heading = next(away, heading.opposite)
        return Body(cells, heading, max(0, owed - 1), body.tick + stop.ticks)
