"""What a position is worth to Hard: mostly, the floor that it would reach before the others."""

from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from operator import or_

from snake_tui.engine.bitboard import Bitboard
from snake_tui.engine.fast_turn import BitSnake
from snake_tui.matches.rivals.view import RivalView

MOST_FLOOD_STEPS = 40
_NOTHING = repeat(0)
# In cells of territory: a cell of length, an apple within it, and each step to the nearest. They
# come from playing Hard against itself, where the hungrier side kept winning.
LENGTH_WORTH, MOST_LEAD, APPLE_WORTH, STEP_COST = 90.0, 6, 18.0, 4.5
LONGER_WORTH, CRAMPED_COST, HUNGER_COST, KILL_WORTH = 35.0, 300.0, 600.0, 300.0
EDGE_COST = 40.0  # In a crowd, a snake that runs along a wall is soon pinned to it.


class Evaluator:
    def __init__(self, view: RivalView, grid: Bitboard) -> None:
        self._spread, self._floor = grid.spread_with_gates, grid.floor & ~grid.bits(view.harmful)
        self._good = grid.floor & ~grid.bits(view.closing) & ~grid.bits(view.hazards)
        self._hunger, self._always_grows = view.settings.hunger, view.settings.always_grows
        self._length = view.snakes[0].length + (1 if view.is_tail_solid else 0)
        self._edge = grid.spread(grid.bits(view.walls))
        self._others = len(view.snakes) - 1

    def value(self, snakes: Sequence[BitSnake], taken: int, food: int) -> float:
        """What a position is worth to the first snake. `taken` is the cells of them all."""
        own, *others = snakes
        head, length, health, count = own.body[0], len(own.body), own.health, len(others) or 1
        leaving = _leaving(own)
        heads = longest = total = 0
        for_length = 0.0
        for other in others:
            leaving = map(or_, leaving, _leaving(other))
            lead = length - len(other.body)
            for_length += LENGTH_WORTH * min(lead, MOST_LEAD)
            if lead:
                for_length += LONGER_WORTH if lead > 0 else -LONGER_WORTH
            heads |= other.body[0]
            longest = max(longest, len(other.body))
            total += len(other.body)
        if self._always_grows:
            leaving = _NOTHING
        # Cells that are reached at once go to the longer. Of several, the nearest snake counts.
        lead = length - len(others[0].body) if others else 1
        ours, theirs, to_food = self._flood(head, heads, length, lead, leaving, taken, food)
        room, other_room = ours.bit_count(), theirs.bit_count()
        value = 0.25 * (room - other_room) + 0.75 * (
            (ours & self._good).bit_count() - (theirs & self._good).bit_count()
        )
        value -= CRAMPED_COST * (max(0, length - room) - max(0, total - other_room)) / length
        if len(others) > 1 and head & self._edge:
            value -= EDGE_COST
        value += KILL_WORTH * (self._others - len(others))
        if not others:  # Alone, it is best to stay short and to eat late.
            value -= length * LENGTH_WORTH
        elif not self._always_grows:
            value += for_length / count + APPLE_WORTH * (
                min(3, (ours & food).bit_count()) - min(3, (theirs & food).bit_count()) / count
            )
            if length - longest < MOST_LEAD:
                value -= STEP_COST * min(to_food or 12, 12)
            # A meal had sooner has left less health. Without this, it is always put off.
            value += 0.3 * (100 - health) if length > self._length else 0
        if self._hunger and health < 35:
            value -= HUNGER_COST * (to_food or 25) / max(1, health)
        return value

    def _flood(
        self,
        ours: int,
        theirs: int,
        length: int,
        lead: int,
        leaving: Iterator[int],
        taken: int,
        food: int,
    ) -> tuple[int, int, int]:
        """Our territory, theirs, and our steps to food. All spread at once as the tails leave."""
        spread, free, to_food = self._spread, self._floor & ~taken, 0
        for step, left in zip(range(MOST_FLOOD_STEPS), leaving, strict=False):
            free |= left
            # A snake can wait for a way out only as long as it has cells to wander in.
            gained = spread(ours) & free if ours.bit_count() > step else 0
            lost = spread(theirs) & free if theirs.bit_count() > step else 0
            free &= ~(gained | lost)
            ours |= gained if lead > 0 else gained & ~lost
            theirs |= lost if lead < 0 else lost & ~gained
            if not to_food and ours & food:
                to_food = step + 1
            if not (gained or lost or step < min(ours.bit_count(), length)):
                break
        return ours, theirs, to_food


def _leaving(snake: BitSnake) -> Iterator[int]:
    """The cell that its tail leaves on each of the next moves, or 0 while it stays."""
    count = snake.cells.bit_count()
    return chain(repeat(0, len(snake.body) - count), snake.body[count - 1 : 0 : -1], _NOTHING)
