"""Hard: alpha-beta over simultaneous moves, deepened until the deadline.

It supposes that the others see its move before answering. The nearest snake may answer in any way,
and so may every other whose head is near, one at a time. The rest keep going.
"""

import random
import time
from collections.abc import Iterator

from snake_tui.engine import Direction
from snake_tui.engine.fast_turn import BitSnake, FastRules
from snake_tui.matches.rivals import instincts
from snake_tui.matches.rivals.territory import Evaluator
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
    """Hard's move. `deadline` is on the clock of `time.perf_counter`."""
    found = instincts.options(view)
    found = [option for option in found if not option.is_harmful] or found
    if len(found) < 2:
        return found[0].way if found else view.snakes[0].heading
    chance.shuffle(found)
    search = _Search(view, deadline)
    ways = {option.target: option.way for option in found}
    order = [option.target for option in sorted(found, key=lambda option: option.is_contested)]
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
    """Snakes are listed with our own first, and then the others from the nearest."""

    def __init__(self, view: RivalView, deadline: float) -> None:
        self._grid = grid = grid_for(view)
        self._rules = rules = FastRules(grid, view.settings)
        self._evaluator, self._deadline = Evaluator(view, grid), deadline
        solid_tail = 1 if view.is_tail_solid else 0  # It acts as one more segment would.
        own, *others = (
            rules.snake(snake.cells + snake.cells[-1:] * (snake.owed + solid_tail), snake.health)
            for snake in view.snakes
        )
        others.sort(key=lambda other: grid.distance_with_gates(own.body[0], other.body[0]))
        self._snakes = [own, *others]
        self._food, self._harmful = grid.bits(view.food), grid.bits(view.harmful)
        self._hazards = rules.layers(view.hazards)
        self._closing, self._closing_in = grid.bits(view.closing), view.closing_in
        # From far off, looking deeper only finds the same territory again.
        is_far = not others or grid.distance_with_gates(own.body[0], others[0].body[0]) > FAR
        self.most_plies = (4 if others else 7) if is_far else MOST_PLIES
        self._plies = 0
        self._favourites = dict[int, int]()  # By the place of a head, its last good move.

    def value_moves(self, targets: list[int], plies: int) -> Iterator[tuple[int, float]]:
        """Each target with its value: exact for the best, and an upper bound for the others."""
        alpha, self._plies, snakes = -2 * WON, plies, self._snakes
        blocked = self._blocked(snakes, 0)
        for target in targets:
            value = self._answer(target, snakes, blocked, self._food, 0, alpha, 2 * WON)
            alpha = max(alpha, value)
            yield target, value

    def _choose(
        self, snakes: list[BitSnake], food: int, ply: int, alpha: float, beta: float
    ) -> float:
        """The value of our best move."""
        if time.perf_counter() > self._deadline:
            raise _OutOfTimeError
        head, best, blocked = snakes[0].body[0], ply - WON, self._blocked(snakes, ply)
        for target in self._moves(head, blocked | self._harmful):
            value = self._answer(target, snakes, blocked, food, ply, max(alpha, best), beta)
            if value > best:
                best, self._favourites[head] = value, target
                if best >= beta:
                    break
        return best

    def _answer(
        self,
        target: int,
        snakes: list[BitSnake],
        blocked: int,
        food: int,
        ply: int,
        alpha: float,
        beta: float,
    ) -> float:
        """The value of the others' best answer to our move. A target of 0 is having no move."""
        (own, *others), rules, worst = snakes, self._rules, 2 * WON
        mine = rules.moved(own, target, food, self._hazards)
        for answers in self._answers(own.body[0], others, blocked, food):
            moved = [mine]
            for other, answer in zip(others, answers, strict=True):
                moved.append(rules.moved(other, answer, food, self._hazards))
            survivors = rules.survivors(snakes, moved)
            living, taken = list(filter(None, survivors)), 0
            for snake in living:
                taken |= snake.cells
            if not survivors[0]:
                value = _loss(mine, living, had_company=bool(others)) + ply
            elif others and len(living) == 1:
                value = WON - ply
            elif ply + 1 == self._plies:
                value = self._evaluator.value(living, taken, food & ~taken)
            else:
                value = self._choose(living, food & ~taken, ply + 1, alpha, min(beta, worst))
            if value < worst:
                worst = value
                for other, answer in zip(others, answers, strict=True):
                    self._favourites[other.body[0]] = answer
                if worst <= alpha:
                    break
        return worst

    def _answers(
        self, head: int, others: list[BitSnake], blocked: int, food: int
    ) -> Iterator[list[int]]:
        """The others' moves that are worth trying.

        Every combination would cost a whole ply, and would take them all for one team.
        """
        if not others:
            yield []
            return
        nearest, *rest = (self._moves(other.body[0], blocked) for other in others)
        usual = [self._likeliest(moves, blocked, food) for moves in rest]
        for move in nearest:
            yield [move, *usual]
        for place, moves in enumerate(rest):
            if self._grid.distance_with_gates(others[place + 1].body[0], head) <= NEAR:
                for move in moves:
                    if move != usual[place]:
                        yield [nearest[0], *usual[:place], move, *usual[place + 1 :]]

    def _blocked(self, snakes: list[BitSnake], ply: int) -> int:
        """The cells that no head can enter on this move."""
        blocked = self._closing if ply + 1 >= self._closing_in else 0
        for snake in snakes:
            blocked |= snake.staying
        return blocked

    def _moves(self, head: int, blocked: int) -> list[int]:
        moves = [target for target in self._grid.moves(head) if not target & blocked]
        if (known := self._favourites.get(head)) in moves:
            moves.remove(known)
            moves.insert(0, known)
        return moves or [0]

    def _likeliest(self, moves: list[int], blocked: int, food: int) -> int:
        """The move onto food, or else the one with most ways to go on."""
        spread, free = self._grid.spread, self._grid.floor & ~blocked
        return max(moves, key=lambda to: (to & food > 0, (spread(to) & free).bit_count(), to))


def _loss(own: BitSnake | None, living: list[BitSnake], *, had_company: bool) -> float:
    """The value of dying. `own` is `None` if it starved or had no move."""
    if not living:
        return DRAWN if had_company else -WON
    if own is None:
        return -WON
    return GUESSED if any(other.body[0] == own.body[0] for other in living) else TRADED
