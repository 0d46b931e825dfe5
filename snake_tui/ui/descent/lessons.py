"""The lines that teach Descent, each at the moment when it first matters."""

from snake_tui.descent.events import Cleared, Crashed
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.room import Room
from snake_tui.descent.unlocks import FIRST_BOSS
from snake_tui.engine import AppleKind
from snake_tui.runs.attempt import Attempt
from snake_tui.translation import tr, tr_noop

SHOWN_TICKS = 30


class Lessons:
    """A run's lessons.

    Each comes once in a run, until the player has beaten a boss in an earlier one.
    """

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self._is_needed = FIRST_BOSS not in attempt.earlier.feats
        self._taught: set[str] = set()
        self._line, self._until = "", 0

    def before_start(self, room: Room) -> list[str]:
        is_first = self._is_needed and room.stage == 1
        return [tr("Your length is your health and your money")] if is_first else []

    def line(self, room: Room) -> str:
        """Ask after each tick."""
        if not self._is_needed or room.world.is_over:
            return ""
        world, now = room.world, self.attempt.run.ticks
        events, kinds = world.latest.events, {apple.kind for apple in world.apples.values()}
        urgent = {
            tr_noop("Below length 3, the run is over"): any(
                isinstance(event, Crashed) and event.seat == PLAYER for event in events
            ),
            tr_noop("Steer into the exit that you like better"): any(
                isinstance(event, Cleared) for event in events
            ),
        }
        others = {
            tr_noop("A meal opens gates. They are a short cut"): bool(world.gates.cells),
            tr_noop("Golden apples give 2, but do not stay"): AppleKind.GOLDEN in kinds,
            tr_noop("Poison takes 2 segments"): AppleKind.POISON in kinds and room.tick > 20,
            tr_noop("Every 10 segments raise your score's multiplier"): room.length >= 20,
            tr_noop("A reverse apple swaps your head and tail"): AppleKind.REVERSE in kinds,
            tr_noop("Patrols hurt only your head"): bool(world.level.patrols),
        }
        for lesson, is_due in (urgent | (others if now >= self._until else {})).items():
            if is_due and lesson not in self._taught:
                self._taught.add(lesson)
                self._line, self._until = tr(lesson), now + SHOWN_TICKS
                break
        return self._line if now < self._until else ""
