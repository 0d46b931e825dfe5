"""A quick proof that a snake can live on: a path on which no other snake can be in its way."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import or_

from snake_tui.engine.fast_turn import BitSnake, FastRules, Position

STEPS_A_TURN = 10  # The search for a path gives up after so many tries for each turn.


def threats(
    rules: FastRules, board: Position, own: BitSnake, others: Iterable[BitSnake], turns: int
) -> list[int]:
    """The cells in which those others could kill a head, for each of the next turns."""
    found, grid, own_parts = [0] * turns, rules.grid, front_parts(own)
    never_leaves = rules.always_grows or rules.leaves_trails
    for snake in others:
        parts, length, visited, meals = front_parts(snake), len(snake.body), 0, 0
        for turn in range(1, turns + 1):
            certain = own_parts[max(0, len(own.body) - turn)] | parts[max(0, length - turn)]
            entered = grid.spread(visited | snake.body[0]) & grid.floor & ~certain
            kept = length if never_leaves else max(0, length - turn + meals)
            found[turn - 1] |= parts[kept] | visited
            if length + meals + (1 if rules.always_grows else 0) >= len(own.body):
                found[turn - 1] |= entered
            visited |= entered
            meals = min(turn, (visited & board.food).bit_count())
    return found


def has_escape(rules: FastRules, board: Position, own: BitSnake, threatened: Sequence[int]) -> bool:
    """Whether a path avoids what is `threatened` on each turn.

    It may miss one, but never finds a false one.
    """
    barred = own.cells | sum(board.hazards[:1]) if rules.leaves_trails else 0
    paths, turns = [(own, board.food, barred, 0)], len(threatened)
    for _ in range(STEPS_A_TURN * turns):
        if not paths:
            break
        snake, food, barred, turn = paths.pop()
        solid = snake.staying | barred | threatened[turn]
        for target in rules.grid.moves(snake.body[0]):
            if not target & solid and (moved := rules.moved(snake, target, food, board.hazards)):
                if turn + 1 == turns:
                    return True
                left = 0 if rules.always_grows else food & ~target
                trail = barred | target if rules.leaves_trails else 0
                paths.append((rules.grown(moved), left, trail, turn + 1))
    return False


def can_reach_food(rules: FastRules, board: Position, snake: BitSnake, food: int) -> bool:
    """Whether a snake might be fed before it starves, were nothing in its way."""
    if rules.always_grows or (rules.damage < 0 and board.hazards):
        return True
    reach = snake.body[0]
    for _ in range(snake.health):
        reach |= rules.grid.spread(reach) & rules.grid.floor
    return bool(reach & food)


def front_parts(snake: BitSnake) -> list[int]:
    """The cells of its first 0, 1, 2 and more segments."""
    return list(accumulate(snake.body, or_, initial=0))
