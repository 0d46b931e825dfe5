"""The numbers of a room's rules. A floor sets them, and depths and cards then adjust them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import cast

from snake_tui.engine.level import AppleKind
from snake_tui.engine.rule_settings import RuleSettings, UTurn
from snake_tui.engine.world import World

LENGTH_A_MULTIPLE = 10  # Each so many segments add one to the score's multiplier.


@dataclass(frozen=True, kw_only=True)
class RoomSettings(RuleSettings):
    """A room's numbers. Durations are in ticks. `feeds` is the segments that an apple gives."""

    tick_ms: int
    crash_cost: int
    patrols: int
    poison_at_once: int
    boss_length: int
    surcharge: int

    u_turn: UTurn = UTurn.IGNORED
    growth: Mapping[AppleKind, int] = field(default_factory=dict)  # `feeds` takes its place.
    length_a_crash_segment: int = 5  # A crash costs one more for each so many segments.
    safe_length: int = 12  # From this length on, no single crash is fatal.
    safe_ticks: tuple[int, int] = (16, 30)  # After a crash: the player's, and the boss's.
    feeds: Mapping[AppleKind, int] = field(
        default_factory=lambda: {AppleKind.GROWTH: 1, AppleKind.GOLDEN: 2, AppleKind.POISON: -2}
    )
    golden_every: int = 4  # Meals.
    golden_ticks: int = 40
    poison_stock: int = 3
    reverse_stock: int = 2
    hunger_from: int = 550
    hunger_every: int = 20
    points_percent: int = 100


def settings_of(world: World) -> RoomSettings:
    return cast(RoomSettings, world.rules.settings)
