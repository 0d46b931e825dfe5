"""Twists: small changes to the rules of the single game, up to two at a time."""

from dataclasses import replace
from functools import cache, partial

from snake_tui.engine.goals import Goals
from snake_tui.engine.level import Level
from snake_tui.engine.solo import SOLO
from snake_tui.engine.twists.arrows import Arrows
from snake_tui.engine.twists.hunter import Hunter
from snake_tui.engine.twists.ice import Ice
from snake_tui.engine.twists.mirror import Mirror
from snake_tui.engine.twists.night import Night
from snake_tui.engine.twists.plenty import Plenty
from snake_tui.engine.twists.portals import Portals
from snake_tui.engine.twists.runaways import Runaways
from snake_tui.engine.twists.sparks import Sparks
from snake_tui.engine.twists.stones import Stones
from snake_tui.engine.twists.swap import Swap
from snake_tui.engine.twists.tide import Tide
from snake_tui.engine.twists.tuning import FIRST_TUNING, TwistTuning
from snake_tui.engine.twists.twist import Twist
from snake_tui.engine.world import Ruleset, World

MOST_TWISTS = 2
# They act in this order, and so a new one goes at the end.
_ALL: tuple[type[Twist], ...] = (
    Plenty,
    Runaways,
    Portals,
    Stones,
    Ice,
    Arrows,
    Swap,
    Mirror,
    Night,
    Hunter,
    Tide,
    Sparks,
)
TWISTS = {twist.name: twist for twist in _ALL}


def clash(one: str, other: str) -> bool:
    return other in TWISTS[one].clashes or one in TWISTS[other].clashes


def as_played(level: Level, tuning: TwistTuning = FIRST_TUNING) -> Level:
    """A level with the settings that its twists make."""
    for name in level.twists:
        level = TWISTS[name].change_level(level, tuning)
    return level


@cache
def rules_with(names: tuple[str, ...], tuning: TwistTuning) -> Ruleset:
    """The single game's rules, with these twists."""
    rules = replace(SOLO, setup=(partial(_add_twists, names, tuning), *SOLO.setup))
    for name in names:
        rules = TWISTS[name].change_rules(rules)
    return rules


def _add_twists(names: tuple[str, ...], tuning: TwistTuning, world: World) -> None:
    """Give a new world its twists. They act after the map's pieces, and before the goals."""
    world.pieces += (TWISTS[name](world.level, tuning) for name in names)
    world.pieces.sort(key=lambda piece: isinstance(piece, Goals))
