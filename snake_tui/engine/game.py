"""One stage in play. Keys, the autopilot, replays and the puzzle all call `Game.step`."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from snake_tui.engine.apples import Apple, AppleSupply
from snake_tui.engine.chance import Chance
from snake_tui.engine.gates import Gates
from snake_tui.engine.geometry import OPPOSITE, Cell, Direction
from snake_tui.engine.level import AppleKind, Level
from snake_tui.engine.snake import Snake

# Raise this if a seed and turns would give another game, and keep the old one under `Game.rules`.
RULES_VERSION = 1

MIN_LENGTH = 3
APPLE_POINTS = {AppleKind.GROWTH: 10, AppleKind.GOLDEN: 30}
GATE_POINTS = 5
CLEAR_POINTS_PER_STAGE = 100
POINTS_PER_SECOND_UNDER_PAR = 5
FAIR_DISTANCE = 3


class Status(StrEnum):
    PLAYING = "playing"
    DEAD = "dead"
    WON = "won"


class Cause(StrEnum):
    WALL = "wall"
    SELF = "self"
    POISON = "poison"
    REVERSED = "reversed"


class Step(NamedTuple):
    """What a tick did. `redirected` says that a gate or an apple changed the heading."""

    changed: list[Cell]
    ate: AppleKind | None = None
    through_gate: bool = False
    redirected: bool = False
    cause: Cause | None = None


class GoalKind(StrEnum):
    LENGTH = "length"
    GROWTH = "growth"
    POISON = "poison"
    GATES = "gates"


class Goal(NamedTuple):
    name: GoalKind
    have: int
    need: int

    @property
    def is_met(self) -> bool:
        return self.have >= self.need


class Game:
    """A level, a seed and the turns given to `step` decide everything. Attributes are to read.

    `stage` is the number that the bonus for a clear is worked out from. `rules` is the version of
    the rules to play by, which a stored run brings with it.
    """

    def __init__(
        self, level: Level, *, seed: int = 0, stage: int = 1, rules: int = RULES_VERSION
    ) -> None:
        if not 1 <= rules <= RULES_VERSION:
            raise ValueError(f"there are no rules of version {rules}")
        self.rules = rules
        self.level = level
        self.stage = stage
        self.snake = Snake(level.snake, level.heading)
        self.tick = 0
        self.status = Status.PLAYING
        self.cause: Cause | None = None
        self.fatal_cell: Cell | None = None
        self.max_length = len(level.snake)
        self.growth = self.poison = self.gates = self.score = 0
        self.owed_growth = 0
        self._supply = AppleSupply(level, Chance(f"apples/{seed}/{stage}"))
        self._gates = Gates(level, Chance(f"gates/{seed}/{stage}"))
        self._renew([])

    @property
    def time_ms(self) -> int:
        return self.tick * self.level.tick_ms

    @property
    def apples(self) -> Mapping[Cell, Apple]:
        """Each has a `kind` and an `expires_ms`, which is infinite for one that stays."""
        return self._supply.apples

    @property
    def gate_cells(self) -> tuple[Cell, ...]:
        return self._gates.cells

    @property
    def gates_due_ms(self) -> float:
        """When gates next open or move; infinite if they never will."""
        return self._gates.due_ms

    @property
    def goals(self) -> list[Goal]:
        mission = self.level.mission
        if mission is None:
            return []
        goals = (
            Goal(GoalKind.LENGTH, self.max_length, mission.length),
            Goal(GoalKind.GROWTH, self.growth, mission.growth),
            Goal(GoalKind.POISON, self.poison, mission.poison),
            Goal(GoalKind.GATES, self.gates, mission.gates),
        )
        return [goal for goal in goals if goal.need]

    @property
    def is_poison_fatal(self) -> bool:
        return len(self.snake) + bool(self.owed_growth) <= MIN_LENGTH

    @property
    def bonuses(self) -> tuple[int, int]:
        """What a clear at this moment adds to the score: for the stage, and for the time."""
        par_ms = self.level.mission.par_ms if self.level.mission else None
        seconds_under = max(0, (par_ms or 0) - self.time_ms) // 1000
        return CLEAR_POINTS_PER_STAGE * self.stage, POINTS_PER_SECOND_UNDER_PAR * seconds_under

    def step(self, turn: Direction | None = None) -> Step:
        """Play one tick, turning first if `turn` is given. A finished game refuses."""
        if self.status is not Status.PLAYING:
            raise ValueError("the game is over")
        self.tick += 1
        snake, level = self.snake, self.level
        if turn is not None and turn != OPPOSITE[snake.heading]:
            snake.heading = turn
        elif turn is not None and level.reverse_is_fatal:
            return self._die(Cause.REVERSED, snake.head)

        heading = snake.heading
        target, heading_out, through_gate = level.terrain.landing(
            snake.head, heading, self._gates.cells
        )
        if obstacle := self._obstacle(target):
            return self._die(obstacle, target)

        changed = [snake.head, target]
        apple = self._supply.apples.get(target)
        ate = apple.kind if apple else None
        if ate in APPLE_POINTS:
            self.owed_growth += 2 if ate is AppleKind.GOLDEN else 1
        grow = self.owed_growth > 0
        tail = snake.tail
        snake.advance(target, heading, heading_out, through_gate=through_gate, grow=grow)
        if grow:
            self.owed_growth -= 1
        else:
            self._vacate(tail, changed)
        if self._supply.floor:
            self._supply.floor.discard(target)

        if through_gate:
            self._pass_gate()
        if ate:
            self._eat(ate, changed)
        if grow or ate or through_gate or self.tick == 1:
            self._judge(ate)
        if self.status is Status.PLAYING:
            self._renew(changed)
        redirected = heading_out is not heading or ate is AppleKind.REVERSE
        return Step(changed, ate, through_gate, redirected, self.cause)

    def copy(self) -> Game:
        """An independent game that goes on exactly as this one would."""
        twin = copy.copy(self)
        twin.snake = self.snake.copy()
        twin._supply = self._supply.copy()
        twin._gates = self._gates.copy()
        return twin

    def _obstacle(self, cell: Cell) -> Cause | None:
        if not self.level.terrain.is_floor(cell):
            return Cause.WALL
        if cell in self.snake:
            tail_leaves = not (self.level.solid_tail or self.owed_growth)
            if not (tail_leaves and cell == self.snake.tail):
                return Cause.SELF
        return None

    def _die(self, cause: Cause, cell: Cell) -> Step:
        self.status, self.cause, self.fatal_cell = Status.DEAD, cause, cell
        return Step([self.snake.head, cell], cause=cause)

    def _vacate(self, cell: Cell, changed: list[Cell]) -> None:
        changed += cell, self.snake.tail
        if self._supply.floor and cell not in self.snake:
            self._supply.floor.add(cell)

    def _pass_gate(self) -> None:
        self.gates += 1
        if not self._gates.passed:
            self._gates.passed = True
            self._award(GATE_POINTS)

    def _eat(self, kind: AppleKind, changed: list[Cell]) -> None:
        snake = self.snake
        self._supply.eat(snake.head, self.time_ms)
        if kind is AppleKind.POISON:
            self.poison += 1
            tail = snake.tail
            snake.shrink()
            self._vacate(tail, changed)
        elif kind is AppleKind.REVERSE:
            snake.reverse()
            snake.heading = self._free_heading()
            changed.append(snake.head)
        else:
            self.growth += 1
            self._award(APPLE_POINTS[kind])

    def _free_heading(self) -> Direction:
        head, heading = self.snake.head, self.snake.heading
        for way in (heading, heading.clockwise, heading.counter_clockwise):
            if not self._obstacle(self.level.terrain.landing(head, way, self._gates.cells)[0]):
                return way
        return heading

    def _award(self, points: int) -> None:
        mission = self.level.mission
        if mission is None or mission.par_ms is None or self.time_ms <= mission.par_ms:
            self.score += points

    def _judge(self, ate: AppleKind | None) -> None:
        level, length = self.level, len(self.snake)
        self.max_length = max(self.max_length, length)
        if ate is AppleKind.POISON and length < MIN_LENGTH:
            self._die(Cause.POISON, self.snake.head)
        elif level.mission and all(goal.is_met for goal in self.goals):
            self.status = Status.WON
            self.score += sum(self.bonuses)
        elif level.fill_wins and length == len(level.terrain.reachable):
            self.status = Status.WON

    def _renew(self, changed: list[Cell]) -> None:
        # Gates first, so that harmful apples keep clear of the exits as they now are.
        now_ms = self.tick * self.level.tick_ms
        if now_ms >= self._gates.due_ms:
            changed += self._gates.renew(now_ms, self.snake)
        if now_ms >= self._supply.due_ms:
            changed += self._supply.renew(now_ms, self._unfair_cells)

    def _unfair_cells(self) -> set[Cell]:
        """Where a harmful apple would give the player no time to react."""
        terrain, cell = self.level.terrain, self.snake.head
        cells = {beside for gate in self._gates.cells for beside in terrain.exits(gate)}
        for _ in range(FAIR_DISTANCE):
            cell = terrain.ahead(cell, self.snake.heading)
            cells.add(cell)
        return cells
