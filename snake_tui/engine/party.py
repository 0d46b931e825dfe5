"""Party rules: the single game's walls, gates and apples, for several snakes."""

from functools import lru_cache

from snake_tui.engine.apples import unfair_cells
from snake_tui.engine.floor import FreeFloor
from snake_tui.engine.game import GROWTH_OF, MIN_LENGTH
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import AppleKind
from snake_tui.engine.match import Contestant, Fate, Match, Rules, advance, aim, longest
from snake_tui.engine.terrain import Terrain

WALLS_CLOSE_MS, RING_MS = 30_000, 3000  # Each ring is marked for as long as the one before took.


def _feed(match: Match) -> None:
    """A growing snake's tail stays where it is on the very tick of its meal."""
    for each in match.alive:
        apple = match.apples.get(each.target)
        each.ate = apple.kind if apple else None
        each.grows |= each.ate in GROWTH_OF


def _judge(match: Match) -> None:
    alive = match.alive
    verdicts = [(each, _verdict(match, each, alive)) for each in alive]
    for each, verdict in verdicts:
        if verdict:
            each.ate = None
            match.eliminate(each, *verdict)


def _verdict(
    match: Match, each: Contestant, alive: list[Contestant]
) -> tuple[Fate, Contestant | None] | None:
    target, others = each.target, [other for other in alive if other is not each]
    if not _is_open(match, target):
        return Fate.WALL, None
    # Two heads meet in one cell, or by changing places.
    swapping = [it for it in others if (it.target, it.snake.head) == (each.snake.head, target)]
    meeting = [it for it in others if it.target == target or it in swapping]
    for other in alive:
        is_solid = match.level.solid_tail and target in other.snake
        if other not in swapping and (is_solid or other.will_cover(target)):
            return (Fate.SELF, None) if other is each else (Fate.BODY, other)
    rival = longest(meeting)
    return (Fate.HEAD, rival) if rival and rival.length >= each.length else None


def _is_open(match: Match, cell: Cell) -> bool:
    return match.level.terrain.is_floor(cell) and cell not in match.closed


def _digest(match: Match) -> None:
    """Growth was taken on trust when the snake moved, so only now is it paid for."""
    eaters = [each for each in match.alive if each.ate]
    for each in eaters:
        match.supply.eat(each.snake.head, match.time_ms)
        each.owed += GROWTH_OF.get(each.ate, 0) if each.ate else 0
        if each.ate is AppleKind.POISON:
            each.snake.shrink()
            if len(each.snake) < MIN_LENGTH:
                match.eliminate(each, Fate.POISON)
    for each in eaters:
        if each.ate is AppleKind.REVERSE:
            each.snake.reverse()
            _face_open_floor(match, each)


def _face_open_floor(match: Match, each: Contestant) -> None:
    snake = each.snake
    for way in (snake.heading, snake.heading.clockwise, snake.heading.counter_clockwise):
        cell = match.level.terrain.landing(snake.head, way, match.gates.cells)[0]
        if _is_open(match, cell) and not any(cell in other.snake for other in match.alive):
            snake.heading = way
            return


@lru_cache(8)
def _rings(terrain: Terrain) -> list[frozenset[Cell]]:
    """The floor from the outside in. Rings with none are left out."""
    rings: dict[int, set[Cell]] = {}
    for x, y in terrain.reachable:
        depth = min(x, y, terrain.width - 1 - x, terrain.height - 1 - y)
        rings.setdefault(depth, set()).add((x, y))
    return [frozenset(rings[depth]) for depth in sorted(rings)]


def _close_walls(match: Match) -> None:
    tick_ms = match.level.tick_ms
    if match.closing and match.tick >= match.closing_tick:
        match.closed |= match.closing
        for cell in match.closing.intersection(match.apples):
            match.supply.eat(cell, match.time_ms)
        for each in match.alive:
            if each.snake.head in match.closing:
                each.target = each.snake.head
                match.eliminate(each, Fate.CRUSHED)
        match.closing = frozenset()
        match.gates.shut()
    if not match.closing and match.time_ms >= WALLS_CLOSE_MS - RING_MS:
        rings = _rings(match.level.terrain)
        match.closing = next((ring for ring in rings if not ring <= match.closed), frozenset())
        match.closing_tick = match.tick + -(-RING_MS // tick_ms)


def _restock(match: Match) -> None:
    """The dead turn into apples, and whatever is due comes."""
    snakes, supply, terrain = (
        [each.snake for each in match.alive],
        match.supply,
        match.level.terrain,
    )
    covered = {cell for snake in snakes for cell in snake}
    fallen = {cell for seat in match.just_out for cell in match.contestants[seat].snake}
    match.add_food(sorted(fallen - covered - match.closed))
    if match.time_ms >= match.gates.due_ms:
        match.gates.renew(match.time_ms, *snakes)
    if match.time_ms >= supply.due_ms:
        supply.floor = FreeFloor(terrain.reachable - covered - match.closed - match.apples.keys())
        supply.renew(match.time_ms, lambda: unfair_cells(terrain, match.gates.cells, snakes))


PARTY = Rules(
    "party",
    (aim, _feed, _judge, advance, _digest, _close_walls, _restock),
    rounds_to_win=3,
    has_health=False,
    setup=(_restock,),
)
