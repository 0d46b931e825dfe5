"""The one engine: any number of snakes among pieces, stepped by a ruleset."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeVar

from snake_tui.engine.apples import Apple, AppleSupply
from snake_tui.engine.chance import Chance
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Died, Elimination, Event, Fate, Tick, Won
from snake_tui.engine.gates import Gates
from snake_tui.engine.geometry import Cell, Direction
from snake_tui.engine.level import AppleKind, Level
from snake_tui.engine.rule_settings import RuleSettings

RuleStep = Callable[["World"], None]


class Layer(Enum):
    UNDER_APPLES = auto()
    OVER_APPLES = auto()
    OVER_SNAKES = auto()


class Marker(NamedTuple):
    """What a piece shows in a cell. `kind` names its look, and `label` is a letter or a number.

    One that `is_pending` is not yet in force. `text` is drawn in place of the look's own picture.
    `snake` names the skin of a head or a body, and `tint` a kind whose colour it takes.
    """

    kind: str
    label: str = ""
    is_pending: bool = False
    layer: Layer = Layer.OVER_APPLES
    text: str = ""
    snake: str = ""
    tint: str = ""


class Piece:
    """Something on the board that is not a snake, a wall, a gate or an apple.

    It must pickle, and must replace its collections and not change them, as its copies share them.
    """

    def __init__(self, level: Level) -> None:
        pass

    @classmethod
    def is_in(cls, level: Level) -> bool:
        return True

    def catches(self, world: World, contestant: Contestant) -> Fate | None:
        """How it kills a snake that is about to move to its `target`, if it does."""
        return None

    def update(self, world: World) -> None:
        """Act once the snakes have moved and eaten."""

    def blocks(self, cell: Cell) -> bool:
        """Whether it stands in a cell, in the way of all that moves."""
        return False

    def lights(self, world: World) -> Iterable[Cell]:
        """The cells that it makes shine through the dark."""
        return ()

    def markers(self, world: World) -> dict[Cell, Marker]:
        return {}


AnyPiece = TypeVar("AnyPiece", bound=Piece)


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """A game's rules, as data. `setup` runs once, and then `steps` in order on each tick.

    `starts` gives the snakes for a level, a number of seats, a seed and a round. `streams` goes
    before the name of each stream of chance. Bots can play only one that `is_battlesnake`.
    """

    name: str
    version: int
    settings: RuleSettings
    steps: tuple[RuleStep, ...]
    starts: Callable[[Level, int, int, int], Start]
    setup: tuple[RuleStep, ...] = ()
    pieces: tuple[type[Piece], ...] = ()
    streams: str = "match-"
    is_battlesnake: bool = False

    def with_settings(self, **changes: Any) -> Ruleset:
        return replace(self, settings=replace(self.settings, **changes))

    def is_solo(self, snakes: int) -> bool:
        """Whether play goes on until none is left, so that nobody wins and nothing is a draw."""
        return snakes == 1 or not self.settings.ends_with_one_left

    def open_round(self, level: Level, snakes: int, seed: int, number: int) -> World:
        start = self.starts(level, snakes, seed, number)
        world = World(level, self, start.contestants, f"{seed}/{number}", number)
        world.add_food(start.food)
        for step in self.setup:
            step(world)
        return world


class Start(NamedTuple):
    """The snakes and the food with which a round begins."""

    contestants: list[Contestant]
    food: Sequence[Cell] = ()


class World:
    """A stage or a round in play. All its snakes move at once, and are judged together.

    A level, a ruleset, a seed and the moves decide everything. The order of the seats never does.
    """

    def __init__(
        self, level: Level, rules: Ruleset, contestants: list[Contestant], seed: str, stage: int = 0
    ) -> None:
        self.level, self.rules, self.stage = level, rules, stage
        self.terrain = level.terrain
        self.tick = 0
        self.moves: Sequence[Direction | None] = ()
        self.latest = Tick([], [])
        self.supply = AppleSupply(level, Chance(f"{rules.streams}apples/{seed}"))
        self.gates = Gates(level, Chance(f"{rules.streams}gates/{seed}"))
        self.pieces = [piece(level) for piece in rules.pieces if piece.is_in(level)]
        self._seed = seed
        self.seat(contestants)

    @cached_property
    def chance(self) -> Chance:
        """A stream of chance for steps and pieces.

        It is made when first used, to keep checkpoints small.
        """
        return Chance(f"match/{self._seed}")

    @property
    def time_ms(self) -> int:
        return self.tick * self.level.tick_ms

    @property
    def apples(self) -> dict[Cell, Apple]:
        return self.supply.apples

    @property
    def just_out(self) -> dict[int, Elimination]:
        """The snakes that were eliminated on the latest tick, by seat."""
        return {
            who.seat: who.out for who in self.contestants if who.out and who.out.tick == self.tick
        }

    @property
    def winner(self) -> int | None:
        return self.alive[0].seat if self.is_over and self.alive else None

    def piece(self, kind: type[AnyPiece]) -> AnyPiece | None:
        for piece in self.pieces:
            if type(piece) is kind:
                return piece
        return None

    def is_free(self, cell: Cell) -> bool:
        """Whether a cell is floor, with no snake and nothing else in the way."""
        if not self.terrain.is_floor(cell):
            return False
        for contestant in self.alive:
            if cell in contestant.snake:
                return False
        for piece in self.pieces:  # noqa: SIM110 (twice as quick as `any`)
            if piece.blocks(cell):
                return False
        return True

    def step(self, moves: Sequence[Direction | None]) -> Tick:
        """Play one tick, with a move for each seat. `None` is straight on."""
        if self.is_over:
            raise ValueError("the game is over")
        self.tick += 1
        self.moves = moves
        self.latest = latest = Tick([], [])
        for step in self.rules.steps:
            step(self)
        return latest

    def copy(self) -> Self:
        """An independent world that goes on exactly as this one would."""
        twin = copy.copy(self)
        twin.contestants = [replace(who, snake=who.snake.copy()) for who in self.contestants]
        twin.alive = [contestant for contestant in twin.contestants if contestant.out is None]
        twin.supply, twin.gates = self.supply.copy(), self.gates.copy()
        twin.pieces = list(map(copy.copy, self.pieces))
        if "chance" in vars(self):
            twin.chance = self.chance.copy()
        return twin

    def imagined(self) -> Self:
        """A copy that goes on as far as a player can foresee: no new apple or gate ever comes."""
        twin = copy.copy(self)
        vars(twin).pop("chance", None)
        twin._seed, twin.supply, twin.gates = "", self.supply.imagined(), self.gates.imagined()
        return twin.copy()

    # For steps and pieces

    def seat(self, contestants: list[Contestant]) -> None:
        for seat, contestant in enumerate(contestants):
            contestant.seat = seat
        self.contestants = contestants
        # A new list each time, so that a step may eliminate while it goes through the old one.
        self.alive = [who for who in contestants if who.out is None]
        self.is_over = len(self.alive) <= (0 if self.rules.is_solo(len(contestants)) else 1)

    def tell(self, event: Event) -> None:
        self.latest.events.append(event)

    def eliminate(self, who: Contestant, fate: Fate, by: Contestant | None = None) -> None:
        """Take a snake out of play. It dies at its `target`."""
        who.out = Elimination(fate, self.tick, who.target, by.seat if by else None)
        self.seat(self.contestants)
        self.latest.changed += (
            *(who.snake if self.contestants[1:] else [who.snake.head]),
            who.target,
        )
        self.tell(Died(who.seat, who.out))

    def win(self, who: Contestant) -> None:
        self.is_over = True
        self.tell(Won(who.seat))

    def add_food(self, cells: Iterable[Cell]) -> None:
        food = dict.fromkeys(cells, Apple(AppleKind.GROWTH))
        self.apples.update(food)
        self.latest.changed += food
