"""A level: a map and the rules that hold on it. Modes differ only in this data."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from snake_tui.engine.geometry import RIGHT, Cell, Direction, direction_between
from snake_tui.engine.terrain import Terrain


class AppleKind(StrEnum):
    GROWTH = "growth"
    POISON = "poison"
    GOLDEN = "golden"
    REVERSE = "reverse"

    @property
    def is_harmful(self) -> bool:
        return self in (AppleKind.POISON, AppleKind.REVERSE)


@dataclass(frozen=True, kw_only=True)
class AppleRules:
    """How random apples come and go. Times are game time; a `life_ms` of `None` is forever."""

    count: int = 1
    min_growth: int = 0
    from_ms: int = 0
    life_ms: int | None = None
    refill_at_once: bool = True
    odds: tuple[tuple[AppleKind, float], ...] = ((AppleKind.GROWTH, 1),)


@dataclass(frozen=True, kw_only=True)
class GateRules:
    """When the random pair of gates first opens, and how often it moves."""

    from_ms: int = 0
    life_ms: int = 10_000


@dataclass(frozen=True, kw_only=True)
class Mission:
    """What clears a stage. A goal of 0 is not asked."""

    length: int = 0
    growth: int = 0
    poison: int = 0
    gates: int = 0
    par_ms: int | None = None

    def stars(self, time_ms: int) -> int:
        """The stars for a clear in this time."""
        if self.par_ms is None:
            return 1
        return 1 + (time_ms * 2 <= self.par_ms * 3) + (time_ms <= self.par_ms)


@dataclass(frozen=True, kw_only=True)
class Level:
    """`snake` lists the starting cells, head first. `snake_tui.levels` builds valid levels."""

    name: str
    width: int
    height: int
    snake: tuple[Cell, ...]
    walls: frozenset[Cell] = frozenset()
    immune_walls: frozenset[Cell] = frozenset()
    drawn_apples: tuple[tuple[Cell, AppleKind], ...] = ()
    drawn_gates: tuple[Cell, ...] = ()
    tick_ms: int = 150
    wrap: bool = False
    reverse_is_fatal: bool = False
    solid_tail: bool = False
    fill_wins: bool = True
    apples: AppleRules | None = None
    gates: GateRules | None = None
    mission: Mission | None = None

    @property
    def heading(self) -> Direction:
        """The snake starts facing away from its body, or right when it has none."""
        return direction_between(self.snake[1], self.snake[0]) if len(self.snake) > 1 else RIGHT

    @cached_property
    def terrain(self) -> Terrain:
        return Terrain(
            width=self.width,
            height=self.height,
            wrap=self.wrap,
            walls=self.walls,
            immune_walls=self.immune_walls,
            drawn_gates=self.drawn_gates,
            start=self.snake,
        )

    def offers(self, kind: AppleKind) -> bool:
        """Whether random apples of this kind can appear."""
        rules = self.apples
        if rules is None or rules.count == 0:
            return False
        if kind is AppleKind.GROWTH and rules.min_growth:
            return True
        return rules.count > rules.min_growth and kind in dict(rules.odds)
