"""The moves with which a snake is sure to live so many turns, whatever all the others do.

The search is exact. Two short cuts can only prove survival, so neither changes an answer: a path
that nobody can reach, and a search in which the far snakes are everywhere that they could be.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from snake_tui.engine import Direction
from snake_tui.engine.fast_turn import BitSnake, FastRules, Position
from snake_tui.engine.world import World
from snake_tui.workbench.escapes import can_reach_food, has_escape, threats

USUAL_WORK = 500_000  # In turns played.
PROOF_WORK = 6  # What looking for a path costs.


class OutOfWorkError(Exception):
    pass


class Work:
    def __init__(self, amount: int = USUAL_WORK) -> None:
        self.left = amount

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise OutOfWorkError


def safe_moves(
    world: World, seat: int, turns: int, work: Work, among: Collection[Direction] = tuple(Direction)
) -> list[Direction]:
    """Being the last one left counts as living on. Raises `OutOfWorkError`."""
    rules = FastRules.of(world)
    whole = rules.board_of(world, seat)
    own, *others = whole.snakes
    others.sort(key=lambda snake: rules.grid.distance(own.body[0], snake.body[0]))
    can_win = bool(others) and world.rules.settings.ends_with_one_left
    searches = [
        _Search(rules, work, whole, others[:near], others[near:], turns, can_win=can_win)
        for near in range(len(others) + 1)
        if near == len(others) or (near in (1, 2) and not rules.leaves_trails)
    ]
    ways = {at: way for at, way in rules.grid.moves(own.body[0]).items() if way in among}
    safe = {way for target, way in ways.items() if any(search.holds(target) for search in searches)}
    return [way for way in Direction if way in safe]


class _Search:
    """The `near` snakes are played. The `far` ones only make cells deadly."""

    def __init__(
        self,
        rules: FastRules,
        work: Work,
        board: Position,
        near: Sequence[BitSnake],
        far: Sequence[BitSnake],
        turns: int,
        *,
        can_win: bool,
    ) -> None:
        own = board.snakes[0]
        self._rules, self._work, self._turns = rules, work, turns
        self._start = board._replace(snakes=(own, *near))
        self._deadly = threats(rules, board, own, far, turns)
        self._is_whole, self._can_win = not far, can_win and not far
        self._known: dict[tuple[Position, int], bool] = {}

    def holds(self, target: int) -> bool:
        return self._move_holds(self._start, target, 0)

    def _survives(self, board: Position, turn: int) -> bool:
        if turn == self._turns or (self._can_win and not board.snakes[1:]):
            return True
        if (board, turn) not in self._known:
            self._known[board, turn] = self._settle(board, turn)
        return self._known[board, turn]

    def _settle(self, board: Position, turn: int) -> bool:
        (own, *others), rules, left = board.snakes, self._rules, self._turns - turn
        self._work.spend(PROOF_WORK + left)
        if self._starves(board, left):
            return False
        near = threats(rules, board, own, others, left)
        deadly = [one | other for one, other in zip(near, self._deadly[turn:], strict=True)]
        if has_escape(rules, board, own, deadly):
            return True
        targets = sorted(rules.grid.moves(own.body[0]), key=lambda to: bool(to & deadly[0]))
        return any(self._move_holds(board, target, turn) for target in targets)

    def _starves(self, board: Position, left: int) -> bool:
        """Whether we must starve: no food is in reach, and some other snake is sure to last as
        long.
        """
        (own, *others), rules = board.snakes, self._rules
        if own.health > left or can_reach_food(rules, board, own, board.food):
            return False
        rest = ([snake for snake in board.snakes if snake is not other] for other in others)
        return not self._can_win or any(
            has_escape(rules, board, other, threats(rules, board, other, them, own.health))
            for other, them in zip(others, rest, strict=True)
        )

    def _move_holds(self, board: Position, target: int, turn: int) -> bool:
        (own, *others), rules = board.snakes, self._rules
        if target & (own.staying | self._deadly[turn]):
            return False
        if (moved := rules.moved(own, target, board.food, board.hazards)) is None:
            return False
        for answers in product(*(self._answers(board, other, target, turn) for other in others)):
            self._work.spend(1)
            after = rules.after(board, (moved, *answers))
            if after is None or not self._survives(after, turn + 1):
                return False
        return True

    def _answers(
        self, board: Position, snake: BitSnake, ours: int, turn: int
    ) -> Iterator[BitSnake | None]:
        """Every move of another snake, the most dangerous first.

        By dying it may let another through.
        """
        rules, solid = self._rules, sum(snake.cells for snake in board.snakes)
        targets = sorted(
            rules.grid.moves(snake.body[0]),
            key=lambda to: (bool(to & solid), rules.grid.distance(to, ours)),
        )
        for target in targets:
            yield rules.moved(snake, target, board.food, board.hazards)
            if target & board.food and not self._is_whole:  # A far snake may have got there first.
                yield rules.moved(snake, target, 0, board.hazards)
        if len(targets) < len(Direction) or not self._is_whole:
            yield None
