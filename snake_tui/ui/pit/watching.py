"""Whom somebody watches while they have no snake in a server's Pit."""

from snake_tui.engine import Cell
from snake_tui.engine.geometry import distance
from snake_tui.ui.pit.scene import PitScene

LINGERS_TICKS = 16  # Where the snake that was followed has died.


class Watcher:
    """Follows the nearest friend, or else the leader."""

    def __init__(self, scene: PitScene) -> None:
        self._scene = scene
        self._seen_at = scene.frame.tick if scene.crash else -LINGERS_TICKS

    def follow_somebody(self) -> set[Cell] | None:
        """Call after each frame. Gives the cells to draw, if the view has gone to another snake."""
        scene, frame = self._scene, self._scene.frame
        if scene.followed in frame.snakes:
            self._seen_at = frame.tick
        if frame.tick < self._seen_at + LINGERS_TICKS or not frame.snakes:
            return None
        friends = [seat for seat in frame.names if seat in frame.snakes]
        friends.sort(key=lambda seat: distance(frame.snakes[seat][0], scene.focus))
        self._seen_at = frame.tick
        return scene.follow([*friends, *frame.snakes][0])

    def follow_next(self) -> set[Cell]:
        """Go on through the friends, and then the leader."""
        scene, frame = self._scene, self._scene.frame
        if scene.own in frame.snakes or not frame.snakes:
            return set()
        friends = sorted(seat for seat in frame.names if seat in frame.snakes)
        seats = list(dict.fromkeys([*friends, next(iter(frame.snakes))]))
        after = seats.index(scene.followed) + 1 if scene.followed in seats else 0
        return scene.follow(seats[after % len(seats)])
