"""A snake in play, with all that is counted of it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from snake_tui.engine.events import Elimination
from snake_tui.engine.geometry import DIRECTIONS, RIGHT, Cell, Direction
from snake_tui.engine.level import AppleKind
from snake_tui.engine.snake import Snake
from snake_tui.engine.terrain import Terrain

FULL_HEALTH = 100


@dataclass(eq=False, slots=True)
class Contestant:
    """A snake in a seat. One that is `out` stays where it last was.

    `owed` is growth still to come, which Battlesnake shows as segments stacked on the tail.
    """

    snake: Snake
    owed: int = 0
    health: int = FULL_HEALTH
    seat: int = 0
    out: Elimination | None = None

    # The move that is being made.
    target: Cell = (0, 0)
    heading_there: Direction = RIGHT
    through_gate: bool = False
    meal: AppleKind | None = None
    grows: bool = False
    is_held: bool = False  # It stays where it is.

    # What the single game counts.
    score: int = 0
    max_length: int = 0
    growth: int = 0
    poison: int = 0
    gates: int = 0
    left_turns: int = 0
    right_turns: int = 0

    @classmethod
    def along(
        cls, body: Sequence[Cell], terrain: Terrain, heading: Direction = RIGHT
    ) -> Contestant:
        """A snake made from its segments, head first. `heading` is for one that has no neck."""
        cells = list(dict.fromkeys(body))
        snake = Snake(cells[-1:], heading)
        for cell in reversed(cells[:-1]):
            ways = (way for way in DIRECTIONS if terrain.ahead(snake.head, way) == cell)
            way = next(ways, heading)
            snake.advance(cell, way, way, through_gate=False, grow=True)
        return cls(snake, len(body) - len(cells))

    @property
    def length(self) -> int:
        return len(self.snake) + self.owed

    @property
    def body(self) -> list[Cell]:
        return [*self.snake, *[self.snake.tail] * self.owed]

    def will_cover(self, cell: Cell) -> bool:
        """Whether a part other than its head will be in a cell, once this tick's move is made."""
        return cell in self.snake and (self.grows or cell != self.snake.tail)


def longest(contestants: Iterable[Contestant]) -> Contestant | None:
    """The longest snake. Between equals, the place decides and not the seat."""
    return max(contestants, key=lambda who: (who.length, who.snake.head), default=None)
