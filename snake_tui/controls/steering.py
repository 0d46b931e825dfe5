"""From key presses to turns: none is lost, none is fatal by haste, and a held key counts once."""

from collections import deque
from enum import StrEnum
from math import inf
from typing import NamedTuple

from snake_tui.engine import Direction
from snake_tui.engine.game import Action, Move
from snake_tui.engine.geometry import DOWN, LEFT, RIGHT, UP, Cell

MAX_WAITING = 2

# Terminals report no key releases, so a held key is known by the rhythm of its repeats.
REPEAT_GAP_S = 0.1
SOONEST_REPEAT_S, FIRST_REPEAT_S = 0.2, 0.7  # The wait before a held key first repeats.
LONGEST_REPEAT_S = 0.15  # With slack for a busy machine.
LATE_KEY_S = 0.35  # A turn that came too late arrives within this of the crash.
FASTEST_TAP_S = 0.06  # No finger is faster, and a held key mostly is.


class Side(StrEnum):
    """A quarter turn from wherever the snake is facing. Each is named as in the settings."""

    LEFT = "turn_left"
    RIGHT = "turn_right"

    def of(self, facing: Direction) -> Direction:
        return facing.clockwise if self is Side.RIGHT else facing.counter_clockwise


Steer = Direction | Side
STEERS: tuple[Steer, ...] = (*Direction, *Side)


class _Turn(NamedTuple):
    direction: Direction
    not_before: float


class TurnQueue:
    """The turns that one person has pressed and not yet made. Times are on any steady clock."""

    def __init__(self, *, takes_u_turns: bool = False) -> None:
        self._takes_u_turns = takes_u_turns
        self._waiting: deque[_Turn] = deque()
        self._last_key: Steer | None = None
        self._last_time = -inf
        self._is_repeating = False
        self._is_stale = False
        self._turns_before_action: int | None = None

    def press(self, key: Steer, heading: Direction, now: float) -> None:
        gap = now - self._last_time if key is self._last_key else inf
        was_repeating, self._is_repeating = self._is_repeating, gap <= REPEAT_GAP_S
        self._last_key, self._last_time = key, now

        if isinstance(key, Side):
            self._turn_aside(key, heading, gap)
            return

        not_before = -inf
        if self._is_stale and self._is_repeating:
            self._waiting.clear()
            return
        if self._is_stale and not was_repeating and gap <= FIRST_REPEAT_S:
            # A second tap, or a held key's first repeat? Only the latter has another on its heels.
            not_before = now + REPEAT_GAP_S
        else:
            self._is_stale = False

        facing = self._waiting[-1].direction if self._waiting else heading
        is_pointless = key is facing or (key is facing.opposite and not self._takes_u_turns)
        if not is_pointless and len(self._waiting) < MAX_WAITING:
            self._waiting.append(_Turn(key, not_before))

    def _turn_aside(self, side: Side, heading: Direction, gap: float) -> None:
        """Each tap turns once more. A held key would spin the snake into itself."""
        if gap < FASTEST_TAP_S:
            if self._waiting and self._waiting[-1].not_before > -inf:
                self._waiting.pop()
        elif len(self._waiting) < MAX_WAITING:
            facing = self._waiting[-1].direction if self._waiting else heading
            may_be_held = FIRST_REPEAT_S >= gap > SOONEST_REPEAT_S
            not_before = self._last_time + FASTEST_TAP_S if may_be_held else -inf
            self._waiting.append(_Turn(side.of(facing), not_before))

    @property
    def next(self) -> Direction | None:
        return self._waiting[0].direction if self._waiting else None

    def press_action(self) -> None:
        """It takes its place among the turns, as each tick has only one move."""
        if self._turns_before_action is None:
            self._turns_before_action = len(self._waiting)

    def take_move(self, now: float, *, may_act: bool = True) -> Move:
        turns = self._turns_before_action
        if turns == 0 and may_act:
            self._turns_before_action = None
            return Action.KEY
        self._turns_before_action = turns and turns - 1
        return self.take(now)

    def take(self, now: float) -> Direction | None:
        if self._waiting and now >= self._waiting[0].not_before:
            return self._waiting.popleft().direction
        return None

    def redirect(self) -> None:
        """The heading changed under the player, so what was pressed before no longer holds."""
        self._waiting.clear()
        self._is_stale = True


class KeyGuard:
    """A filter for the moment when play ends. It stops the keys that were meant for the snake."""

    def __init__(self) -> None:
        self._key, self._time, self._gap_s = "", -inf, FIRST_REPEAT_S
        self._until = -inf

    def note(self, key: str, now: float) -> None:
        """A key that arrived in play, and may still be held."""
        is_repeat = key == self._key and now - self._time <= REPEAT_GAP_S
        self._gap_s = LONGEST_REPEAT_S if is_repeat else FIRST_REPEAT_S
        self._key, self._time = key, now

    def raise_at(self, now: float) -> None:
        self._until = now + LATE_KEY_S

    def admits(self, key: str, now: float, *, is_deliberate: bool = False) -> bool:
        """A key that `is_deliberate` is never used in play, so it cannot be a late one."""
        is_held = key == self._key and now - self._time <= self._gap_s
        if not is_held and (is_deliberate or now >= self._until):
            return True
        # A held key has one long gap, before its first repeat. Any further one is a new tap.
        self._gap_s = LONGEST_REPEAT_S if is_held else FIRST_REPEAT_S
        self._key, self._time = key, now
        self._until = max(self._until, now + REPEAT_GAP_S)
        return False


def way_toward(clicked: Cell, head: Cell, heading: Direction | None) -> Direction | None:
    """The turn that a click asks for. A snake that is not yet moving takes the nearest way."""
    dx, dy = clicked[0] - head[0], clicked[1] - head[1]
    if heading in (UP, DOWN) if heading else abs(dx) > abs(dy):
        return (RIGHT if dx > 0 else LEFT) if dx else None
    return (DOWN if dy > 0 else UP) if dy else None
