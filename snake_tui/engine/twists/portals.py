"""Apples in pairs, each of which leads to the other."""

from dataclasses import replace

from snake_tui.engine import steps
from snake_tui.engine.events import Jumped
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import AppleRules, Level
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.engine.twists.twist import Twist, tr_noop, with_step
from snake_tui.engine.world import Marker, Ruleset, World

PAIR = 2  # Not a number to tune: an apple leads to the only other.


class Portals(Twist):
    name, title = "portals", tr_noop("Portals")
    line = tr_noop("Apples come in pairs. Eat one, and you come out of the other.")
    shows, clashes = ("portal",), ("plenty", "mirror")

    @classmethod
    def change_level(cls, level: Level, tuning: TwistTuning) -> Level:
        apples = replace(level.apples or AppleRules(), count=PAIR, min_growth=PAIR)
        return replace(level, apples=apples)

    @classmethod
    def change_rules(cls, rules: Ruleset) -> Ruleset:
        return with_step(rules, _jump, before=steps.judge)

    def update(self, world: World) -> None:
        if world.latest.events and world.alive and world.latest.has(Jumped):
            steps.turn_to_open_floor(world, world.alive[0])

    def markers(self, world: World) -> dict[Cell, Marker]:
        return dict.fromkeys(world.supply.random_cells, Marker("portal"))


def _jump(world: World) -> None:
    own, supply = world.contestants[0], world.supply
    if (
        own.meal
        and own.out is None
        and len(pair := supply.random_cells) == PAIR
        and own.target in pair
    ):
        entrance = own.target
        own.target = pair[1] if entrance == pair[0] else pair[0]
        supply.remove(entrance, world.time_ms)
        world.latest.changed.append(entrance)
        world.tell(Jumped(own.seat, (entrance, own.target)))
