"""Twists: small changes to the rules of the single game, up to two at a time."""

from dataclasses import replace
from functools import cache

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
from snake_tui.engine.twists.twist import Twist
from snake_tui.engine.world import Ruleset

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


def as_played(level: Level) -> Level:
    """A level with the settings that its twists make."""
    for name in level.twists:
        level = TWISTS[name].change_level(level)
    return level


@cache
def rules_with(names: tuple[str, ...]) -> Ruleset:
    """The single game's rules. The twists act after the map's pieces, and before the goals."""
    *of_the_map, goals = SOLO.pieces
    rules = replace(SOLO, pieces=(*of_the_map, *(TWISTS[name] for name in names), goals))
    for name in names:
        rules = TWISTS[name].change_rules(rules)
    return rules
