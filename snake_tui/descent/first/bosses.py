"""The boss that only this edition has."""

from snake_tui.descent import cells, layouts
from snake_tui.descent.bosses import Boss
from snake_tui.descent.first.food import Food
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.geometry import Cell
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class Gobble(Boss):
    name, look, layout = tr_noop("Gobble"), "gobble", layouts.islands
    habit = tr_noop("Picks a path to an apple, and never looks up")
    advice = tr_noop("Lie across its dotted path")

    def pick(self, world: World, boss: Contestant, player: Contestant) -> list[Cell]:
        lying = Food.of(world).fresh(world)
        apples = cells.bits(cell for cell, kind in lying.items() if not kind.is_harmful)
        return self.route_to(world, boss, apples) or self.wander(world, boss)
