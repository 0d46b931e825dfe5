"""The numbers of a room's rules. A floor sets them, and twists and cards then adjust them."""

from dataclasses import dataclass
from typing import cast

from snake_tui.descent.settings import CommonSettings
from snake_tui.engine.world import World


@dataclass(frozen=True, kw_only=True)
class RoomSettings(CommonSettings):
    """Durations are in ticks, and costs in segments."""

    toughness: int  # The health of a beetle. That of all else is a multiple of it.
    brood: int  # The beetles that come at once.
    gnaw: int
    patrols: int
    boss_health: int

    hunger_from: int = 700
    golden_every: int = 5
    golden_ticks: int = 50
    brood_every: int = 64
    beetle_beat: int = 3
    mice: int = 1
    pots: int = 3
    poison: int = 1
    smashes: bool = False
    is_armoured: bool = False
    slots: int = 5
    least_crash_cost: int = 5
    length_a_crash_segment: int = 4
    safe_ticks: int = 16  # After a crash.
    bite: int = 10  # What the head does to a boss.
    recharge: int = 50  # Of the action.
    chain_ticks: int = 20
    longest_chain: int = 4


def settings_of(world: World) -> RoomSettings:
    return cast(RoomSettings, world.rules.settings)


def crash_cost(settings: RoomSettings, length: int) -> int:
    return max(settings.least_crash_cost, length // settings.length_a_crash_segment)
