"""The lines that teach Descent, each at the moment when it first matters."""

from snake_tui.descent.events import Cleared, Crashed, Gnawed
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.room import Room
from snake_tui.descent.second import combat
from snake_tui.descent.second.critters import Critters, Species
from snake_tui.descent.second.flames import Flames
from snake_tui.descent.second.room import SecondRoom
from snake_tui.descent.unlocks import TAUGHT
from snake_tui.engine import AppleKind
from snake_tui.runs.attempt import Attempt
from snake_tui.translation import tr, tr_noop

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

    def line(self, room: Room) -> str:
        """Ask after each tick."""
        if not (self._is_needed and isinstance(room, SecondRoom)) or room.world.is_over:
            return ""
        now = self.attempt.run.ticks
        lessons = _urgent(room) | (_others(room) if now >= self._until + GAP_TICKS else {})
        for lesson, is_due in lessons.items():
            if is_due and lesson not in self._taught:
                self._taught.add(lesson)
                action = tr(room.breed.action.title)
                self._line = tr(lesson, key=self._action_key, action=action)
                self._until = now + SHOWN_TICKS
                break
        return self._line if now < self._until else ""


def _urgent(room: SecondRoom) -> dict[str, bool]:
    happened = {type(event) for event in room.world.latest.events if event.seat == PLAYER}
    return {
        tr_noop("Below length 3, the run is over"): Crashed in happened,
        tr_noop("Steer into the exit that you like better"): Cleared in happened,
        tr_noop("Beetles gnaw your body. Crush them with your head"): Gnawed in happened,
        tr_noop("The dots are about to burn"): bool(Flames.of(room.world).lit),
    }


def _others(room: SecondRoom) -> dict[str, bool]:
    world, near = room.world, combat.foes_near(room.world, room.snake.head, 5)
    herd, kinds = Critters.of(world).at, {apple.kind for apple in world.apples.values()}
    species = {herd[cell].species for cell in near if cell in herd}
    return {
        tr_noop("Pots break, and may hold an apple"): Species.POT in species,
        tr_noop("Mice flee, but they are a meal"): Species.MOUSE in species,
        tr_noop("Quick meals make a chain, which multiplies"): room.tally.chain > 2,
        tr_noop("Golden apples give 2, but do not stay"): AppleKind.GOLDEN in kinds,
        tr_noop("Press {key}: {action}"): room.stage > 1 and Species.BEETLE in species,
        tr_noop("Patrols hurt only your head"): Species.PATROL in species,
        tr_noop("Poison takes 2 segments"): AppleKind.POISON in kinds and room.stage > 2,
    }
