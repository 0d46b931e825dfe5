"""The numbers of a room's rules. A floor sets them, and depths and cards then adjust them."""

from dataclasses import dataclass
from typing import cast

from snake_tui.descent.parts import PLAYER
from snake_tui.descent.settings import CommonSettings
from snake_tui.engine.world import World


@dataclass(frozen=True, kw_only=True)
class RoomSettings(CommonSettings):
    crash_cost: int
    patrols: int
    poison_at_once: int
    boss_length: int

    length_a_crash_segment: int = 5  # A crash costs one more for each so many segments.
    safe_length: int = 12  # From this length on, no single crash is fatal.
    safe_ticks: tuple[int, int] = (16, 30)  # After a crash: the player's, and the boss's.
    poison_stock: int = 3
    reverse_stock: int = 2
    points_percent: int = 100


def settings_of(world: World) -> RoomSettings:
    return cast(RoomSettings, world.rules.settings)


def score(world: World, points: int) -> None:
    player, settings = world.contestants[PLAYER], settings_of(world)
    player.score += points * settings.multiplier(player.length) * settings.points_percent // 100
