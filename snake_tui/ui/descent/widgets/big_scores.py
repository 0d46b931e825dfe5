"""Which of a room's scores are large enough to cheer."""

from snake_tui.descent.room import Room

TIMES_THE_USUAL = 3
LEAST_POINTS = 500
LEAST_TO_COMPARE = 3  # Moves that have scored in the room.
TICKS_APART = 24


class BigScores:
    """A big score is one move's, and is far above the usual one, however strong the cards are."""

    def __init__(self, score: int) -> None:
        self._score_at_first = self._score = score
        self._scoring_moves = 0
        self._quiet_until = self._tick = 0

    def follow(self, room: Room) -> int:
        """The points of the latest move if they are big, and otherwise 0."""
        points, earlier = room.score - self._score, self._score - self._score_at_first
        compared, self._score = self._scoring_moves, room.score
        is_one_move, self._tick = room.tick == self._tick + 1, room.tick  # Fast play skips some.
        if points <= 0 or not is_one_move:
            return 0
        self._scoring_moves += 1
        if compared < LEAST_TO_COMPARE or room.tick < self._quiet_until:
            return 0
        if points < max(LEAST_POINTS, TIMES_THE_USUAL * earlier / compared):
            return 0
        self._quiet_until = room.tick + TICKS_APART
        return points
