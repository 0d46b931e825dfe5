"""One stage in play. Keys, the autopilot, replays and the puzzle all call `Game.step`."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from enum import StrEnum
from math import inf
from typing import NamedTuple

from snake_tui.engine.apples import Apple, AppleSupply, unfair_cells
from snake_tui.engine.chance import Chance
from snake_tui.engine.gates import Gates
from snake_tui.engine.geometry import OPPOSITE, Cell, Direction, disc
from snake_tui.engine.level import AppleKind, Level
from snake_tui.engine.missions import ChallengeKind, Goal, GoalKind, Mission
from snake_tui.engine.patrols import Patrol, is_caught
from snake_tui.engine.snake import Snake
from snake_tui.engine.tasks import Tasks
from snake_tui.engine.terrain import Terrain

# Raise this if a seed and turns would give another game, and keep the old one under `Game.rules`.
RULES_VERSION = 1

MIN_LENGTH = 3
APPLE_POINTS = {AppleKind.GROWTH: 10, AppleKind.GOLDEN: 30}
GROWTH_OF = {AppleKind.GROWTH: 1, AppleKind.GOLDEN: 2}
GATE_POINTS = 5
CLEAR_POINTS_PER_STAGE = 100
POINTS_PER_SECOND_UNDER_PAR = 5


class Status(StrEnum):
    PLAYING = "playing"
    DEAD = "dead"
    WON = "won"


class Cause(StrEnum):
    WALL = "wall"
    SELF = "self"
    POISON = "poison"
    REVERSED = "reversed"
    PATROL = "patrol"
    TIME = "time"


class Step(NamedTuple):
    """What a tick did. `redirected` says that a gate or an apple changed the heading."""

    changed: list[Cell]
    ate: AppleKind | None = None
    through_gate: bool = False
    redirected: bool = False
    cause: Cause | None = None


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
        self.owed_growth = self.left_turns = self.right_turns = 0
        self.tasks = Tasks(level)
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
    def terrain(self) -> Terrain:
        return self.level.terrain_with(self.tasks.keys)

    @property
    def patrols(self) -> tuple[Patrol, ...]:
        return self.level.patrols

    @property
    def is_exit_open(self) -> bool:
        return bool(self.level.exit) and all(goal.is_met for goal in self.goals[:-1])

    @property
    def landmarks(self) -> list[Cell]:
        """What is to be reached but not eaten: the keys, and the exit once it is open."""
        return [
            *self.tasks.keys_lying,
            *([self.level.exit] if self.level.exit and self.is_exit_open else []),
        ]

    def lit_cells(self) -> set[Cell] | None:
        """What can be seen of a dark level. The next number and an open exit shine."""
        level, (x, y) = self.level, self.snake.head
        if level.sight is None:
            return None
        near = ((x + dx, y + dy) for dx, dy in disc(level.sight))
        lit = {(x % level.width, y % level.height) for x, y in near} if level.wrap else set(near)
        shining = self.tasks.next_number, level.exit if self.is_exit_open else None
        return lit.union(filter(None, shining))

    @property
    def goals(self) -> list[Goal]:
        mission, tasks = self.level.mission, self.tasks
        if mission is None:
            return []
        goals = (
            Goal(GoalKind.LENGTH, self.max_length, mission.length),
            Goal(GoalKind.GROWTH, self.growth, mission.growth),
            Goal(GoalKind.POISON, self.poison, mission.poison),
            Goal(GoalKind.GATES, self.gates, mission.gates),
            Goal(GoalKind.NUMBERS, tasks.numbers, len(self.level.numbered)),
            Goal(GoalKind.CLEAR, tasks.drawn_eaten, tasks.drawn_count * mission.clear),
            Goal(GoalKind.SURVIVE, self.time_ms // 1000, (mission.survive_ms or 0) // 1000),
            Goal(GoalKind.SHORT, len(self.snake), mission.short),
            Goal(GoalKind.EXIT, int(self.status is Status.WON), int(bool(self.level.exit))),
        )
        return [goal for goal in goals if goal.need]

    @property
    def challenge_count(self) -> int:
        """How much there has been of what the mission's challenge limits."""
        challenge = self.level.mission.challenge if self.level.mission else None
        counts = {
            ChallengeKind.LEFT_TURNS: self.left_turns,
            ChallengeKind.RIGHT_TURNS: self.right_turns,
            ChallengeKind.TURNS: self.left_turns + self.right_turns,
            ChallengeKind.LENGTH: self.max_length,
            ChallengeKind.POISON: self.poison,
            ChallengeKind.GATES: self.gates,
            ChallengeKind.GOLDEN_MISSED: self.tasks.drawn_left[AppleKind.GOLDEN],
        }
        return counts[challenge.kind] if challenge else 0

    @property
    def meets_challenge(self) -> bool:
        challenge = self.level.mission.challenge if self.level.mission else None
        return challenge is not None and self.challenge_count <= challenge.most

    @property
    def stars(self) -> int:
        """What a clear at this moment earns."""
        return (self.level.mission or Mission()).stars(self.time_ms) + self.meets_challenge

    @property
    def is_poison_fatal(self) -> bool:
        return len(self.snake) + bool(self.owed_growth) <= MIN_LENGTH

    @property
    def bonuses(self) -> tuple[int, int]:
        """What a clear at this moment adds to the score: for the stage, and for the time."""
        if self.level.mission is None:
            return 0, 0
        seconds_under = max(0, (self.level.mission.par_ms or 0) - self.time_ms) // 1000
        return CLEAR_POINTS_PER_STAGE * self.stage, POINTS_PER_SECOND_UNDER_PAR * seconds_under

    def step(self, turn: Direction | None = None) -> Step:
        """Play one tick, turning first if `turn` is given. A finished game refuses."""
        if self.status is not Status.PLAYING:
            raise ValueError("the game is over")
        self.tick += 1
        snake, level = self.snake, self.level
        if turn is not None and turn != OPPOSITE[snake.heading]:
            self.right_turns += turn is snake.heading.clockwise
            self.left_turns += turn is snake.heading.counter_clockwise
            snake.heading = turn
        elif turn is not None and level.reverse_is_fatal:
            return self._die(Cause.REVERSED, snake.head)

        heading = snake.heading
        target, heading_out, through_gate = self.terrain.landing(
            snake.head, heading, self._gates.cells
        )
        if obstacle := self._obstacle(target):
            return self._die(obstacle, target)
        if level.patrols and is_caught(level.patrols, snake.head, target, self.tick):
            return self._die(Cause.PATROL, target)

        changed = [snake.head, target]
        apple = self._supply.apples.get(target)
        ate = apple.kind if apple else None
        self.owed_growth += GROWTH_OF.get(ate, 0) if ate else 0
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
        if target in self.tasks.keys_lying:
            self._take_key(changed)
        if grow or ate or through_gate or self.tick == 1 or level.is_extended:
            self._judge(ate)
        if self.status is Status.PLAYING:
            self._renew(changed)
        redirected = heading_out is not heading or ate is AppleKind.REVERSE
        return Step(changed, ate, through_gate, redirected, self.cause)

    def copy(self) -> Game:
        """An independent game that goes on exactly as this one would."""
        twin = copy.copy(self)
        twin.snake, twin.tasks = self.snake.copy(), self.tasks.copy()
        twin._supply = self._supply.copy()
        twin._gates = self._gates.copy()
        return twin

    def _obstacle(self, cell: Cell) -> Cause | None:
        if not self.terrain.is_floor(cell):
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
        if self._supply.floor and cell not in self.snake and cell not in self.level.set_cells:
            self._supply.floor.add(cell)

    def _take_key(self, changed: list[Cell]) -> None:
        before = self.terrain
        self.tasks.take_key(self.snake.head)
        changed += sorted(before.doors - self.terrain.doors)
        if floor := self._supply.floor:
            taken = {*before.reachable, *self.level.set_cells, *self.apples, *self.snake}
            for cell in sorted(self.terrain.reachable - taken):
                floor.add(cell)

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
            if number := self.tasks.note_meal(snake.head):
                self._supply.apples[number] = Apple(AppleKind.GROWTH)
                changed.append(number)

    def _free_heading(self) -> Direction:
        head, heading = self.snake.head, self.snake.heading
        for way in (heading, heading.clockwise, heading.counter_clockwise):
            if not self._obstacle(self.terrain.landing(head, way, self._gates.cells)[0]):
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
        elif level.mission and self._is_cleared():
            self.status = Status.WON
            self.score += sum(self.bonuses)
        elif level.fill_wins and length == len(level.open_terrain.reachable):
            self.status = Status.WON
        elif level.mission and self.time_ms >= (level.mission.limit_ms or inf):
            self._die(Cause.TIME, self.snake.head)

    def _is_cleared(self) -> bool:
        if self.level.exit:
            return self.snake.head == self.level.exit and self.is_exit_open
        return all(goal.is_met for goal in self.goals)

    def _renew(self, changed: list[Cell]) -> None:
        # Gates first, so that harmful apples keep clear of the exits as they now are.
        now_ms = self.tick * self.level.tick_ms
        if now_ms >= self._gates.due_ms:
            changed += self._gates.renew(now_ms, self.snake)
        if now_ms >= self._supply.due_ms:
            changed += self._supply.renew(now_ms, self._unfair_cells)

    def _unfair_cells(self) -> set[Cell]:
        return unfair_cells(self.level.terrain, self._gates.cells, [self.snake])
