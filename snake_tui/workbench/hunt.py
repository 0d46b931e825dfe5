"""A search for a forced kill, which follows the lines in which our snake is most cramped.

An exact search spends its work on the many lines in which we roam, and stops short of the few in
which we are driven along a wall. This one may miss a kill, but one that it finds is real.
It is a proof-number search, whose estimate for a new board is the room that we have there.
"""

from dataclasses import dataclass
from itertools import product
from math import inf
from operator import attrgetter

from snake_tui.engine import Direction
from snake_tui.engine.fast_turn import BitSnake, FastRules, Position
from snake_tui.engine.world import World

# A snake that is further than this from our head only comes closer. Each finds kills that the
# others miss, so there is a short hunt with each.
DISTANCES = (6, 7, 9)
MOST_WORK, BOARD_WORK = 150_000, 8  # Passing through a node costs 1.
ROOM_POWER = 4  # With a lower one, the search spreads out before it goes deep.
HOPELESS = 3 * 10**6  # An estimate past which a hunt is given up.

_COST = attrgetter("cost")


@dataclass(slots=True)
class _Node:
    """A board on which we are to choose, or with a `target`, on which the others are to reply.

    `cost` estimates the work of showing that we die. It is 0 once that is shown.
    """

    board: Position
    turns_left: int
    cost: float
    target: int = 0
    children: list["_Node"] | None = None


def is_hunted_down(world: World, seat: int, move: Direction, turns: int) -> bool:
    """Whether a way is found for the others to kill a snake within so many turns of this move."""
    if len(world.alive) == 1:
        return False
    rules = FastRules.of(world)
    board = rules.board_of(world, seat)
    can_win = world.rules.settings.ends_with_one_left
    hunts = (_Hunt(rules, near, can_win=can_win) for near in DISTANCES)
    return any(hunt.kills(_Node(board, turns, 1, rules.target(board, move))) for hunt in hunts)


class _Hunt:
    def __init__(self, rules: FastRules, near: int, *, can_win: bool) -> None:
        self._rules, self._near, self._can_win = rules, near, can_win
        self._work = 0

    def kills(self, root: _Node) -> bool:
        while 0 < root.cost < HOPELESS and self._work < MOST_WORK:
            self._extend(root)
        return root.cost == 0

    def _extend(self, node: _Node) -> None:
        """Look one step further along the others' best line, against our best defence."""
        self._work += 1
        if node.children is None:
            node.children = self._replies(node) if node.target else self._choices(node)
        else:
            self._extend((min if node.target else max)(node.children, key=_COST))
        costs = [child.cost for child in node.children]
        node.cost = min(costs) if node.target else sum(costs)

    def _choices(self, node: _Node) -> list[_Node]:
        own = node.board.snakes[0]
        targets = [at for at in self._rules.grid.moves(own.body[0]) if not at & own.staying]
        return [_Node(node.board, node.turns_left, node.cost / len(targets), at) for at in targets]

    def _replies(self, node: _Node) -> list[_Node]:
        board, found = node.board, []
        own, *others = board.snakes
        moved = self._rules.moved(own, node.target, board.food, board.hazards)
        solid = sum(snake.staying for snake in board.snakes)
        for replies in product(
            *(self._answers(board, other, node.target, solid) for other in others)
        ):
            self._work += BOARD_WORK
            after = self._rules.after(board, (moved, *replies))
            if after is None:
                return [_Node(board, 0, 0)]
            is_over = node.turns_left == 1 or (self._can_win and len(after.snakes) == 1)
            found.append(_Node(after, node.turns_left - 1, inf if is_over else self._cost(after)))
        return found

    def _answers(
        self, board: Position, snake: BitSnake, ours: int, solid: int
    ) -> list[BitSnake | None]:
        grid = self._rules.grid
        targets = [at for at in grid.moves(snake.body[0]) if not at & solid] or [0]
        if grid.distance(snake.body[0], ours) > self._near:
            targets = [min(targets, key=lambda at: grid.distance(at, ours))]
        return [self._rules.moved(snake, at, board.food, board.hazards) for at in targets]

    def _cost(self, board: Position) -> float:
        """An estimate of the work of a kill. It grows with the cells that we can reach first."""
        grid, (own, *others) = self._rules.grid, board.snakes
        free = grid.floor & ~sum(snake.staying for snake in board.snakes)
        ours, theirs, room = own.body[0], sum(other.body[0] for other in others), 0
        while ours:
            theirs = grid.spread(theirs) & free
            ours = grid.spread(ours) & free & ~theirs
            free &= ~(ours | theirs)
            room += ours.bit_count()
        return float((1 + room) ** ROOM_POWER)
