"""Whether a move leaves a snake room to live, if the others keep out of its way.

A search that stops after so many turns takes a large closed pocket for safety. A snake that can go
on for as many turns as it is long has left every cell that it is on now, so it is in no pocket.
"""

from snake_tui.engine import Direction
from snake_tui.engine.contestant import FULL_HEALTH
from snake_tui.engine.fast_turn import BitSnake, FastRules
from snake_tui.engine.world import World
from snake_tui.workbench.escapes import can_reach_food, front_parts

MOST_STEPS = 3000  # A pocket that so many steps do not exhaust is taken to have a way out.


def room_turns(world: World, seat: int) -> int:
    """How long a snake must last to have shown that it has room. In Constrictor none ever has."""
    return 0 if world.rules.settings.always_grows else world.contestants[seat].length + 1


def hopeful_moves(
    world: World, seat: int, turns: int, *, needs_room: bool = True
) -> list[Direction]:
    """The moves after which a snake could live so many turns, and have room to go on."""
    walk = _Walk(world, seat, turns, max(turns, room_turns(world, seat)) if needs_room else turns)
    ways = {way for target, way in walk.first_steps.items() if walk.goes_on_from(target)}
    return [way for way in Direction if way in ways]


class _Walk:
    """Our snake alone, among the segments that the others cannot yet have moved away.

    It must walk so many `turns`, and can starve only in the first `hungry_turns` of them.
    """

    def __init__(self, world: World, seat: int, hungry_turns: int, turns: int) -> None:
        self._rules = rules = FastRules.of(world)
        self._board = board = rules.board_of(world, seat)
        self._own, *others = board.snakes
        self._hungry_turns, self._turns = hungry_turns, turns
        self.first_steps = rules.grid.moves(self._own.body[0])
        self._blocked = [0] * self._turns
        for snake in others:
            parts = front_parts(snake)
            for turn in range(self._turns):
                gone = 1 if rules.always_grows else turn + 1
                self._blocked[turn] |= parts[max(0, len(snake.body) - gone)]

    def goes_on_from(self, first: int) -> bool:
        steps = [(self._own, first, self._board.food, 0)]
        for _ in range(MOST_STEPS):
            if not steps:
                return False
            snake, target, food, turn = steps.pop()
            if (moved := self._moved(snake, target, food, turn)) is None:
                continue
            food, turn = food & ~target, turn + 1
            if turn == self._turns:
                return True
            if not (self._is_shut_in(moved, turn) or self._starves(moved, food, turn)):
                steps += ((moved, on, food, turn) for on in self._rules.grid.moves(target))
        return True

    def _moved(self, snake: BitSnake, target: int, food: int, turn: int) -> BitSnake | None:
        if target & (snake.staying | self._blocked[turn]):
            return None
        if turn >= self._hungry_turns:  # By then there may be new food.
            snake = snake._replace(health=FULL_HEALTH)
        hazards = () if self._rules.leaves_trails else self._board.hazards  # Trails fade.
        moved = self._rules.moved(snake, target, food, hazards)
        return moved and self._rules.grown(moved)

    def _is_shut_in(self, snake: BitSnake, turn: int) -> bool:
        """Whether it is sure to run out of cells before any more open."""
        grid, parts, reach = self._rules.grid, front_parts(snake), 0
        for step in range(1, min(len(snake.body), self._turns - turn + 1)):
            own = parts[len(snake.body) - (1 if self._rules.always_grows else step)]
            free = grid.floor & ~(own | self._blocked[turn + step - 1])
            reach |= grid.spread(reach or snake.body[0]) & free
            if reach.bit_count() < step:
                return True
        return False

    def _starves(self, snake: BitSnake, food: int, turn: int) -> bool:
        is_in_time = snake.health > self._hungry_turns - turn
        return not (is_in_time or can_reach_food(self._rules, self._board, snake, food))
