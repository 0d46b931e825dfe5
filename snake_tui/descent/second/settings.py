"""The numbers of a room's rules. A floor sets them, and the charms then adjust them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import cast

from snake_tui.descent.second.species import Species
from snake_tui.descent.settings import CommonSettings
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World


@dataclass(frozen=True, kw_only=True)
class RoomSettings(CommonSettings):
    """Durations and beats are in ticks, costs in segments, and distances in cells."""

    # What differs from floor to floor
    toughness: int  # The health of a beetle. That of all else is a multiple of it.
    brood: int  # The beetles that come at once.
    gnaw: int
    patrols: int
    boss_health: int

    # The snake
    least_length: int = 3
    least_crash_cost: int = 5
    length_a_crash_segment: int = 4
    safe_ticks: int = 16  # After a crash.
    bite: int = 10  # What the head does to a boss.
    recharge: int = 50  # Of the action.
    hunger_from: int = 700
    hunger_grows_every: int = 100

    # The hand
    slots: int = 5
    new_card_level: int = 1
    fuses: bool = False  # Two cards at their top level make room, by sharing a slot.
    first_seat: int = 2  # How far behind the head the first card rides.
    multiples_a_level: int = 2  # That each card adds to the multiplier, in a hand with a bonus.
    most_cues: int = 40  # In one tick, so that charms cannot set each other off for ever.

    # The rules that only a charm turns on
    smashes: bool = False  # The head breaks inner walls and patrols.
    venom_numbs: bool = False  # A poisoned critter does no harm.
    starts_shielded: bool = False
    free_gnaw_every: int | None = None
    shielding_chain: int | None = None  # A chain of so many links pays for a crash.
    chain_card: str = ""  # The name of the card that gives the next two.
    more_links: int = 0
    chain_time_percent: int = 100

    # The score
    apple_points: Mapping[AppleKind, int] = field(
        default_factory=lambda: {AppleKind.GROWTH: 10, AppleKind.GOLDEN: 30}
    )
    critter_points: Mapping[Species, int] = field(
        default_factory=lambda: {
            Species.MOUSE: 20,
            Species.BEETLE: 10,
            Species.PATROL: 30,
            Species.POT: 10,
            Species.NEST: 40,
        }
    )
    plain_toughness: int = 2  # At which critters are worth those points. They rise with it.
    hit_points: int = 2
    damage_a_point: int = 2  # Of a hit on a boss.
    ticks_a_point: int = 4  # Of those that are left before hunger, when the goal is met.
    chain_ticks: int = 20  # Until the first link slips.
    ticks_less_a_link: int = 0  # So a long chain is harder to keep.
    least_chain_ticks: int = 10
    slip_speedup: int = 2  # The later links slip so many times as fast.
    longest_chain: int = 4
    cards_keep_chain: bool = True  # Otherwise only meals do, and blows of the head or the action.

    # Food
    poison: int = 1
    golden_every: int = 5
    golden_ticks: int = 50
    mouse_meal: int = 1
    apple_distance: int = 12  # From the head, of a new apple.

    # Where critters come from
    mice: int = 1
    pots: int = 3
    brood_every: int = 64
    nest_beat: int = 50
    nest_beetles: int = 1
    brood_a_nest_beetle: int = 3  # A nest breeds one more for each so many in a brood.
    pot_beetles: int = 1  # In a pot that holds beetles.
    pot_odds: tuple[tuple[AppleKind | Species | None, int], ...] = (
        (AppleKind.GROWTH, 3),
        (AppleKind.GOLDEN, 1),
        (Species.BEETLE, 3),
        (None, 3),
    )
    most_critters: int = 28  # More would not be readable.
    critter_distance: int = 7  # From the head, of a new critter.
    placing_tries: int = 30
    drop_reach: int = 2  # How far from its source a thing is dropped or hatched.

    # What critters do
    critter_health: Mapping[Species, int] = field(  # In beetles.
        default_factory=lambda: {
            Species.MOUSE: 1,
            Species.BEETLE: 1,
            Species.PATROL: 3,
            Species.POT: 2,
            Species.NEST: 6,
        }
    )
    waking_ticks: int = 8
    beetle_beat: int = 3
    mouse_beat: int = 3
    patrol_beat: int = 3
    mouse_sight: int = 4
    first_flank: int = 2  # Beetles make for this segment, and for one in `flank_every` after it.
    flank_every: int = 3
    gnaw_free_reach: int = 2  # No beetle gnaws so near to the head.
    sated_ticks: int = 36  # For which a beetle rests after it has gnawed.
    patrol_free_reach: int = 2  # No patrol steps into so many cells ahead of the head.

    # Venom and fire
    venom_beat: int = 6
    boss_venom_share: int = 4  # At each beat, a boss throws off one part in so many.
    fuse_ticks: int = 12
    fire_ticks: int = 8


def settings_of(world: World) -> RoomSettings:
    return cast(RoomSettings, world.rules.settings)


def crash_cost(settings: RoomSettings, length: int) -> int:
    return max(settings.least_crash_cost, length // settings.length_a_crash_segment)
