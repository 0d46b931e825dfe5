"""One move in a room: a safe one, toward the nearest thing that is wanted."""

from snake_tui.descent import cells
from snake_tui.descent.pilot.view import RoomView
from snake_tui.engine import Direction
from snake_tui.engine.geometry import moved

DETOUR = 4  # The farthest that a pilot goes for an extra.


def best_way(view: RoomView) -> Direction:
    head, heading, body = view.body[0], view.heading, view.body
    free = view.floor & ~cells.bits(body if view.owed else body[:-1]) & ~view.solid
    threatened = view.burning | cells.bits(view.route if view.is_charged_at else view.route[:2])
    ways = (heading, heading.clockwise, heading.counter_clockwise)
    moves = {way: bit for way in ways if (bit := cells.bit(moved(head, way)) & free)}
    passable = free & ~view.unwanted & ~threatened
    beside = sum(moves.values())
    if cells.bit(head) & view.burning:
        nearest = _first_steps(passable, free, beside)
    else:
        nearest = _first_steps(view.extras, passable, beside, DETOUR)
        nearest = nearest or _first_steps(view.wanted, passable, beside)
        nearest = nearest or _first_steps(view.wanted, view.floor, beside)
    enough = min(len(body) + view.owed + 8, 80)

    def merit(way: Direction) -> tuple[int, bool, bool]:
        room = cells.space(moved(head, way), free, body[:-1], view.owed + 2, enough)
        is_escape = cells.bit(head) & view.burning and moves[way] & nearest
        return room, bool(is_escape or not moves[way] & threatened), not moves[way] & view.unwanted

    nearest_first = sorted(moves, key=lambda way: not moves[way] & nearest)
    if nearest_first and merit(nearest_first[0]) == (enough, True, True):
        return nearest_first[0]
    return max(nearest_first, key=merit, default=heading)


def _first_steps(goal: int, free: int, beside: int, most: int = cells.WIDTH * cells.HEIGHT) -> int:
    """Those of the cells `beside` the head from which the goal is nearest."""
    for _, area in zip(range(most), cells.rings(goal & free, free), strict=False):
        if area & beside:
            return area & beside
    return 0
