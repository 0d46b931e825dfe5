"""One move in a room: a safe one, toward the nearest thing that is wanted."""

from snake_tui.descent import cells
from snake_tui.descent.pilot.view import RoomView
from snake_tui.engine import Cell, Direction
from snake_tui.engine.patrols import is_caught

FAR = 70
DETOUR = 7  # The farthest that a pilot goes for an extra.
LEAD = 3  # The moves by which a pilot wants to be on a boss's route before the boss.


def best_way(view: RoomView) -> Direction:
    head, heading, body = view.body[0], view.heading, view.body
    solid = cells.bits(body if view.owed else body[:-1]) | view.rival
    free = cells.floor_of(view.terrain) & ~solid
    threatened = cells.bits(view.route if view.is_charged_at else view.route[:2])
    moves = {
        way: view.terrain.landing(head, way, view.gates)[0]
        for way in (heading, heading.clockwise, heading.counter_clockwise)
    }
    moves = {way: cell for way, cell in moves.items() if cells.bit(cell) & free}
    wanted = view.wanted | _ambush(view)
    passable, distances = free & ~view.harmful & ~threatened, dict[Direction, int]()
    for way, cell in moves.items():
        most = min(distances.values(), default=FAR) + 3
        distances[way] = _distance(view, way, cell, wanted, passable, most) if wanted else 0
    enough = min(len(body) + view.owed + 8, 80)

    def merit(way: Direction) -> tuple[int, ...]:
        cell = moves[way]
        room = cells.space(cell, free & ~view.harmful, body[:-1], view.owed + 2, enough)
        is_caught_soon = is_caught(view.patrols, head, cell, view.tick + 1)
        is_close = is_caught(view.patrols, cell, cell, view.tick + 2)
        its = cells.bit(cell)
        return room, not is_caught_soon, not its & threatened, not its & view.harmful, not is_close

    nearest_first = sorted(moves, key=distances.__getitem__)
    if nearest_first and merit(nearest_first[0]) == (enough, True, True, True, True):
        return nearest_first[0]
    best = max(nearest_first, key=merit, default=heading)
    is_shut_in = not moves or merit(best)[0] < enough
    return heading.opposite if view.can_reverse and is_shut_in and not view.owed else best


def _ambush(view: RoomView) -> int:
    """The cells of a boss's route that the snake can lie across in time."""
    if view.is_charged_at:
        return 0
    head, length = view.body[0], len(view.body)
    if any(cell in view.body[: length - n] for n, cell in enumerate(view.route[:length])):
        return 0  # It already does.
    return cells.bits(
        cell for n, cell in enumerate(view.route) if LEAD <= n - cells.distance(head, cell) < length
    )


def _distance(view: RoomView, way: Direction, cell: Cell, wanted: int, free: int, most: int) -> int:
    """The moves to the nearest thing wanted, by way of `cell`, as the tail makes room."""
    if cells.bit(view.terrain.ahead(view.body[0], way)) & (wanted | view.extras):
        return 0
    area, free, leaving = (
        cells.bit(cell),
        free | (wanted | view.extras) & ~view.rival,
        len(view.body) + view.owed - 1,
    )
    wanted &= ~cells.bits(view.body)
    for steps in range(1, most):
        leaving -= 1
        if 0 <= leaving < len(view.body):
            free |= cells.bit(view.body[leaving])
        area |= cells.spread(area) & free
        if area & wanted or (area & view.extras and steps < DETOUR):
            return steps
    return most
