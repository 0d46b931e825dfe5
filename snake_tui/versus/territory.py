"""What a position is worth to Hard: mostly, the floor that it would reach before the others."""

from collections.abc import Sequence
from typing import NamedTuple

from snake_tui.versus.grid import Grid
from snake_tui.versus.view import View

MOST_FLOOD_STEPS = 40
# In cells of territory: a cell of length, an apple within it, and each step to the nearest. They
# come from playing Hard against itself, where the hungrier side kept winning.
LENGTH_WORTH, MOST_LEAD, APPLE_WORTH, STEP_COST = 90.0, 6, 18.0, 4.5
LONGER_WORTH, CRAMPED_COST, HUNGER_COST, KILL_WORTH = 35.0, 300.0, 600.0, 300.0
CROWD_ROOM = 1.0


class Line(NamedTuple):
    """A snake in the search. `path` runs from its tail to its head, a bit for each cell."""

    path: tuple[int, ...]
    owed: int
    health: int


class Judge:
    def __init__(self, view: View, grid: Grid) -> None:
        self._spread, self._floor = grid.spread_with_gates, grid.floor & ~grid.bits(view.harmful)
        self._good = grid.floor & ~grid.bits(view.closing) & ~grid.bits(view.hazards)
        self._hunger, self._always_grows = view.settings.hunger, view.settings.always_grows
        self._length = view.snakes[0].length + view.is_tail_solid
        self._others = len(view.snakes) - 1

    def value(self, own: Line, others: Sequence[Line], taken: int, food: int) -> float:
        length = len(own.path) + own.owed
        lengths = [len(it.path) + it.owed for it in others]
        ours, theirs, to_food = self._flood(own, others, taken, food)
        room, other_room, count = ours.bit_count(), theirs.bit_count(), len(others) or 1
        weight = CROWD_ROOM if self._others > 1 else 1
        value = weight * 0.25 * (room - other_room) + weight * 0.75 * (
            (ours & self._good).bit_count() - (theirs & self._good).bit_count()
        )
        value -= CRAMPED_COST * (max(0, length - room) - max(0, sum(lengths) - other_room)) / length
        value += KILL_WORTH * (self._others - len(others))
        if not others:  # Alone, it is best to stay short and to eat late.
            value -= length * LENGTH_WORTH
        elif not self._always_grows:
            for lead in (length - it for it in lengths):
                value += (
                    LENGTH_WORTH * min(lead, MOST_LEAD) + LONGER_WORTH * ((lead > 0) - (lead < 0))
                ) / count
            value += APPLE_WORTH * (
                min(3, (ours & food).bit_count()) - min(3, (theirs & food).bit_count()) / count
            )
            value -= STEP_COST * min(to_food or 12, 12) * (length - max(lengths) < MOST_LEAD)
            # A meal had sooner has left less health. Without this, it is always put off.
            value += 0.3 * (100 - own.health) if length > self._length else 0
        if self._hunger and own.health < 35:
            value -= HUNGER_COST * (to_food or 25) / max(1, own.health)
        return value

    def _flood(
        self, own: Line, others: Sequence[Line], taken: int, food: int
    ) -> tuple[int, int, int]:
        """All spread at once, and tails leave their cells. Also gives the steps to food."""
        spread, length = self._spread, len(own.path) + own.owed
        leaving = [0] * MOST_FLOOD_STEPS
        for path, owed, _ in () if self._always_grows else (own, *others):
            for step, cell in enumerate(
                path[: max(0, min(len(path) - 1, MOST_FLOOD_STEPS - owed))], owed
            ):
                leaving[step] |= cell
        free, ours, strong, weak = self._floor & ~taken, own.path[-1], 0, 0
        for path, owed, _ in others:
            if len(path) + owed >= length:
                strong |= path[-1]
            else:
                weak |= path[-1]
        to_food = 0
        for step, left in enumerate(leaving):
            free |= left
            # A snake can wait for a way out only as long as it has cells to wander in.
            room = ours.bit_count()
            gained = spread(ours) & free if room > step else 0
            lost = spread(strong) & free if strong.bit_count() > step else 0
            yielded = spread(weak) & free if weak.bit_count() > step else 0
            free &= ~(gained | lost | yielded)
            ours |= gained & ~lost
            strong |= lost
            weak |= yielded & ~gained
            if not to_food and ours & food:
                to_food = step + 1
            if not (gained or lost or yielded or step < min(room, length)):
                break
        return ours, strong | weak, to_food
