"""Apples that flee from the head."""

from dataclasses import replace

from snake_tui.engine.geometry import Cell, distance
from snake_tui.engine.level import AppleRules, Level
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.engine.twists.twist import Twist, tr_noop
from snake_tui.engine.world import World


class Runaways(Twist):
    name, title = "runaways", tr_noop("Runaways")
    line = tr_noop("Apples run away from you, at {runaways_ticks_a_step:part} your speed.")

    @classmethod
    def change_level(cls, level: Level, tuning: TwistTuning) -> Level:
        return replace(level, apples=level.apples or AppleRules())

    def update(self, world: World) -> None:
        if world.tick % self.tuning.runaways_ticks_a_step == 0 and world.alive:
            head = world.contestants[0].snake.head
            near = self.tuning.runaways_flee_within
            for cell in world.supply.random_cells:
                if distance(cell, head) <= near and not world.apples[cell].kind.is_harmful:
                    _flee(world, cell, head)


def _flee(world: World, cell: Cell, head: Cell) -> None:
    """Step along the axis on which the head is farther, or else along the other."""
    (x, y), dx, dy = cell, cell[0] - head[0], cell[1] - head[1]
    across, along = (x + (1 if dx >= 0 else -1), y), (x, y + (1 if dy >= 0 else -1))
    for refuge in (across, along) if abs(dx) > abs(dy) else (along, across):
        if (
            world.is_free(refuge)
            and refuge not in world.apples
            and refuge not in world.level.set_cells
        ):
            world.supply.move(cell, refuge)
            world.latest.changed += cell, refuge
            return
