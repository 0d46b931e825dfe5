"""The settings of the Pit's ruleset, through which a world holds its tuning."""

from dataclasses import dataclass
from typing import Self, cast

from snake_tui.engine.level import AppleKind
from snake_tui.engine.rule_settings import RuleSettings, UTurn
from snake_tui.engine.world import World
from snake_tui.pit.crowd import SEATS
from snake_tui.pit.tuning import PitTuning


@dataclass(frozen=True, kw_only=True)
class PitSettings(RuleSettings):
    """Rivals make the crowd up to `crowd`. If it `is_one_life`, the world ends with seat 0's."""

    tuning: PitTuning
    crowd: int
    is_one_life: bool
    snakes: range = range(1, SEATS + 1)
    u_turn: UTurn = UTurn.IGNORED

    @classmethod
    def of(cls, tuning: PitTuning, crowd: int | None = None, *, is_one_life: bool = False) -> Self:
        """The settings for a tuning. The engine's own settings for apples come from it too."""
        return cls(
            tuning=tuning,
            crowd=tuning.usual_snakes if crowd is None else crowd,
            is_one_life=is_one_life,
            growth={AppleKind.GROWTH: tuning.apple_growth, AppleKind.GOLDEN: tuning.golden_growth},
            apple_points={
                AppleKind.GROWTH: tuning.apple_points,
                AppleKind.GOLDEN: tuning.golden_points,
            },
            least_length=tuning.least_length,
        )


def settings_of(world: World) -> PitSettings:
    return cast(PitSettings, world.rules.settings)


def tuning_of(world: World) -> PitTuning:
    return cast(PitSettings, world.rules.settings).tuning
