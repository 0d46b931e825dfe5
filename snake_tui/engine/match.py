"""Several snakes on one board, for one round. All move at once, and are judged together."""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from snake_tui.engine.apples import Apple, AppleSupply
from snake_tui.engine.chance import Chance
from snake_tui.engine.gates import Gates
from snake_tui.engine.geometry import DIRECTIONS, RIGHT, Cell, Direction
from snake_tui.engine.level import AppleKind, Level
from snake_tui.engine.snake import Snake
from snake_tui.engine.terrain import Terrain

# Raise this if a seed and moves would give another match, and keep the old one playable.
MATCH_RULES_VERSION = 1
FULL_HEALTH = 100


class Fate(StrEnum):
    """The first six are under Battlesnake's names."""

    WALL = "wall-collision"
    SELF = "snake-self-collision"
    BODY = "snake-collision"
    HEAD = "head-collision"
    STARVED = "out-of-health"
    HAZARD = "hazard"
    POISON = "poison"
    CRUSHED = "crushed"
    UNKNOWN = "unknown"


class Elimination(NamedTuple):
    """`by` is the seat of the snake that did it. One that `is_guess` was inferred from a log."""

    fate: Fate
    tick: int
    cell: Cell
    by: int | None = None
    is_guess: bool = False


@dataclass(eq=False)
class Contestant:
    """`owed` is growth still to come, which Battlesnake shows as segments stacked on the tail.

    The last four are about the tick being played. A snake that is out stays where it last was.
    """

    snake: Snake
    owed: int = 0
    health: int = FULL_HEALTH
    out: Elimination | None = None
    target: Cell = (0, 0)
    grows: bool = False
    ate: AppleKind | None = None
    passage: tuple[Direction, bool] = (RIGHT, False)  # The heading on arrival; whether by a gate.

    @classmethod
    def along(
        cls, body: Sequence[Cell], terrain: Terrain, heading: Direction = RIGHT
    ) -> Contestant:
        """From its segments, head first. `heading` is for one that has no neck."""
        cells = list(dict.fromkeys(body))
        snake = Snake(cells[-1:], heading)
        for cell in reversed(cells[:-1]):
            way = next(
                (way for way in DIRECTIONS if terrain.ahead(snake.head, way) == cell), heading
            )
            snake.advance(cell, way, way, through_gate=False, grow=True)
        return cls(snake, len(body) - len(cells))

    @property
    def length(self) -> int:
        return len(self.snake) + self.owed

    @property
    def body(self) -> list[Cell]:
        return [*self.snake, *[self.snake.tail] * self.owed]

    def will_cover(self, cell: Cell) -> bool:
        """With a part other than its head, once this tick's move is made."""
        return cell in self.snake and (self.grows or cell != self.snake.tail)


@dataclass(frozen=True)
class Rules:
    """`steps` follow the choice of moves, in order. The last snake alive takes a round."""

    name: str
    steps: tuple[Callable[[Match], None], ...]
    rounds_to_win: int = 1
    has_health: bool = True
    wraps: bool = False
    hazard_damage: int = 14
    setup: tuple[Callable[[Match], None], ...] = ()

    def is_solo(self, snakes: int) -> bool:
        """Whether play goes on until none is left, so that nobody wins and nothing is a draw."""
        return snakes == 1 or self.name == "solo"


class Match:
    """A level, rules, starts, a seed and the moves decide everything. Seat order never does."""

    def __init__(
        self, level: Level, rules: Rules, contestants: list[Contestant], seed: str
    ) -> None:
        self.level = level
        self.rules, self.contestants = rules, contestants
        self.tick = 0
        self.chance = Chance(f"match/{seed}")
        self.supply = AppleSupply(level, Chance(f"match-apples/{seed}"))
        self.gates = Gates(level, Chance(f"match-gates/{seed}"))
        self.hazards: Counter[Cell] = Counter()
        self.closed: frozenset[Cell] = frozenset()  # Floor that the walls have closed over.
        self.closing: frozenset[Cell] = frozenset()  # What they will take next, and on which tick.
        self.closing_tick = 0

    @property
    def time_ms(self) -> int:
        return self.tick * self.level.tick_ms

    @property
    def apples(self) -> dict[Cell, Apple]:
        return self.supply.apples

    @property
    def alive(self) -> list[Contestant]:
        return [each for each in self.contestants if each.out is None]

    @property
    def just_out(self) -> dict[int, Elimination]:
        """Those eliminated on the latest tick, by seat."""
        outs = enumerate(each.out for each in self.contestants)
        return {seat: out for seat, out in outs if out and out.tick == self.tick}

    @property
    def is_over(self) -> bool:
        return len(self.alive) <= (0 if self.rules.is_solo(len(self.contestants)) else 1)

    @property
    def winner(self) -> int | None:
        alive = self.alive
        return self.contestants.index(alive[0]) if self.is_over and alive else None

    def step(self, moves: Sequence[Direction | None]) -> None:
        """A move for each seat. `None` is straight on, as is turning back under party rules."""
        if self.is_over:
            raise ValueError("the round is over")
        self.tick += 1
        for each, move in zip(self.contestants, moves, strict=True):
            snake, each.ate = each.snake, None
            if (
                each.out is None
                and move
                and (self.rules.has_health or move is not snake.heading.opposite)
            ):
                snake.heading = move
        for step in self.rules.steps:
            step(self)

    def eliminate(self, who: Contestant, fate: Fate, by: Contestant | None = None) -> None:
        culprit = None if by is None else self.contestants.index(by)
        who.out = Elimination(fate, self.tick, who.target, culprit)

    def add_food(self, cells: Iterable[Cell]) -> None:
        self.apples.update(dict.fromkeys(cells, Apple(AppleKind.GROWTH)))

    def copy(self) -> Match:
        twin = copy.copy(self)
        twin.contestants = [replace(each, snake=each.snake.copy()) for each in self.contestants]
        twin.chance, twin.supply, twin.gates = (
            self.chance.copy(),
            self.supply.copy(),
            self.gates.copy(),
        )
        twin.hazards = self.hazards.copy()
        return twin


def aim(match: Match) -> None:
    """The first step of all rules: where each head is going."""
    for each in match.alive:
        snake = each.snake
        each.target, heading, is_through = match.level.terrain.landing(
            snake.head, snake.heading, match.gates.cells
        )
        each.passage, each.grows = (heading, is_through), each.owed > 0


def advance(match: Match) -> None:
    """Those who have survived the judging make their moves."""
    for each in match.alive:
        snake, (heading, is_through) = each.snake, each.passage
        snake.advance(each.target, snake.heading, heading, through_gate=is_through, grow=each.grows)
        each.owed -= each.grows


def longest(contestants: Iterable[Contestant]) -> Contestant | None:
    """Of equals, the place decides and not the seat."""
    return max(contestants, key=lambda each: (each.length, each.snake.head), default=None)
