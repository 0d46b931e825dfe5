"""A level: a map and the rules that hold on it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from snake_tui.engine.geometry import RIGHT, Cell, Direction, direction_between
from snake_tui.engine.missions import Mission
from snake_tui.engine.patrols import Patrol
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
    """The timing of the random pair of gates: when it first opens, and how often it moves."""

    from_ms: int = 0
    life_ms: int = 10_000


@dataclass(frozen=True, kw_only=True)
class Level:
    """A map and its rules. `snake` starts with the head. `snake_tui.levels` builds valid ones.

    Keys and doors each have a letter. `sight` is how far from the head a dark level can be seen.
    """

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
    keys: tuple[tuple[Cell, str], ...] = ()
    doors: tuple[tuple[Cell, str], ...] = ()
    numbered: tuple[Cell, ...] = ()
    patrols: tuple[Patrol, ...] = ()
    exit: Cell | None = None
    sight: int | None = None
    twists: tuple[str, ...] = ()

    @property
    def heading(self) -> Direction:
        """The snake starts facing away from its body, or right when it has none."""
        return direction_between(self.snake[1], self.snake[0]) if len(self.snake) > 1 else RIGHT

    @property
    def most_stars(self) -> int:
        """What the best clear earns. With no par, speed earns nothing."""
        mission = self.mission or Mission()
        for_time = mission.stars(0)
        return for_time if mission.challenge is None else for_time + 1

    @cached_property
    def terrain(self) -> Terrain:
        """The terrain with every door shut."""
        return Terrain(
            width=self.width,
            height=self.height,
            wrap=self.wrap,
            walls=self.walls,
            immune_walls=self.immune_walls,
            drawn_gates=self.drawn_gates,
            start=self.snake,
            doors=frozenset(cell for cell, _ in self.doors),
        )

    def terrain_with(self, keys: frozenset[str]) -> Terrain:
        if keys not in self._terrains:
            shut = frozenset(cell for cell, key in self.doors if key not in keys)
            self._terrains[keys] = replace(self.terrain, doors=shut)
        return self._terrains[keys]

    @cached_property
    def _terrains(self) -> dict[frozenset[str], Terrain]:
        return {frozenset(): self.terrain}

    @cached_property
    def open_terrain(self) -> Terrain:
        """The terrain with every door open whose key can be got."""
        keys: frozenset[str] = frozenset()
        for _ in self.keys:
            keys = frozenset(k for at, k in self.keys if at in self.terrain_with(keys).reachable)
        return self.terrain_with(keys)

    @cached_property
    def set_cells(self) -> frozenset[Cell]:
        """The cells where format 2's things stand. No random apple falls there."""
        tracks = (cell for patrol in self.patrols for cell in patrol.route)
        lettered = (cell for cell, _ in self.keys + self.doors)
        return frozenset((*tracks, *lettered, *self.numbered, *([self.exit] if self.exit else [])))

    @cached_property
    def is_extended(self) -> bool:
        """Whether it has anything that format 1 has not."""
        mission = self.mission or Mission()
        new_goals = mission.clear or mission.survive_ms or mission.short
        new_limits = mission.limit_ms or mission.challenge
        return bool(self.set_cells or self.sight or self.twists or new_goals or new_limits)

    def offers(self, kind: AppleKind) -> bool:
        """Whether random apples of this kind can appear."""
        rules = self.apples
        if rules is None or rules.count == 0:
            return False
        if kind is AppleKind.GROWTH and rules.min_growth:
            return True
        return rules.count > rules.min_growth and kind in dict(rules.odds)
