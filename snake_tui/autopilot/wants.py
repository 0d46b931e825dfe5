"""What a pilot has to make for, given the goals that are still unmet."""

from typing import NamedTuple

from snake_tui.autopilot.sight import Sight
from snake_tui.engine import AppleKind, Cell
from snake_tui.engine.missions import GoalKind
from snake_tui.engine.solo import SOLO


class Wants(NamedTuple):
    """Any apple of these `kinds`, the helpful ones that are `set_out` on the map, and a gate."""

    kinds: set[AppleKind]
    set_out: set[Cell]
    gate: bool

    def has_apple(self, cell: Cell, kind: AppleKind) -> bool:
        return kind in self.kinds or (cell in self.set_out and not kind.is_harmful)


def wants_of(sight: Sight, idle_ticks: int) -> Wants:
    """`idle_ticks` is the time for which the pilot has found nothing to make for."""
    unmet, level = {goal.name for goal in sight.goals if not goal.is_met}, sight.level
    kinds = set()
    # Growth is wanted for its own sake, or to afford poison, or just for the score.
    if unmet & {GoalKind.LENGTH, GoalKind.GROWTH} or not unmet:
        kinds |= set(SOLO.settings.growth)
    if unmet & {GoalKind.POISON, GoalKind.SHORT}:
        kinds |= set(SOLO.settings.growth) if sight.is_poison_fatal else {AppleKind.POISON}
    if idle_ticks > 2 * (level.width + level.height):
        # Nothing has worked for long: a harmless apple may be what bars the way.
        kinds |= {*SOLO.settings.growth, AppleKind.REVERSE}
    set_out = {*level.numbered}
    if GoalKind.CLEAR in unmet:
        set_out.update(cell for cell, _ in level.drawn_apples)
    return Wants(kinds, set_out, GoalKind.GATES in unmet and bool(sight.gate_cells))
