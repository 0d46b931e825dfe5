"""The numbers of a room's rules, by floor and depth. Cards then adjust them.

Stored runs depend on every number in this package. docs/architecture.md says how to change one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import cast

from snake_tui.engine.level import AppleKind
from snake_tui.engine.rule_settings import RuleSettings, UTurn
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop

FLOORS, ROOMS_A_FLOOR = 3, 3
ROOMS = FLOORS * ROOMS_A_FLOOR
FIRST_LENGTH = 12
LENGTH_A_MULTIPLE = 10  # Each so many segments add one to the score's multiplier.

# What each depth adds to those before it.
DEPTHS = {
    1: tr_noop("The first way down"),
    2: tr_noop("One more patrol in every room"),
    3: tr_noop("Crashes cost 2 more"),
    4: tr_noop("Longer bosses, and cards cost 2 more"),
    5: tr_noop("Everything is faster"),
}


@dataclass(frozen=True, kw_only=True)
class RoomSettings(RuleSettings):
    """Durations are in ticks. `feeds` is the segments that an apple gives, or takes."""

    tick_ms: int
    crash_cost: int
    patrols: int
    poison_at_once: int
    boss_length: int
    surcharge: int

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


def floor_of_room(number: int) -> int:
    """Both count from 1."""
    return (number - 1) // ROOMS_A_FLOOR + 1


def settings_for(depth: int, floor: int) -> RoomSettings:
    return RoomSettings(
        u_turn=UTurn.IGNORED,
        growth={},
        tick_ms=(130, 115, 105)[floor - 1] - 10 * (depth >= 5),
        crash_cost=(2, 8, 17)[floor - 1] + 2 * (depth >= 3),
        patrols=(0, 2, 3)[floor - 1] + (depth >= 2),
        poison_at_once=(1, 2, 3)[floor - 1],
        boss_length=(20, 66, 120)[floor - 1] + 6 * floor * (depth >= 4),
        surcharge=(1, 5, 10)[floor - 1] + 2 * (depth >= 4),
    )


def settings_of(world: World) -> RoomSettings:
    return cast(RoomSettings, world.rules.settings)
