"""A turn by Battlesnake's rules, on cells that are bits. It is the engine's, only much quicker.

No new food appears, and no hazards but the trails of Snail Mode.
"""

from collections.abc import Sequence
from typing import NamedTuple

from snake_tui.engine import Direction
from snake_tui.engine.battlesnake import SNAIL_MODE, hazards_in
from snake_tui.engine.bitboard import Bitboard
from snake_tui.engine.contestant import FULL_HEALTH, Contestant
from snake_tui.engine.world import World


class BitSnake(NamedTuple):
    """`body` is head first, and has a stacked tail more than once. `cells` is all of it."""

    body: tuple[int, ...]
    health: int
    cells: int

    @property
    def staying(self) -> int:
        """The cells that it still covers after any move."""
        body = self.body
        return self.cells if body[1:] and body[-1] == body[-2] else self.cells & ~body[-1]


class Position(NamedTuple):
    """The first snake is our own. `hazards[n]` is the cells that have more than n layers."""

    snakes: tuple[BitSnake, ...]
    food: int
    hazards: tuple[int, ...]


class FastRules:
    def __init__(self, world: World) -> None:
        level, settings = world.level, world.rules.settings
        self.grid = Bitboard((level.width, level.height), level.wrap, world.terrain.solid, ())
        self.damage, self.always_grows = settings.hazard_damage, settings.always_grows
        self.leaves_trails = settings.map == SNAIL_MODE

    def board_of(self, world: World, seat: int) -> Position:
        grid, own, layers = self.grid, world.contestants[seat], hazards_in(world)

        def snake(each: Contestant) -> BitSnake:
            return BitSnake(tuple(map(grid.bit, each.body)), each.health, grid.bits(each.snake))

        deepest = max(layers.values(), default=0)
        return Position(
            tuple(map(snake, (own, *(each for each in world.alive if each is not own)))),
            grid.bits(world.apples),
            tuple(grid.bits(at for at, n in layers.items() if n > it) for it in range(deepest)),
        )

    def target(self, board: Position, move: Direction) -> int:
        """The cell that a move takes our own head to, or 0 if that is off the board."""
        moves = self.grid.moves(board.snakes[0].body[0])
        return next((cell for cell, way in moves.items() if way is move), 0)

    def moved(
        self, snake: BitSnake, target: int, food: int, hazards: Sequence[int]
    ) -> BitSnake | None:
        """Before any collision. It is `None` if it starves. A target of 0 is off the board."""
        body, health = (target, *snake.body[:-1]), snake.health - 1
        if target & food:
            body, health = (*body, body[-1]), FULL_HEALTH
        elif hazards and target & hazards[0]:
            layers = sum(1 for layer in hazards if layer & target)
            health = min(FULL_HEALTH, health - self.damage * layers)
        return BitSnake(body, health, snake.staying | target) if target and health > 0 else None

    def grown(self, snake: BitSnake) -> BitSnake:
        """At the end of a turn."""
        if not self.always_grows:
            return snake
        body = snake.body if snake.body[-2:-1] == snake.body[-1:] else (*snake.body, snake.body[-1])
        return BitSnake(body, FULL_HEALTH, snake.cells)

    def after(self, board: Position, moved: Sequence[BitSnake | None]) -> Position | None:
        """`moved` has each snake as `moved` gave it. It is `None` if our own dies."""
        solid = heads = met = 0
        for before, snake in zip(board.snakes, moved, strict=True):
            if snake:
                solid |= before.staying
                met |= heads & snake.body[0]
                heads |= snake.body[0]
        living = []
        for snake in moved:
            if snake and not snake.body[0] & solid and not (met and _loses_head_on(snake, moved)):
                living.append(self.grown(snake))
            elif not living:
                return None
        hazards = _trails(board, living) if self.leaves_trails else board.hazards
        return Position(tuple(living), 0 if self.always_grows else board.food & ~heads, hazards)


def _loses_head_on(snake: BitSnake, moved: Sequence[BitSnake | None]) -> bool:
    others = (other.body for other in moved if other and other is not snake)
    return any(body[0] == snake.body[0] and len(body) >= len(snake.body) for body in others)


def _trails(before: Position, living: Sequence[BitSnake]) -> tuple[int, ...]:
    layers, heads = list(before.hazards[1:]), {snake.body[0] for snake in living}
    for body in (snake.body for snake in before.snakes):
        if body[-1] not in (*heads, *body[-2:-1]):
            depth = sum(1 for layer in layers if layer & body[-1]) + len(body)
            layers += [0] * (depth - len(layers))
            layers[:depth] = (layer | body[-1] for layer in layers[:depth])
    return tuple(layers)
