"""The pilot for twisted rules. It knows none of them: it tries its moves out on the engine."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from snake_tui.autopilot.memory import Recollection
from snake_tui.autopilot.sight import Sight
from snake_tui.autopilot.wants import Wants, wants_of
from snake_tui.engine import Cell, Direction, Game, Status
from snake_tui.engine.events import Ate, PassedGate, Unlocked, Won
from snake_tui.engine.geometry import DIRECTIONS, rectangle
from snake_tui.engine.terrain import Terrain

# The work of one plan, in moves that are tried.
MOVES_TO_FIND_A_TARGET, MOVES_TO_FIND_AN_ESCAPE, MOST_TARGETS_TRIED = 500, 250, 4
SPARE_TICKS = 12  # An escape lasts for the snake's length, and so much longer.
LONGEST_ESCAPE, ENOUGH_ROOM = 150, 40
PATIENCE, LONG_SEARCH = 4, 4  # After so many searches have failed, one takes so much longer.
NEAR = 4
WAITING_TICKS = 3  # With no target in reach, until the next search.
HASTE = 1.2  # Above 1, a search finds a route that is nearly the shortest with far less work.


class _Aim(NamedTuple):
    """What a plan is for. `places` are worth reaching, though nothing happens there."""

    wants: Wants
    landmarks: list[Cell]
    places: frozenset[Cell]

    def cells(self, game: Game) -> frozenset[Cell]:
        apples = (at for at, apple in game.apples.items() if self.wants.has_apple(at, apple.kind))
        gates = game.gate_cells if self.wants.gate else ()
        return self.places.union(apples, self.landmarks, gates)

    def is_reached(self, game: Game) -> bool:
        for event in game.world.latest.events:
            if isinstance(event, Ate) and self.wants.has_apple(event.cell, event.kind):
                return True
            if isinstance(event, Unlocked | Won) or (
                self.wants.gate and isinstance(event, PassedGate)
            ):
                return True
        return game.snake.head in self.places


class Lookahead:
    """A plan is a route to a target, and then an escape that shows the route to be safe."""

    def __init__(self) -> None:
        self._moves: list[Direction] = []
        self._until_next_plan = self._idle_ticks = self._failures = 0
        self._aim: _Aim | None = None  # None, if the plan only passes the time.
        self._cells: list[Cell] = []

    def choose(self, sight: Sight) -> Direction:
        game = sight.imagined()
        if game.status is not Status.PLAYING:
            return sight.snake.heading
        if not (self._until_next_plan > 0 and self._still_works(game)):
            self._plan(sight, game)
            self._still_works(game)
        self._until_next_plan -= 1
        self._idle_ticks = 0 if self._aim else self._idle_ticks + 1
        return self._moves.pop(0) if self._moves else sight.snake.heading

    def path(self) -> list[Cell]:
        return self._cells[1:]

    def route(self, sight: Sight) -> list[Cell]:
        """The cells that it would visit from here, asked once after each tick."""
        self.choose(sight)
        return self._cells

    def _still_works(self, start: Game) -> bool:
        """Play the plan through, and note the cells of its route."""
        game, self._cells = start.copy(), []
        for move in self._moves:
            game.play(move)
            if len(self._cells) < self._until_next_plan:
                self._cells.append(game.snake.head)
                is_end = len(self._cells) == self._until_next_plan
                if is_end and self._aim and not self._aim.is_reached(game):
                    return False
            if game.status is not Status.PLAYING:
                return game.status is Status.WON
        return bool(self._moves)

    def _plan(self, sight: Sight, game: Game) -> None:
        aim = _Aim(wants_of(sight, self._idle_ticks), sight.landmarks, frozenset())
        if isinstance(sight, Recollection) and not aim.cells(game):
            aim = aim._replace(places=frozenset(sight.unexplored))
        if self._adopt_route(game, aim):
            self._failures = 0
            return
        self._failures += 1
        if self._adopt_route(game, _part_way(game, aim)):
            return
        escape, is_safe = _escape(game)
        self._aim, self._until_next_plan = None, 1
        if is_safe or not self._still_works(game) or len(escape) > len(self._moves):
            self._moves, self._until_next_plan = escape, WAITING_TICKS if is_safe else 1

    def _adopt_route(self, game: Game, aim: _Aim) -> bool:
        is_baffled = self._failures % PATIENCE == PATIENCE - 1
        work = MOVES_TO_FIND_A_TARGET * (LONG_SEARCH if is_baffled else 1)
        for route, there in islice(_routes(game, aim, work), MOST_TARGETS_TRIED):
            escape, is_safe = _escape(there)
            if is_safe:
                self._moves, self._until_next_plan, self._aim = route + escape, len(route), aim
                return True
        return False


def _part_way(game: Game, aim: _Aim) -> _Aim:
    """A place half way to a far target that cannot be had yet. From there, more may be seen."""
    distances = _distances(game.terrain, game.gate_cells, aim.cells(game))
    half = distances.get(game.snake.head, 0) // 2
    places = frozenset(cell for cell, far in distances.items() if far == half >= NEAR)
    return _Aim(Wants(set(), set(), gate=False), [], places)


def _ways(game: Game) -> tuple[Direction, ...]:
    """Straight on first, so that routes bend as little as they may."""
    heading = game.snake.heading
    return heading, heading.clockwise, heading.counter_clockwise


def _landing(game: Game, way: Direction) -> Cell:
    return game.terrain.landing(game.snake.head, way, game.gate_cells)[0]


def _after(game: Game, move: Direction) -> Game:
    twin = game.copy()
    twin.play(move)
    return twin


def _routes(start: Game, aim: _Aim, work: int) -> Iterator[tuple[list[Direction], Game]]:
    """Routes to the aim, each with the game at its end. A move is tried only in its turn."""
    waiting: list[tuple[float, int, Game, list[Direction]]] = []
    order, seen = count(), set()

    def branch(game: Game, route: list[Direction]) -> None:
        distances = _distances(game.terrain, game.gate_cells, aim.cells(game))
        for way in _ways(game):
            ahead = game.terrain.ahead(game.snake.head, way)
            if (far := distances.get(ahead, distances.get(_landing(game, way)))) is not None:
                heappush(waiting, (len(route) + HASTE * far, next(order), game, [*route, way]))

    branch(start, [])
    for _ in range(work):
        if not waiting:
            return
        *_, before, route = heappop(waiting)
        game = _after(before, route[-1])
        if game.status is Status.DEAD:
            continue
        if aim.is_reached(game):
            yield route, game
        elif (place := (game.snake.head, game.snake.heading)) not in seen:
            seen.add(place)
            branch(game, route)


@lru_cache(64)
def _distances(
    terrain: Terrain, gates: tuple[Cell, ...], targets: Iterable[Cell]
) -> dict[Cell, int]:
    """About how many moves each cell is from a target, going by the walls and the gates alone."""
    distances, neighbours = dict.fromkeys(targets, 0), _neighbours(terrain, gates)
    frontier = deque(sorted(distances))
    while frontier:
        cell = frontier.popleft()
        for beside in neighbours.get(cell, ()):
            if beside not in distances:
                distances[beside] = distances[cell] + 1
                frontier.append(beside)
    return distances


@lru_cache(8)
def _neighbours(terrain: Terrain, gates: tuple[Cell, ...]) -> dict[Cell, list[Cell]]:
    """The floor that is one move from each cell."""
    return {
        cell: [
            at for way in DIRECTIONS if terrain.is_floor(at := terrain.landing(cell, way, gates)[0])
        ]
        for cell in rectangle(terrain.width, terrain.height)
    }


def _escape(start: Game) -> tuple[list[Direction], bool]:
    """The longest line of moves that was found to survive, and whether it is long enough."""
    needed = min(LONGEST_ESCAPE, len(start.snake) + SPARE_TICKS)
    longest: list[Direction] = []
    if start.status is Status.WON:
        return longest, True
    waiting, seen = [[way] for way in _best_last(start)], set()
    game, work = start.copy(), 0
    while waiting and work < MOVES_TO_FIND_AN_ESCAPE:
        *before, move = line = waiting.pop()
        if game.tick != start.tick + len(before):  # Going back is rare, so no copies are kept.
            game, work = start.copy(), work + len(before) // 10
            for earlier in before:
                game.play(earlier)
        game.play(move)
        place, work = (game.snake.head, game.snake.heading, len(line)), work + 1
        if game.status is Status.DEAD or place in seen:
            continue
        if game.status is Status.WON or len(line) >= needed:
            return line, True
        seen.add(place)
        longest = max(longest, line, key=len)
        waiting += ([*line, way] for way in _best_last(game))
    return longest, False


def _best_last(game: Game) -> list[Direction]:
    """The moves that look open, ordered by the room behind each, and then toward the middle."""
    snake, terrain = game.snake, game.terrain
    neighbours, enough = _neighbours(terrain, game.gate_cells), min(ENOUGH_ROOM, len(snake) + 2)
    landings = {way: _landing(game, way) for way in _ways(game)}
    ways = [way for way, at in landings.items() if at == snake.tail or game.world.is_free(at)]

    def merit(way: Direction) -> tuple[int, float]:
        (x, y), room, seen = landings[way], [landings[way]], {landings[way]}
        off_middle = abs(x - terrain.width / 2) + abs(y - terrain.height / 2)
        for cell in room:
            if len(room) >= enough or cell == snake.tail:
                return enough, -off_middle
            for beside in neighbours[cell]:
                if beside not in seen and (beside == snake.tail or beside not in snake):
                    seen.add(beside)
                    room.append(beside)
        return len(room), -off_middle

    return sorted(ways, key=merit) if len(ways) > 1 else ways
