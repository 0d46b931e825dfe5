"""The showing of a Descent's lessons, each at the moment when it first matters."""

from snake_tui.descent.readouts import TAUGHT
from snake_tui.descent.room import Room
from snake_tui.runs.attempt import Attempt
from snake_tui.translation import tr

SHOWN_TICKS, GAP_TICKS = 26, 14


class Lessons:
    """A run's lessons, one at a time. Each comes once in a run, until a floor has been cleared."""

    def __init__(self, attempt: Attempt, action_key: str) -> None:
        self.attempt, self._action_key = attempt, action_key
        self._is_needed = TAUGHT not in attempt.earlier.feats
        self._taught: set[str] = set()
        self._line, self._until = "", 0

    def before_start(self, room: Room) -> list[str]:
        is_first = self._is_needed and room.stage == 1
        return [tr("Your length is your health and your money")] if is_first else []

    def advance(self, room: Room) -> str:
        """Move on to the lesson that is due, and give the line to show. Call after each tick."""
        if not self._is_needed or room.world.is_over:
            return ""
        now = self.attempt.run.ticks
        is_gap_over = now >= self._until + GAP_TICKS
        for text, is_urgent in room.lessons(self._action_key):
            if text not in self._taught and (is_urgent or is_gap_over):
                self._taught.add(text)
                self._line, self._until = text, now + SHOWN_TICKS
                break
        return self._line if now < self._until else ""
