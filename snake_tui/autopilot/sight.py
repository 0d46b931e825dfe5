"""All that a pilot may know. A lit `Game` fits this, but its random streams are not in it."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from snake_tui.engine import Cell, Direction, Game, Level
from snake_tui.engine.apples import Apple
from snake_tui.engine.missions import Goal
from snake_tui.engine.patrols import Patrol
from snake_tui.engine.snake import Snake
from snake_tui.engine.terrain import Terrain


class Sight(Protocol):
    level: Level
    snake: Snake
    owed_growth: int

    @property
    def tick(self) -> int: ...
    @property
    def terrain(self) -> Terrain: ...
    @property
    def landmarks(self) -> list[Cell]: ...
    @property
    def patrols(self) -> tuple[Patrol, ...]: ...

    @property
    def time_ms(self) -> int: ...
    @property
    def apples(self) -> Mapping[Cell, Apple]: ...
    @property
    def gate_cells(self) -> tuple[Cell, ...]: ...
    @property
    def gates_due_ms(self) -> float: ...
    @property
    def goals(self) -> list[Goal]: ...
    @property
    def is_poison_fatal(self) -> bool: ...

    def imagined(self) -> Game:
        """A game to try moves on, which holds nothing that a player could not know."""
        ...


class Pilot(Protocol):
    """What steers one game. It is asked once before each tick."""

    def choose(self, sight: Sight) -> Direction: ...

    def path(self) -> Sequence[Cell]:
        """The cells it means to visit after the move it last chose."""
        ...
