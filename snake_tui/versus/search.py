"""Hard: alpha-beta over simultaneous moves, deepened until the deadline, valued by territory.

It duels the nearest snake, and supposes that that one sees its move before answering. The other
snakes are taken for walls that wither from the tail, and whose heads claim territory.
"""

import random
import time
from itertools import count

from snake_tui.engine import Direction
from snake_tui.versus import instincts
from snake_tui.versus.grid import grid_for
from snake_tui.versus.view import SnakeView, View

WON, DRAWN = 100_000.0, -30_000.0
MOST_PLIES, MOST_FLOOD_STEPS = 24, 40
# In cells of territory: a cell of length, an apple within it, and each step to the nearest. They
# come from playing Hard against itself, where the hungrier side kept winning.
LENGTH_WORTH, MOST_LEAD, APPLE_WORTH, STEP_COST = 90.0, 6, 18.0, 4.5
LONGER_WORTH, CRAMPED_COST, HUNGER_COST = 35.0, 300.0, 600.0

# One snake in the search: the index in its path of its tail, growth owed, and health.
_State = tuple[int, int, int]


class _OutOfTimeError(Exception):
    pass


def hard(view: View, chance: random.Random, deadline: float) -> Direction:
    """`deadline` is on the clock of `time.perf_counter`."""
    found = instincts.options(view)
    found = [it for it in found if not it.is_harmful] or found
    if len(found) < 2:
        return found[0].way if found else view.snakes[0].heading
    chance.shuffle(found)
    search = _Search(view, deadline)
    ways = {it.target: it.way for it in found}
    order = sorted(ways, key=lambda target: bool(target & search.contested))
    best = instincts.normal(view, chance)
    try:
        for plies in range(1, search.most_plies + 1):
            values = search.value_moves(order, plies)
            order.sort(key=lambda target: -values[target])
            # When all is lost against perfect play, the last hope was the better guess.
            best = ways[order[0]] if values[order[0]] > -WON / 2 or plies == 1 else best
            if abs(values[order[0]]) > WON / 2 or values[order[1]] < -WON / 2:
                break
    except _OutOfTimeError:
        pass
    return best


class _Search:
    def __init__(self, view: View, deadline: float) -> None:
        self._grid = grid = grid_for(view)
        self._deadline = deadline
        own, *others = view.snakes
        head = grid.bit(own.cells[0])
        others.sort(key=lambda it: grid.distance(head, grid.bit(it.cells[0])))
        # With nobody to duel, a snake that is nowhere stands in.
        rival, rest = (
            (others[0], others[1:]) if others else (SnakeView((), own.heading, 0, 100), [])
        )
        self._mine, self._theirs = (
            [*map(grid.bit, reversed(it.cells))] or [0] for it in (own, rival)
        )
        mine, theirs = ((0, it.owed + view.is_tail_solid, it.health) for it in (own, rival))
        self._start, self._length = (mine, theirs), own.length + view.is_tail_solid
        self._taken = grid.bits(cell for it in view.snakes for cell in it.cells)
        self._food, self._harmful = grid.bits(view.food), grid.bits(view.harmful)
        self._damage = {grid.bit(at): damage for at, damage in view.hazards.items() if min(at) >= 0}
        self._closing, self._closing_in = grid.bits(view.closing), view.closing_in
        self._good = grid.floor & ~self._closing & ~grid.bits(view.hazards)
        self._hunger, self._always_grows = view.settings.hunger, view.settings.always_grows
        self._bystanders = grid.bits(it.cells[0] for it in rest)
        self._withered = [
            grid.bits(
                at
                for it in rest
                for at in it.cells[::-1][: max(0, ticks - it.owed) * (not self._always_grows)]
            )
            for ticks in range(MOST_PLIES + 2 if rest else 0)
        ] or [0] * (MOST_PLIES + 2)
        stronger = (grid.bit(it.cells[0]) for it in rest if it.length >= own.length)
        self.contested = sum({target for bit in stronger for target in grid.moves(bit)})
        # From far off, looking deeper only finds the same territory again.
        is_far = not others or grid.distance(head, self._theirs[-1]) > 12
        self.most_plies = (4 if others else 7) if is_far else MOST_PLIES
        # By the place of the rival's head, the last answer that refuted a move.
        self._cutoffs = dict[int, int]()
        self._choices = dict[int, int]()

    def value_moves(self, targets: list[int], plies: int) -> dict[int, float]:
        """Exact for the best, and no higher than the truth's bound for the others."""
        values, alpha = {}, -2 * WON
        for target in targets:
            value = self._answer(
                target, self._taken, self._food, *self._start, 0, plies, alpha, 2 * WON
            )
            values[target] = min(value, DRAWN / 2) if target & self.contested else value
            alpha = max(alpha, values[target] - 0.01)
        return values

    def _choose(
        self,
        taken: int,
        food: int,
        mine: _State,
        theirs: _State,
        ply: int,
        plies: int,
        alpha: float,
        beta: float,
    ) -> float:
        if ply == plies:
            return self._value(taken, food, mine, theirs, ply)
        if time.perf_counter() > self._deadline:
            raise _OutOfTimeError
        head, best = self._mine[-1], ply - WON
        open_cells = self._open(taken, mine, theirs, ply) & ~self._harmful
        targets = [target for target in self._grid.moves(head) if target & open_cells]
        if (known := self._choices.get(head)) in targets:
            targets.remove(known)
            targets.insert(0, known)
        for target in targets or [0]:
            value = self._answer(
                target, taken, food, mine, theirs, ply, plies, max(alpha, best), beta
            )
            if value > best:
                best, self._choices[head] = value, target
                if best >= beta:
                    break
        return best

    def _open(self, taken: int, mine: _State, theirs: _State, ply: int) -> int:
        """Where a head may go on this move."""
        leaving = (0 if mine[1] else self._mine[mine[0]]) | (
            0 if theirs[1] else self._theirs[theirs[0]]
        )
        cells = ~taken | leaving | self._withered[ply + 1] & self._taken
        return cells & ~self._closing if ply + 1 >= self._closing_in else cells

    def _answer(
        self,
        target: int,
        taken: int,
        food: int,
        mine: _State,
        theirs: _State,
        ply: int,
        plies: int,
        alpha: float,
        beta: float,
    ) -> float:
        """The rival's best answer to our move. A target of 0 is having no move."""
        own_path, path = self._mine, self._theirs
        head, open_cells = path[-1], self._open(taken, mine, theirs, ply)
        answers = [it for it in self._grid.moves(head) if it & open_cells] if head else []
        if (known := self._cutoffs.get(head)) in answers:
            answers.remove(known)
            answers.insert(0, known)
        lead = (len(own_path) - mine[0] + mine[1]) - (len(path) - theirs[0] + theirs[1])
        taken &= ~((0 if mine[1] else own_path[mine[0]]) | (0 if theirs[1] else path[theirs[0]]))
        mine, worst = self._moved(mine, target, food), 2 * WON
        own_path.append(target)
        for answer in answers or [0]:
            after = self._moved(theirs, answer, food)
            is_dead = not target or mine[2] <= 0 or (answer == target and lead <= 0)
            has_died = head and (not answer or after[2] <= 0 or (answer == target and lead >= 0))
            if is_dead:
                value = (DRAWN if has_died and not self._bystanders else -WON) + ply
            elif has_died:
                value = WON - ply
            else:
                path.append(answer)
                both = target | answer
                value = self._choose(
                    taken | both, food & ~both, mine, after, ply + 1, plies, alpha, min(beta, worst)
                )
                path.pop()
            if value < worst:
                worst, self._cutoffs[head] = value, answer
                if worst <= alpha:
                    break
        own_path.pop()
        return worst

    def _moved(self, state: _State, target: int, food: int) -> _State:
        tail, owed, health = state
        tail, owed = (tail, owed - 1) if owed else (tail + 1, 0)
        if target & food or self._always_grows:
            return tail, owed + 1, 100
        return tail, owed, health - 1 - self._damage.get(target, 0)

    def _value(self, taken: int, food: int, mine: _State, theirs: _State, ply: int) -> float:
        """Both flood the board at once. A tail's cells come free as it would leave them."""
        own_path, path, spread = self._mine, self._theirs, self._grid.spread
        own_length, length = len(own_path) - mine[0] + mine[1], len(path) - theirs[0] + theirs[1]
        free = (
            self._grid.floor
            & ~self._harmful
            & (~taken | self._withered[ply] & ~own_path[-1] & ~path[-1])
        )
        ours, others = own_path[-1], path[-1] | self._bystanders
        own_leaving, leaving = (
            ([], []) if self._always_grows else (own_path[mine[0] : -1], path[theirs[0] : -1])
        )
        own_wait, wait, to_food = mine[1], theirs[1], 0
        for step in count():
            if 0 <= step - own_wait < len(own_leaving):
                free |= own_leaving[step - own_wait]
            if 0 <= step - wait < len(leaving):
                free |= leaving[step - wait]
            # A snake can wait for a way out only as long as it has cells to wander in.
            gained = spread(ours) & free if ours.bit_count() > step else 0
            lost = spread(others) & free if others.bit_count() > step else 0
            free &= ~(gained | lost)
            ours |= gained if own_length > length else gained & ~lost
            others |= lost if length > own_length else lost & ~gained
            if not to_food and ours & food:
                to_food = step + 1
            if step == MOST_FLOOD_STEPS or not (
                gained or lost or step < min(ours.bit_count(), own_length)
            ):
                break
        room, other_room = ours.bit_count(), others.bit_count()
        value = 0.25 * (room - other_room) + 0.75 * (
            (ours & self._good).bit_count() - (others & self._good).bit_count()
        )
        shortfall = max(0, own_length - room) - max(0, length - other_room) * bool(path[-1])
        value -= CRAMPED_COST * shortfall / own_length
        if not path[-1]:  # Alone, it is best to stay short and to eat late.
            value -= own_length * LENGTH_WORTH
        elif not self._always_grows:
            lead = own_length - length
            value += LENGTH_WORTH * min(lead, MOST_LEAD) + LONGER_WORTH * ((lead > 0) - (lead < 0))
            value += APPLE_WORTH * (
                min(3, (ours & food).bit_count()) - min(3, (others & food).bit_count())
            )
            value -= STEP_COST * min(to_food or 12, 12) * (lead < MOST_LEAD)
            # A meal had sooner has left less health. Without this, it is always put off.
            value += 0.3 * (100 - mine[2]) if own_length > self._length else 0
        if self._hunger and mine[2] < 35:
            value -= HUNGER_COST * (to_food or 25) / max(1, mine[2])
        return value
