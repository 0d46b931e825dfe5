"""The public face of a world with one snake."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from operator import attrgetter
from typing import NamedTuple, Self, cast

from snake_tui.engine import solo
from snake_tui.engine.apples import Apple
from snake_tui.engine.events import Cause, PassedGate, Tick, redirects
from snake_tui.engine.geometry import Cell, Direction, named_direction
from snake_tui.engine.goals import Goals, lit_cells, open_exit
from snake_tui.engine.level import AppleKind, Level
from snake_tui.engine.missions import Goal, Mission
from snake_tui.engine.patrols import Patrol
from snake_tui.engine.pieces import Doors, Numbers
from snake_tui.engine.solo import RULES_VERSION
from snake_tui.engine.terrain import Terrain
from snake_tui.engine.twists import as_played, rules_with
from snake_tui.engine.twists.tuning import FIRST_TUNING, TwistTuning
from snake_tui.engine.world import World


class Status(StrEnum):
    PLAYING = "playing"
    DEAD = "dead"
    WON = "won"


class Action(Enum):
    KEY = auto()


Move = Direction | Action | None  # What a player does on one tick.


class Step(NamedTuple):
    """What a tick did. `redirected` says that a gate or an apple changed the heading."""

    changed: list[Cell]
    ate: AppleKind | None = None
    through_gate: bool = False
    redirected: bool = False
    cause: Cause | None = None


class Tasks(NamedTuple):
    """How far a game has got with what its map sets out: keys and numbers."""

    keys: frozenset[str]
    numbers: int
    next_number: Cell | None


def _count(name: str) -> int:
    """A property that reads one of the snake's counts."""
    return cast(int, property(attrgetter(f"_own.{name}")))


class Game:
    """One stage in play. A level, a seed and the turns decide everything. Attributes are to read.

    `stage` is the number that the bonus for a clear is worked out from. `rules` is the version of
    the rules to play by, which a stored run brings with it. It also brings `twist_tuning`, the
    revision of the level's twists. That is the first by default, so that a seed keeps its game.
    """

    score, max_length, owed_growth = _count("score"), _count("max_length"), _count("owed")
    growth, poison, gates = _count("growth"), _count("poison"), _count("gates")
    left_turns, right_turns = _count("left_turns"), _count("right_turns")
    twist_tuning = FIRST_TUNING

    def __init__(
        self,
        level: Level,
        *,
        seed: int = 0,
        stage: int = 1,
        rules: int = RULES_VERSION,
        twist_tuning: TwistTuning = FIRST_TUNING,
    ) -> None:
        if not 1 <= rules <= RULES_VERSION:
            raise ValueError(f"there are no rules of version {rules}")
        self.twist_tuning = twist_tuning
        ruleset = rules_with(level.twists, twist_tuning)
        self._begin(ruleset.open_round(as_played(level, twist_tuning), 1, seed, stage), rules)

    def _begin(self, world: World, rules: int) -> None:
        self.world, self.level, self.stage, self.rules = world, world.level, world.stage, rules
        self.status = Status.PLAYING
        self.cause: Cause | None = None
        self.fatal_cell: Cell | None = None
        self._own = self.world.contestants[0]
        self.snake = self._own.snake

    @property
    def tick(self) -> int:
        return self.world.tick

    @property
    def time_ms(self) -> int:
        return self.world.tick * self.level.tick_ms

    @property
    def apples(self) -> Mapping[Cell, Apple]:
        """The apples by cell.

        Each has a `kind` and an `expires_ms`, which is infinite for one that stays.
        """
        return self.world.supply.apples

    @property
    def gate_cells(self) -> tuple[Cell, ...]:
        return self.world.gates.cells

    @property
    def gates_due_ms(self) -> float:
        """When gates next open or move; infinite if they never will."""
        return self.world.gates.due_ms

    @property
    def terrain(self) -> Terrain:
        return self.world.terrain

    @property
    def patrols(self) -> tuple[Patrol, ...]:
        return self.level.patrols

    @property
    def tasks(self) -> Tasks:
        world, level = self.world, self.level
        doors, numbers = world.piece(Doors) or Doors(level), world.piece(Numbers) or Numbers(level)
        return Tasks(doors.taken, numbers.eaten, numbers.next_cell)

    @property
    def is_exit_open(self) -> bool:
        return open_exit(self.world) is not None

    @property
    def landmarks(self) -> list[Cell]:
        """What is to be reached but not eaten: the keys, and the exit once it is open."""
        doors = self.world.piece(Doors)
        return [*(doors.lying if doors else ()), *filter(None, [open_exit(self.world)])]

    def lit_cells(self) -> set[Cell] | None:
        """What can be seen of a dark level. The next number and an open exit shine."""
        return lit_cells(self.world, 0)

    @property
    def goals(self) -> list[Goal]:
        goals = self.world.piece(Goals)
        return goals.listed(self.world) if goals else []

    @property
    def challenge_count(self) -> int:
        """How much there has been of what the mission's challenge limits."""
        goals = self.world.piece(Goals)
        return goals.challenge_count(self.world) if goals else 0

    @property
    def meets_challenge(self) -> bool:
        challenge = self.level.mission.challenge if self.level.mission else None
        return challenge is not None and self.challenge_count <= challenge.most

    @property
    def stars(self) -> int:
        """What a clear at this moment earns."""
        for_time = (self.level.mission or Mission()).stars(self.time_ms)
        return for_time + 1 if self.meets_challenge else for_time

    @property
    def is_poison_fatal(self) -> bool:
        length = len(self.snake) + 1 if self._own.owed else len(self.snake)
        return length <= self.world.rules.settings.least_length

    @property
    def bonuses(self) -> tuple[int, int]:
        """What a clear at this moment adds to the score: for the stage, and for the time."""
        return solo.bonuses(self.world)

    def step(self, turn: Direction | str | None = None) -> Step:
        """Play one tick, turning first if a direction or its name is given.

        Anything else raises `ValueError` and changes nothing. A finished game refuses.
        """
        if not (turn is None or isinstance(turn, Direction)):
            turn = named_direction(turn)
        tick = self.play(turn)
        if not (events := tick.events):
            return tuple.__new__(Step, (tick.changed, None, False, False, None))  # Twice as quick.
        return Step(
            tick.changed, tick.meal, tick.has(PassedGate), any(map(redirects, events)), self.cause
        )

    def play(self, turn: Direction | None) -> Tick:
        """Play one tick, and give all its events. This is what the game itself calls."""
        tick = self.world.step((turn,))
        if self.world.is_over:
            self.status = Status.WON
            if out := self._own.out:
                self.status, self.cause = Status.DEAD, Cause[out.fate.name]
                self.fatal_cell = out.cell
        return tick

    def make(self, move: Move) -> Tick:
        return self.act() if move is Action.KEY else self.play(move)

    def act(self) -> Tick:
        """Play one tick on which the action key is pressed. Most games make nothing of it."""
        return self.play(None)

    def copy(self) -> Self:
        """An independent game that goes on exactly as this one would."""
        return self._in(self.world.copy())

    def imagined(self) -> Self:
        """A copy that goes on as far as a player can foresee: no new apple or gate ever comes."""
        return self._in(self.world.imagined())

    def _in(self, world: World) -> Self:
        twin = copy.copy(self)
        twin.world = world
        twin._own = twin.world.contestants[0]
        twin.snake = twin._own.snake
        return twin
