"""Hard: alpha-beta over simultaneous moves, deepened until the deadline.

It supposes that the others see its move before answering. The nearest snake may answer in any way,
and so may every other whose head is near, one at a time. The rest keep going.
"""

import random
import time
from collections.abc import Iterator

from snake_tui.engine import Direction
from snake_tui.engine.contestant import FULL_HEALTH
from snake_tui.matches.rivals import instincts
from snake_tui.matches.rivals.territory import Evaluator, Line
from snake_tui.matches.rivals.view import RivalView, grid_for

WON, DRAWN = 100_000.0, -30_000.0
# A loss is less sure if another snake has to guess our move. In a crowd, it is hardly to be feared
# if that one would have to die as well.
GUESSED, TRADED = -60_000.0, -1500.0
MOST_PLIES = 24
NEAR, FAR = 4, 12  # Between heads.


class _OutOfTimeError(Exception):
    pass


def hard(view: RivalView, chance: random.Random, deadline: float) -> Direction:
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
            values = dict[int, float]()
            # The last best comes first, so even an unfinished depth can only improve on it.
            for target, value in search.value_moves(order, plies):
                # When all is lost against perfect play, the last hope was the better guess.
                if value > max(values.values(), default=-2 * WON) and (
                    value >= GUESSED or plies == 1
                ):
                    best = ways[target]
                values[target] = value
            order.sort(key=lambda target: -values[target])
            if abs(values[order[0]]) > WON / 2 or values[order[1]] < -WON / 2:
                break
    except _OutOfTimeError:
        pass
    return best


class _Search:
    def __init__(self, view: RivalView, deadline: float) -> None:
        self._grid = grid = grid_for(view)
        self._judge, self._deadline = Evaluator(view, grid), deadline
        self._own, *others = (
            (tuple(map(grid.bit, reversed(it.cells))), it.owed + view.is_tail_solid, it.health)
            for it in view.snakes
        )
        head = self._own[0][-1]
        self._others = sorted(others, key=lambda it: grid.distance_with_gates(head, it[0][-1]))
        taken = grid.bits(cell for it in view.snakes for cell in it.cells)
        self._taken = _staying(taken, self._own, others)
        self._food, self._harmful = grid.bits(view.food), grid.bits(view.harmful)
        self._damage = {grid.bit(at): damage for at, damage in view.hazards.items()}
        self._closing, self._closing_in = grid.bits(view.closing), view.closing_in
        self._always_grows = view.settings.always_grows
        # From far off, looking deeper only finds the same territory again.
        is_far = not others or grid.distance_with_gates(head, self._others[0][0][-1]) > FAR
        self.most_plies = (4 if others else 7) if is_far else MOST_PLIES
        self._plies = 0
        self._favourites = dict[int, int]()  # By the place of a head, its last good move.

    def value_moves(self, targets: list[int], plies: int) -> Iterator[tuple[int, float]]:
        """Exact for the best, and no higher than the truth's bound for the others."""
        alpha, self._plies = -2 * WON, plies
        for target in targets:
            value = self._answer(
                target, self._own, self._others, self._taken, self._food, 0, alpha, 2 * WON
            )
            alpha = max(alpha, value)
            yield target, value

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
        if time.perf_counter() > self._deadline:
            raise _OutOfTimeError
        head, best = own[0][-1], ply - WON
        taken = _staying(taken, own, others)
        for target in self._moves(head, self._closed(taken, ply) | self._harmful):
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
        """The others' best answer to our move. A target of 0 is having no move.

        The tails that leave are no longer in `taken`.
        """
        blocked, mine, worst = self._closed(taken, ply), self._moved(own, target, food), 2 * WON
        for answers in self._answers(own[0][-1], others, blocked, food):
            living, now_taken = list[Line](), taken | target
            is_alive, is_plain = mine[2] > 0, True
            for other, answer in zip(others, answers, strict=True):
                living.append(moved := self._moved(other, answer, food))
                is_plain = is_plain and moved[2] > 0 and not answer & now_taken
                now_taken |= answer
            if not is_plain:
                everyone = (mine, *living)
                is_alive, living = (
                    _lives(mine, everyone),
                    [it for it in living if _lives(it, everyone)],
                )
                now_taken = sum({cell for path, _, _ in (mine, *living) for cell in path})
            if not is_alive:
                value = _loss(mine, living, had_company=bool(others)) + ply
            elif others and not living:
                value = WON - ply
            elif ply + 1 == self._plies:
                value = self._judge.value(mine, living, now_taken, food & ~now_taken)
            else:
                left = food & ~now_taken
                value = self._choose(
                    mine, living, now_taken, left, ply + 1, alpha, min(beta, worst)
                )
            if value < worst:
                worst = value
                for (path, _, _), answer in zip(others, answers, strict=True):
                    self._favourites[path[-1]] = answer
                if worst <= alpha:
                    break
        return worst

    def _answers(
        self, head: int, others: list[Line], blocked: int, food: int
    ) -> Iterator[list[int]]:
        """Every combination would cost a whole ply, and would take them all for one team."""
        if not others:
            yield []
            return
        nearest, *rest = (self._moves(path[-1], blocked) for path, _, _ in others)
        usual = [self._likeliest(moves, blocked, food) for moves in rest]
        for move in nearest:
            yield [move, *usual]
        for place, moves in enumerate(rest):
            if self._grid.distance_with_gates(others[place + 1][0][-1], head) <= NEAR:
                for move in moves:
                    if move != usual[place]:
                        yield [nearest[0], *usual[:place], move, *usual[place + 1 :]]

    def _closed(self, taken: int, ply: int) -> int:
        return taken | self._closing if ply + 1 >= self._closing_in else taken

    def _moves(self, head: int, blocked: int) -> list[int]:
        moves = [it for it in self._grid.moves(head) if not it & blocked]
        if (known := self._favourites.get(head)) in moves:
            moves.remove(known)
            moves.insert(0, known)
        return moves or [0]

    def _likeliest(self, moves: list[int], blocked: int, food: int) -> int:
        """Onto food, or else where there are most ways to go on."""
        spread, free = self._grid.spread, self._grid.floor & ~blocked
        return max(moves, key=lambda it: (it & food > 0, (spread(it) & free).bit_count(), it))

    def _moved(self, snake: Line, target: int, food: int) -> Line:
        path, owed, health = snake
        path, owed = ((*path, target), owed - 1) if owed else ((*path[1:], target), 0)
        if not target:
            return path, owed, 0
        if target & food or self._always_grows:
            return path, owed + 1, FULL_HEALTH
        return path, owed, health - 1 - self._damage.get(target, 0)


def _loss(own: Line, living: list[Line], *, had_company: bool) -> float:
    path, _, health = own
    if not living:
        return DRAWN if had_company else -WON
    if health <= 0:
        return -WON
    return GUESSED if any(its[-1] == path[-1] for its, _, _ in living) else TRADED


def _staying(taken: int, own: Line, others: list[Line]) -> int:
    """Without the tails that leave on this move."""
    for path, owed, _ in (own, *others):
        if not owed:
            taken &= ~path[0]
    return taken


def _lives(snake: Line, everyone: tuple[Line, ...]) -> bool:
    head, length = snake[0][-1], len(snake[0]) + snake[1]
    others = (it for it in everyone if it is not snake)
    return snake[2] > 0 and not any(
        path[-1] == head and health > 0 and len(path) + owed >= length
        for path, owed, health in others
    )
