"""Hard: alpha-beta over simultaneous moves, deepened until the deadline.

It supposes that the others see its move before answering. The nearest snake may answer in any way,
and so may every other whose head is near. The rest keep going.
"""

import random
import time
from itertools import product

from snake_tui.engine import Direction
from snake_tui.engine.contestant import FULL_HEALTH
from snake_tui.versus import instincts
from snake_tui.versus.grid import grid_for
from snake_tui.versus.territory import Judge, Line
from snake_tui.versus.view import View

WON, DRAWN = 100_000.0, -30_000.0
MOST_PLIES = 24
NEAR, FAR = 4, 12  # Between heads.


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
    order = [it.target for it in sorted(found, key=lambda it: it.is_contested)]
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
        self._judge, self._deadline = Judge(view, grid), deadline
        self._own, *others = (
            Line(tuple(map(grid.bit, reversed(it.cells))), it.owed + view.is_tail_solid, it.health)
            for it in view.snakes
        )
        head = self._own.path[-1]
        self._others = sorted(others, key=lambda it: grid.distance_with_gates(head, it.path[-1]))
        self._taken = grid.bits(cell for it in view.snakes for cell in it.cells)
        self._food, self._harmful = grid.bits(view.food), grid.bits(view.harmful)
        self._damage = {grid.bit(at): damage for at, damage in view.hazards.items() if min(at) >= 0}
        self._closing, self._closing_in = grid.bits(view.closing), view.closing_in
        self._always_grows = view.settings.always_grows
        # From far off, looking deeper only finds the same territory again.
        is_far = not others or grid.distance_with_gates(head, self._others[0].path[-1]) > FAR
        self.most_plies = (4 if others else 7) if is_far else MOST_PLIES
        self._plies = 0
        self._favourites = dict[int, int]()  # By the place of a head, its last good move.

    def value_moves(self, targets: list[int], plies: int) -> dict[int, float]:
        """Exact for the best, and no higher than the truth's bound for the others."""
        values, alpha, self._plies = {}, -2 * WON, plies
        for target in targets:
            values[target] = self._answer(
                target, self._own, self._others, self._taken, self._food, 0, alpha, 2 * WON
            )
            alpha = max(alpha, values[target] - 0.01)
        return values

    def _choose(
        self,
        own: Line,
        others: list[Line],
        taken: int,
        food: int,
        ply: int,
        alpha: float,
        beta: float,
    ) -> float:
        if ply == self._plies:
            return self._judge.value(own, others, taken, food)
        if time.perf_counter() > self._deadline:
            raise _OutOfTimeError
        head, best = own.path[-1], ply - WON
        blocked = self._closed(_staying(taken, own, others), ply) | self._harmful
        for target in self._moves(head, blocked):
            value = self._answer(target, own, others, taken, food, ply, max(alpha, best), beta)
            if value > best:
                best, self._favourites[head] = value, target
                if best >= beta:
                    break
        return best

    def _answer(
        self,
        target: int,
        own: Line,
        others: list[Line],
        taken: int,
        food: int,
        ply: int,
        alpha: float,
        beta: float,
    ) -> float:
        """The others' best answer to our move. A target of 0 is having no move."""
        taken = _staying(taken, own, others)
        blocked, mine, worst = self._closed(taken, ply), self._moved(own, target, food), 2 * WON
        choices = []
        for place, other in enumerate(others):
            head = other.path[-1]
            moves = self._moves(head, blocked)
            if place and moves[1:] and self._grid.distance_with_gates(head, own.path[-1]) > NEAR:
                moves = [self._onward(other, moves, blocked, food)]
            choices.append([self._moved(other, move, food) for move in moves])
        for answers in product(*choices):
            heads = [mine.path[-1], *(it.path[-1] for it in answers)]
            living, now_taken, is_alive = list(answers), taken | sum(heads), mine.health > 0
            if len({*heads}) < len(heads) or not all(it.health > 0 for it in answers):
                everyone = (mine, *answers)
                living = [it for it in answers if _lives(it, everyone)]
                is_alive = _lives(mine, everyone)
                now_taken = sum({cell for it in (mine, *living) for cell in it.path})
            if not is_alive:
                value = (-WON if living or not others else DRAWN) + ply
            elif others and not living:
                value = WON - ply
            else:
                left = food & ~now_taken
                value = self._choose(
                    mine, living, now_taken, left, ply + 1, alpha, min(beta, worst)
                )
            if value < worst:
                worst = value
                for other, head in zip(others, heads[1:], strict=True):
                    self._favourites[other.path[-1]] = head
                if worst <= alpha:
                    break
        return worst

    def _closed(self, taken: int, ply: int) -> int:
        return taken | self._closing if ply + 1 >= self._closing_in else taken

    def _moves(self, head: int, blocked: int) -> list[int]:
        moves = [it for it in self._grid.moves(head) if not it & blocked]
        if (known := self._favourites.get(head)) in moves:
            moves.remove(known)
            moves.insert(0, known)
        return moves or [0]

    def _onward(self, snake: Line, moves: list[int], blocked: int, food: int) -> int:
        """A likely move: onto food, or else where there are most ways to go on."""
        spread, free = self._grid.spread, self._grid.floor & ~blocked
        return max(moves, key=lambda it: (it & food > 0, (spread(it) & free).bit_count(), it))

    def _moved(self, snake: Line, target: int, food: int) -> Line:
        path, owed, health = snake
        path, owed = ((*path, target), owed - 1) if owed else ((*path[1:], target), 0)
        if not target:
            return Line(path, owed, 0)
        if target & food or self._always_grows:
            return Line(path, owed + 1, FULL_HEALTH)
        return Line(path, owed, health - 1 - self._damage.get(target, 0))


def _staying(taken: int, own: Line, others: list[Line]) -> int:
    """Without the tails that leave on this move."""
    for path, owed, _ in (own, *others):
        if not owed:
            taken &= ~path[0]
    return taken


def _lives(snake: Line, everyone: tuple[Line, ...]) -> bool:
    head, length = snake.path[-1], len(snake.path) + snake.owed
    return snake.health > 0 and not any(
        it.path[-1] == head and it.health > 0 and len(it.path) + it.owed >= length
        for it in everyone
        if it is not snake
    )
