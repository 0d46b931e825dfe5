"""The numbers of the twists."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class TwistTuning:
    """Every number of every twist. Each field's name begins with the name of its twist.

    The defaults are the first revision, by which stored runs are played, so they never change.
    A patch is an entry in `levels.twist_revisions`. Distances are in cells.
    """

    plenty_apples: int = 5

    runaways_ticks_a_step: int = 2
    runaways_flee_within: int = 3

    stones_margin: int = 1  # Round a stone, with no wall or other stone in it.

    ice_reach: int = 1  # From the middle of a patch to its edge.
    ice_margin: int = 1  # Of bare floor round a patch.
    ice_apart: int = 5  # The least, from middle to middle.
    ice_start_margin: int = 2  # Round the head at the start, which patches and their margins avoid.

    arrows_margin: int = 1
    arrows_apart: int = 4
    arrows_start_margin: int = 2
    arrows_quarter_turns: int = 1  # Clockwise, for each apple.

    night_sight: int = 4

    hunter_ticks_a_step: int = 3
    hunter_finds_way: bool = False  # Otherwise it only ever steps straight toward the head.
    hunter_way_part: int = 16  # It walks one part in so many of a way before it searches again.

    tide_ticks_a_row: int = 8
    tide_part: int = 3  # At its highest, the water covers one part in so many of the board.
    tide_warning_rows: int = 1
    tide_floats_apples: bool = False

    sparks_fuse_ticks: int = 12
    sparks_fire_ticks: int = 8
    sparks_at_once: int = 3

    def numbers_of(self, *twists: str) -> dict[str, int]:
        beginnings = tuple(f"{twist}_" for twist in twists)
        return {name: value for name, value in vars(self).items() if name.startswith(beginnings)}


FIRST_TUNING = TwistTuning()
