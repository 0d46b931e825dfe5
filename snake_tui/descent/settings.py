"""The numbers that a room has in every edition."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import cast

from snake_tui.engine.level import AppleKind
from snake_tui.engine.rule_settings import RuleSettings, UTurn
from snake_tui.engine.world import World


@dataclass(frozen=True, kw_only=True)
class CommonSettings(RuleSettings):
    """Durations are in ticks. `feeds` is the segments that an apple gives."""

    tick_ms: int
    surcharge: int
    u_turn: UTurn = UTurn.IGNORED
    growth: Mapping[AppleKind, int] = field(default_factory=dict)  # `feeds` takes its place.
    feeds: Mapping[AppleKind, int] = field(
        default_factory=lambda: {AppleKind.GROWTH: 1, AppleKind.GOLDEN: 2, AppleKind.POISON: -2}
    )
    golden_every: int = 4  # Meals.
    golden_ticks: int = 40
    hunger_from: int = 550
    hunger_every: int = 20
    length_a_multiple: int = 10  # Each so many segments add one to the score's multiplier.
    safe_ticks_at_the_door: int = 8
    safe_ticks_after_reversing: int = 4
    # A way is roomy if it has so many cells more than the snake is long, or has `ample_room`.
    spare_room: int = 8
    ample_room: int = 60

    def multiplier(self, length: int) -> int:
        """The score's multiplier for a length, before any card."""
        return 1 + length // self.length_a_multiple


def common_settings(world: World) -> CommonSettings:
    return cast(CommonSettings, world.rules.settings)
