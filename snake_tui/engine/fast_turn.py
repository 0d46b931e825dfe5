"""A turn by Battlesnake's rules on a bitboard, for searches. It is tested against the engine's.

No new food appears, and no hazards but the trails of Snail Mode.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from snake_tui.engine.battlesnake import SNAIL_MODE, hazards_in
from snake_tui.engine.bitboard import Bitboard
from snake_tui.engine.contestant import FULL_HEALTH
from snake_tui.engine.geometry import Cell, Direction
from snake_tui.engine.rule_settings import RuleSettings
from snake_tui.engine.world import World


class BitSnake(NamedTuple):
    """A snake as bits. `body` is head first, and has a stacked tail more than once."""

    body: tuple[int, ...]
    health: int
    cells: int  # All of its body.

    @property
    def staying(self) -> int:
        """The cells that it still covers after any move."""
        body = self.body
        return self.cells if len(body) > 1 and body[-1] == body[-2] else self.cells & ~body[-1]


class Position(NamedTuple):
    """A board as bits, with our own snake first. `hazards[n]` has over n layers of hazard."""

    snakes: tuple[BitSnake, ...]
    food: int
    hazards: tuple[int, ...]


class FastRules:
    def __init__(self, grid: Bitboard, settings: RuleSettings) -> None:
        self.grid = grid
        self.damage, self.always_grows = settings.hazard_damage, settings.always_grows
        self.leaves_trails = settings.map == SNAIL_MODE

    @classmethod
    def of(cls, world: World) -> "FastRules":
        level = world.level
        grid = Bitboard((level.width, level.height), level.wrap, world.terrain.solid)
        return cls(grid, world.rules.settings)

    def board_of(self, world: World, seat: int) -> Position:
        own = world.contestants[seat]
        living = (own, *(other for other in world.alive if other is not own))
        snakes = tuple(self.snake(who.body, who.health) for who in living)
        return Position(snakes, self.grid.bits(world.apples), self.layers(hazards_in(world)))

    def snake(self, body: Sequence[Cell], health: int) -> BitSnake:
        return BitSnake(tuple(map(self.grid.bit, body)), health, self.grid.bits(body))

    def layers(self, hazards: Mapping[Cell, int]) -> tuple[int, ...]:
        """The `hazards` of a position, from the number of layers in each cell."""
        return tuple(
            self.grid.bits(cell for cell, count in hazards.items() if count > depth)
            for depth in range(max(hazards.values(), default=0))
        )

    def target(self, board: Position, move: Direction) -> int:
        """The cell that a move takes our own head to, or 0 if that is off the board."""
        moves = self.grid.moves(board.snakes[0].body[0])
        return next((cell for cell, way in moves.items() if way is move), 0)

    def moved(
        self, snake: BitSnake, target: int, food: int, hazards: Sequence[int]
    ) -> BitSnake | None:
        """A snake after its move, or `None` if it starves or its target is 0, off the board."""
        body, health = (target, *snake.body[:-1]), snake.health - 1
        if target & food:
            body, health = (*body, body[-1]), FULL_HEALTH
        elif hazards and target & hazards[0]:
            layers = sum(1 for layer in hazards if layer & target)
            health = min(FULL_HEALTH, health - self.damage * layers)
        return BitSnake(body, health, snake.staying | target) if target and health > 0 else None

    def grown(self, snake: BitSnake) -> BitSnake:
        """A snake at the end of a turn, when in Constrictor it grows."""
        if not self.always_grows:
            return snake
        body = snake.body if snake.body[-2:-1] == snake.body[-1:] else (*snake.body, snake.body[-1])
        return BitSnake(body, FULL_HEALTH, snake.cells)

    def survivors(
        self, before: Sequence[BitSnake], moved: Sequence[BitSnake | None]
    ) -> list[BitSnake | None]:
        """Each snake at the end of the turn, or `None` if it has died, once all have `moved`."""
        solid = heads = met = 0
        for was, snake in zip(before, moved, strict=True):
            if snake:
                solid |= was.staying
                met |= heads & snake.body[0]
                heads |= snake.body[0]
        return [
            None
            if not snake or snake.body[0] & solid or (met and _loses_head_on(snake, moved))
            else self.grown(snake)
            for snake in moved
        ]

    def after(self, board: Position, moved: Sequence[BitSnake | None]) -> Position | None:
        """The position once all have `moved`, or `None` if our own snake dies."""
        survivors = self.survivors(board.snakes, moved)
        if not survivors[0]:
            return None
        living, food = tuple(filter(None, survivors)), 0 if self.always_grows else board.food
        for snake in filter(None, moved):
            food &= ~snake.body[0]
        hazards = _trails(board, living) if self.leaves_trails else board.hazards
        return Position(living, food, hazards)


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
