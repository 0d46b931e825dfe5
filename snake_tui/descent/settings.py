"""The numbers that a room has in every edition."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from snake_tui.engine.level import AppleKind
from snake_tui.engine.rule_settings import RuleSettings, UTurn

LENGTH_A_MULTIPLE = 10  # Each so many segments add one to the score's multiplier.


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


def multiplier(length: int) -> int:
    return 1 + length // LENGTH_A_MULTIPLE
