"""The numbers and switches that the steps of a ruleset read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from snake_tui.engine.level import AppleKind


class UTurn(Enum):
    """What comes of turning straight back."""

    IGNORED = auto()
    AS_THE_LEVEL_SAYS = auto()  # Ignored, or fatal.
    MADE = auto()


@dataclass(frozen=True, kw_only=True)
class RuleSettings:
    """The settings of a ruleset. The defaults are those of the single game."""

    # Who plays
    snakes: range = range(1, 2)
    rounds_to_win: int = 1
    ends_with_one_left: bool = False

    # Moving and eating. An apple in `growth` holds the tail on the very tick that it is eaten.
    u_turn: UTurn = UTurn.AS_THE_LEVEL_SAYS
    growth: Mapping[AppleKind, int] = field(
        default_factory=lambda: {AppleKind.GROWTH: 1, AppleKind.GOLDEN: 2}
    )
    least_length: int = 3
    dead_become_apples: bool = False

    # Points
    apple_points: Mapping[AppleKind, int] = field(
        default_factory=lambda: {AppleKind.GROWTH: 10, AppleKind.GOLDEN: 30}
    )
    gate_points: int = 5
    points_per_stage: int = 100
    points_per_second_under_par: int = 5

    # Battlesnake's. `hunger` is the health lost on each tick, and `food_chance` is out of 100.
    hunger: int = 0
    hazard_damage: int = 14
    food_chance: int = 15
    minimum_food: int = 1
    shrink_every: int = 25
    map: str = "standard"
    wraps: bool = False
    always_grows: bool = False
