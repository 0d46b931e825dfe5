"""The boss that only this edition has."""

from snake_tui.descent import cells, layouts
from snake_tui.descent.bosses import Boss, BossKind
from snake_tui.descent.first.food import Food
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.geometry import Cell
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class Gobble(BossKind):
    name, look = tr_noop("Gobble"), "gobble"
    layout = staticmethod(layouts.islands)
    habit = tr_noop("Picks a path to an apple, and never looks up")
    advice = tr_noop("Lie across its dotted path")

    def pick(self, world: World, mind: Boss, boss: Contestant) -> list[Cell]:
        lying = Food.of(world).fresh(world)
        apples = cells.bits(cell for cell, kind in lying.items() if not kind.is_harmful)
        return self.chase(world, boss, apples)
